#include "collide/outline.hpp"

#include <string>
#include <upright/error.hpp>

#include "collide/edges.hpp"

namespace upright::detail {
namespace {

using Ring = std::vector<Vec2>;

/// Without repeated points, or those in line with their neighbours.
Ring true_corners(std::span<const Vec2> points) {
    Ring kept;
    kept.reserve(points.size());
    const auto in_line_with_last_two = [&](Vec2 point) { return bend(kept.end()[-2], kept.back(), point) == 0; };
    for (const Vec2 point : points) {
        while (kept.size() > 1 && in_line_with_last_two(point)) kept.pop_back();
        if (kept.empty() || kept.back() != point) kept.push_back(point);
    }
    std::size_t first = 0;
    while (kept.size() - first > 2) {
        if (in_line_with_last_two(kept[first])) {
            kept.pop_back();
        } else if (bend(kept.back(), kept[first], kept[first + 1]) == 0) {
            ++first;
        } else {
            return {kept.begin() + static_cast<int>(first), kept.end()};
        }
    }
    return {};
}

int bend_at(const Ring& ring, std::size_t index) {
    const std::size_t count = ring.size();
    return bend(ring[(index + count - 1) % count], ring[index], ring[(index + 1) % count]);
}

bool is_clockwise(const Ring& ring) {
    const auto leftmost = std::min_element(ring.begin(), ring.end(), precedes);
    if (std::count(ring.begin(), ring.end(), *leftmost) == 1) return bend_at(ring, leftmost - ring.begin()) > 0;
    double area = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) area += cross(Point(ring[i - 1]) - ring[0], Point(ring[i]) - ring[0]);
    return area > 0;
}

/// One winding, and a start at the leftmost corner, make equal rings equal however their points were listed.
Ring tidied(std::span<const Vec2> points, bool clockwise) {
    Ring ring = true_corners(points);
    if (ring.empty()) return ring;
    if (is_clockwise(ring) != clockwise) std::reverse(ring.begin(), ring.end());
    const auto key = [&](std::size_t i) { return std::pair<Point, Point>(ring[i], ring[(i + 1) % ring.size()]); };
    std::size_t start = 0;
    for (std::size_t i = 1; i < ring.size(); ++i) {
        if (key(i) < key(start)) start = i;
    }
    std::rotate(ring.begin(), ring.begin() + static_cast<int>(start), ring.end());
    return ring;
}

std::vector<Edge> edges_of(const Outline& outline, std::size_t ring) {
    const int first = ring == 0 ? 0 : outline.ring_ends[ring - 1];
    const int end = outline.ring_ends[ring];
    std::vector<Edge> edges;
    edges.reserve(end - first);
    for (int i = first; i < end; ++i) {
        const int next = i + 1 < end ? i + 1 : first;
        edges.push_back(Edge::from({outline.corners[i], i}, {outline.corners[next], next}));
    }
    return edges;
}

/// For edges that should all run clockwise round the inside.
Triangulation cut_clockwise(std::vector<Edge> edges) {
    Triangulation cut = triangulate(std::move(edges));
    for (std::size_t i = 0; i < cut.edges.size() && !cut.fault; ++i) {
        if (cut.edges[i].rightward != cut.is_roof[i]) cut.fault = cut.edges[i];
    }
    return cut;
}

/// For one ring without its slits. Each loop that is left may run either way, because an editor shows the same picture
/// for both. Where both ways meet at a corner, though, the ring crosses itself there.
Triangulation cut_loops(std::vector<Edge> edges) {
    Triangulation cut = triangulate(std::move(edges));
    std::array<std::vector<Point>, 2> corners_by_way;
    const auto way = [&](std::size_t edge) { return cut.edges[edge].rightward == cut.is_roof[edge] ? 0 : 1; };
    for (std::size_t i = 0; i < cut.edges.size(); ++i) {
        corners_by_way[way(i)].insert(corners_by_way[way(i)].end(), {cut.edges[i].left.at, cut.edges[i].right.at});
    }
    for (std::vector<Point>& corners : corners_by_way) std::sort(corners.begin(), corners.end());
    for (std::size_t i = 0; i < cut.edges.size() && !cut.fault; ++i) {
        const std::vector<Point>& others = corners_by_way[1 - way(i)];
        const auto is_shared = [&](Point at) { return std::binary_search(others.begin(), others.end(), at); };
        if (is_shared(cut.edges[i].left.at) || is_shared(cut.edges[i].right.at)) cut.fault = cut.edges[i];
    }
    return cut;
}

/// Cuts edges that may touch and run along each other. If they cross, it throws Error with that complaint.
Triangulation cut_or_refuse(const std::vector<Edge>& edges, Triangulation (&cut)(std::vector<Edge>),
                            const std::string& complaint) {
    Triangulation exact = cut(without_slits(edges, 0));
    if (!exact.fault) return exact;

    // A corner that was put on a slanting edge, or turned with it, lies on it only to within rounding.
    Extent box;
    for (const Edge& edge : edges) box.include(edge.rightward ? edge.left.at : edge.right.at);
    Triangulation lenient = cut(without_slits(edges, rounding_error(box.magnitude())));
    if (!lenient.fault) return lenient;

    const auto text = [](Corner corner) {
        const std::string x = std::to_string(std::lround(corner.at.x));
        return '(' + x + ", " + std::to_string(std::lround(corner.at.y)) + ')';
    };
    throw Error(complaint + ", on the edge between " + text(exact.fault->left) + " and " + text(exact.fault->right));
}

Triangulation cut_rings(const Outline& outline) {
    std::vector<Edge> all;
    for (std::size_t ring = 0; ring < outline.ring_ends.size(); ++ring) {
        const bool is_hole = ring > 0;
        Triangulation cut =
            cut_or_refuse(edges_of(outline, ring), cut_loops,
                          is_hole ? "a hole in the polygon crosses itself" : "the polygon crosses itself");
        if (outline.ring_ends.size() == 1) return cut;
        for (std::size_t i = 0; i < cut.edges.size(); ++i) {
            all.push_back({cut.edges[i].left, cut.edges[i].right, cut.is_roof[i] != is_hole});
        }
    }
    return cut_or_refuse(all, cut_clockwise, "a hole reaches outside the polygon or into another hole");
}

bool has_dent(const Ring& ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (bend_at(ring, i) < 0) return true;
    }
    return false;
}

void grow_tree(std::vector<Outline::Node>& tree, const Ring& corners, std::span<Triangle> triangles) {
    Extent box;
    for (const Triangle& triangle : triangles) {
        for (const int corner : triangle) box.include(corners[corner]);
    }
    const std::size_t node = tree.size();
    tree.push_back({box, 0, triangles[0]});
    if (triangles.size() > 1) {
        const std::size_t half = triangles.size() / 2;
        grow_tree(tree, corners, triangles.first(half));
        grow_tree(tree, corners, triangles.subspan(half));
    }
    tree[node].skip = static_cast<int>(tree.size());
}

std::vector<Outline::Node> tree_of(const Ring& corners, std::vector<Triangle> triangles) {
    std::vector<Outline::Node> tree;
    tree.reserve(2 * triangles.size());
    order_by_halves(corners, triangles);
    grow_tree(tree, corners, triangles);
    return tree;
}

/// Each edge as a triangle with no area.
std::vector<Triangle> flat_triangles(const Triangulation& cut) {
    std::vector<Triangle> triangles;
    triangles.reserve(cut.edges.size());
    for (std::size_t i = 0; i < cut.edges.size(); ++i) {
        const int left = cut.edges[i].left.index;
        const int right = cut.edges[i].right.index;
        triangles.push_back(cut.is_roof[i] ? Triangle{left, right, right} : Triangle{right, left, left});
    }
    return triangles;
}

}  // namespace

std::optional<Outline> make_outline(std::span<const Vec2> points, std::span<const std::vector<Vec2>> holes) {
    Outline outline{tidied(points, true)};
    if (outline.corners.empty()) return std::nullopt;
    outline.ring_ends.push_back(static_cast<int>(outline.corners.size()));

    std::vector<Ring> rings;
    for (const Ring& hole : holes) {
        if (Ring ring = tidied(hole, false); !ring.empty()) rings.push_back(std::move(ring));
    }
    std::sort(rings.begin(), rings.end(), [](const Ring& a, const Ring& b) {
        return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), precedes);
    });
    for (const Ring& ring : rings) {
        outline.corners.insert(outline.corners.end(), ring.begin(), ring.end());
        outline.ring_ends.push_back(static_cast<int>(outline.corners.size()));
    }

    // Most outlines have no slits or holes, and need only one sweep.
    Triangulation cut = cut_clockwise(edges_of(outline, 0));
    if (cut.fault || !rings.empty()) {
        cut = cut_rings(outline);
    } else if (cut.triangles.size() + 2 == outline.corners.size() && !has_dent(outline.corners)) {
        outline.lanes = lanes_of(outline.corners);
        add_branches(outline);
        return outline;
    }
    if (cut.triangles.empty()) return std::nullopt;
    outline.tree = tree_of(outline.corners, std::move(cut.triangles));
    outline.surface = tree_of(outline.corners, flat_triangles(cut));
    add_branches(outline);
    return outline;
}

}  // namespace upright::detail
