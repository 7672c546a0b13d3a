// The fast path works in floats, and knows how far their rounding can reach. It leaves a case that close to the general
// code, so yes and no stay exact.
#if defined(UPRIGHT_ROUNDING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPRIGHT_ROUNDING_INL
#undef UPRIGHT_ROUNDING_INL
#else
#define UPRIGHT_ROUNDING_INL
#endif

#include "collide/fast/xy-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE {

/// What a bound must cover, apart from the fast path's own arithmetic.
enum class Covers {
    nothing_more,
    /// The rounding when a push is added to the stored numbers of either shape.
    push,
    /// A motion, and the overlap that the general code forgives at the start of one.
    motion,
};

struct Rounding {
    /// How far rounding can move the two surfaces against each other, where they are near.
    Xy error;
    /// Floats blur the answer unless both lanes are above `error`. That rules out shapes that are empty or huge.
    Xy room;

    [[nodiscard]] UPRIGHT_INLINE bool allows_floats() const { return bits_less(error, room) == every_lane<Xy>; }
    /// The same, if a gap is also clear of zero. A NaN anywhere makes it false.
    [[nodiscard]] UPRIGHT_INLINE bool is_sure_of(Xy clearance) const {
        return AllTrue(hn::DFromV<Xy>(), And(error < room, error < clearance));
    }
};

/// Lowers `room` to a shape's least width or radius.
template <class Kind>
UPRIGHT_INLINE Xy with_widths(Xy room, const Kind& shape) {
    if constexpr (corners_of<Kind> == 4) room = Min(room, size_of(shape));
    if constexpr (corners_of<Kind> == 2) room = Min(room, sum(size_of(shape)));
    if constexpr (has_radius<Kind>) room = Min(room, all<Xy>(shape.radius));
    return room;
}

/// The factors leave room to spare: tests/collide/fast_path_test.cpp holds them against the general code.
template <Covers More, class A, class B>
UPRIGHT_INLINE Rounding rounding_of(const A& a, const B& b, Xy motion = all<Xy>(0.f)) {
    constexpr float per_length = More == Covers::motion ? 0x1p-20f : 0x1p-21f;
    // Products of four lengths would be lost below this.
    constexpr float least = 0x1p-24f;
    constexpr float largest = 0x1p14f;
    constexpr bool has_rect = std::is_same_v<A, Rect> || std::is_same_v<B, Rect>;

    Xy sizes = all<Xy>(least / per_length);
    if constexpr (std::is_same_v<A, Polygon>) sizes = sizes + all<Xy>(PolygonLayout::lanes_size(a));
    if constexpr (std::is_same_v<B, Polygon>) sizes = sizes + all<Xy>(PolygonLayout::lanes_size(b));
    if constexpr (has_size<A>) sizes = sizes + sum(size_of(a));
    if constexpr (has_size<B>) sizes = sizes + sum(size_of(b));
    if constexpr (has_radius<A> || has_radius<B>) sizes = sizes + radii_of<Xy>(a, b);

    Xy lengths = sizes;
    if constexpr (More == Covers::motion) {
        lengths = lengths + sum((Abs(xy_of(a)) + Abs(xy_of(b))) * all<Xy>(0.25f) + Abs(motion));
    } else if constexpr (are_rects<A, B>) {
        // A rectangle's far sides are sums, which are rounded both before and after a push.
        lengths = lengths + sum(Abs(xy_of(a)) + Abs(xy_of(b))) * all<Xy>(3.f / 16);
    } else if constexpr (More == Covers::push || has_rect) {
        lengths = lengths + sum(Abs(xy_of(b))) * all<Xy>(has_rect ? 3.f / 8 : 1.f / 8);
    }
    // The greatest of several lanes can hide a place that is not finite, so that makes the error NaN.
    constexpr bool takes_greatest =
        corners_of<B> != 1 || std::is_same_v<A, Polygon> || !(has_radius<A> || has_radius<B>);
    if constexpr (takes_greatest && More != Covers::motion) lengths = lengths + (xy_of(b) - xy_of(a)) * all<Xy>(0.f);
    return {lengths * all<Xy>(per_length), with_widths(with_widths(all<Xy>(largest) - sizes, a), b)};
}

}  // namespace upright::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
