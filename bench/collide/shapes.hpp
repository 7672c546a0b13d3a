// Random shapes, and the plain form in which the peers are given the convex ones.
#pragma once

#include <array>
#include <string_view>
#include <upright/collide.hpp>
#include <upright/math/random.hpp>

namespace upright::bench {

enum class Kind { point, circle, rect, capsule, box, heptagon, segment, triangle, dodecagon, any, star, mask, tiles };

/// The kinds that games use most, from which `Kind::any` draws.
inline constexpr std::array common_kinds{Kind::circle, Kind::rect, Kind::capsule, Kind::box, Kind::heptagon};

std::string_view name_of(Kind kind);

/// A shape about `size` across, around the origin. With `whole`, its coordinates are whole numbers.
Shape random_shape(Kind kind, float size, Random& random, bool whole = false);

/// A star around the origin, whose corners are by turns `inner` and `outer` from it.
Polygon star(int corners, float inner, float outer);

/// A convex shape as a few points and a radius. The points run the way that every peer wants.
struct Figure {
    std::array<Vec2, 12> points;
    int count = 0;
    float radius = 0;

    /// Every length is multiplied by `scale`.
    explicit Figure(const Shape& shape, float scale = 1);
};

}  // namespace upright::bench
