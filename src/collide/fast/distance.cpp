// The distance between two convex shapes is that between their cores, less their radii.
#include <upright/collide/distance.hpp>

#include "collide/fast/tables.hpp"
#include "collide/near_pairs.hpp"
#include "math/highway_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "collide/fast/distance.cpp"
#include <hwy/foreach_target.h>

#include "collide/fast/ask-inl.hpp"
#include "collide/fast/gap-inl.hpp"
#include "collide/fast/link-inl.hpp"
#include "collide/fast/rounding-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE {
namespace {

template <class Kind>
UPRIGHT_INLINE Xy radius_of(const Kind& shape) {
    if constexpr (has_radius<Kind>) return all<Xy>(shape.radius);
    return all<Xy>(0.f);
}

/// `Answer` is a float for the distance alone, or ClosestPoints.
template <class Answer>
struct Nearness {
    using Function = Answer(ShapeView, ShapeView);
    static constexpr bool measures_gaps = true;
    static constexpr bool with_points = std::is_same_v<Answer, ClosestPoints>;

    template <class A, class B>
    static Answer entry(ShapeView a, ShapeView b) {
        return ask<Nearness, A, B>(a, b);
    }

    static Answer general(ShapeView a, ShapeView b) {
        if constexpr (with_points) {
            return closest_points_of_pieces(a, b);
        } else {
            return distance_of_pieces(a, b);
        }
    }
    static HWY_NOINLINE Answer doubtful(ShapeView a, ShapeView b, float sign) {
        return sign > 0 ? general(a, b) : general(b, a);
    }

    template <bool Large, class A, class B>
    static UPRIGHT_INLINE Answer quick(const A& a, const B& b, float sign) {
        const Rounding rounding = rounding_of<Covers::push>(a, b);
        if constexpr (corners_of<B> == 1) {
            const Gap gap = gap_to<Large>(a, xy_of(b));
            return from_cores(a, b, {gap, xy_of(b) - gap.normal * gap.width, xy_of(b)}, rounding, sign);
        } else {
            if (HWY_UNLIKELY(!rounding.allows_floats())) return doubtful(a, b, sign);
            const float error = GetLane(rounding.error);
            const CorePair<A, B, Large> pair(a, b);
            const Leads leads(pair, error);
            Xy origin = xy_of(a);
            if constexpr (!is_centred<A>) origin = origin + narrowed(centre_of<decltype(leads.gap)>(a));

            // Each case takes so long that a mispredicted branch costs less than working out both.
            if (GetLane(leads.gap) < -error) {
                if constexpr (!with_points) return {};
                const auto [middle, length] = leads.shared();
                if (HWY_UNLIKELY(!(GetLane(length) >= 0))) return doubtful(a, b, sign);
                return answer(origin + narrowed(middle), origin + narrowed(middle), all<Xy>(0.f), sign);
            }
            if (HWY_UNLIKELY(!(GetLane(leads.gap) > error) || leads.is_tied)) return doubtful(a, b, sign);
            const auto [link, length] = leads.shortest();
            const Gap gap{narrowed(link.step) / narrowed(length), narrowed(length)};
            const Xy start = narrowed(link.start);
            return from_cores(a, b, {gap, origin + start, origin + (start + narrowed(link.step))}, rounding, sign);
        }
    }

    struct Cores {
        Gap gap;
        Xy on_a;
        Xy on_b;
    };

    template <class A, class B>
    static UPRIGHT_INLINE Answer from_cores(const A& a, const B& b, const Cores& cores, const Rounding& rounding,
                                            float sign) {
        const Xy zero = all<Xy>(0.f);
        const auto [normal, width] = cores.gap;
        const Xy gap = width - radii_of<Xy>(a, b);
        if (HWY_UNLIKELY(!rounding.is_sure_of(Min(Abs(gap), Abs(width))) || !(GetLane(gap) < infinity)))
            return doubtful(a, b, sign);
        // Where the shapes overlap, both points stop at the first one's surface, or sooner at the second one's core.
        const Xy surface = has_radius<A> ? cores.on_a + normal * radius_of(a) : cores.on_a;
        const Xy on_a = IfThenElse(width > radius_of(a), surface, cores.on_b);
        const Xy on_b = has_radius<B> ? cores.on_b - normal * radius_of(b) : cores.on_b;
        return answer(on_a, IfThenElse(gap > zero, on_b, on_a), Max(gap, zero), sign);
    }

    static UPRIGHT_INLINE Answer answer(Xy on_a, Xy on_b, Xy distance, float sign) {
        if constexpr (with_points) {
            const auto unswapped = all<Xy>(sign) > all<Xy>(0.f);
            std::array<float, 4> points;
            StoreU(IfThenElse(unswapped, on_a, on_b), hn::DFromV<Xy>(), points.data());
            StoreU(IfThenElse(unswapped, on_b, on_a), hn::DFromV<Xy>(), points.data() + 2);
            return {{points[0], points[1]}, {points[2], points[3]}, GetLane(distance)};
        } else {
            return GetLane(distance);
        }
    }
};

const PairTable<Nearness<ClosestPoints>::Function>* closest_table() {
    static constexpr auto table = table_of<Nearness<ClosestPoints>>();
    return &table;
}
const PairTable<Nearness<float>::Function>* distance_table() {
    static constexpr auto table = table_of<Nearness<float>>();
    return &table;
}

}  // namespace
}  // namespace upright::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upright::detail {
namespace {

ClosestPoints first_closest_points(ShapeView a, ShapeView b) {
    choose_distance_kernels();
    return closest_points(a, b);
}
float first_distance(ShapeView a, ShapeView b) {
    choose_distance_kernels();
    return distance(a, b);
}
constexpr auto unchosen_closest = filled_table(first_closest_points);
constexpr auto unchosen_distance = filled_table(first_distance);

}  // namespace

HWY_EXPORT(closest_table);
HWY_EXPORT(distance_table);

constinit ChosenTable<ClosestPoints(ShapeView, ShapeView)> closest_kernels{&unchosen_closest};
constinit ChosenTable<float(ShapeView, ShapeView)> distance_kernels{&unchosen_distance};

void choose_distance_kernels() {
    closest_kernels.table = HWY_DYNAMIC_DISPATCH(closest_table)();
    distance_kernels.table = HWY_DYNAMIC_DISPATCH(distance_table)();
}

}  // namespace upright::detail
#endif
