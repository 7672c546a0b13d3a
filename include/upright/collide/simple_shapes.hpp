// The shapes that are a few numbers each: Vec2 (a point), Rect and Circle from the math layer, and those below.
// `shape + offset` moves any shape, and `bounds(shape)` is the axis-aligned rectangle around it.
//
// A shape is empty when its width, height or radius is zero or negative, or when one of its numbers is NaN or
// infinite. An empty shape overlaps nothing, and nothing hits it.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <upright/math/angle.hpp>
#include <upright/math/rect.hpp>

namespace upright {

/// A line between two points, with no thickness.
struct Segment {
    Vec2 a;
    Vec2 b;

    friend constexpr Segment operator+(Segment line, Vec2 offset) { return {line.a + offset, line.b + offset}; }
    friend constexpr bool operator==(Segment, Segment) = default;
};

/// Everything nearer than `radius` to the line from a to b.
struct Capsule {
    Vec2 a;
    Vec2 b;
    float radius = 0;

    friend constexpr Capsule operator+(Capsule capsule, Vec2 offset) {
        return {capsule.a + offset, capsule.b + offset, capsule.radius};
    }
    friend constexpr bool operator==(Capsule, Capsule) = default;
};

/// A rectangle turned about its centre.
class Box {
public:
    Vec2 center;
    Vec2 size;

    constexpr Box() = default;
    Box(Vec2 center, Vec2 size, Angle angle = {}) : center(center), size(size), axis_(polar(angle)), angle_(angle) {}

    [[nodiscard]] constexpr Angle angle() const { return angle_; }
    /// The unit vector along its width.
    [[nodiscard]] constexpr Vec2 axis() const { return axis_; }
    /// Returns it turned further about its centre.
    [[nodiscard]] Box turned(Angle by) const { return {center, size, angle_ + by}; }
    /// Its corners, clockwise on the screen, from the one that is top-left before turning.
    [[nodiscard]] constexpr std::array<Vec2, 4> corners() const {
        const Vec2 across = axis_ * (size.x / 2);
        const Vec2 down = perpendicular(axis_) * (size.y / 2);
        return {center - (across + down), center + (across - down), center + (across + down), center - (across - down)};
    }

    friend constexpr Box operator+(Box box, Vec2 offset) {
        box.center += offset;
        return box;
    }
    friend constexpr bool operator==(const Box&, const Box&) = default;

private:
    Vec2 axis_{1, 0};
    Angle angle_;
};

namespace detail {

inline constexpr float infinity = std::numeric_limits<float>::infinity();

[[nodiscard]] constexpr bool finite(float value) { return value > -infinity && value < infinity; }
[[nodiscard]] constexpr bool finite(Vec2 v) { return finite(v.x) && finite(v.y); }
/// Whether it can be a width, height or radius.
[[nodiscard]] constexpr bool is_extent(float value) { return value > 0 && value < infinity; }

}  // namespace detail

[[nodiscard]] constexpr bool is_empty(Vec2 point) { return !detail::finite(point); }
[[nodiscard]] constexpr bool is_empty(Segment line) { return is_empty(line.a) || is_empty(line.b); }
[[nodiscard]] constexpr bool is_empty(Rect rect) {
    return !detail::is_extent(rect.right() - rect.x) || !detail::is_extent(rect.bottom() - rect.y);
}
[[nodiscard]] constexpr bool is_empty(Circle circle) {
    return is_empty(circle.center) || !detail::is_extent(circle.radius);
}
[[nodiscard]] constexpr bool is_empty(Capsule capsule) {
    return is_empty(Segment{capsule.a, capsule.b}) || !detail::is_extent(capsule.radius);
}
[[nodiscard]] constexpr bool is_empty(const Box& box) {
    return is_empty(Segment{box.center, box.axis()}) || !detail::is_extent(box.size.x) ||
           !detail::is_extent(box.size.y);
}

[[nodiscard]] constexpr Rect bounds(Vec2 point) { return {point, {}}; }
[[nodiscard]] constexpr Rect bounds(Segment line) {
    const Vec2 least{std::min(line.a.x, line.b.x), std::min(line.a.y, line.b.y)};
    const Vec2 most{std::max(line.a.x, line.b.x), std::max(line.a.y, line.b.y)};
    return {least, most - least};
}
[[nodiscard]] constexpr Rect bounds(Rect rect) { return rect; }
[[nodiscard]] constexpr Rect bounds(Circle circle) { return bounds(circle.center).grown(circle.radius); }
[[nodiscard]] constexpr Rect bounds(Capsule capsule) {
    return bounds(Segment{capsule.a, capsule.b}).grown(capsule.radius);
}
[[nodiscard]] inline Rect bounds(const Box& box) {
    const Vec2 lean{std::abs(box.axis().x), std::abs(box.axis().y)};
    return Rect::around(box.center, {dot(box.size, lean), dot(box.size, {lean.y, lean.x})});
}

}  // namespace upright
