// What a polygon of many corners keeps so that searches need not visit them all.
#include <tuple>

#include "collide/outline.hpp"

namespace upright::detail {
namespace {

constexpr int many_corners = 32;

/// The triangles between the corners from `first` to `last` and the line that joins those two. The largest comes first,
/// and leaves two smaller caps.
void add_cap(Outline& outline, int first, int last) {
    std::vector<Outline::Node>& tree = outline.convex_tree;
    const auto open = [&](Triangle triangle) {
        Outline::Node node{.triangle = triangle};
        tree.push_back(node);
        return tree.size() - 1;
    };
    const auto close = [&](std::size_t node, int step) {
        for (int corner = first; corner <= last; corner += step) tree[node].box.include(outline.corners[corner]);
        for (const int corner : tree[node].triangle) tree[node].box.include(outline.corners[corner]);
        tree[node].skip = static_cast<int>(tree.size());
    };
    const int middle = (first + last) / 2;
    const Triangle triangle{first, middle, last};
    const bool has_first_cap = middle - first > 1;
    const bool has_second_cap = last - middle > 1;
    const std::size_t whole = open(triangle);
    if (has_second_cap) {
        close(open(triangle), last - first);
        const std::size_t caps = has_first_cap ? open(triangle) : 0;
        if (has_first_cap) add_cap(outline, first, middle);
        add_cap(outline, middle, last);
        if (has_first_cap) close(caps, 1);
    }
    close(whole, 1);
}

/// The direction of the triangle's edges with its angle doubled, so that opposite edges add up. Long ones count most.
Point grain_of(const Outline& outline, const Triangle& triangle) {
    Point grain;
    for (int i = 0; i < 3; ++i) {
        const Point edge = Point(outline.corners[triangle[(i + 1) % 3]]) - outline.corners[triangle[i]];
        grain = grain + turn(edge, edge);
    }
    return grain;
}

Outline::TurnedBox turned_box(const Outline& outline, int branch, Point grain) {
    const Point halfway = grain + Point{length_of(grain), 0};
    Outline::TurnedBox turned{length_of(halfway) > 0 ? unit(halfway) : Point{0, 1}};
    const std::vector<Outline::Node>& tree = outline.triangles();
    for (int index = branch; index < tree[branch].skip; ++index) {
        if (tree[index].skip != index + 1) continue;
        for (const int corner : tree[index].triangle) turned.box.include(turned.local(outline.corners[corner]));
    }
    return turned;
}

/// The coordinates of the ends of the longest edge.
std::array<float, 4> spine_of(std::span<const Vec2> corners, const Triangle& triangle) {
    std::array<float, 4> spine{};
    double longest = -1;
    for (int i = 0; i < 3; ++i) {
        const Vec2 start = corners[std::min(triangle[i], triangle[(i + 1) % 3])];
        const Vec2 end = corners[std::max(triangle[i], triangle[(i + 1) % 3])];
        const Point edge = Point(end) - start;
        if (dot(edge, edge) <= longest) continue;
        longest = dot(edge, edge);
        const bool forwards = (std::abs(edge.x) > std::abs(edge.y) ? edge.x : edge.y) > 0;
        spine = forwards ? std::array{start.x, start.y, end.x, end.y} : std::array{end.x, end.y, start.x, start.y};
    }
    return spine;
}

struct Placed {
    std::array<float, 4> spine;
    Triangle triangle;
};

/// Splits them by whichever coordinate of their spines varies most.
void halve(std::span<Placed> items) {
    if (items.size() < 2) return;
    std::array<float, 4> least = items[0].spine;
    std::array<float, 4> most = least;
    for (const Placed& item : items) {
        for (int i = 0; i < 4; ++i) {
            least[i] = std::min(least[i], item.spine[i]);
            most[i] = std::max(most[i], item.spine[i]);
        }
    }
    int widest = 0;
    for (int i = 1; i < 4; ++i) {
        if (most[i] - least[i] > most[widest] - least[widest]) widest = i;
    }
    const std::size_t half = items.size() / 2;
    std::nth_element(items.begin(), items.begin() + static_cast<int>(half), items.end(),
                     [widest](const Placed& a, const Placed& b) {
                         return std::tie(a.spine[widest], a.triangle) < std::tie(b.spine[widest], b.triangle);
                     });
    halve(items.first(half));
    halve(items.subspan(half));
}

}  // namespace

void order_by_halves(std::span<const Vec2> corners, std::span<Triangle> triangles) {
    std::vector<Placed> items;
    items.reserve(triangles.size());
    for (const Triangle& triangle : triangles) items.push_back({spine_of(corners, triangle), triangle});
    halve(items);
    for (std::size_t i = 0; i < items.size(); ++i) triangles[i] = items[i].triangle;
}

void add_branches(Outline& outline) {
    const int corners = static_cast<int>(outline.corners.size());
    if (corners <= many_corners) return;
    if (outline.tree.empty()) add_cap(outline, 0, corners - 1);

    const std::vector<Outline::Node>& tree = outline.triangles();
    std::vector<Point> grains(tree.size());
    outline.turned_boxes.resize(tree.size());
    for (int index = static_cast<int>(tree.size()) - 1; index >= 0; --index) {
        const bool is_leaf = tree[index].skip == index + 1;
        grains[index] =
            is_leaf ? grain_of(outline, tree[index].triangle) : grains[index + 1] + grains[tree[index + 1].skip];
        outline.turned_boxes[index] = turned_box(outline, index, grains[index]);
    }
}

}  // namespace upright::detail
