// Finds how to push any two overlapping shapes apart:
//
//     if (const Contact touch = contact(wall, ball)) ball = ball + touch.push();
#pragma once

#include <bit>
#include <cstdint>
#include <upright/collide/shape.hpp>

namespace upright {

/// Moving the second shape by `depth` along the unit `normal` leaves the two just touching. For two convex shapes it is
/// the shortest such move. It is false, and all zero, exactly when they do not overlap.
struct Contact {
    Vec2 normal;
    float depth = 0;

    /// The move that takes the second shape out of the first.
    [[nodiscard]] constexpr Vec2 push() const { return normal * depth; }
    constexpr explicit operator bool() const { return depth > 0; }
    friend constexpr bool operator==(Contact, Contact) = default;
};

/// Finds how to push `b` out of `a`.
[[nodiscard]] Contact contact(ShapeView a, ShapeView b);

namespace detail {

[[nodiscard]] Contact contact_of_pieces(ShapeView a, ShapeView b);

/// `value`, or 0 if `test` is negative. A branch would be mispredicted half the time.
[[nodiscard]] inline float unless_negative(float test, float value) {
    return std::bit_cast<float>(std::bit_cast<std::int32_t>(value) & ~(std::bit_cast<std::int32_t>(test) >> 31));
}

}  // namespace detail

// These overloads are faster for common pairs, and give the same answers.
[[nodiscard]] inline Contact contact(const Circle& a, const Circle& b) {
    const Vec2 offset = b.center - a.center;
    const float reach = a.radius + b.radius;
    const float apart = length(offset);
    const float depth = reach - apart;
    // All but touching, on one spot, empty, or not finite. With std::min, g++ makes branches that are mispredicted.
    const float doubt = reach * 0x1p-20f;
    if (!(std::abs(depth) > doubt && apart > doubt && a.radius > doubt && b.radius > doubt && apart < detail::infinity))
        [[unlikely]]
        return detail::contact_of_pieces(a, b);
    const float touching = detail::unless_negative(depth, 1);
    return {offset / apart * touching, depth * touching};
}
[[nodiscard]] Contact contact(const Box& a, const Box& b);
[[nodiscard]] Contact contact(const Polygon& a, const Polygon& b);

}  // namespace upright
