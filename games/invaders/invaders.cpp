#include "invaders/invaders.hpp"

#include "invaders/view/hud.hpp"
#include "invaders/view/playfield.hpp"

namespace upright::invaders {

Invaders::Invaders(Setup& setup) : rules(read_content(setup), setup.choice("wave")) {}

void Invaders::step(Tick& tick) {
    rules.step(tick);
    effects.step(tick, rules);
}

void Invaders::draw(Canvas& canvas) const { draw_playfield(canvas, rules, effects); }

void Invaders::draw_front(Canvas& canvas) const { draw_hud(canvas, rules); }

void Invaders::hitboxes(Canvas& canvas) const { draw_hitboxes(canvas, rules); }

void Invaders::trace(Trace& trace) const {
    trace("wave", rules.wave_index() + 1);
    // Stored replays check the phase under this name.
    trace("stage", rules.phase().current());
    trace("cannons", rules.cannons(), &Cannon::x);
    trace("lives", rules.cannons(), &Cannon::lives);
    trace("chains", rules.scoring().chains(), &Chain::hits);
    trace("aliens", rules.fleet().aliens().size());
    trace("front", rules.fleet().front());
    trace("shots", rules.weapons().shots(), &Shot::position);
    trace("bombs", rules.bombs(), &Bomb::position);
    trace("bunkers", rules.bunkers().pixels());
    trace("boss", rules.boss() ? rules.boss()->state().health : 0);
}

}  // namespace upright::invaders
