// Finds how far apart any two shapes are, and where they meet:
//
//     if (distance(guard, hero) < 40) ...
//     const ClosestPoints gap = closest_points(magnet, ship);     // a beam from gap.a to gap.b
//     if (overlaps(sword, shield)) sparks(contact_point(sword, shield));
#pragma once

#include <upright/collide/pair_table.hpp>

namespace upright {

/// A point of each shape. It is false if either shape is empty or has nothing solid, and `distance` is then infinite.
struct ClosestPoints {
    Vec2 a;
    Vec2 b;
    float distance = std::numeric_limits<float>::infinity();

    constexpr explicit operator bool() const { return distance < detail::infinity; }
    friend constexpr bool operator==(ClosestPoints, ClosestPoints) = default;
};

namespace detail {
extern ChosenTable<ClosestPoints(ShapeView, ShapeView)> closest_kernels;
extern ChosenTable<float(ShapeView, ShapeView)> distance_kernels;
}  // namespace detail

/// Finds where two shapes are nearest. If they overlap or touch, it gives one point that they share, and distance 0.
[[nodiscard]] inline ClosestPoints closest_points(ShapeView a, ShapeView b) {
    return detail::closest_kernels.of(a, b)(a, b);
}
/// The width of the gap between two shapes. It is 0 if they overlap or touch, and infinite if either is empty.
[[nodiscard]] inline float distance(ShapeView a, ShapeView b) { return detail::distance_kernels.of(a, b)(a, b); }

/// Where two shapes meet: the centre of the area that they share, or of the stretch along which they touch. If they
/// meet in several places, it is in the one nearest to that centre. For shapes that are apart it is halfway across the
/// gap, and if either is empty it is (0, 0).
[[nodiscard]] Vec2 contact_point(ShapeView a, ShapeView b);

}  // namespace upright
