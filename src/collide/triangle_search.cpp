#include "collide/triangle_search.hpp"

#include "collide/layouts.hpp"

namespace upright::detail {
namespace {

constexpr int steps_per_node = 8;
/// In a smaller branch, trying the triangles is as quick as asking about the branch.
constexpr int large_branch = 8;

Point longest_edge(const Convex& piece) {
    Point longest;
    for (int i = 0; i < piece.count; ++i) {
        const Point edge = piece[(i + 1) % piece.count] - piece[i];
        if (dot(edge, edge) > dot(longest, longest)) longest = edge;
    }
    return longest == Point{} ? Point{1, 0} : longest;
}

/// The box along the viewer's axis that holds the other.
Extent seen_from(const Outline::TurnedBox& viewer, const Outline::TurnedBox& other) {
    const Point axis = viewer.local(other.axis);
    const Point half = (other.box.most - other.box.least) * 0.5;
    const Point center = turn(other.box.center(), axis);
    const Point reach{std::abs(axis.x) * half.x + std::abs(axis.y) * half.y,
                      std::abs(axis.y) * half.x + std::abs(axis.x) * half.y};
    return {center - reach, center + reach};
}

}  // namespace

TriangleSearch::TriangleSearch(const Polygon& polygon, const Probe& probe)
    : outline_(*PolygonLayout::outline(polygon)),
      tree_(outline_.triangles()),
      position_(polygon.position()),
      axis_(PolygonLayout::axis(polygon)),
      local_(probe) {
    const Point back{axis_.x, -axis_.y};
    const auto local = [&](Point point) { return turn(point - position_, back); };
    local_.box = {};
    for (const Point corner : Convex::of(probe.box).corners) local_.box.include(local(corner));
    // The axis is of length 1 only as nearly as floats allow.
    const double error = rounding_error(tree_[0].box.magnitude());
    local_.box = local_.box.grown(error);
    local_.motion = turn(probe.motion, back);
    if (outline_.turned_boxes.empty()) return;

    turned_ = {{1, 0}, local_.box};
    if (!probe.piece || probe.piece->count < 2 || probe.piece->count > 4) return;
    const Convex& piece = *probe.piece;
    turned_ = {unit(turn(longest_edge(piece), back))};
    for (int i = 0; i < piece.count; ++i) turned_.box.include(turned_.local(local(piece[i])));
    turned_.box = turned_.box.grown(piece.radius + probe.margin + error + rounding_error(piece.radius));
}

bool TriangleSearch::reaches(int branch) const {
    Interval times = local_.times_at(tree_[branch].box);
    const auto still_meets = [&](const Probe& probe, const Extent& box) {
        const Interval more = probe.times_at(box);
        times = {std::max(times.first, more.first), std::min(times.last, more.last)};
        return times.first <= times.last;
    };
    if (times.first > times.last) return false;
    if (outline_.turned_boxes.empty()) return true;
    const Outline::TurnedBox& other = outline_.turned_boxes[branch];
    return still_meets({seen_from(other, turned_), other.local(local_.motion)}, other.box) &&
           still_meets({turned_.box, turned_.local(local_.motion)}, seen_from(turned_, other));
}

Convex TriangleSearch::box_of(int branch) const {
    const Outline::TurnedBox turned =
        outline_.turned_boxes.empty() ? Outline::TurnedBox{{1, 0}, tree_[branch].box} : outline_.turned_boxes[branch];
    Convex box = Convex::of(turned.box.grown(turned.box.magnitude() * 0x1p-40));
    for (Point& corner : box.corners) corner = turn(turn(corner, turned.axis), axis_);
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
    std::array<int, 64> waiting;
    waiting[0] = 0;
    for (int count = 1; count > 0;) {
        --count;
        const int index = waiting[count];
        const Outline::Node& node = tree_[index];
        if (local_.effort) {
            local_.effort->spend(steps_per_node);
            if (local_.effort->is_spent()) return true;
        }
        if (!reaches(index)) continue;
        if (node.skip == index + 1) {
            if (visit(triangle_of(node))) return true;
            continue;
        }
        if (may_matter && node.skip - index > large_branch && !(*may_matter)(box_of(index))) continue;
        int first = index + 1;
        int second = tree_[first].skip;
        if (local_.deadline && dot(tree_[second].box.center() - tree_[first].box.center(), local_.motion) < 0) {
            std::swap(first, second);
        }
        waiting[count] = second;
        waiting[count + 1] = first;
        count += 2;
    }
    return false;
}

}  // namespace upright::detail
