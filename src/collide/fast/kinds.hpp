// What the fast path needs to know of each kind of convex shape, apart from its core.
#pragma once

#include <bit>
#include <cstdint>

#include "collide/layouts.hpp"
#include "collide/polygon_lanes.hpp"

namespace upright::detail {

/// The corners of a kind's core, or 0 for one that is never convex. A polygon counts as having the most.
template <class Kind>
inline constexpr int corners_of = std::array{1, 2, 4, 1, 2, 4, EdgeLanes::most_corners, 0, 0}[ShapeKinds::place<Kind>];
template <class Kind>
inline constexpr bool has_radius = std::is_same_v<Kind, Circle> || std::is_same_v<Kind, Capsule>;
template <class Kind>
inline constexpr bool has_area = corners_of<Kind> > 2 || has_radius<Kind>;
/// Whether `size_of` applies to it.
template <class Kind>
inline constexpr bool has_size = corners_of<Kind> == 2 || corners_of<Kind> == 4;
/// Whether the point that it stores is its core's centre.
template <class Kind>
inline constexpr bool is_centred = corners_of<Kind> == 1 || std::is_same_v<Kind, Box>;

template <class Kind>
inline constexpr std::pair rank_of{corners_of<Kind>, ShapeKinds::place<Kind>};
/// Each two kinds have one kernel, which takes the one with more corners first.
template <class A, class B>
inline constexpr bool in_order = rank_of<A> >= rank_of<B>;
template <class A, class B>
inline constexpr bool are_rects = std::conjunction_v<std::is_same<A, Rect>, std::is_same<B, Rect>>;
/// Two points never meet.
template <class A, class B>
inline constexpr bool has_kernel =
    corners_of<A> > 0 && corners_of<B> > 0 && !(std::is_same_v<A, Vec2> && std::is_same_v<B, Vec2>);

/// The blocks of eight edges that a shape has in the fast path. A polygon that is concave, or has very many corners,
/// has none.
template <class Kind>
int blocks_of(const Kind& shape) {
    if constexpr (std::is_same_v<Kind, Polygon>) return PolygonLayout::lane_blocks(shape);
    return 1;
}

/// Whether it has any. A polygon that was moved from has lost all but its first block.
template <class Kind>
bool has_lanes(const Kind& shape) {
    if constexpr (std::is_same_v<Kind, Polygon>)
        return blocks_of(shape) == 1 || (blocks_of(shape) > 1 && PolygonLayout::outline(shape));
    return true;
}

/// The stored point that a move is added to.
inline const Vec2& place_of(const Vec2& point) { return point; }
inline const Vec2& place_of(const Circle& circle) { return circle.center; }
inline const Vec2& place_of(const Segment& line) { return line.a; }
inline const Vec2& place_of(const Capsule& capsule) { return capsule.a; }
inline Vec2 place_of(const Rect& rect) { return rect.corner(); }
inline const Vec2& place_of(const Box& box) { return box.center; }
inline const Vec2& place_of(const Polygon& polygon) { return PolygonLayout::position(polygon); }

/// A circle that holds the shape, but for rounding.
template <class Kind>
Circle loose_circle(const Kind& shape) {
    Circle circle{place_of(shape), 0};
    if constexpr (std::is_same_v<Kind, Polygon>) {
        circle = {circle.center + PolygonLayout::centre(shape), PolygonLayout::lanes_size(shape)};
    } else if constexpr (std::is_same_v<Kind, Rect>) {
        circle.radius = span_of(shape.size());
    } else if constexpr (std::is_same_v<Kind, Box>) {
        circle.radius = span_of(shape.size) / 2;
    } else if constexpr (corners_of<Kind> == 2) {
        circle.radius = span_of(shape.b - shape.a);
    }
    if constexpr (has_radius<Kind>) circle.radius += shape.radius;
    return circle;
}

/// Whether two shapes clearly cannot meet, even if one moves that far.
template <class A, class B>
bool are_far_apart(const A& a, const B& b, Vec2 motion = {}) {
    const Circle first = loose_circle(a);
    const Circle second = loose_circle(b);
    const float reach = first.radius + second.radius + span_of(motion);
    const float rounding = (reach + span_of(place_of(a)) + span_of(place_of(b))) * 0x1p-16f;
    const Vec2 offset = second.center - first.center;
    return std::max(std::abs(offset.x), std::abs(offset.y)) > reach + rounding;
}

/// A quick test that most numbers fail if they are not whole sixteenths.
inline bool has_few_digits(const float& value) { return (std::bit_cast<std::uint32_t>(value) & 0xff) == 0; }

}  // namespace upright::detail
