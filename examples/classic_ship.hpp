// A ship that fires while the button is held, drawn from sprite sheets.
#pragma once

#include <upright/upright.hpp>

namespace classics {
using namespace upright;

struct Ship {
    static constexpr GameInfo info{.id = "classic-ship",
                                   .title = "Classic Ship",
                                   .blurb = "Fly in eight directions, and hold to fire.",
                                   .canvas = {800, 600},
                                   .ticks_per_second = 1000.0 / 30};
    static constexpr Rect screen{info.canvas};

    Rect ship{300, 380, 72, 72};
    Cooldown gun{.period = 7};
    std::vector<Mover> bullets;
    int age = 0;

    void step(Tick& tick) {
        ++age;
        ship = keep_inside(ship + 4 * tick.pad().axis(), screen);
        if (tick.pad().held(Button::fire) && gun.use(tick)) {
            bullets.push_back({.position = {ship.x + 20, ship.y}, .velocity = {0, -8}});
            tick.play(sounds::laser);
        }
        move_and_cull(bullets, screen);
    }

    void draw(Canvas& canvas) const {
        canvas.clear(rgb(0x808080));
        for (const Mover& bullet : bullets) canvas.draw(canvas.sheet("bullets")[1], bullet.position);
        canvas.draw(canvas.sheet("ship")[age / 3], ship.corner());
    }

    void hitboxes(Canvas& canvas) const { canvas.outline(ship, colors::cyan); }

    void trace(Trace& trace) const {
        trace("ship", ship);
        trace("bullets", bullets, &Mover::position);
    }
};

}  // namespace classics
