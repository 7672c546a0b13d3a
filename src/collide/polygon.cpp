#include <string>
#include <upright/collide/polygon.hpp>
#include <upright/error.hpp>

#include "collide/layouts.hpp"
#include "collide/outline.hpp"

namespace upright {
namespace {

using detail::Extent;
using detail::orientation;
using detail::Outline;
using detail::Point;
using detail::Triangle;

/// Without repeated points, or those in line with their neighbours.
std::vector<Vec2> true_corners(std::span<const Vec2> points) {
    std::vector<Vec2> kept;
    const auto in_line_with_last_two = [&](Vec2 point) { return orientation(kept.end()[-2], kept.back(), point) == 0; };
    for (const Vec2 point : points) {
        while (kept.size() > 1 && in_line_with_last_two(point)) kept.pop_back();
        if (kept.empty() || kept.back() != point) kept.push_back(point);
    }
    std::size_t first = 0;
    while (kept.size() - first > 2) {
        if (in_line_with_last_two(kept[first])) {
            kept.pop_back();
        } else if (orientation(kept.back(), kept[first], kept[first + 1]) == 0) {
            ++first;
        } else {
            return {kept.begin() + static_cast<int>(first), kept.end()};
        }
    }
    return {};
}

double bend_at(const std::vector<Vec2>& corners, std::size_t index) {
    const std::size_t count = corners.size();
    return orientation(corners[(index + count - 1) % count], corners[index], corners[(index + 1) % count]);
}

void grow_tree(Outline& outline, std::span<Triangle> triangles) {
    Extent box;
    for (const Triangle& triangle : triangles) {
        for (const int corner : triangle) box.include(outline.corners[corner]);
    }
    const std::size_t node = outline.tree.size();
    outline.tree.push_back({box, 0, triangles[0]});
    if (triangles.size() > 1) {
        const std::size_t half = triangles.size() / 2;
        grow_tree(outline, triangles.first(half));
        grow_tree(outline, triangles.subspan(half));
    }
    outline.tree[node].skip = static_cast<int>(outline.tree.size());
}

Extent turned_extent(const Outline& outline, Vec2 axis) {
    Extent box;
    for (const Point corner : outline.corners) box.include(turn(corner, axis));
    return box;
}

}  // namespace

Polygon::Polygon(std::span<const Vec2> points) {
    if (points.size() > max_points) {
        throw Error("a polygon may have " + std::to_string(max_points) + " points, and this one has " +
                    std::to_string(points.size()));
    }
    if (std::any_of(points.begin(), points.end(), [](Vec2 point) { return is_empty(point); })) return;
    Outline outline{true_corners(points)};
    std::vector<Vec2>& corners = outline.corners;
    if (corners.empty()) return;

    // Starting at the leftmost corner makes equal outlines equal, however their points were listed.
    const auto leftmost = std::min_element(corners.begin(), corners.end(), [](Point a, Point b) { return a < b; });
    std::rotate(corners.begin(), leftmost, corners.end());
    if (bend_at(corners, 0) < 0) std::reverse(corners.begin() + 1, corners.end());

    std::vector<Triangle> triangles = detail::triangulate(corners);
    if (triangles.empty()) return;
    for (std::size_t i = 0; i < corners.size() && outline.tree.empty(); ++i) {
        if (bend_at(corners, i) < 0) {
            detail::order_by_halves(corners, triangles);
            grow_tree(outline, triangles);
        }
    }
    if (outline.tree.empty()) outline.lanes = detail::edge_lanes_of(corners);
    add_branches(outline);
    outline_ = std::make_shared<const Outline>(std::move(outline));
    prepare();
}

int Polygon::size() const { return outline_ ? static_cast<int>(outline_->corners.size()) : 0; }

Vec2 Polygon::operator[](int index) const {
    return (turn(Point(outline_->corners[index]), axis_) + position_).rounded();
}

bool Polygon::is_convex() const { return !outline_ || outline_->tree.empty(); }

Polygon Polygon::turned(Angle by) const {
    Polygon polygon = *this;
    polygon.angle_ += by;
    polygon.axis_ = polar(polygon.angle_);
    if (!outline_) return polygon;
    polygon.first_corner_ = turn(Point(outline_->corners[0]), polygon.axis_).rounded();
    // The fast path needs no bounds, and those of a few corners are quickly found when they are asked for.
    if (!lanes_) polygon.measure();
    return polygon;
}

void Polygon::prepare() {
    lanes_ = outline_->lanes.empty() ? nullptr : outline_->lanes.data();
    lane_blocks_ = static_cast<int>(outline_->lanes.size());
    first_corner_ = outline_->corners[0];
    measure();
}

void Polygon::measure() {
    const Extent box = turned_extent(*outline_, axis_);
    least_ = box.least.rounded();
    most_ = box.most.rounded();
}

bool operator==(const Polygon& a, const Polygon& b) {
    const bool same_outline =
        a.outline_ == b.outline_ || (a.outline_ && b.outline_ && a.outline_->corners == b.outline_->corners);
    return same_outline && a.position_ == b.position_ && a.angle_ == b.angle_;
}

bool is_empty(const Polygon& polygon) {
    return !detail::PolygonLayout::outline(polygon) || is_empty(polygon.position()) ||
           is_empty(detail::PolygonLayout::axis(polygon));
}

Rect bounds(const Polygon& polygon) {
    if (!detail::PolygonLayout::lanes(polygon) || polygon.angle_ == Angle{})
        return {polygon.position_ + polygon.least_, polygon.most_ - polygon.least_};
    const Extent box = turned_extent(*polygon.outline_, polygon.axis_);
    return {polygon.position_ + box.least.rounded(), box.most.rounded() - box.least.rounded()};
}

}  // namespace upright
