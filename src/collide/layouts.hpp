// Gives the library's own code the stored forms of polygons, masks and lists, which users cannot reach.
#pragma once

#include <upright/collide/mask.hpp>
#include <upright/collide/polygon.hpp>
#include <upright/collide/shape.hpp>

namespace upright::detail {

struct PolygonLayout {
    /// Null unless the polygon is convex and has few corners.
    static const EdgeLanes* lanes(const Polygon& polygon) { return polygon.outline_ ? polygon.lanes_ : nullptr; }
    static int lane_blocks(const Polygon& polygon) { return polygon.lane_blocks_; }
    /// Turned, and measured from the position.
    static Vec2 first_corner(const Polygon& polygon) { return polygon.first_corner_; }
    /// Null for a polygon without corners.
    static const Outline* outline(const Polygon& polygon) { return polygon.outline_.get(); }
    /// The polygon's own x axis, as it is turned now.
    static Vec2 axis(const Polygon& polygon) { return polygon.axis_; }
};

struct MaskLayout {
    static constexpr int strip_width = Mask::strip_width;
    static constexpr int spare_rows = Mask::spare_rows;

    static int strips(const Mask& mask) { return mask.strips(); }
    static const std::uint32_t* strip(const Mask& mask, int index) { return mask.strip(index); }
};

struct ListLayout {
    static const void* address(const ShapeList& list, int index) { return list.address(index); }
    /// The bytes from one shape to the next.
    static std::size_t stride(const ShapeList& list) { return list.stride_; }
};

}  // namespace upright::detail
