// Things that fly in a straight line, such as bullets.
#pragma once

#include <upright/collide/move.hpp>
#include <vector>

namespace upright {

/// Something that flies in a straight line.
struct Mover {
    Vec2 position;
    Vec2 velocity;
    /// The number of ticks that it has moved, which can choose an animation's frame.
    int age = 0;

    void move() {
        position += velocity;
        ++age;
    }
    /// Moves, and says whether it is still inside the area, edges included.
    bool move_within(Rect area) {
        move();
        return position.x >= area.x && position.x <= area.right() && position.y >= area.y &&
               position.y <= area.bottom();
    }
    /// Moves, and bounces off the area's sides.
    Sides move_bouncing(Rect area) {
        move();
        return bounce(position, velocity, area);
    }
    /// Whether it is less than `reach` from the target.
    [[nodiscard]] bool hits(Vec2 target, float reach) const { return within(position, target, reach); }
};

/// Moves every mover, and removes those that leave the area.
inline void move_and_cull(std::vector<Mover>& movers, Rect area) {
    std::size_t kept = 0;
    for (Mover mover : movers) {
        if (mover.move_within(area)) movers[kept++] = mover;
    }
    movers.resize(kept);
}

}  // namespace upright
