// A tank on a firing range.
#pragma once

#include <upright/upright.hpp>

namespace classics {
using namespace upright;

struct Tank {
    static constexpr GameInfo info{.id = "classic-tank",
                                   .title = "Classic Tank",
                                   .blurb = "A tank on a firing range.",
                                   .canvas = {800, 600},
                                   .ticks_per_second = 100};
    static constexpr Rect screen{info.canvas};
    static constexpr float speed = 10;

    Rect tank{0, 0, 50, 50};
    Direction facing = Direction::down;
    std::vector<Mover> bullets;

    void step(Tick& tick) {
        using enum Direction;
        if (const auto way = tick.pad().first_held({down, right, up, left})) {
            facing = *way;
            tank = keep_inside(tank + Vec2(offset(facing)) * speed, screen);
        }
        if (tick.pad().pressed(Button::fire)) {
            bullets.push_back({tank.corner() + Vec2{20, 20}, Vec2(offset(facing)) * speed});
            tick.play(sounds::shoot);
        }
        move_and_cull(bullets, {1, 1, screen.w - 1, screen.h - 1});
    }

    void draw(Canvas& canvas) const {
        canvas.draw("tank", tank.corner(), {.rotation = angle_of(facing)});
        for (const Mover& bullet : bullets) canvas.fill(Oval{{bullet.position, {10, 10}}}, colors::red);
        canvas.text(canvas.tr("Number of bullets: {}", bullets.size()), {10, 566}, {.scale = 2});
    }

    void hitboxes(Canvas& canvas) const { canvas.outline(tank, colors::cyan); }

    void trace(Trace& trace) const {
        trace("tank", tank);
        trace("facing", facing);
        trace("bullets", bullets, &Mover::position);
    }
};

}  // namespace classics
