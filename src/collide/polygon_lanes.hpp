// Prepares a convex polygon for the fast path.
#pragma once

#include <span>
#include <upright/collide/edge_lanes.hpp>
#include <upright/math/vec.hpp>
#include <vector>

namespace upright::detail {

struct PolygonLanes {
    /// There are none if the polygon does not suit the fast path.
    std::vector<EdgeLanes> blocks;
    /// Places are measured from here, which keeps them small and so precise. It is the polygon's origin if that is
    /// near.
    Vec2 centre;
    /// Rounding is in proportion to this, which grows with the polygon's size and with its distance from its origin.
    float size = 0;
    /// Whether every corner is in whole sixteenths.
    bool round = false;
};

/// The outline must be convex, and run clockwise.
[[nodiscard]] PolygonLanes lanes_of(std::span<const Vec2> corners);

/// The length of a vector counted across and then down, which is never less than its true length.
[[nodiscard]] inline float span_of(Vec2 v) { return std::abs(v.x) + std::abs(v.y); }

/// Adding this and taking it away again rounds to whole sixteenths. Sums of such numbers are exact up to 2^17.
inline constexpr float drops_fine_digits = 0x1.8p19f;

}  // namespace upright::detail
