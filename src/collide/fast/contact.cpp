// The contact of two convex shapes is their gap, where that is negative.
#include <upright/collide/contact.hpp>

#include "collide/fast/tables.hpp"
#include "collide/general.hpp"
#include "math/highway_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "collide/fast/contact.cpp"
#include <hwy/foreach_target.h>

#include "collide/fast/ask-inl.hpp"
#include "collide/fast/gap-inl.hpp"
#include "collide/fast/rounding-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE {
namespace {

/// Zero in both lanes if they are whole sixteenths.
UPRIGHT_INLINE Xy fine_digits(Xy v) {
    const Xy shift = all<Xy>(drops_fine_digits);
    return Xor(v + shift - shift, v);
}

/// The same for all that places a shape's sides.
template <class Kind>
UPRIGHT_INLINE Xy fine_digits_of(const Kind& shape) {
    Xy digits = fine_digits(xy_of(shape));
    if constexpr (corners_of<Kind> == 2) digits = Or(digits, fine_digits(xy(shape.b)));
    if constexpr (corners_of<Kind> == 4) digits = Or(digits, fine_digits(size_of(shape)));
    if constexpr (has_radius<Kind>) digits = Or(digits, fine_digits(all<Xy>(shape.radius)));
    if constexpr (std::is_same_v<Kind, Box>) digits = Or(digits, fine_digits(xy(shape.axis())));
    if constexpr (std::is_same_v<Kind, Polygon>) {
        digits = Or(digits, fine_digits(xy(PolygonLayout::axis(shape))));
        if (!PolygonLayout::is_round(shape)) digits = all<Xy>(1.f);
    }
    return digits;
}

/// Whether no bit but the sign is set in either lane.
UPRIGHT_INLINE auto is_clear(Xy bits) {
    const hn::DFromV<Xy> tag;
    const hn::RebindToSigned<decltype(tag)> integers;
    return RebindMask(tag, BitCast(integers, Abs(Or(bits, swapped(bits)))) == Zero(integers));
}

/// One push must part the shapes, so the depth allows for rounding, except where it is known that there is none.
template <class A, class B>
UPRIGHT_INLINE Xy parting_depth(const A& a, const B& b, Xy normal, Xy depth, Xy error) {
    const Xy zero = all<Xy>(0.f);
    if constexpr (are_rects<A, B>) {
        // Rectangles come to rest flush, so that one still fits a gap of its own size. Trying the push is cheap.
        const Xy pushed = xy_of(b) + normal * depth;
        const Xy gaps = Max(pushed - (xy_of(a) + size_of(a)), xy_of(a) - (pushed + size_of(b)));
        return depth + IfThenElseZero(Max(gaps, swapped(gaps)) < zero, error);
    } else if constexpr (has_area<A> && has_area<B>) {
        // Between round numbers, the depth along an axis is a round number too, and adding it is exact.
        if (has_few_digits(place_of(b).x)) {
            constexpr float finest_error = 0x1p-7f;
            const Xy shift = all<Xy>(drops_fine_digits / 2);
            const Xy digits = Or(Or(fine_digits_of(a), fine_digits_of(b)),
                                 Or(normal * swapped(normal), sum(Abs(normal)) - all<Xy>(1.f)));
            const auto exact = And(is_clear(digits), error < all<Xy>(finest_error));
            return IfThenElse(exact, depth + shift - shift, depth + error);
        }
    }
    return depth + error;
}

struct Touching {
    using Function = Contact(ShapeView, ShapeView);
    static constexpr bool measures_gaps = false;

    template <class A, class B>
    static Contact entry(ShapeView a, ShapeView b) {
        return ask<Touching, A, B>(a, b);
    }

    static Contact general(ShapeView a, ShapeView b) { return contact_of_pieces(a, b); }
    static HWY_NOINLINE Contact doubtful(ShapeView a, ShapeView b, float sign) {
        return sign > 0 ? general(a, b) : general(b, a);
    }

    template <bool Large, class A, class B>
    static UPRIGHT_INLINE Contact quick(const A& a, const B& b, float sign) {
        const Rounding rounding = rounding_of<Covers::push>(a, b);
        const Gap gap = gap_between<Large>(a, b);
        const Xy depth = radii_of<Xy>(a, b) - gap.width;
        // Where the cores themselves all but touch, the normal is in doubt.
        const Xy clearance = has_radius<A> || has_radius<B> ? Min(Abs(depth), Abs(gap.width)) : Abs(depth);
        if (HWY_UNLIKELY(!rounding.is_sure_of(clearance))) return doubtful(a, b, sign);

        const auto touching = depth > all<Xy>(0.f);
        return {answer_if(touching, gap.normal * all<Xy>(sign)),
                GetLane(IfThenElseZero(touching, parting_depth(a, b, gap.normal, depth, rounding.error)))};
    }
};

const PairTable<Touching::Function>* contact_table() {
    static constexpr auto table = table_of<Touching>();
    return &table;
}

}  // namespace
}  // namespace upright::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upright::detail {
namespace {

Contact first_contact(ShapeView a, ShapeView b) {
    choose_contact_kernels();
    return contact(a, b);
}
constexpr auto unchosen = filled_table(first_contact);

}  // namespace

HWY_EXPORT(contact_table);

constinit ChosenTable<Contact(ShapeView, ShapeView)> contact_kernels{&unchosen};

void choose_contact_kernels() { contact_kernels.table = HWY_DYNAMIC_DISPATCH(contact_table)(); }

}  // namespace upright::detail
#endif
