// Leads a question about two kinds of shape to its kernel.
//
// A `Question` has two functions. `quick` takes the kind with more corners first, and a sign that is -1 if that swapped
// them. `general` takes all that has no kernel. Unless it sets `measures_gaps`, distant shapes get an empty answer.
#if defined(UPRIGHT_ASK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPRIGHT_ASK_INL
#undef UPRIGHT_ASK_INL
#else
#define UPRIGHT_ASK_INL
#endif

#include "collide/fast/kinds.hpp"
#include "collide/fast/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE {

/// Both orders of two kinds share this copy of a kernel.
template <class Question, bool Large, class A, class B, class... Extra>
HWY_NOINLINE auto shared_kernel(const A& a, const B& b, float sign, Extra... extra) {
    return Question::template quick<Large>(a, b, sign, extra...);
}

template <class Question, bool Large, class A, class B, class... Extra>
UPRIGHT_INLINE auto ask_in_order(const A& a, const B& b, float sign, Extra... extra) {
    if constexpr (!in_order<A, B>) {
        return ask_in_order<Question, Large>(b, a, -sign, extra...);
    } else if constexpr (corners_of<B> == 1 && !Large) {
        // These kernels are so short that a second call would show.
        return Question::template quick<Large>(a, b, sign, extra...);
    } else {
        return shared_kernel<Question, Large>(a, b, sign, extra...);
    }
}

/// With many corners, a kernel takes long enough that an early exit pays.
template <class Question, class A, class B, class... Extra>
HWY_NOINLINE auto ask_of_large(const A& a, const B& b, Extra... extra) -> decltype(Question::general(a, b, extra...)) {
    if (!Question::measures_gaps && are_far_apart(a, b, extra...)) return {};
    return ask_in_order<Question, true>(a, b, 1.f, extra...);
}

template <class Question, class A, class B, class... Extra>
UPRIGHT_INLINE auto ask(ShapeView first, ShapeView second, Extra... extra) {
    if constexpr (has_kernel<A, B>) {
        const A& a = ViewLayout::get<A>(first);
        const B& b = ViewLayout::get<B>(second);
        if (HWY_LIKELY(blocks_of(a) == 1 && blocks_of(b) == 1))
            return ask_in_order<Question, false>(a, b, 1.f, extra...);
        if constexpr (std::is_same_v<A, Polygon> || std::is_same_v<B, Polygon>) {
            if (has_lanes(a) && has_lanes(b)) return ask_of_large<Question>(a, b, extra...);
        }
    }
    return Question::general(first, second, extra...);
}

}  // namespace upright::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
