// The edges of a polygon's rings, as a sweep from left to right meets them. Every test here is exact.
#pragma once

#include <optional>
#include <vector>

#include "collide/outline.hpp"

namespace upright::detail {

/// 1 when a, b, c run clockwise, -1 when they run the other way, and 0 when they are in line.
[[nodiscard]] int bend(Vec2 a, Vec2 b, Vec2 c);

/// From left to right, and then from top to bottom.
inline bool precedes(Vec2 a, Vec2 b) { return a.x < b.x || (a.x == b.x && a.y < b.y); }

struct Corner {
    Vec2 at;
    /// In `Outline::corners`.
    int index = 0;
};

struct Edge {
    Corner left;
    Corner right;
    /// Whether its ring runs from `left` to `right`. In a clockwise ring, the inside is then below it.
    bool rightward = true;

    static Edge from(Corner start, Corner end) {
        return precedes(start.at, end.at) ? Edge{start, end, true} : Edge{end, start, false};
    }
    /// By their ends alone, so that edges in the same place are equals.
    static bool in_order(const Edge& a, const Edge& b) {
        return a.left.at == b.left.at ? precedes(a.right.at, b.right.at) : precedes(a.left.at, b.left.at);
    }
};

/// Orders from top to bottom the edges that the sweep is passing, and finds a point's place among them.
struct Above {
    using is_transparent = void;

    bool operator()(const Edge* edge, Vec2 point) const { return bend(edge->left.at, edge->right.at, point) > 0; }
    bool operator()(Vec2 point, const Edge* edge) const { return bend(edge->left.at, edge->right.at, point) < 0; }
    bool operator()(const Edge* a, const Edge* b) const {
        if (a->left.at == b->left.at) return (*this)(a, b->right.at);
        return precedes(a->left.at, b->left.at) ? (*this)(a, b->left.at) : (*this)(a->left.at, b);
    }
};

/// One corner for each place where edges end, in the order of the sweep.
[[nodiscard]] std::vector<Corner> corners_of(std::span<const Edge> edges);

/// Cuts each edge at the corners that lie on it, or within `tolerance` of it, and drops every stretch that is run once
/// in each direction. Edges then meet only at their ends, unless they cross.
[[nodiscard]] std::vector<Edge> without_slits(std::vector<Edge> edges, double tolerance);

struct Triangulation {
    /// Sorted by `Edge::in_order`.
    std::vector<Edge> edges;
    /// For each edge, whether the inside is below it.
    std::vector<bool> is_roof;
    std::vector<Triangle> triangles;
    /// An edge that meets another somewhere other than at the ends of both. The rest is then unfinished.
    std::optional<Edge> fault;
};

/// Cuts what closed rings enclose, by the even-odd rule, into triangles in O(n log n).
[[nodiscard]] Triangulation triangulate(std::vector<Edge> edges);

}  // namespace upright::detail
