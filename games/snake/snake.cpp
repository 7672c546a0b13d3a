#include "snake/snake.hpp"

#include "snake/ai/route.hpp"

namespace upright::snake {

Snake::Snake(Setup& setup) : rules(setup, steer_rival) {}

void Snake::step(Tick& tick) {
    rules.step(tick);
    effects.step(tick, rules);
}

void Snake::draw(Canvas& canvas) const { draw_world(canvas, rules, effects); }

void Snake::draw_front(Canvas& canvas) const { draw_hud(canvas, rules, effects); }

void Snake::hitboxes(Canvas& canvas) const { draw_hitboxes(canvas, rules.world()); }

StageLabel Snake::current_stage() const {
    return {rules.config().mode == Mode::campaign ? "Level" : "", rules.level_number()};
}

}  // namespace upright::snake
