// Where two cores are nearest, or a point that they share. Both follow from each core's leading edge, which is the one
// with the widest gap. Cores that are apart are nearest between one's leading edge and a corner of the other. Where
// they overlap, one's leading edge nearly always passes through the other.
#if defined(UPRIGHT_LINK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPRIGHT_LINK_INL
#undef UPRIGHT_LINK_INL
#else
#define UPRIGHT_LINK_INL
#endif

#include "collide/fast/pair-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE {

/// A line, or the way from one core to another.
template <class F>
struct Link {
    Vecs<F> start;
    Vecs<F> step;
};

/// A value for each slot, among which the greatest is wanted.
template <class F, int Most>
class Ranks {
public:
    UPRIGHT_INLINE void add(int slot, F values) {
        greatest_.add(slot, values);
        StoreU(values, hn::DFromV<F>(), values_ + slot);
    }
    /// In every lane.
    [[nodiscard]] UPRIGHT_INLINE F top() const { return greatest(greatest_.values); }
    /// The slots whose values are not below the bar. With a NaN, that is all of them.
    [[nodiscard]] UPRIGHT_INLINE Passing reaching(F bar, int slots) const {
        return passing<F>(slots,
                          [&](int slot) HWY_ATTR { return bits_less(load<F>(values_ + slot), bar) ^ every_lane<F>; });
    }

private:
    Greatest<F> greatest_;
    float values_[Most];
};

/// One edge, the same in every lane, measured from its core's centre. A line gives itself.
template <class F, bool Turned, bool Flat>
UPRIGHT_INLINE Link<F> edge_at(const Oblong<F, Turned, Flat>& core, int slot) {
    if constexpr (Flat) {
        const Vecs<F> half = core.axis * core.half.x;
        return {-half, half + half};
    } else {
        static constexpr std::array<float, 4> corner_x{-1, 1, 1, -1};
        static constexpr std::array<float, 4> corner_y{-1, -1, 1, 1};
        static constexpr std::array<float, 4> step_x{2, 0, -2, 0};
        static constexpr std::array<float, 4> step_y{0, 2, 0, -2};
        const int i = slot % 4;
        const Vecs<F> start{core.half.x * all<F>(corner_x[i]), core.half.y * all<F>(corner_y[i])};
        const Vecs<F> step{core.half.x * all<F>(step_x[i]), core.half.y * all<F>(step_y[i])};
        return Turned ? Link<F>{turn(start, core.axis), turn(step, core.axis)} : Link<F>{start, step};
    }
}
template <class F, bool Large>
UPRIGHT_INLINE Link<F> edge_at(const Ring<F, Large>& core, int slot) {
    constexpr unsigned width = EdgeLanes::width;
    const auto block_of = [&](unsigned edge) -> const EdgeLanes& { return core.blocks[Large ? edge / width : 0]; };
    const unsigned edge = slot;
    const unsigned next = (edge + 1) % static_cast<unsigned>(core.slots());
    const Vecs<F> start{all<F>(block_of(edge).x[edge % width]), all<F>(block_of(edge).y[edge % width])};
    const Vecs<F> end{all<F>(block_of(next).x[next % width]), all<F>(block_of(next).y[next % width])};
    return {turn(start, core.axis), turn(end - start, core.axis)};
}

/// The shortest steps from a core to points outside it. A polygon's leading edge stands for the whole of it.
template <class F, bool Turned, bool Flat>
UPRIGHT_INLINE Vecs<F> steps_to(const Oblong<F, Turned, Flat>& core, const Link<F>& /*lead*/, const Vecs<F>& points) {
    const Vecs<F> own = Turned ? turn_back(points, core.axis) : points;
    const Vecs<F> step{own.x - Min(Max(own.x, Neg(core.half.x)), core.half.x),
                       Flat ? own.y : own.y - Min(Max(own.y, Neg(core.half.y)), core.half.y)};
    return Turned ? turn(step, core.axis) : step;
}
template <class F, bool Large>
UPRIGHT_INLINE Vecs<F> steps_to(const Ring<F, Large>& /*core*/, const Link<F>& lead, const Vecs<F>& points) {
    const Vecs<F> from_start = points - lead.start;
    const F part = dot(from_start, lead.step) * (all<F>(1.f) / dot(lead.step, lead.step));
    return from_start - lead.step * Min(Max(part, all<F>(0.f)), all<F>(1.f));
}

template <class F>
struct Stretch {
    Vecs<F> middle;
    /// As a part of the line. It is negative if there is none.
    F length;
};

/// The part of a line that is inside a core. The line is measured from the core's centre.
template <class F, class Core>
UPRIGHT_INLINE Stretch<F> stretch_within(const Core& core, int slots, const Link<F>& line) {
    const F zero = all<F>(0.f);
    F first = zero;
    F last = all<F>(1.f);
    for (int slot = 0; slot < slots; slot += lanes_in<F>) {
        const Edges<F> edges = core.edges(slot);
        // Adding zero makes a line that runs along an edge count as leaving, long ago or never.
        const F outward = dot(edges.normal, line.step) + zero;
        const F crossing = (edges.offset - dot(edges.normal, line.start)) / outward;
        first = IfThenElse(And(outward<zero, crossing> first), crossing, first);
        last = IfThenElse(And(outward >= zero, crossing < last), crossing, last);
    }
    first = greatest(first);
    last = MinOfLanes(hn::DFromV<F>(), last);
    return {line.start + line.step * ((first + last) * all<F>(0.5f)), last - first};
}

/// The leading edges of two cores, neither of them a point. Places are measured from the first core's centre.
template <class Pair, class F = typename Pair::F>
class Leads {
public:
    /// The widest gap along any edge's normal. It is negative if the cores overlap.
    F gap;
    /// Two edges of a polygon that are all but in line can be told apart only by the general code.
    bool is_tied = false;

    UPRIGHT_INLINE Leads(const Pair& pair, float error) : pair_(pair) {
        Ranks<F, most_slots> first_gaps;
        for (int slot = 0; slot < pair.first_slots(); slot += Pair::lanes)
            first_gaps.add(slot, pair.gaps_past(pair.first.edges(slot)));
        Ranks<F, most_slots> second_gaps;
        for (int slot = 0; slot < second_slots(); slot += Pair::lanes)
            second_gaps.add(slot, pair.past_second(pair.first_slots() + slot).value);
        gap = Max(first_gaps.top(), second_gaps.top());
        first_ = lead_of(pair.first, first_gaps, pair.first_slots(), error);
        second_ = lead_of(pair.second, second_gaps, second_slots(), error);
    }

    struct Shortest {
        Link<F> link;
        F length;
    };

    /// For cores that are apart, the shortest way from the first to the second.
    [[nodiscard]] UPRIGHT_INLINE Shortest shortest() const {
        Ranks<F, 2 * most_slots> nearness;
        float links[4][2 * most_slots];
        const auto add = [&](int slot, const Vecs<F>& start, const Vecs<F>& step) HWY_ATTR {
            nearness.add(slot, Neg(dot(step, step)));
            StoreU(start.x, hn::DFromV<F>(), links[0] + slot);
            StoreU(start.y, hn::DFromV<F>(), links[1] + slot);
            StoreU(step.x, hn::DFromV<F>(), links[2] + slot);
            StoreU(step.y, hn::DFromV<F>(), links[3] + slot);
        };
        for (int slot = 0; slot < pair_.first_slots(); slot += Pair::lanes) {
            const Vecs<F> corners = pair_.first.edges(slot).corner;
            add(slot, corners, -steps_to(pair_.second, second_, corners - pair_.offset));
        }
        for (int slot = 0; slot < second_slots(); slot += Pair::lanes) {
            const Vecs<F> corners = pair_.second.edges(slot).corner + pair_.offset;
            const Vecs<F> steps = steps_to(pair_.first, first_, corners);
            add(pair_.first_slots() + slot, corners - steps, steps);
        }
        const F top = nearness.top();
        const int best = nearness.reaching(top, pair_.first_slots() + second_slots()).first;
        return {{{all<F>(links[0][best]), all<F>(links[1][best])}, {all<F>(links[2][best]), all<F>(links[3][best])}},
                Sqrt(Neg(top))};
    }

    /// For cores that overlap, a point of both.
    [[nodiscard]] UPRIGHT_INLINE Stretch<F> shared() const {
        const Stretch<F> in_first =
            stretch_within(pair_.first, pair_.first_slots(), Link<F>{second_.start + pair_.offset, second_.step});
        if constexpr (second_is_line) return in_first;
        const Stretch<F> in_second =
            stretch_within(pair_.second, second_slots(), Link<F>{first_.start - pair_.offset, first_.step});
        const auto longer = in_second.length > in_first.length;
        return {select(longer, in_second.middle + pair_.offset, in_first.middle),
                IfThenElse(longer, in_second.length, in_first.length)};
    }

private:
    using Second = std::remove_cvref_t<decltype(Pair::b)>;
    static constexpr bool second_is_line = corners_of<Second> == 2;
    /// Of one core.
    static constexpr int most_slots = Pair::most_slots / (Pair::second_adds_edges ? 2 : 1);

    [[nodiscard]] UPRIGHT_INLINE int second_slots() const {
        return Pair::second_adds_edges ? pair_.slots() - pair_.first_slots() : Pair::block;
    }

    template <class Core>
    UPRIGHT_INLINE Link<F> lead_of(const Core& core, const Ranks<F, most_slots>& gaps, int slots, float error) {
        const F top = gaps.top();
        if constexpr (requires { core.blocks; }) {
            const Passing rivals = gaps.reaching(top - (all<F>(error) + Abs(top) * all<F>(0x1p-21f)), slots);
            is_tied = is_tied || rivals.second < slots;
        }
        return edge_at(core, gaps.reaching(top, slots).first);
    }

    const Pair& pair_;
    Link<F> first_;
    Link<F> second_;
};

}  // namespace upright::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
