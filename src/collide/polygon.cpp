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

detail::TurnedOutline turned_corners(std::span<const Vec2> corners, Vec2 centre, Vec2 axis) {
    Extent box;
    for (const Point corner : corners) box.include(turn(corner, axis));
    return {turn(Point(centre), axis).rounded(), box.least.rounded(), box.most.rounded()};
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

    const detail::PolygonLanes& lanes = outline->lanes;
    if (!lanes.blocks.empty()) first_lanes_ = lanes.blocks[0];
    lanes_size_ = lanes.size;
    lane_blocks_ = static_cast<std::uint8_t>(lanes.blocks.size());
    round_ = lanes.round;
    turned_ = turned_outline(*outline, axis_);
    // A lazy one works out its bounds whenever it is asked, which must stay quick.
    constexpr int most_lazy_blocks = 4;
    turns_lazily_ = lane_blocks_ > 0 && lane_blocks_ <= most_lazy_blocks && turned_.centre == Vec2{};
    if (turns_lazily_ && lane_blocks_ == 1) {
        own_size_ = static_cast<std::uint8_t>(outline->corners.size());
        std::copy(outline->corners.begin(), outline->corners.end(), own_corners_.begin());
        return;
    }
    outline_ = std::make_shared<const Outline>(std::move(*outline));
    lanes_ = outline_->lanes.blocks.data();
}

std::span<const Vec2> Polygon::corners() const {
    if (outline_) return outline_->corners;
    return std::span(own_corners_).first(own_size_);
}

int Polygon::size() const { return outline_ ? outline_->ring_ends[0] : own_size_; }

Vec2 Polygon::operator[](int index) const { return (turn(Point(corners()[index]), axis_) + position_).rounded(); }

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
    return turned_corners(outline.corners, outline.lanes.centre, axis);
}

bool operator==(const Polygon& a, const Polygon& b) {
    if (a.position_ != b.position_ || a.angle_ != b.angle_) return false;
    if (a.outline_ && a.outline_ == b.outline_) return true;
    const bool same_rings =
        a.outline_ && b.outline_ ? a.outline_->ring_ends == b.outline_->ring_ends : a.size() == b.size();
    return same_rings && std::ranges::equal(a.corners(), b.corners());
}

bool is_empty(const Polygon& polygon) {
    return detail::PolygonLayout::corners(polygon).empty() || is_empty(polygon.position()) ||
           is_empty(detail::PolygonLayout::axis(polygon));
}

Rect bounds(const Polygon& polygon) {
    const bool outdated = polygon.turns_lazily_ && polygon.angle_ != Angle{};
    const detail::TurnedOutline turned =
        outdated ? turned_corners(polygon.corners(), {}, polygon.axis_) : polygon.turned_;
    return {polygon.position_ + turned.least, turned.most - turned.least};
}

}  // namespace upright
