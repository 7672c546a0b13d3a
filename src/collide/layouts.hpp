// Gives the library's own code the stored forms of polygons, masks and lists, which users cannot reach.
#pragma once

#include <upright/collide/mask.hpp>
#include <upright/collide/polygon.hpp>
#include <upright/collide/shape.hpp>

namespace upright::detail {

struct PolygonLayout {
    static const EdgeLanes* lanes(const Polygon& polygon) {
        return polygon.outline_ ? polygon.lanes_ : &polygon.first_lanes_;
    }
    static const EdgeLanes& first_lanes(const Polygon& polygon) { return polygon.first_lanes_; }
    static const float& lanes_size(const Polygon& polygon) { return polygon.lanes_size_; }
    static bool is_round(const Polygon& polygon) { return polygon.round_; }
    static const Vec2& position(const Polygon& polygon) { return polygon.position_; }
    /// There are none unless the polygon is convex and has few corners.
    static int lane_blocks(const Polygon& polygon) { return polygon.lane_blocks_; }
    /// That of the lanes, turned and measured from the position.
    static const Vec2& centre(const Polygon& polygon) { return polygon.turned_.centre; }
    static std::span<const Vec2> corners(const Polygon& polygon) { return polygon.corners(); }
    /// Null for a polygon without corners, and for a small convex one.
    static const Outline* outline(const Polygon& polygon) { return polygon.outline_.get(); }
    /// The polygon's own x axis, as it is turned now.
    static const Vec2& axis(const Polygon& polygon) { return polygon.axis_; }
};

struct MaskLayout {
    static constexpr int strip_width = Mask::strip_width;
    static constexpr int spare_rows = Mask::spare_rows;

    static int strips(const Mask& mask) { return mask.strips(); }
    static const std::uint32_t* strip(const Mask& mask, int index) { return mask.strip(index); }
};

struct ViewLayout {
    /// The shape, which must be of that kind.
    template <class Kind>
    static const Kind& get(ShapeView view) {
        return *static_cast<const Kind*>(view.shape_);
    }
};

struct ListLayout {
    static const void* address(const ShapeList& list, int index) { return list.address(index); }
    /// The bytes from one shape to the next.
    static std::size_t stride(const ShapeList& list) { return list.stride_; }
};

}  // namespace upright::detail
