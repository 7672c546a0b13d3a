// What copies of a Polygon share: its corners and, if it is concave, a tree of triangles.
#pragma once

#include <vector>

#include "collide/convex.hpp"
#include "collide/edge_lanes.hpp"

namespace upright::detail {

/// Indexes of corners, clockwise.
using Triangle = std::array<int, 3>;

struct Outline {
    struct Node {
        Extent box;
        /// The node to go on with when the box is missed. If that is the next one, this is a leaf.
        int skip = 0;
        Triangle triangle{};
    };

    std::vector<Vec2> corners;
    /// Depth first. Empty for a convex polygon.
    std::vector<Node> tree;
    /// Empty unless it is convex and has few corners.
    std::vector<EdgeLanes> lanes;
};

/// Cuts a clockwise outline into triangles in O(n log n). Throws Error if it crosses or touches itself.
[[nodiscard]] std::vector<Triangle> triangulate(std::span<const Vec2> corners);

/// Positive when a, b, c run clockwise.
inline double orientation(Point a, Point b, Point c) { return cross(b - a, c - a); }

}  // namespace upright::detail
