// Our shapes as Box2D 3 has them, and its calls for each kind under one name.
#pragma once

#include "box2d3.hpp"

#ifdef HAVE_BOX2D3

#include <variant>

#include "shapes.hpp"

namespace upright::bench::box2d3 {

using AnyShape = std::variant<b2Vec2, b2Circle, b2Segment, b2Capsule, b2Polygon>;

inline b2ShapeProxy proxy_of(const Figure& figure) {
    b2ShapeProxy proxy{.count = figure.count, .radius = figure.radius};
    for (int i = 0; i < figure.count; ++i) proxy.points[i] = b2(figure.points[i]);
    return proxy;
}

inline AnyShape shape_of(const Figure& figure) {
    const b2Vec2 a = b2(figure.points[0]);
    const b2Vec2 b = b2(figure.points[1]);
    if (figure.count == 1) return figure.radius > 0 ? AnyShape(b2Circle{a, figure.radius}) : a;
    if (figure.count == 2) return figure.radius > 0 ? AnyShape(b2Capsule{a, b, figure.radius}) : b2Segment{a, b};
    b2Hull hull{.count = figure.count};
    for (int i = 0; i < figure.count; ++i) hull.points[i] = b2(figure.points[i]);
    return b2MakePolygon(&hull, 0);
}

/// The call that makes the manifold of an A and a B, in that order, or null.
template <class A, class B>
inline constexpr auto collider = nullptr;
template <>
inline constexpr auto collider<b2Circle, b2Circle> = b2CollideCircles;
template <>
inline constexpr auto collider<b2Segment, b2Circle> = b2CollideSegmentAndCircle;
template <>
inline constexpr auto collider<b2Segment, b2Capsule> = b2CollideSegmentAndCapsule;
template <>
inline constexpr auto collider<b2Segment, b2Polygon> = b2CollideSegmentAndPolygon;
template <>
inline constexpr auto collider<b2Capsule, b2Circle> = b2CollideCapsuleAndCircle;
template <>
inline constexpr auto collider<b2Capsule, b2Capsule> = b2CollideCapsules;
template <>
inline constexpr auto collider<b2Polygon, b2Circle> = b2CollidePolygonAndCircle;
template <>
inline constexpr auto collider<b2Polygon, b2Capsule> = b2CollidePolygonAndCapsule;
template <>
inline constexpr auto collider<b2Polygon, b2Polygon> = b2CollidePolygons;

template <class A, class B>
concept InOrder = std::is_pointer_v<decltype(collider<A, B>)>;
template <class A, class B>
concept Collides = InOrder<A, B> || InOrder<B, A>;

/// How deep two shapes overlap, which is not positive if they do not.
template <class A, Collides<A> B>
[[gnu::always_inline]] inline float depth_of(const A& a, b2Transform at_a, const B& b, b2Transform at_b) {
    if constexpr (InOrder<A, B>) {
        const b2Manifold manifold = collider<A, B>(&a, at_a, &b, at_b);
        // Points that are not in use are zero.
        return -b2MinFloat(manifold.points[0].separation, manifold.points[1].separation);
    } else {
        return depth_of(b, at_b, a, at_a);
    }
}

inline b2CastOutput cast(const b2RayCastInput& ray, const b2Circle& shape) { return b2RayCastCircle(&ray, &shape); }
inline b2CastOutput cast(const b2RayCastInput& ray, const b2Capsule& shape) { return b2RayCastCapsule(&ray, &shape); }
inline b2CastOutput cast(const b2RayCastInput& ray, const b2Polygon& shape) { return b2RayCastPolygon(&ray, &shape); }
inline b2CastOutput cast(const b2RayCastInput& ray, const b2Segment& shape) {
    return b2RayCastSegment(&ray, &shape, false);
}

inline bool holds(const b2Circle& shape, b2Vec2 point) { return b2PointInCircle(point, &shape); }
inline bool holds(const b2Capsule& shape, b2Vec2 point) { return b2PointInCapsule(point, &shape); }
inline bool holds(const b2Polygon& shape, b2Vec2 point) { return b2PointInPolygon(point, &shape); }

}  // namespace upright::bench::box2d3

#endif
