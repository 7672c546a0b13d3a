// Finds how to push any two overlapping shapes apart:
//
//     if (const Contact touch = contact(wall, ball)) ball = ball + touch.push();
#pragma once

#include <upright/collide/pair_table.hpp>

namespace upright {

/// Moving the second shape by `depth` along the unit `normal` parts the two. It is the shortest such move, lengthened
/// by no more than a rounding error; for a deep overlap of very intricate shapes it is the shortest that a bounded
/// search finds. It is false, and all zero, exactly when they do not overlap.
struct alignas(8) Contact {
    Vec2 normal;
    float depth = 0;

    /// The move that takes the second shape out of the first.
    [[nodiscard]] constexpr Vec2 push() const { return normal * depth; }
    constexpr explicit operator bool() const { return depth > 0; }
    friend constexpr bool operator==(Contact, Contact) = default;
};

namespace detail {
extern ChosenTable<Contact(ShapeView, ShapeView)> contact_kernels;
}

/// Finds how to push `b` out of `a`.
[[nodiscard]] inline Contact contact(ShapeView a, ShapeView b) { return detail::contact_kernels.of(a, b)(a, b); }

}  // namespace upright
