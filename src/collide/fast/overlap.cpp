// Two convex shapes overlap where their gap is negative.
#include <upright/collide/overlap.hpp>

#include "collide/cells_overlap.hpp"
#include "collide/fast/tables.hpp"
#include "collide/general.hpp"
#include "math/highway_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "collide/fast/overlap.cpp"
#include <hwy/foreach_target.h>

#include "collide/fast/ask-inl.hpp"
#include "collide/fast/gap-inl.hpp"
#include "collide/fast/rounding-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE {
namespace {

/// The kinds whose pairs are answered in the public header.
template <class Kind>
constexpr bool is_plain = std::is_same_v<Kind, Rect> || corners_of<Kind> == 1;

struct Overlapping {
    using Function = OverlapTest;
    static constexpr bool measures_gaps = false;

    template <class A, class B>
    static bool entry(ShapeView a, ShapeView b) {
        if constexpr (corners_of<A> == 0 || corners_of<B> == 0) {
            return cells_overlap(a, b);
        } else if constexpr (is_plain<A> && is_plain<B> && has_kernel<A, B>) {
            return overlaps(ViewLayout::get<A>(a), ViewLayout::get<B>(b));
        } else {
            return ask<Overlapping, A, B>(a, b);
        }
    }

    static bool general(ShapeView a, ShapeView b) { return pieces_overlap(a, b); }

    template <bool Large, class A, class B>
    static UPRIGHT_INLINE bool quick(const A& a, const B& b, float /*sign*/) {
        using Pair = CorePair<A, B, Large>;
        const Rounding rounding = rounding_of<Covers::nothing_more>(a, b);
        Xy gap;
        if constexpr (Pair::second_is_dot && Pair::rounded && !std::is_same_v<A, Polygon>) {
            gap = gap_between<Large>(a, b).width;
        } else {
            // No direction needs to be kept.
            Greatest<typename Pair::F> gaps{};
            Pair(a, b).template find_gaps</*Deep=*/false>(gaps);
            gap = narrowed(greatest(gaps.values));
        }
        const Xy depth = radii_of<Xy>(a, b) - gap;
        return HWY_LIKELY(rounding.is_sure_of(Abs(depth))) ? GetLane(depth) > 0 : general(a, b);
    }
};

const PairTable<OverlapTest>* overlap_table() {
    static const PairTable<OverlapTest> table = [] {
        PairTable<OverlapTest> made = table_of<Overlapping>();
        made[ShapeKinds::place<Mask>][ShapeKinds::place<Mask>] = best_mask_test();
        return made;
    }();
    return &table;
}

}  // namespace
}  // namespace upright::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upright::detail {
namespace {

bool first_overlap(ShapeView a, ShapeView b) {
    choose_overlap_kernels();
    return overlaps(a, b);
}
constexpr auto unchosen = filled_table(first_overlap);

}  // namespace

HWY_EXPORT(overlap_table);

constinit ChosenTable<OverlapTest> overlap_kernels{&unchosen};

void choose_overlap_kernels() { overlap_kernels.table = HWY_DYNAMIC_DISPATCH(overlap_table)(); }

}  // namespace upright::detail
#endif
