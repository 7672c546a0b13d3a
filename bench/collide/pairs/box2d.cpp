// Box2D 2.4's answers. It has no capsules or large polygons, except in its distances and sweeps.
#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

#include "answers.hpp"

namespace upright::bench {
namespace {

b2Vec2 b2(Vec2 v) { return {v.x, v.y}; }

const b2Transform unmoved{{0, 0}, b2Rot(0)};
std::array<b2Transform, 2> posed;

/// The result lasts until the next call with the same `side`. Box2D takes references, so none need be copied.
template <int side>
const b2Transform& transform_of(const Trial& trial, int index) {
    const Column& column = side == 0 ? trial.first : trial.second;
    if (column.poses.empty()) return unmoved;
    b2Transform& transform = posed[side];
    transform.Set(b2(column.poses[index].place), column.poses[index].angle.degrees * (b2_pi / 180));
    return transform;
}

struct Missing {};
using TheirShape = std::variant<Missing, b2Vec2, b2CircleShape, b2EdgeShape, b2PolygonShape>;

template <class T>
concept Solid = std::is_base_of_v<b2Shape, T>;

struct Cloud {
    std::array<b2Vec2, 12> points;
    int count;
    float radius;

    explicit Cloud(const Figure& figure) : count(figure.count), radius(figure.radius) {
        for (int i = 0; i < count; ++i) points[i] = b2(figure.points[i]);
    }
    void lend(b2DistanceProxy& proxy) const { proxy.Set(points.data(), count, radius); }
};

TheirShape shape_of(const Figure& figure) {
    const Cloud cloud(figure);
    if (cloud.count == 1 && cloud.radius == 0) return cloud.points[0];
    if (cloud.count == 1) {
        b2CircleShape circle;
        circle.m_p = cloud.points[0];
        circle.m_radius = cloud.radius;
        return circle;
    }
    if (cloud.radius > 0 || cloud.count > b2_maxPolygonVertices) return Missing{};
    if (cloud.count == 2) {
        b2EdgeShape edge;
        edge.SetTwoSided(cloud.points[0], cloud.points[1]);
        edge.m_radius = 0;
        return edge;
    }
    b2PolygonShape polygon;
    polygon.Set(cloud.points.data(), cloud.count);
    polygon.m_radius = 0;
    return polygon;
}

/// The call that makes the manifold of an A and a B, in that order, or null.
template <class A, class B>
constexpr auto collider = nullptr;
template <>
constexpr auto collider<b2CircleShape, b2CircleShape> = b2CollideCircles;
template <>
constexpr auto collider<b2EdgeShape, b2CircleShape> = b2CollideEdgeAndCircle;
template <>
constexpr auto collider<b2EdgeShape, b2PolygonShape> = b2CollideEdgeAndPolygon;
template <>
constexpr auto collider<b2PolygonShape, b2CircleShape> = b2CollidePolygonAndCircle;
template <>
constexpr auto collider<b2PolygonShape, b2PolygonShape> = b2CollidePolygons;

template <class A, class B>
concept InOrder = std::is_pointer_v<decltype(collider<A, B>)>;
template <class A, class B>
concept Collides = InOrder<A, B> || InOrder<B, A>;

template <class A, class B>
float collide(const A& a, const b2Transform& at_a, const B& b, const b2Transform& at_b, bool wants_depth) {
    if constexpr (InOrder<A, B>) {
        b2Manifold manifold;
        collider<A, B>(&manifold, &a, at_a, &b, at_b);
        if (manifold.pointCount == 0) return 0;
        if (!wants_depth) return 1;
        b2WorldManifold world;
        world.Initialize(&manifold, at_a, a.m_radius, at_b, b.m_radius);
        return -std::min(world.separations[0], world.separations[manifold.pointCount - 1]);
    } else {
        return collide(b, at_b, a, at_a, wants_depth);
    }
}

template <class Call>
Answers each_shape(const Trial& trial, Call call) {
    return each_peer_pair(trial, converted(trial, trial.first, shape_of), converted(trial, trial.second, shape_of),
                          call);
}

template <class Input, class Call>
Answers each_input(const Trial& trial, Call call) {
    const auto cloud_of = [](const Figure& figure) { return Cloud(figure); };
    return each_pair(converted(trial, trial.first, cloud_of), converted(trial, trial.second, cloud_of),
                     [&trial, call](const Cloud& a, const Cloud& b, int i) {
                         Input input;
                         a.lend(input.proxyA);
                         b.lend(input.proxyB);
                         input.transformA = transform_of<0>(trial, i);
                         input.transformB = transform_of<1>(trial, i);
                         return call(input, i);
                     });
}

Answers manifolds(const Trial& trial) {
    const bool wants_depth = trial.question == Question::contact;
    return each_shape(trial, [&trial, wants_depth]<class A, Collides<A> B>(const A& a, const B& b, int i) {
        return collide(a, transform_of<0>(trial, i), b, transform_of<1>(trial, i), wants_depth);
    });
}

Answers distances(const Trial& trial) {
    return each_input<b2DistanceInput>(trial, [](b2DistanceInput& input, int /*index*/) {
        input.useRadii = false;
        b2SimplexCache cache{};
        b2DistanceOutput output;
        b2Distance(&output, &cache, &input);
        return as_number(output.distance < input.proxyA.m_radius + input.proxyB.m_radius + b2_linearSlop);
    });
}

Answers closest(const Trial& trial) {
    return each_input<b2DistanceInput>(trial, [](b2DistanceInput& input, int /*index*/) {
        input.useRadii = true;
        b2SimplexCache cache{};
        b2DistanceOutput output;
        b2Distance(&output, &cache, &input);
        return output.distance;
    });
}

Answers sweeps(const Trial& trial) {
    return each_input<b2ShapeCastInput>(trial, [&trial, back = -peer_scale(trial)](b2ShapeCastInput& input, int i) {
        input.translationB = b2(trial.motions[i] * back);
        b2ShapeCastOutput output;
        return b2ShapeCast(&output, &input) ? 1 - output.lambda : 0;
    });
}

Answers rays(const Trial& trial) {
    const float scale = peer_scale(trial);
    return each_shape(trial, [&trial, scale]<Solid B>(const std::same_as<b2Vec2> auto& from, const B& target, int i) {
        b2RayCastOutput output;
        const b2RayCastInput ray{from, from + b2(trial.motions[i] * scale), 1};
        return target.B::RayCast(&output, ray, transform_of<1>(trial, i), 0) ? 1 - output.fraction : 0;
    });
}

Answers points(const Trial& trial) {
    return each_shape(trial, [&trial]<Solid A>(const A& shape, const std::same_as<b2Vec2> auto& point, int i) {
        return as_number(shape.A::TestPoint(transform_of<0>(trial, i), point));
    });
}

}  // namespace

void add_box2d(const Trial& trial, std::vector<Entrant>& entrants) {
    switch (trial.question) {
    case Question::overlap: entrants.push_back({"Box2D2-distance", distances(trial)}); [[fallthrough]];
    case Question::contact: entrants.push_back({"Box2D2", manifolds(trial)}); break;
    case Question::distance:
    case Question::closest: entrants.push_back({"Box2D2", closest(trial)}); break;
    case Question::sweep: entrants.push_back({"Box2D2", sweeps(trial)}); break;
    case Question::ray: entrants.push_back({"Box2D2", rays(trial)}); break;
    case Question::contains: entrants.push_back({"Box2D2", points(trial)}); break;
    }
}

}  // namespace upright::bench
