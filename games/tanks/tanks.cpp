#include "tanks/tanks.hpp"

#include "tanks/ai/computer.hpp"
#include "tanks/view/battle.hpp"

namespace upright::tanks {

Tanks::Tanks(Setup& setup) : rules(read_scenario(setup), computer_order, setup.random()) {}

void Tanks::step(Tick& tick) {
    rules.step(tick);
    effects.step(tick, rules);
}

void Tanks::draw(Canvas& canvas) const { draw_battle(canvas, rules, effects); }

void Tanks::draw_front(Canvas& canvas) const { draw_hud(canvas, rules); }

void Tanks::hitboxes(Canvas& canvas) const { draw_hitboxes(canvas, rules.battle()); }

// Stored replays check these fields by name, so each must keep its name and its value.
void Tanks::trace(Trace& trace) const {
    const Battle& battle = rules.battle();
    trace("stage", rules.stage_index() + 1);
    trace("phase", rules.phase().current());
    trace("base", battle.base().armour());
    trace("lives", rules.players().all(), &Player::lives);
    trace("announced", battle.arrivals().announced());
    trace("tanks", battle.tanks(), &Tank::position);
    trace("shells", battle.projectiles().all(), &Projectile::position);
    trace("walls", battle.terrain().walls().tiles().count());
}

StageLabel Tanks::current_stage() const { return {rules.scenario().versus() ? "" : "Stage", rules.stage_index() + 1}; }

}  // namespace upright::tanks
