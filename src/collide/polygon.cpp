#include <string>
#include <upright/collide/polygon.hpp>
#include <upright/error.hpp>

#include "collide/layouts.hpp"
#include "collide/outline.hpp"

namespace upright {
namespace {

using detail::Extent;
using detail::Outline;
using detail::Point;

bool are_finite(std::span<const Vec2> points) {
    return std::none_of(points.begin(), points.end(), [](Vec2 point) { return is_empty(point); });
}

Extent turned_extent(const Outline& outline, Vec2 axis) {
    Extent box;
    for (const Point corner : outline.corners) box.include(turn(corner, axis));
    return box;
}

}  // namespace

Polygon::Polygon(std::span<const Vec2> points, const Holes& holes) {
    std::size_t count = points.size();
    for (const std::vector<Vec2>& hole : holes) count += hole.size();
    if (count > max_points) {
        throw Error("a polygon may have " + std::to_string(max_points) + " points, and this one has " +
                    std::to_string(count));
    }
    if (!are_finite(points) || !std::all_of(holes.begin(), holes.end(), are_finite)) return;
    std::optional<Outline> outline = detail::make_outline(points, holes);
    if (!outline) return;
    outline_ = std::make_shared<const Outline>(std::move(*outline));
    prepare();
}

int Polygon::size() const { return outline_ ? outline_->ring_ends[0] : 0; }

Vec2 Polygon::operator[](int index) const {
    return (turn(Point(outline_->corners[index]), axis_) + position_).rounded();
}

int Polygon::hole_count() const { return outline_ ? static_cast<int>(outline_->ring_ends.size()) - 1 : 0; }

int Polygon::hole_size(int hole) const { return outline_->ring_ends[hole + 1] - outline_->ring_ends[hole]; }

Vec2 Polygon::hole_corner(int hole, int index) const { return (*this)[outline_->ring_ends[hole] + index]; }

Polygon::Holes Polygon::holes() const {
    Holes all(hole_count());
    for (int hole = 0; hole < hole_count(); ++hole) {
        for (int index = 0; index < hole_size(hole); ++index) all[hole].push_back(hole_corner(hole, index));
    }
    return all;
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
        a.outline_ == b.outline_ || (a.outline_ && b.outline_ && a.outline_->corners == b.outline_->corners &&
                                     a.outline_->ring_ends == b.outline_->ring_ends);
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
