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

detail::TurnedOutline detail::turned_outline(const Outline& outline, Vec2 axis) {
    Extent box;
    for (const Point corner : outline.corners) box.include(turn(corner, axis));
    const Vec2 centre = turn(Point(outline.lanes.centre), axis).rounded();
    return {centre, box.least.rounded(), box.most.rounded()};
}

void Polygon::prepare() {
    const detail::PolygonLanes& lanes = outline_->lanes;
    if (!lanes.blocks.empty()) first_lanes_ = lanes.blocks[0];
    lanes_ = lanes.blocks.data();
    lanes_size_ = lanes.size;
    lane_blocks_ = static_cast<std::uint8_t>(lanes.blocks.size());
    round_ = lanes.round;
    turned_ = turned_outline(*outline_, axis_);
    turns_lazily_ = lane_blocks_ > 0 && turned_.centre == Vec2{};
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
    const bool outdated = polygon.outline_ && polygon.turns_lazily_ && polygon.angle_ != Angle{};
    const detail::TurnedOutline turned = outdated ? turned_outline(*polygon.outline_, polygon.axis_) : polygon.turned_;
    return {polygon.position_ + turned.least, turned.most - turned.least};
}

}  // namespace upright
