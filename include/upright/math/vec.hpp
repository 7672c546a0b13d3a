// Points and sizes. x grows to the right and y downwards.
#pragma once

#include <cmath>
#include <compare>
#include <type_traits>

namespace upright {

template <class T>
concept Number = std::is_arithmetic_v<T>;

/// A whole-number position or step: a pixel, a tile or a square of a board.
struct Cell {
    int x = 0;
    int y = 0;

    constexpr Cell& operator+=(Cell other) { return *this = *this + other; }
    constexpr Cell& operator-=(Cell other) { return *this = *this - other; }
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Cell operator-(Cell a) { return {-a.x, -a.y}; }
    friend constexpr Cell operator*(Cell a, int factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Cell operator*(int factor, Cell a) { return a * factor; }
    // A fraction would be cut off silently: write Vec2(cell) * 0.5f.
    friend Cell operator*(Cell, float) = delete;
    friend Cell operator*(float, Cell) = delete;
    friend constexpr bool operator==(Cell, Cell) = default;
};

/// A whole-number extent: of an image in pixels, or of a board in cells.
struct Size {
    int w = 0;
    int h = 0;

    [[nodiscard]] constexpr int area() const { return w * h; }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < w && cell.y < h;
    }
    friend constexpr bool operator==(Size, Size) = default;
};

/// A point, a size or a velocity, in pixels.
struct Vec2 {
    float x = 0;
    float y = 0;

    constexpr Vec2() = default;
    /// Takes any mix of whole and real numbers, so that `{column * 16, 2.5f}` needs no cast.
    template <Number X, Number Y>
    constexpr Vec2(X x, Y y) : x(static_cast<float>(x)), y(static_cast<float>(y)) {}
    constexpr Vec2(Cell cell) : Vec2(cell.x, cell.y) {}
    constexpr explicit Vec2(Size size) : Vec2(size.w, size.h) {}

    constexpr Vec2& operator+=(Vec2 other) { return *this = {x + other.x, y + other.y}; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = {x - other.x, y - other.y}; }
    constexpr Vec2& operator*=(float factor) { return *this = {x * factor, y * factor}; }
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return a += b; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return a -= b; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float factor) { return a *= factor; }
    friend constexpr Vec2 operator*(float factor, Vec2 a) { return a *= factor; }
    friend constexpr Vec2 operator/(Vec2 a, float divisor) { return {a.x / divisor, a.y / divisor}; }
    friend constexpr bool operator==(Vec2, Vec2) = default;
};

/// The dot product.
[[nodiscard]] constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
/// The cross product, which is positive when b lies clockwise of a on the screen.
[[nodiscard]] constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
/// Turns a vector a quarter turn, from +x towards +y.
[[nodiscard]] constexpr Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }
/// The square of the length, which is cheaper than the length.
[[nodiscard]] constexpr float length_squared(Vec2 v) { return dot(v, v); }
/// The length of a vector.
[[nodiscard]] inline float length(Vec2 v) { return std::sqrt(length_squared(v)); }
/// The distance between two points.
[[nodiscard]] inline float distance(Vec2 a, Vec2 b) { return length(b - a); }
/// Whether two points are less than `reach` apart.
[[nodiscard]] constexpr bool within(Vec2 a, Vec2 b, float reach) {
    return reach > 0 && length_squared(b - a) < reach * reach;
}

/// Scales a vector to length 1. The zero vector stays zero.
[[nodiscard]] inline Vec2 normalized(Vec2 v) {
    const float size = length(v);
    return size > 0 ? v / size : Vec2{};
}

/// Interpolates: it gives `from` when `part` is 0, and `to` when it is 1.
[[nodiscard]] constexpr float mix(float from, float to, float part) { return from + (to - from) * part; }
[[nodiscard]] constexpr Vec2 mix(Vec2 from, Vec2 to, float part) { return from + (to - from) * part; }

/// Moves at most `step` towards the target, and never past it.
[[nodiscard]] constexpr float approach(float from, float target, float step) {
    if (from + step < target) return from + step;
    return from - step > target ? from - step : target;
}
[[nodiscard]] inline Vec2 approach(Vec2 from, Vec2 target, float step) {
    const float gap = distance(from, target);
    return gap <= step ? target : from + (target - from) * (step / gap);
}

/// The remainder from 0 to count - 1, also for a negative value.
[[nodiscard]] constexpr int wrap(int value, int count) { return (value % count + count) % count; }

/// The pixel that holds a point.
[[nodiscard]] inline Cell cell_of(Vec2 point) {
    return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

}  // namespace upright
