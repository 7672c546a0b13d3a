// How two overlapping shapes come apart, for any two shapes:
//
//     if (const Contact touch = contact(wall, ball)) ball = ball + touch.push();
#pragma once

#include <upright/collide/shape.hpp>

namespace upright {

/// Moving the second shape by `depth` along the unit `normal` leaves the two just touching. For two convex shapes it is
/// the shortest such move. It is false, and all zero, exactly when they do not overlap.
struct Contact {
    Vec2 normal;
    float depth = 0;

    [[nodiscard]] constexpr Vec2 push() const { return normal * depth; }
    constexpr explicit operator bool() const { return depth > 0; }
    friend constexpr bool operator==(Contact, Contact) = default;
};

[[nodiscard]] Contact contact(ShapeView a, ShapeView b);

// Short cuts for common pairs, with the same answers.
[[nodiscard]] Contact contact(const Circle& a, const Circle& b);
[[nodiscard]] Contact contact(const Box& a, const Box& b);
[[nodiscard]] Contact contact(const Polygon& a, const Polygon& b);

}  // namespace upright
