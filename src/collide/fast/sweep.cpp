// A moving convex shape meets another if their shadows across the motion overlap, and does so when the last of the
// gaps between them has closed: the gap along an edge's normal, or that to the circle round a corner.
#include <upright/collide/sweep.hpp>

#include "collide/fast/tables.hpp"
#include "collide/general.hpp"
#include "math/highway_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "collide/fast/sweep.cpp"
#include <hwy/foreach_target.h>

#include "collide/fast/ask-inl.hpp"
#include "collide/fast/pair-inl.hpp"
#include "collide/fast/rounding-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE {
namespace {

/// When the gaps along some directions close, and how wide they are on the way.
template <class F>
struct Closing {
    /// A gap that never closes has the earliest time.
    Ways<F> hit;
    F at_start;
    /// The least that the gap becomes. If this is above zero along any direction, the shapes do not meet.
    F narrowest;
};

template <class F>
UPRIGHT_INLINE Closing<F> along_edges(const Vecs<F>& normal, F gap, const Vecs<F>& back) {
    const F rate = dot(normal, back);
    return {{normal, IfThenElse(rate > all<F>(0.f), gap / rate, all<F>(-infinity))}, gap, Min(gap, gap - rate)};
}

/// Along the normal where a point that starts at `step` from a circle's centre enters it.
template <class F>
struct CircleEntry {
    Closing<F> closing;
    /// Like the normal, but of any length, and known sooner. It is NaN if the point passes by.
    Vecs<F> direction;

    UPRIGHT_INLINE CircleEntry(const Vecs<F>& step, F radius, const Vecs<F>& back) {
        // Lengths are times the speed here, which saves waiting for its root.
        const F speed_squared = dot(back, back);
        const Vecs<F> seen = turn_back(step, back);
        const F half_chord = Sqrt(radius * radius * speed_squared - seen.y * seen.y);
        const F way = seen.x - half_chord;
        const F scale = speed_squared * radius;
        const F slant = half_chord * (all<F>(1.f) / scale);
        direction = turn<F>({half_chord, seen.y}, back);
        closing = {{direction / scale, way / speed_squared}, way * slant, (way - speed_squared) * slant};
    }
};

/// If the second core meets the circle round a corner on its open side, that is the true meeting.
template <class Pair, class F>
UPRIGHT_INLINE void add_corners(Closing<F>& closing, const Pair& pair, const Edges<F>& edges, const Vecs<F>& back) {
    for (int end = 0; end < (Pair::second_is_dot ? 1 : 2); ++end) {
        Vecs<F> step = pair.offset - edges.corner;
        if constexpr (!Pair::second_is_dot) step = end == 0 ? step - pair.second.arm : step + pair.second.arm;
        const CircleEntry<F> entry(step, pair.radius, back);
        auto open = edges.corner_faces(entry.direction);
        if constexpr (!Pair::second_is_dot) {
            const F lean = dot(entry.direction, pair.second.arm);
            open = And(open, end == 0 ? lean >= all<F>(0.f) : lean <= all<F>(0.f));
        }
        const Closing<F>& corner = entry.closing;
        closing.hit = {select(open, corner.hit.normal, closing.hit.normal),
                       IfThenElse(open, corner.hit.value, closing.hit.value)};
        closing.at_start = IfThenElse(open, Max(corner.at_start, closing.at_start), closing.at_start);
        closing.narrowest = IfThenElse(open, Max(corner.narrowest, closing.narrowest), closing.narrowest);
    }
}

/// The gap between the shapes' shadows across the motion, on one side in even lanes and on the other in odd ones.
/// Without a radius, `speed` may be a little more than the true one.
template <class Pair, class F>
UPRIGHT_INLINE F side_gaps(const Pair& pair, const Vecs<F>& back, F speed) {
    const Vecs<F> side{Neg(back.y), back.x};
    F gaps = cross(back, pair.offset) * repeated<F, -1, 1, -1, 1>() - pair.first.reach_both_ways(side);
    if constexpr (!Pair::second_is_dot) gaps = gaps - pair.second.reach_both_ways(-side);
    return gaps / speed - pair.radius;
}

/// Collects the closings along all directions.
template <class Pair, class F = typename Pair::F>
struct Closings {
    typename Pair::Choices hits;
    Greatest<F> at_start;
    Greatest<F> narrowest;

    UPRIGHT_INLINE void add(int slot, const Closing<F>& closing) {
        hits.add(slot, closing.hit);
        at_start.add(slot, closing.at_start);
        narrowest.add(slot, closing.narrowest);
    }

    UPRIGHT_INLINE void find(const Pair& pair, const Vecs<F>& back) {
        for (int slot = 0; slot < pair.first_slots(); slot += Pair::lanes) {
            const Edges<F> edges = pair.first.edges(slot);
            Closing<F> closing = along_edges(edges.normal, pair.gaps_past(edges) - pair.radius, back);
            if constexpr (Pair::rounded) add_corners(closing, pair, edges, back);
            add(slot, closing);
        }
        if constexpr (Pair::second_adds_edges) {
            for (int slot = pair.first_slots(); slot < pair.slots(); slot += Pair::lanes) {
                const Ways<F> ways = pair.past_second(slot);
                add(slot, along_edges(ways.normal, ways.value - pair.radius, back));
            }
        }
    }
};

struct Meeting {
    Xy normal;
    Xy time;
    /// Negative if the shapes meet.
    Xy gap;
    /// False if they start touching or worse, or if rounding could change the answer.
    bool sure;
};

template <bool Large, class A, class B>
UPRIGHT_INLINE Meeting meeting_of(const A& a, const B& b, Vec2 motion, const Rounding& rounding) {
    using Pair = CorePair<A, B, Large>;
    using F = typename Pair::F;
    const Pair pair(a, b);
    const Vecs<F> back = all<F>(-motion);
    const F speed = Pair::rounded ? length(back) : Abs(back.x) + Abs(back.y);
    Closings<Pair> closings;
    closings.find(pair, back);
    // Rounding can part two times that are equal, except between rectangles.
    F same_time = all<F>(0.f);
    if constexpr (!Pair::rounded && !are_rects<A, B>)
        same_time = Min(all<F>(GetLane(rounding.error)) / speed, all<F>(0x1p-14f));
    const Ways<F> hit = closings.hits.best(pair.slots(), same_time);
    const F gaps = Max(closings.narrowest.values, side_gaps(pair, back, speed));
    const Xy gap = narrowed(greatest(gaps));

    const bool starts_apart = bits_less(all<F>(GetLane(rounding.error)), Max(closings.at_start.values, gaps)) != 0;
    // Where corner meets corner, the general code chooses the normal.
    const bool tied = !Pair::rounded && closings.hits.is_tied(pair.slots()) && GetLane(gap) < 0;
    return {narrowed(hit.normal), narrowed(hit.value), gap,
            rounding.is_sure_of(Min(Abs(gap), narrowed(speed))) && starts_apart && !tied};
}

/// Two cores without edges leave only one circle to enter. This is `CircleEntry` with x and y side by side.
UPRIGHT_INLINE Meeting meeting_of_dots(Xy offset, Xy radius, Xy motion, const Rounding& rounding) {
    const Xy speed_squared = sum(motion * motion);
    const Xy crossed = offset * swapped(motion);
    const Xy aside = crossed - swapped(crossed);
    const Xy behind = sum(offset * motion);
    const Xy scale = speed_squared * radius;
    const Xy chord_squared = scale * radius - aside * aside;
    const Xy half_chord = Sqrt(Abs(chord_squared));
    const Xy way = Neg(behind + half_chord);
    const Xy short_by = way - speed_squared;

    // Near zero, these are the gaps at the side, at the end and at the start, each times two at most.
    const Xy margin = rounding.error + rounding.error + rounding.error;
    const auto clear = And(Min(Abs(chord_squared), Abs(short_by * half_chord)) > margin * scale,
                           sum(offset * offset) > (radius + margin) * radius);
    return {(aside * swapped(motion) - half_chord * motion) / scale, way / speed_squared,
            Max(Max(Neg(chord_squared), behind), short_by),
            AllTrue(hn::DFromV<Xy>(), And(clear, rounding.error < rounding.room))};
}

struct Sweeping {
    using Function = Hit(ShapeView, Vec2, ShapeView);
    static constexpr bool measures_gaps = false;

    template <class Mover, class Target>
    static Hit entry(ShapeView mover, Vec2 motion, ShapeView target) {
        return ask<Sweeping, Target, Mover>(target, mover, motion);
    }

    static Hit general(ShapeView target, ShapeView mover, Vec2 motion) { return sweep_pieces(mover, motion, target); }
    /// For a case in doubt, a mover that starts inside, and one that does not move.
    static HWY_NOINLINE Hit unusual(ShapeView target, ShapeView mover, float sign, Vec2 motion, float error) {
        if (sign < 0) std::swap(target, mover);
        const Contact touch = contact(target, mover);
        if (motion == Vec2{}) return touch ? Hit{touch.normal, 0, true} : Hit{};
        return touch && touch.depth > 2 * error ? Hit{touch.normal, 0, true} : general(target, mover, motion);
    }

    template <bool Large, class A, class B>
    static UPRIGHT_INLINE Hit quick(const A& a, const B& b, float sign, Vec2 motion) {
        const Vec2 step = motion * sign;
        const Rounding rounding = rounding_of<Covers::motion>(a, b, xy(motion));
        Meeting meeting;
        if constexpr (corners_of<A> == 1) {
            meeting = meeting_of_dots(xy_of(b) - xy_of(a), radii_of<Xy>(a, b), xy(motion) * all<Xy>(sign), rounding);
        } else {
            meeting = meeting_of<Large>(a, b, step, rounding);
        }
        if (HWY_UNLIKELY(!meeting.sure)) return unusual(a, b, sign, motion, GetLane(rounding.error));
        const auto meet = meeting.gap < all<Xy>(0.f);
        return {answer_if(meet, meeting.normal * all<Xy>(sign)), GetLane(IfThenElse(meet, meeting.time, all<Xy>(1.f)))};
    }
};

const PairTable<Sweeping::Function>* sweep_table() {
    static constexpr auto table = table_of<Sweeping>();
    return &table;
}

}  // namespace
}  // namespace upright::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upright::detail {
namespace {

Hit first_sweep(ShapeView mover, Vec2 motion, ShapeView target) {
    choose_sweep_kernels();
    return sweep(mover, motion, target);
}
constexpr auto unchosen = filled_table(first_sweep);

}  // namespace

HWY_EXPORT(sweep_table);

constinit ChosenTable<Hit(ShapeView, Vec2, ShapeView)> sweep_kernels{&unchosen};

void choose_sweep_kernels() { sweep_kernels.table = HWY_DYNAMIC_DISPATCH(sweep_table)(); }

}  // namespace upright::detail
#endif
