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

    /// A box that lies along the triangles of a branch, which is far tighter round long, slanting ones.
    struct TurnedBox {
        Point axis;
        Extent box;

        [[nodiscard]] Point local(Point point) const { return {dot(axis, point), cross(axis, point)}; }
    };
    /// A convex polygon of many corners has triangles too, for when it meets many small pieces.
    std::vector<Node> convex_tree;
    /// One for each node of `triangles()`, if there are many corners.
    std::vector<TurnedBox> turned_boxes;

    [[nodiscard]] const std::vector<Node>& triangles() const { return tree.empty() ? convex_tree : tree; }
};

/// Orders triangles so that each half, and each half of that, holds those that are alike in place, length and slant.
void order_by_halves(std::span<const Vec2> corners, std::span<Triangle> triangles);
/// Fills in `convex_tree` and `turned_boxes`.
void add_branches(Outline& outline);

/// Cuts a clockwise outline into triangles in O(n log n). Throws Error if it crosses or touches itself.
[[nodiscard]] std::vector<Triangle> triangulate(std::span<const Vec2> corners);

/// Positive when a, b, c run clockwise.
inline double orientation(Point a, Point b, Point c) { return cross(b - a, c - a); }

}  // namespace upright::detail
