// Our answers, through the calls that a game would write.
#include "answers.hpp"

namespace upright::bench {
namespace {

template <class T, class... Kinds>
concept OneOf = (std::is_same_v<T, Kinds> || ...);
template <class T>
concept Solid = OneOf<T, Segment, Rect, Circle, Capsule, Box, Polygon, Shape>;
template <class T>
concept Point = OneOf<T, Vec2>;
template <class T>
concept Turns = OneOf<T, Box, Polygon>;

float used(Contact touch) {
    keep(touch);
    return touch.depth;
}

float used(Hit hit) {
    keep(hit);
    return 1 - hit.time;
}

float used(ClosestPoints gap) {
    keep(gap);
    return gap.distance;
}

template <class Kind>
decltype(auto) posed(const Kind& shape, const Column& column, int index) {
    if constexpr (Turns<Kind>) {
        return shape.turned(column.poses[index].angle) + column.poses[index].place;
    } else {
        return shape;
    }
}

template <class Call>
Answers each_typed(const Trial& trial, Call call) {
    if (!trial.style.turned) return each_typed_pair(trial.first.shapes, trial.second.shapes, call);
    const auto turning = [&trial, call ]<class A, class B>(const A& a, const B& b, int i) requires(
        std::is_invocable_v<Call, const A&, const B&, int> && (Turns<A> || Turns<B>)) {
        return call(posed(a, trial.first, i), posed(b, trial.second, i), i);
    };
    return each_typed_pair(trial.first.shapes, trial.second.shapes, turning);
}

/// `First` and `Second` are the types that the two columns have in a trial that holds values.
template <class First = Shape, class Second = Shape, class Call>
Answers each(const Trial& trial, Call call) {
    if (!trial.style.values) return each_typed(trial, call);
    if constexpr (Point<First>) {
        return each_pair(unwrapped<Vec2>(trial.first.shapes), trial.second.shapes, call);
    } else if constexpr (Point<Second>) {
        return each_pair(trial.first.shapes, unwrapped<Vec2>(trial.second.shapes), call);
    } else {
        return each_pair(trial.first.shapes, trial.second.shapes, call);
    }
}

}  // namespace

Answers our_answers(const Trial& trial) {
    const Vec2* motions = trial.motions.data();
    switch (trial.question) {
    case Question::overlap:
        return each(trial, [](const Solid auto& a, const Solid auto& b, int) { return as_number(overlaps(a, b)); });
    case Question::contact:
        return each(trial, [](const Solid auto& a, const Solid auto& b, int) { return used(contact(a, b)); });
    case Question::distance:
        return each(trial, [](const Solid auto& a, const Solid auto& b, int) { return distance(a, b); });
    case Question::closest:
        return each(trial, [](const Solid auto& a, const Solid auto& b, int) { return used(closest_points(a, b)); });
    case Question::sweep:
        return each(trial,
                    [=](const Solid auto& a, const Solid auto& b, int i) { return used(sweep(a, motions[i], b)); });
    case Question::ray:
        return each<Vec2>(trial, [=](const Point auto& from, const Solid auto& target, int i) {
            return used(raycast(from, from + motions[i], target));
        });
    case Question::contains:
        return each<Shape, Vec2>(
            trial, [](const Solid auto& a, const Point auto& point, int) { return as_number(contains(a, point)); });
    }
    return {};
}

}  // namespace upright::bench
