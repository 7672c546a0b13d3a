// The two shapes that both drawing and collision use.
#pragma once

#include <upright/math/vec.hpp>

namespace upright {

/// An axis-aligned rectangle, given by its top-left corner and its size.
struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    constexpr Rect() = default;
    template <Number X, Number Y, Number W, Number H>
    constexpr Rect(X x, Y y, W w, H h) : Rect(Vec2(x, y), Vec2(w, h)) {}
    constexpr Rect(Vec2 corner, Vec2 size) : x(corner.x), y(corner.y), w(size.x), h(size.y) {}
    constexpr explicit Rect(Size size) : Rect(0, 0, size.w, size.h) {}

    /// The rectangle of that size with that centre.
    [[nodiscard]] static constexpr Rect around(Vec2 center, Vec2 size) { return {center - size / 2, size}; }

    [[nodiscard]] constexpr float right() const { return x + w; }
    [[nodiscard]] constexpr float bottom() const { return y + h; }
    /// The top-left corner.
    [[nodiscard]] constexpr Vec2 corner() const { return {x, y}; }
    [[nodiscard]] constexpr Vec2 size() const { return {w, h}; }
    [[nodiscard]] constexpr Vec2 center() const { return corner() + size() / 2; }
    /// Returns it with `margin` more on every side. A negative margin shrinks it.
    [[nodiscard]] constexpr Rect grown(float margin) const {
        return {x - margin, y - margin, w + 2 * margin, h + 2 * margin};
    }

    constexpr Rect& operator+=(Vec2 offset) { return *this = {corner() + offset, size()}; }
    friend constexpr Rect operator+(Rect rect, Vec2 offset) { return rect += offset; }
    friend constexpr bool operator==(Rect, Rect) = default;
};

/// Brings a point that has left an area on one side back in on the opposite side.
[[nodiscard]] inline Vec2 wrapped(Vec2 point, Rect area) {
    const Vec2 laps{std::floor((point.x - area.x) / area.w), std::floor((point.y - area.y) / area.h)};
    return point - Vec2{laps.x * area.w, laps.y * area.h};
}

struct Circle {
    Vec2 center;
    float radius = 0;

    friend constexpr Circle operator+(Circle circle, Vec2 offset) { return {circle.center + offset, circle.radius}; }
    friend constexpr bool operator==(Circle, Circle) = default;
};

}  // namespace upright
