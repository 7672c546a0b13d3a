// Tests whether shapes overlap. `overlaps(a, b)` takes any two shapes in either order, and `contains(shape, point)` any
// shape.
//
// Shapes with area that only touch do not overlap. A point or a segment is inside a rectangle's left and top edges and
// outside its right and bottom ones, so that neighbours never share one and leave no gap. Answers are exact for whole
// numbers within ±8,192 and shapes up to 1,024 across.
#pragma once

#include <upright/collide/pair_table.hpp>

namespace upright {

namespace detail {
extern ChosenTable<bool(ShapeView, ShapeView)> overlap_kernels;
}

/// Whether two shapes share any area.
[[nodiscard]] inline bool overlaps(ShapeView a, ShapeView b) { return detail::overlap_kernels.of(a, b)(a, b); }
/// Whether the point is inside the shape.
[[nodiscard]] inline bool contains(ShapeView shape, Vec2 point) { return overlaps(shape, ShapeView(point)); }

/// The area that two rectangles share, or an empty Rect{}.
[[nodiscard]] constexpr Rect intersection(Rect a, Rect b) {
    const Vec2 least{std::max(a.x, b.x), std::max(a.y, b.y)};
    const Vec2 most{std::min(a.right(), b.right()), std::min(a.bottom(), b.bottom())};
    const bool shared = least.x < most.x && least.y < most.y && !is_empty(a) && !is_empty(b);
    return shared ? Rect{least, most - least} : Rect{};
}

// These overloads also work at compile time. The general forms above lead to them, so the answers are the same.

[[nodiscard]] constexpr bool contains(Rect rect, Vec2 point) {
    return point.x >= rect.x && point.x < rect.right() && point.y >= rect.y && point.y < rect.bottom() &&
           !is_empty(rect);
}
[[nodiscard]] constexpr bool contains(Circle circle, Vec2 point) {
    return circle.radius < detail::infinity && within(circle.center, point, circle.radius);
}

[[nodiscard]] constexpr bool overlaps(Rect a, Rect b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom() && !is_empty(a) && !is_empty(b);
}
[[nodiscard]] constexpr bool overlaps(Circle a, Circle b) {
    // An empty shape leaves no reach. With `&&`, g++ would branch on the answer, which is hard to predict.
    const float reach = std::min(a.radius, b.radius) > 0 ? a.radius + b.radius : 0;
    return contains(Circle{a.center, reach}, b.center);
}
[[nodiscard]] constexpr bool overlaps(Rect rect, Circle circle) {
    const Vec2 nearest{std::max(rect.x, std::min(circle.center.x, rect.right())),
                       std::max(rect.y, std::min(circle.center.y, rect.bottom()))};
    return contains(Circle{circle.center, is_empty(rect) ? 0 : circle.radius}, nearest);
}
[[nodiscard]] constexpr bool overlaps(Circle circle, Rect rect) { return overlaps(rect, circle); }
[[nodiscard]] constexpr bool overlaps(Rect rect, Vec2 point) { return contains(rect, point); }
[[nodiscard]] constexpr bool overlaps(Vec2 point, Rect rect) { return contains(rect, point); }
[[nodiscard]] constexpr bool overlaps(Circle circle, Vec2 point) { return contains(circle, point); }
[[nodiscard]] constexpr bool overlaps(Vec2 point, Circle circle) { return contains(circle, point); }

}  // namespace upright
