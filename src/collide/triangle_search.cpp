#include "collide/triangle_search.hpp"

#include "collide/layouts.hpp"

namespace upright::detail {
namespace {

constexpr int steps_per_node = 4;
/// In a smaller branch, trying the triangles is as quick as asking about the branch.
constexpr int large_branch = 8;

}  // namespace

TriangleSearch::TriangleSearch(const Polygon& polygon, const Probe& probe)
    : outline_(*PolygonLayout::outline(polygon)),
      position_(polygon.position()),
      axis_(PolygonLayout::axis(polygon)),
      local_(probe) {
    const Point back{axis_.x, -axis_.y};
    const Convex box = Convex::of(probe.box + -position_);
    local_.box = {};
    for (const Point corner : box.corners) local_.box.include(turn(corner, back));
    local_.box = local_.box.grown(rounding_error(outline_.tree[0].box.magnitude()));
    local_.motion = turn(probe.motion, back);
}

bool TriangleSearch::reaches(const Outline::Node& node) const { return local_.reaches(node.box); }

Convex TriangleSearch::box_of(const Outline::Node& node) const {
    Convex box = Convex::of(node.box.grown(rounding_error(node.box.magnitude())));
    for (Point& corner : box.corners) corner = turn(corner, axis_);
    box.origin = position_;
    return box;
}

Convex TriangleSearch::triangle_of(const Outline::Node& node) const {
    Convex piece{.count = 3, .origin = position_};
    for (int i = 0; i < 3; ++i) piece.corners[i] = turn(outline_.corners[node.triangle[i]], axis_);
    return piece;
}

bool TriangleSearch::any(Visitor visit, const Visitor* may_matter) const {
    // The tree is balanced, so this holds far more levels than a polygon can have.
    std::array<int, 32> waiting;
    waiting[0] = 0;
    for (int count = 1; count > 0;) {
        --count;
        const int index = waiting[count];
        const Outline::Node& node = outline_.tree[index];
        if (local_.effort) {
            local_.effort->spend(steps_per_node);
            if (local_.effort->is_spent()) return true;
        }
        if (!reaches(node)) continue;
        if (node.skip == index + 1) {
            if (visit(triangle_of(node))) return true;
            continue;
        }
        if (may_matter && node.skip - index > large_branch && !(*may_matter)(box_of(node))) continue;
        int first = index + 1;
        int second = outline_.tree[first].skip;
        if (local_.deadline &&
            dot(outline_.tree[second].box.center() - outline_.tree[first].box.center(), local_.motion) < 0) {
            std::swap(first, second);
        }
        waiting[count] = second;
        waiting[count + 1] = first;
        count += 2;
    }
    return false;
}

}  // namespace upright::detail
