// Points and directions with one in each vector lane. The fast path chooses between values in lanes and never by a
// branch, which would be mispredicted half the time, so a single number is often held in every lane.
//
// Like Highway's own headers, this is included once for each instruction set.
#if defined(UPRIGHT_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPRIGHT_LANES_INL
#undef UPRIGHT_LANES_INL
#else
#define UPRIGHT_LANES_INL
#endif

#include <hwy/highway.h>

#include <upright/math/vec.hpp>

// Inlining everything would add minutes to a build for debugging, and to that for processors without vectors.
#undef UPRIGHT_INLINE
#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__) && HWY_TARGET != HWY_EMU128
#define UPRIGHT_INLINE HWY_INLINE
#else
#define UPRIGHT_INLINE HWY_NOINLINE inline
#endif

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class F>
UPRIGHT_INLINE F all(float value) {
    return Set(hn::DFromV<F>(), value);
}
template <class F>
UPRIGHT_INLINE F load(const float* values) {
    return LoadU(hn::DFromV<F>(), values);
}
/// For values that may have just been copied, sixteen bytes at a time. A wider load would wait for the copy to finish.
template <class F>
UPRIGHT_INLINE F load_copied(const float* values) {
    constexpr hn::DFromV<F> tag;
    if constexpr (hn::MaxLanes(tag) > 4) {
        constexpr hn::Half<decltype(tag)> half;
        return Combine(tag, LoadU(half, values + 4), LoadU(half, values));
    } else {
        return LoadU(tag, values);
    }
}
/// These four values, again and again.
template <class F, int A, int B, int C, int D>
UPRIGHT_INLINE F repeated() {
    static constexpr float values[]{A, B, C, D, A, B, C, D};
    return load<F>(values);
}
template <class F>
inline constexpr int lanes_in = hn::MaxLanes(hn::DFromV<F>());

/// A bit for each lane in which `low < high`.
template <class F>
UPRIGHT_INLINE unsigned bits_less(F low, F high) {
    std::uint8_t bytes[8];
    StoreMaskBits(hn::DFromV<F>(), Lt(low, high), bytes);
    return bytes[0];
}
template <class F>
UPRIGHT_INLINE unsigned bits_reaching(F values, F bar) {
    std::uint8_t bytes[8];
    StoreMaskBits(hn::DFromV<F>(), Ge(values, bar), bytes);
    return bytes[0];
}
template <class F>
inline constexpr unsigned every_lane = (1U << lanes_in<F>)-1;

/// The greatest value, in every lane.
template <class F>
UPRIGHT_INLINE F greatest(F values) {
    return MaxOfLanes(hn::DFromV<F>(), values);
}

template <class F>
struct Vecs {
    F x;
    F y;
};

template <class F>
UPRIGHT_INLINE Vecs<F> all(const Vec2& v) {
    return {all<F>(v.x), all<F>(v.y)};
}
template <class F>
UPRIGHT_INLINE Vecs<F> operator+(const Vecs<F>& a, const Vecs<F>& b) {
    return {a.x + b.x, a.y + b.y};
}
template <class F>
UPRIGHT_INLINE Vecs<F> operator-(const Vecs<F>& a, const Vecs<F>& b) {
    return {a.x - b.x, a.y - b.y};
}
template <class F>
UPRIGHT_INLINE Vecs<F> operator-(const Vecs<F>& a) {
    return {Neg(a.x), Neg(a.y)};
}
template <class F>
UPRIGHT_INLINE Vecs<F> operator*(const Vecs<F>& a, F factor) {
    return {a.x * factor, a.y * factor};
}
template <class F>
UPRIGHT_INLINE Vecs<F> operator/(const Vecs<F>& a, F divisor) {
    return {a.x / divisor, a.y / divisor};
}
template <class F>
UPRIGHT_INLINE F dot(const Vecs<F>& a, const Vecs<F>& b) {
    return a.x * b.x + a.y * b.y;
}
template <class F>
UPRIGHT_INLINE F cross(const Vecs<F>& a, const Vecs<F>& b) {
    return a.x * b.y - a.y * b.x;
}
template <class F>
UPRIGHT_INLINE F length(const Vecs<F>& v) {
    return Sqrt(dot(v, v));
}
/// Turned by the angle of the unit vector `axis`.
template <class F>
UPRIGHT_INLINE Vecs<F> turn(const Vecs<F>& v, const Vecs<F>& axis) {
    return {axis.x * v.x - axis.y * v.y, axis.y * v.x + axis.x * v.y};
}
template <class F>
UPRIGHT_INLINE Vecs<F> turn_back(const Vecs<F>& v, const Vecs<F>& axis) {
    return {dot(axis, v), cross(axis, v)};
}
template <class Test, class F>
UPRIGHT_INLINE Vecs<F> select(Test test, const Vecs<F>& yes, const Vecs<F>& no) {
    return {IfThenElse(test, yes.x, no.x), IfThenElse(test, yes.y, no.y)};
}

}  // namespace upright::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
