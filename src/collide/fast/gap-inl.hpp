// The gap between two convex shapes, with its direction. A single point, such as a circle's centre, would leave most
// lanes of a `CorePair` with nothing to do. It is brought into the other core's own frame, where little work remains.
#if defined(UPRIGHT_GAP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPRIGHT_GAP_INL
#undef UPRIGHT_GAP_INL
#else
#define UPRIGHT_GAP_INL
#endif

#include "collide/fast/pair-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE {

/// The gap between two cores, which is negative where they overlap, and the unit normal from the first towards the
/// second. Where the gap is all but zero, the normal may be NaN.
struct Gap {
    Xy normal;
    Xy width;
};

/// For an upright rectangle about the origin.
template <bool Flat>
UPRIGHT_INLINE Gap gap_to_oblong(Xy point, Xy half) {
    const Xy zero = all<Xy>(0.f);
    const Xy past = Abs(point) - half;
    // Outside, each axis with a gap counts. Inside, only that of the nearest side does, and a tie leaves none.
    const Xy step = IfThenZeroElse(past <= (Flat ? zero : Min(swapped(past), zero)), past);
    const Xy width = Flat ? length(step) : CopySignToAbs(length(step), sum(step));
    // A point on a middle line goes up or left.
    const Xy sides = AndNot(zero - point, SignBit(hn::DFromV<Xy>()));
    return {Xor(step / width, sides), width};
}

template <bool Large>
UPRIGHT_INLINE Gap gap_to_ring(const Polygon& polygon, Xy point) {
    using F = hn::Vec<hn::CappedTag<float, EdgeLanes::width>>;
    const Ring<F, Large, false> ring(polygon);
    const Vecs<F> place{all<F>(GetLane(point)), all<F>(GetLane(swapped(point)))};
    Choice<F, Large ? EdgeLanes::most_corners : EdgeLanes::width> choice;
    for (int slot = 0; slot < ring.slots(); slot += lanes_in<F>) {
        const Edges<F> edges = ring.edges(slot);
        const Vecs<F> step = place - edges.corner;
        choice.add(slot, edges.prefer_corner(step, dot(edges.normal, step)));
    }
    const Ways<F> best = choice.best(ring.slots());
    return {narrowed(best.normal), narrowed(best.value)};
}

template <bool Large, class Kind>
UPRIGHT_INLINE Gap gap_to(const Kind& shape, Xy point) {
    const Xy offset = point - xy_of(shape);
    const Xy one_half = all<Xy>(0.5f);
    if constexpr (corners_of<Kind> == 1) {
        return {offset / length(offset), length(offset)};
    } else if constexpr (corners_of<Kind> == 2) {
        const Xy line = xy(shape.b) - xy(shape.a);
        // Lengths in its own frame are times the line's, which saves waiting for that root.
        const Gap own = gap_to_oblong<true>(turn_back(offset - line * one_half, {DupEven(line), DupOdd(line)}),
                                            sum(line * line) * (repeated<Xy, 1, 0, 1, 0>() * one_half));
        const Xy along = line / length(line);
        return {turn(own.normal, {DupEven(along), DupOdd(along)}), own.width / length(line)};
    } else if constexpr (std::is_same_v<Kind, Rect>) {
        return gap_to_oblong<false>(offset - size_of(shape) * one_half, size_of(shape) * one_half);
    } else if constexpr (std::is_same_v<Kind, Box>) {
        const Vecs<Xy> axis = all<Xy>(shape.axis());
        const Gap own = gap_to_oblong<false>(turn_back(offset, axis), size_of(shape) * one_half);
        return {turn(own.normal, axis), own.width};
    } else {
        const Vecs<Xy> axis = all<Xy>(PolygonLayout::axis(shape));
        const Gap own = gap_to_ring<Large>(shape, turn_back(offset - xy(PolygonLayout::centre(shape)), axis));
        return {turn(own.normal, axis), own.width};
    }
}

/// The gap between the cores of any two convex shapes, with the one that has more corners first. Without a radius, it
/// may be less than the true gap once the shapes are apart.
template <bool Large, class A, class B>
UPRIGHT_INLINE Gap gap_between(const A& a, const B& b) {
    using Pair = CorePair<A, B, Large>;
    if constexpr (Pair::second_is_dot && Pair::rounded) {
        return gap_to<Large>(a, xy_of(b));
    } else {
        const Pair pair(a, b);
        typename Pair::Choices choice;
        pair.find_gaps(choice);
        const auto best = choice.best(pair.slots());
        return {narrowed(best.normal), narrowed(best.value)};
    }
}

}  // namespace upright::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
