#include "barrage/barrage.hpp"

namespace upright::barrage {

Barrage::Barrage(Setup& setup) : rules(read_content(setup)) {}

void Barrage::step(Tick& tick) {
    rules.step(tick);
    effects.step(tick, rules);
}

void Barrage::draw(Canvas& canvas) const {
    // The clip stays set, so that it also holds for the particles.
    canvas.set_clip(field);
    draw_background(canvas, rules, effects);
    draw_field(canvas, rules, effects);
}

void Barrage::draw_front(Canvas& canvas) const {
    draw_dangers(canvas, rules, effects);
    draw_hud(canvas, rules);
    draw_banners(canvas, rules, effects);
}

void Barrage::hitboxes(Canvas& canvas) const { draw_hitboxes(canvas, rules); }

void Barrage::trace(Trace& trace) const {
    trace("stage", rules.progress().stage_number());
    trace("phase", rules.phase().current());
    trace("ships", rules.ships(), &Ship::position);
    trace("lives", rules.ships(), &Ship::lives);
    trace("bombs", rules.ships(), &Ship::bombs);
    trace("power", rules.ships(), &Ship::power);
    trace("enemies", rules.enemies().size());
    trace("bullets", rules.enemy_fire().bullets().all().size());
    trace("grazes", rules.scoring().grazes());
    trace("boss", rules.boss() ? rules.boss()->state().health : 0);
}

Buttons Barrage::Bot::play(const Barrage& game, int player, const TickState& future) {
    return pilot.play(game.rules, player, future, skill);
}

}  // namespace upright::barrage
