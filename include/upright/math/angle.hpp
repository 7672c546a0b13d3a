// Angles and trigonometry. The C library's sin and cos differ between systems, which breaks replays; these use only
// + - * /, and give the same bits everywhere. 0 degrees points right, and 90 points down.
#pragma once

#include <upright/math/vec.hpp>

namespace upright {

/// An angle is kept in degrees, so that right angles and whole turns are exact.
struct Angle {
    float degrees = 0;

    constexpr Angle& operator+=(Angle other) { return *this = *this + other; }
    constexpr Angle& operator-=(Angle other) { return *this = *this - other; }
    friend constexpr Angle operator+(Angle a, Angle b) { return {a.degrees + b.degrees}; }
    friend constexpr Angle operator-(Angle a, Angle b) { return {a.degrees - b.degrees}; }
    friend constexpr Angle operator-(Angle a) { return {-a.degrees}; }
    friend constexpr Angle operator*(Angle a, float factor) { return {a.degrees * factor}; }
    friend constexpr Angle operator/(Angle a, float divisor) { return {a.degrees / divisor}; }
    friend constexpr bool operator==(Angle, Angle) = default;
};

/// Makes an angle from any type of number.
template <Number T>
[[nodiscard]] constexpr Angle degrees(T value) {
    return {static_cast<float>(value)};
}

/// The vector of that direction and length, such as a velocity from an angle and a speed. It is off by less than 1e-7
/// of the length.
[[nodiscard]] Vec2 polar(Angle angle, float length = 1);
[[nodiscard]] inline float cos(Angle angle) { return polar(angle).x; }
[[nodiscard]] inline float sin(Angle angle) { return polar(angle).y; }

/// The direction of a vector (atan2), from -180 to 180 degrees. The zero vector gives 0.
[[nodiscard]] Angle angle_of(Vec2 v);

/// The same direction, from -180 to 180 degrees. `shortest(to - from)` is the short way round.
[[nodiscard]] Angle shortest(Angle angle);

/// Turns a vector clockwise on the screen.
[[nodiscard]] inline Vec2 rotated(Vec2 v, Angle angle) {
    const Vec2 axis = polar(angle);
    return axis * v.x + perpendicular(axis) * v.y;
}

}  // namespace upright
