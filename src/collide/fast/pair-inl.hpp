// Two convex shapes, and the gap between their cores. Along any direction their shadows leave a gap that is no more
// than the true one, and the widest of these is the true one. Only a few directions can be the widest: the normals of
// the edges, and the ways from the corners of one to the other. Where shapes overlap the gap is negative, and its
// direction is the shortest way out.
#if defined(UPRIGHT_PAIR_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPRIGHT_PAIR_INL
#undef UPRIGHT_PAIR_INL
#else
#define UPRIGHT_PAIR_INL
#endif

#include "collide/fast/choice-inl.hpp"
#include "collide/fast/cores-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE {

/// `A` has at least as many corners as `B`, and normals point from the first towards the second. `Large` allows
/// polygons of more than eight corners.
template <class A, class B, bool Large>
struct CorePair {
    static constexpr int block = std::is_same_v<A, Polygon> ? EdgeLanes::width : 4;
    using F = hn::Vec<hn::CappedTag<float, block>>;
    static constexpr int lanes = lanes_in<F>;

    static constexpr bool rounded = has_radius<A> || has_radius<B>;
    static constexpr bool second_is_dot = corners_of<B> == 1;
    /// The edges of a second rectangle would only repeat those of the first.
    static constexpr bool second_adds_edges = !second_is_dot && !are_rects<A, B>;
    static constexpr int most_slots = (Large ? EdgeLanes::most_corners : block) * (second_adds_edges ? 2 : 1);
    using Choices = Choice<F, most_slots>;

    const A& a;
    const B& b;
    decltype(core_of<F, Large>(a)) first;
    decltype(core_of<F, Large>(b)) second;
    Vecs<F> offset;
    /// The sum of both radii.
    F radius;

    UPRIGHT_INLINE CorePair(const A& a, const B& b)
        : a(a),
          b(b),
          first(core_of<F, Large>(a)),
          second(core_of<F, Large>(b)),
          offset(offset_between<F>(a, b)),
          radius(radii_of<F>(a, b)) {}

    [[nodiscard]] UPRIGHT_INLINE int first_slots() const { return Large ? block * blocks_of(a) : block; }
    [[nodiscard]] UPRIGHT_INLINE int slots() const {
        if constexpr (std::is_same_v<B, Polygon>) return first_slots() + (Large ? block * blocks_of(b) : block);
        return first_slots() + (second_adds_edges ? 4 : 0);
    }

    /// The gaps along the normals of some of the first core's edges.
    [[nodiscard]] UPRIGHT_INLINE F gaps_past(const Edges<F>& edges) const {
        if constexpr (are_rects<A, B>) {
            return gaps_between(a, b);
        } else if constexpr (second_is_dot) {
            return dot(edges.normal, offset) - edges.offset;
        } else {
            return dot(edges.normal, offset) - edges.offset - second.reach_against(edges.normal);
        }
    }
    /// The same for the second core's edges, whose slots follow those of the first.
    [[nodiscard]] UPRIGHT_INLINE Ways<F> past_second(int slot) const {
        const Edges<F> edges = second.edges(slot - first_slots());
        return {-edges.normal, Neg(dot(edges.normal, offset) + edges.offset + first.reach_against(edges.normal))};
    }
    /// Each is a single subtraction of two sides, and so exact where it is small.
    static UPRIGHT_INLINE F gaps_between(const Rect& own, const Rect& other) {
        const F near =
            OddEven(all<F>(own.x), all<F>(own.y)) + OddEven(all<F>(own.w), all<F>(own.h)) * repeated<F, 0, 1, 1, 0>();
        const F far = OddEven(all<F>(other.x), all<F>(other.y)) +
                      OddEven(all<F>(other.w), all<F>(other.h)) * repeated<F, 1, 0, 0, 1>();
        return (far - near) * repeated<F, -1, 1, 1, -1>();
    }

    /// The shortest steps from some points to the second core, which is a point or a line if there is a radius.
    [[nodiscard]] UPRIGHT_INLINE Vecs<F> steps_from(const Vecs<F>& points) const {
        if constexpr (second_is_dot) {
            return offset - points;
        } else {
            // Measured in arms, the line runs from -1 to 1.
            const Vecs<F>& arm = second.arm;
            const Vecs<F> own = turn_back(offset - points, arm) * (all<F>(1.f) / dot(arm, arm));
            return turn<F>({own.x - Min(Max(own.x, all<F>(-1.f)), all<F>(1.f)), own.y}, arm);
        }
    }

    /// Gives `tally.add` every direction that can have the widest gap. Without a radius, corners are left out, since
    /// they matter only once the shapes are apart. Where the gap is all but zero, the normal may be NaN.
    /// With a radius, the second core's edges matter only for how deep the cores overlap, which `Deep` asks for.
    template <bool Deep = true, class Tally>
    UPRIGHT_INLINE void find_gaps(Tally& tally) const {
        for (int slot = 0; slot < first_slots(); slot += lanes) {
            const Edges<F> edges = first.edges(slot);
            if constexpr (rounded) {
                tally.add(slot, edges.prefer_corner(steps_from(edges.corner), gaps_past(edges)));
            } else {
                tally.add(slot, Ways<F>{edges.normal, gaps_past(edges)});
            }
        }
        if constexpr (second_adds_edges && (Deep || !rounded)) {
            for (int slot = first_slots(); slot < slots(); slot += lanes) tally.add(slot, past_second(slot));
        }
    }
};

}  // namespace upright::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
