// Box2D 3's answers. It has no call for overlap alone, so its manifolds and its distances both run for that.
#include "answers.hpp"
#include "box2d3_shapes.hpp"

#ifdef HAVE_BOX2D3

namespace upright::bench::box2d3 {
namespace {

b2Transform transform_of(const Column& column, int index) {
    if (column.poses.empty()) return b2Transform_identity;
    const Pose pose = column.poses[index];
    return {b2(pose.place), b2MakeRot(pose.angle.degrees * (B2_PI / 180))};
}

float lost(const b2CastOutput& output) { return output.hit ? 1 - output.fraction : 0; }

template <class Call>
Answers each_shape(const Trial& trial, Call call) {
    return each_peer_pair(trial, converted(trial, trial.first, shape_of), converted(trial, trial.second, shape_of),
                          call);
}

/// For the calls that take both shapes in one struct, which is filled beforehand.
template <class Input, class Call>
Answers each_input(const Trial& trial, Call call) {
    const auto first = converted(trial, trial.first, proxy_of);
    const auto second = converted(trial, trial.second, proxy_of);
    const auto inputs = std::make_shared<std::vector<Input>>();
    for (int i = 0; i < pair_count; ++i) {
        inputs->push_back({first[i], second[i], b2Transform_identity, b2Transform_identity});
    }
    return [&trial, inputs, call](float* answers) {
        for (int i = 0; i < pair_count; ++i) {
            Input& input = (*inputs)[i];
            if (trial.style.turned) {
                input.transformA = transform_of(trial.first, i);
                input.transformB = transform_of(trial.second, i);
            }
            answers[i] = call(input, i);
        }
    };
}

Answers manifolds(const Trial& trial) {
    if (!trial.style.turned) {
        return each_shape(trial, []<class A, Collides<A> B>(const A& a, const B& b, int /*index*/) {
            return depth_of(a, b2Transform_identity, b, b2Transform_identity);
        });
    }
    return each_shape(trial, [&trial]<class A, Collides<A> B>(const A& a, const B& b, int i) {
        return depth_of(a, transform_of(trial.first, i), b, transform_of(trial.second, i));
    });
}

Answers distances(const Trial& trial) {
    return each_input<b2DistanceInput>(trial, [](b2DistanceInput& input, int /*index*/) {
        b2SimplexCache cache{};
        const float reach = input.proxyA.radius + input.proxyB.radius;
        return as_number(b2ShapeDistance(&input, &cache, nullptr, 0).distance <= reach);
    });
}

Answers closest(const Trial& trial) {
    return each_input<b2DistanceInput>(trial, [](b2DistanceInput& input, int /*index*/) {
        b2SimplexCache cache{};
        input.useRadii = true;
        return b2ShapeDistance(&input, &cache, nullptr, 0).distance;
    });
}

template <class T>
concept Line = std::is_same_v<T, b2Segment> || std::is_same_v<T, b2Capsule>;

b2Capsule as_capsule(const b2Capsule& capsule) { return capsule; }
b2Capsule as_capsule(const b2Segment& line) {
    // Lines that cross are not found to be exactly 0 apart.
    constexpr float slop = 0.005f;
    return {line.point1, line.point2, slop};
}

Answers line_distances(const Trial& trial) {
    return each_shape(trial, [](const Line auto& first, const Line auto& second, int /*index*/) {
        const b2Capsule a = as_capsule(first);
        const b2Capsule b = as_capsule(second);
        const float reach = a.radius + b.radius;
        return as_number(b2SegmentDistance(a.center1, a.center2, b.center1, b.center2).distanceSquared < reach * reach);
    });
}

Answers sweeps(const Trial& trial) {
    return each_input<b2ShapeCastPairInput>(trial, [&trial, back = -peer_scale(trial)](auto& input, int i) {
        input.translationB = b2(trial.motions[i] * back);
        input.maxFraction = 1;
        return lost(b2ShapeCast(&input));
    });
}

Answers rays(const Trial& trial) {
    const float scale = peer_scale(trial);
    return each_shape(trial,
                      [&trial, scale](const std::same_as<b2Vec2> auto& from, const auto& target,
                                      int i) -> decltype(lost(cast({}, target))) {
                          const b2Vec2 motion = b2(trial.motions[i] * scale);
                          if (!trial.style.turned) return lost(cast({from, motion, 1}, target));
                          const b2Transform at = transform_of(trial.second, i);
                          const b2CastOutput output =
                              cast({b2InvTransformPoint(at, from), b2InvRotateVector(at.q, motion), 1}, target);
                          keep(b2RotateVector(at.q, output.normal));
                          return lost(output);
                      });
}

Answers points(const Trial& trial) {
    return each_shape(trial,
                      [&trial](const auto& shape, const std::same_as<b2Vec2> auto& point,
                               int i) -> decltype(as_number(holds(shape, point))) {
                          if (!trial.style.turned) return as_number(holds(shape, point));
                          return as_number(holds(shape, b2InvTransformPoint(transform_of(trial.first, i), point)));
                      });
}

}  // namespace
}  // namespace upright::bench::box2d3

void upright::bench::add_box2d3(const Trial& trial, std::vector<Entrant>& entrants) {
    using namespace box2d3;
    for (const Column* column : {&trial.first, &trial.second}) {
        if (Figure(column->shapes[0]).count > B2_MAX_POLYGON_VERTICES) return;
    }
    switch (trial.question) {
    case Question::overlap:
        entrants.push_back({"Box2D3-distance", distances(trial)});
        entrants.push_back({"Box2D3-lines", line_distances(trial)});
        [[fallthrough]];
    case Question::contact: entrants.push_back({"Box2D3", manifolds(trial)}); break;
    case Question::distance:
    case Question::closest: entrants.push_back({"Box2D3", closest(trial)}); break;
    case Question::sweep: entrants.push_back({"Box2D3", sweeps(trial)}); break;
    case Question::ray: entrants.push_back({"Box2D3", rays(trial)}); break;
    case Question::contains: entrants.push_back({"Box2D3", points(trial)}); break;
    }
}

#else

void upright::bench::add_box2d3(const Trial& /*trial*/, std::vector<Entrant>& /*entrants*/) {}

#endif
