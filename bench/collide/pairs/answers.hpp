// How each library answers a trial.
#pragma once

#include <functional>
#include <memory>

#include "report.hpp"
#include "trial.hpp"

namespace upright::bench {

/// Answers every pair with a number that is positive for a yes: 1 for an overlap, a contact's depth, or the part of a
/// motion that is lost. For a distance or closest points it is the distance. It is empty if the library has no such
/// call.
using Answers = std::function<void(float* answers)>;

struct Entrant {
    std::string name;
    Answers answers;
};

Answers our_answers(const Trial& trial);
/// Each adds every call of that library that might be its best.
void add_box2d3(const Trial& trial, std::vector<Entrant>& entrants);
void add_box2d(const Trial& trial, std::vector<Entrant>& entrants);
void add_chipmunk(const Trial& trial, std::vector<Entrant>& entrants);

/// Makes a number of a yes or no without the branch that a compiler may use for that.
inline float as_number(bool yes) {
    int number = yes ? 1 : 0;
    asm("" : "+r"(number));
    return static_cast<float>(number);
}

/// Every peer works in units in which shapes are about 20 across.
inline float peer_scale(const Trial& trial) { return 1 / trial.style.scale; }

/// A column's shapes as a peer has them, made by `convert(figure)`.
template <class Convert>
auto converted(const Trial& trial, const Column& column, Convert convert) {
    std::vector<std::invoke_result_t<Convert, Figure>> made;
    made.reserve(pair_count);
    for (const Shape& shape : column.shapes) made.push_back(convert(Figure(shape, peer_scale(trial))));
    return made;
}

/// Answers with `call(a, b, index)`.
template <class A, class B, class Call>
Answers each_pair(std::vector<A> first, std::vector<B> second, Call call) {
    return [first = std::make_shared<std::vector<A>>(std::move(first)),
            second = std::make_shared<std::vector<B>>(std::move(second)), call](float* answers) {
        const A* a = first->data();
        const B* b = second->data();
        for (int i = 0; i < pair_count; ++i) answers[i] = call(a[i], b[i], i);
    };
}

template <class Kind, class Variant>
std::vector<Kind> unwrapped(const std::vector<Variant>& variants) {
    std::vector<Kind> plain;
    plain.reserve(variants.size());
    for (const Variant& variant : variants) plain.push_back(std::get<Kind>(variant));
    return plain;
}

/// The same for variants that are all of one kind in each list, which are first put in arrays of their own types.
/// The result is empty if `call` does not take those.
template <class Variant, class Call>
Answers each_typed_pair(const std::vector<Variant>& first, const std::vector<Variant>& second, Call call) {
    const auto typed = [&]<class A, class B>(const A& /*a*/, const B& /*b*/) -> Answers {
        if constexpr (std::is_invocable_v<Call, const A&, const B&, int>) {
            return each_pair(unwrapped<A>(first), unwrapped<B>(second), call);
        } else {
            return {};
        }
    };
    return std::visit(typed, first[0], second[0]);
}

/// For a peer: looks at each pair's kinds as part of the test if the trial holds values, and otherwise beforehand.
template <class Variant, class Call>
Answers each_peer_pair(const Trial& trial, const std::vector<Variant>& first, const std::vector<Variant>& second,
                       Call call) {
    if (!trial.style.values) return each_typed_pair(first, second, call);
    const auto takes = []<class A, class B>(const A& /*a*/, const B& /*b*/) {
        return std::is_invocable_v<Call, const A&, const B&, int>;
    };
    for (int i = 0; i < pair_count; ++i) {
        if (!std::visit(takes, first[i], second[i])) return {};
    }
    return each_pair(first, second, [call](const Variant& one, const Variant& other, int index) {
        const auto typed = [&]<class A, class B>(const A& a, const B& b) {
            if constexpr (std::is_invocable_v<Call, const A&, const B&, int>) return call(a, b, index);
            return 0.f;
        };
        return std::visit(typed, one, other);
    });
}

}  // namespace upright::bench
