// What copies of a Polygon share: its corners and, if it is concave, a tree of triangles.
#pragma once

#include <vector>

#include "collide/convex.hpp"
#include "collide/polygon_lanes.hpp"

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

    /// The outer ring, clockwise, and then each hole the other way. A ring keeps its slits, which are not surfaces.
    std::vector<Vec2> corners;
    /// Where each ring ends among the corners.
    std::vector<int> ring_ends;
    /// Depth first. Empty for a convex polygon.
    std::vector<Node> tree;
    /// The same for the edges between the inside and the outside. A leaf's first two corners are its ends, clockwise.
    std::vector<Node> surface;
    /// Empty unless it is convex and has few corners.
    PolygonLanes lanes;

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

/// Takes O(n log n), and gives nothing if there is no area. The points must be finite. Throws Error if edges cross, or
/// if a hole is not inside.
[[nodiscard]] std::optional<Outline> make_outline(std::span<const Vec2> points,
                                                  std::span<const std::vector<Vec2>> holes);

}  // namespace upright::detail
