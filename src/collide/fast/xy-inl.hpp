// One point or direction, with x and y side by side in two lanes. A single number is held in both.
#if defined(UPRIGHT_XY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPRIGHT_XY_INL
#undef UPRIGHT_XY_INL
#else
#define UPRIGHT_XY_INL
#endif

#include "collide/fast/kinds.hpp"
#include "collide/fast/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE {

using Xy = hn::Vec<hn::CappedTag<float, 2>>;

/// Reads a number and the one that is stored after it.
UPRIGHT_INLINE Xy xy_at(const float& first) { return load<Xy>(&first); }
UPRIGHT_INLINE Xy xy(const Vec2& v) { return xy_at(v.x); }
UPRIGHT_INLINE Xy swapped(Xy v) { return Reverse2(hn::DFromV<Xy>(), v); }
UPRIGHT_INLINE Xy sum(Xy v) { return v + swapped(v); }
UPRIGHT_INLINE Xy length(Xy v) { return Sqrt(sum(v * v)); }
/// Turned by the angle of the unit vector `axis`.
UPRIGHT_INLINE Xy turn(Xy v, const Vecs<Xy>& axis) {
    return v * axis.x + swapped(v) * (axis.y * repeated<Xy, -1, 1, -1, 1>());
}
UPRIGHT_INLINE Xy turn_back(Xy v, const Vecs<Xy>& axis) {
    return v * axis.x - swapped(v) * (axis.y * repeated<Xy, -1, 1, -1, 1>());
}

/// The first lane of wider vectors.
template <class F>
UPRIGHT_INLINE Xy narrowed(F lanes) {
    if constexpr (lanes_in<F> == 2) {
        return lanes;
    } else {
        return narrowed(LowerHalf(lanes));
    }
}
template <class F>
UPRIGHT_INLINE Xy narrowed(const Vecs<F>& v) {
    return OddEven(narrowed(v.y), narrowed(v.x));
}

/// A normal as it is handed to the user: zero where the test fails.
template <class Test>
UPRIGHT_INLINE Vec2 answer_if(Test test, Xy normal) {
    float values[2];
    // Adding zero keeps a negative zero out of the answer.
    StoreU(IfThenElseZero(test, normal) + all<Xy>(0.f), hn::DFromV<Xy>(), values);
    return {values[0], values[1]};
}

/// The stored point that a move is added to.
template <class Kind>
UPRIGHT_INLINE Xy xy_of(const Kind& shape) {
    if constexpr (std::is_same_v<Kind, Rect>) {
        return xy_at(shape.x);
    } else {
        return xy(place_of(shape));
    }
}

/// The width and height of a rectangle or a box, or those of the area that a line crosses.
template <class Kind>
UPRIGHT_INLINE Xy size_of(const Kind& shape) {
    if constexpr (std::is_same_v<Kind, Rect>) {
        return xy_at(shape.w);
    } else if constexpr (std::is_same_v<Kind, Box>) {
        return xy(shape.size);
    } else {
        return Abs(xy(shape.b) - xy(shape.a));
    }
}

/// The sum of the radii of two shapes.
template <class F, class A, class B>
UPRIGHT_INLINE F radii_of(const A& a, const B& b) {
    if constexpr (has_radius<A> && has_radius<B>) {
        return all<F>(a.radius) + all<F>(b.radius);
    } else if constexpr (has_radius<A>) {
        return all<F>(a.radius);
    } else if constexpr (has_radius<B>) {
        return all<F>(b.radius);
    } else {
        return all<F>(0.f);
    }
}

}  // namespace upright::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
