// Finds the first moment at which moving shapes meet, so that no bullet passes through a thin wall between two ticks:
//
//     const Hit hit = sweep(bullet, velocity, wall);
//     bullet = bullet + velocity * hit.time;
//     if (hit) velocity = reflected(velocity, hit.normal);
//
// It is not a hit if shapes with area only come to touch, slide along each other, or move apart. A point or a segment
// counts as lying a hair to the right and far less below, so it never passes between solids that touch.
#pragma once

#include <upright/collide/pair_table.hpp>

namespace upright {

struct Hit {
    /// The unit normal of the surface that was hit, which points back at the first shape.
    Vec2 normal;
    /// The fraction of the motion that is done before the hit, from 0 to 1. It is 1 exactly when nothing is hit.
    float time = 1;
    /// This is true if they overlapped from the start. Then `time` is 0, and `normal` is the first shape's way out.
    bool inside = false;

    constexpr explicit operator bool() const { return time < 1; }
    friend constexpr bool operator==(Hit, Hit) = default;
};

namespace detail {
extern ChosenTable<Hit(ShapeView, Vec2, ShapeView)> sweep_kernels;
}

/// Sweeps a moving shape against one that stands still.
[[nodiscard]] inline Hit sweep(ShapeView mover, Vec2 motion, ShapeView target) {
    return detail::sweep_kernels.of(mover, target)(mover, motion, target);
}
/// Sweeps two shapes that both move.
[[nodiscard]] inline Hit sweep(ShapeView a, Vec2 motion_a, ShapeView b, Vec2 motion_b) {
    return sweep(a, motion_a - motion_b, b);
}
/// Casts a ray from one place to another. It hits at `mix(from, to, hit.time)`.
[[nodiscard]] inline Hit raycast(Vec2 from, Vec2 to, ShapeView target) { return sweep(from, to - from, target); }

/// Gives the velocity after bouncing off a surface. One that already leads away from it stays as it is.
[[nodiscard]] constexpr Vec2 reflected(Vec2 velocity, Vec2 normal) {
    return velocity - normal * (2 * std::min(dot(velocity, normal), 0.f));
}

}  // namespace upright
