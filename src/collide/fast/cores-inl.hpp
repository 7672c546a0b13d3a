// Every convex shape is a core of a few points, grown by a radius. A core tells two things, from which the fast path
// builds every question: what its edges are, with one in each lane, and how far it reaches along any direction. Both
// are measured from its own centre, so that they are small and lose little to rounding.
#if defined(UPRIGHT_CORES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPRIGHT_CORES_INL
#undef UPRIGHT_CORES_INL
#else
#define UPRIGHT_CORES_INL
#endif

#include <hwy/cache_control.h>

#include <span>

#include "collide/fast/choice-inl.hpp"
#include "collide/fast/xy-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE {

/// The compiler works out only those members that a question reads.
template <class F>
struct Edges {
    /// Of length 1, pointing out.
    Vecs<F> normal;
    /// Where the edge lies along its normal.
    F offset;
    /// Where it starts, going clockwise.
    Vecs<F> corner;
    Vecs<F> normal_before;

    /// Whether no other point of the core lies further along a direction than the corner does.
    [[nodiscard]] UPRIGHT_INLINE auto corner_faces(const Vecs<F>& direction) const {
        return And(normal_before.x * direction.y >= normal_before.y * direction.x,
                   direction.x * normal.y >= direction.y * normal.x);
    }
    /// The way and the gap along a step from the corner, if the corner faces it, or else along the normal.
    [[nodiscard]] UPRIGHT_INLINE Ways<F> prefer_corner(const Vecs<F>& step, F gap_along_normal) const {
        const auto faces = corner_faces(step);
        const F gap = length(step);
        return {select(faces, step / gap, normal), IfThenElse(faces, gap, gap_along_normal)};
    }
};

/// The core of a point or a circle.
struct Dot {};

/// The core of a rectangle or a box. That of a segment or a capsule is one with no height.
template <class F, bool Turned, bool Flat>
struct Oblong {
    Vecs<F> axis;
    /// Half its width and height.
    Vecs<F> half;
    /// If it is flat, the way from its centre to one end. This is known sooner than the axis, which needs a root.
    Vecs<F> arm;

    /// They run up, right, down and left, and then repeat. Up comes first so that it wins a tie.
    [[nodiscard]] UPRIGHT_INLINE Edges<F> edges(int /*first*/) const {
        Vecs<F> normal{repeated<F, 0, 1, 0, -1>(), repeated<F, -1, 0, 1, 0>()};
        Vecs<F> corner{half.x * repeated<F, -1, 1, 1, -1>(), half.y * repeated<F, -1, -1, 1, 1>()};
        if constexpr (Turned) {
            // Divisions are slow, so a line's x and y share one.
            const F mixed = Flat ? OddEven(arm.x, arm.y) / half.x : OddEven(axis.x, axis.y);
            const F other = Flat ? Shuffle2301(mixed) : OddEven(axis.y, axis.x);
            normal = {mixed * repeated<F, 1, 1, -1, -1>(), other * repeated<F, -1, 1, 1, -1>()};
            corner = Flat ? arm * repeated<F, -1, 1, 1, -1>() : turn(corner, axis);
        }
        return {normal, OddEven(half.x, half.y), corner, {normal.y, Neg(normal.x)}};
    }
    /// How far it reaches against a direction.
    [[nodiscard]] UPRIGHT_INLINE F reach_against(const Vecs<F>& direction) const {
        if constexpr (Flat) return Abs(dot(direction, arm));
        const Vecs<F> own = Turned ? turn_back(direction, axis) : direction;
        return Abs(own.x) * half.x + Abs(own.y) * half.y;
    }
    /// How far it reaches against a direction in even lanes, and along it in odd ones.
    [[nodiscard]] UPRIGHT_INLINE F reach_both_ways(const Vecs<F>& direction) const { return reach_against(direction); }
};

/// The core of a convex polygon. `Large` allows more than eight corners.
template <class F, bool Large, bool Turned = true>
struct Ring {
    Vecs<F> axis;
    const EdgeLanes* blocks;
    int block_count;

    UPRIGHT_INLINE explicit Ring(const Polygon& polygon)
        : axis(all<F>(PolygonLayout::axis(polygon))),
          blocks(Large ? PolygonLayout::lanes(polygon) : &PolygonLayout::first_lanes(polygon)),
          block_count(Large ? PolygonLayout::lane_blocks(polygon) : 1) {
        // These blocks lie apart from the polygon. Asking for all at once means one wait for memory, and not several.
        if constexpr (Large) {
            constexpr std::size_t cache_line = 64;
            const auto bytes = std::as_bytes(std::span(blocks, block_count));
            for (std::size_t place = 0; place < bytes.size(); place += cache_line) hwy::Prefetch(&bytes[place]);
        }
    }

    [[nodiscard]] UPRIGHT_INLINE int slots() const { return block_count * EdgeLanes::width; }
    [[nodiscard]] UPRIGHT_INLINE Edges<F> edges(int first) const {
        const EdgeLanes& block = blocks[first / EdgeLanes::width];
        const int lane = first % EdgeLanes::width;
        return {placed(block.normal_x[lane], block.normal_y[lane]), load_copied<F>(&block.offset[lane]),
                placed(block.x[lane], block.y[lane]), placed(block.before_x[lane], block.before_y[lane])};
    }
    [[nodiscard]] UPRIGHT_INLINE Vecs<F> placed(const float& first_x, const float& first_y) const {
        const Vecs<F> own{load_copied<F>(&first_x), load_copied<F>(&first_y)};
        return Turned ? turn(own, axis) : own;
    }
    [[nodiscard]] UPRIGHT_INLINE F reach_against(const Vecs<F>& direction) const {
        const Vecs<F> own = turn_back(direction, axis);
        F least = own.x * all<F>(blocks[0].x[0]) + own.y * all<F>(blocks[0].y[0]);
        for (int block = 0; block < block_count; ++block) {
            for (int i = Large ? 0 : 1; i < EdgeLanes::width; ++i)
                least = Min(least, own.x * all<F>(blocks[block].x[i]) + own.y * all<F>(blocks[block].y[i]));
        }
        return Neg(least);
    }
    [[nodiscard]] UPRIGHT_INLINE F reach_both_ways(const Vecs<F>& direction) const {
        const Vecs<F> own = turn_back(direction, axis);
        F most = all<F>(-infinity);
        for (int first = 0; first < slots(); first += lanes_in<F>) {
            const EdgeLanes& block = blocks[first / EdgeLanes::width];
            const int lane = first % EdgeLanes::width;
            const F along = dot<F>(own, {load_copied<F>(&block.x[lane]), load_copied<F>(&block.y[lane])}) *
                            repeated<F, -1, 1, -1, 1>();
            const F neighbours = Max(along, Neg(Shuffle2301(along)));
            most = first == 0 ? neighbours : Max(most, neighbours);
        }
        most = Max(most, Shuffle1032(most));
        if constexpr (lanes_in<F> == EdgeLanes::width) most = Max(most, SwapAdjacentBlocks(most));
        return most;
    }
};

/// From a shape's stored place to its core's centre, for a kind in which they differ.
template <class F, class Kind>
UPRIGHT_INLINE Vecs<F> centre_of(const Kind& shape) {
    if constexpr (corners_of<Kind> == 2) {
        return (all<F>(shape.b) - all<F>(shape.a)) * all<F>(0.5f);
    } else if constexpr (std::is_same_v<Kind, Rect>) {
        return all<F>(shape.size()) * all<F>(0.5f);
    } else {
        return all<F>(PolygonLayout::centre(shape));
    }
}

template <class F, bool Large, class Kind>
UPRIGHT_INLINE auto core_of(const Kind& shape) {
    if constexpr (corners_of<Kind> == 1) {
        return Dot{};
    } else if constexpr (corners_of<Kind> == 2) {
        const Vecs<F> arm = centre_of<F>(shape);
        return Oblong<F, true, true>{arm / length(arm), {length(arm), all<F>(0.f)}, {arm.x, arm.y}};
    } else if constexpr (std::is_same_v<Kind, Rect>) {
        return Oblong<F, false, false>{all<F>(Vec2{1, 0}), all<F>(shape.size()) * all<F>(0.5f)};
    } else if constexpr (std::is_same_v<Kind, Box>) {
        return Oblong<F, true, false>{all<F>(shape.axis()), all<F>(shape.size) * all<F>(0.5f)};
    } else {
        return Ring<F, Large>(shape);
    }
}

/// From the centre of one shape's core to that of another's.
template <class F, class A, class B>
UPRIGHT_INLINE Vecs<F> offset_between(const A& a, const B& b) {
    Vecs<F> offset = all<F>(place_of(b)) - all<F>(place_of(a));
    if constexpr (!is_centred<B>) offset = offset + centre_of<F>(b);
    if constexpr (!is_centred<A>) offset = offset - centre_of<F>(a);
    return offset;
}

}  // namespace upright::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
