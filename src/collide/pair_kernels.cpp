// Quick answers for common pairs, with one edge or row in each vector lane. Those in floats know how far their rounding
// can reach, and leave a case that close to the general code. So yes and no are as exact as they are there.
#include <bit>
#include <upright/collide/overlap.hpp>

#include "collide/layouts.hpp"
#include "collide/pieces.hpp"
#include "math/highway_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "collide/pair_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "math/highway_wasm.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int width = EdgeLanes::width;
constexpr hn::CappedTag<float, width> floats;
constexpr hn::RebindToSigned<decltype(floats)> integers;
constexpr int lanes = hn::MaxLanes(floats);

/// What a few roundings, and the bits that `numbered` takes, can add up to: as a part of the lengths involved.
constexpr float rounding = 0x1p-20f;

using Floats = hn::Vec<decltype(floats)>;

HWY_INLINE float span_of(Vec2 v) { return std::abs(v.x) + std::abs(v.y); }
HWY_INLINE float least_of(Floats values) { return GetLane(MinOfLanes(floats, values)); }

/// With each lane's number in its lowest bits, so that the least value tells where it came from.
HWY_INLINE Floats numbered(Floats values, int first) {
    return BitCast(floats, Or(AndNot(Set(integers, 2 * width - 1), BitCast(integers, values)), Iota(integers, first)));
}
HWY_INLINE int number_in(float value) { return std::bit_cast<int>(value) & (2 * width - 1); }

/// Some of a polygon's edges, seen from a point.
struct Edges {
    /// From the point to each edge's first corner.
    Floats x;
    Floats y;
    Floats normal_x;
    Floats normal_y;

    HWY_INLINE Edges(const EdgeLanes& polygon, int first, Vec2 from)
        : x(Sub(LoadU(floats, polygon.x.data() + first), Set(floats, from.x))),
          y(Sub(LoadU(floats, polygon.y.data() + first), Set(floats, from.y))),
          normal_x(LoadU(floats, polygon.normal_x.data() + first)),
          normal_y(LoadU(floats, polygon.normal_y.data() + first)) {}

    [[nodiscard]] HWY_INLINE Floats outwards(Floats dx, Floats dy) const {
        return Add(Mul(normal_x, dx), Mul(normal_y, dy));
    }
    [[nodiscard]] HWY_INLINE Floats outwards(Vec2 v) const { return outwards(Set(floats, v.x), Set(floats, v.y)); }
    [[nodiscard]] HWY_INLINE Floats along(Floats dx, Floats dy) const {
        return Sub(Mul(normal_x, dy), Mul(normal_y, dx));
    }
    /// How far the point is inside each edge.
    [[nodiscard]] HWY_INLINE Floats depth() const { return outwards(x, y); }
};

/// How far `other` reaches past each of those edges of `own`.
HWY_INLINE Floats reach_past(const EdgeLanes& own, int first, const EdgeLanes& other, Vec2 offset) {
    const Edges edges(own, first, offset);
    // The other's first corner is its anchor.
    Floats deepest = Zero(floats);
    for (int corner = 1; corner < other.count; ++corner)
        deepest = Min(deepest, edges.outwards({other.x[corner], other.y[corner]}));
    return Sub(edges.depth(), deepest);
}

/// The least reach past any edge of either, numbered; or NaN if rounding leaves its sign in doubt.
HWY_INLINE float least_reach(const EdgeLanes& a, const EdgeLanes& b, float* reaches) {
    const Vec2 offset = b.anchor - a.anchor;
    Floats least = Inf(floats);
    for (int first = 0; first < width; first += lanes) {
        const Floats past_a = reach_past(a, first, b, offset);
        const Floats past_b = reach_past(b, first, a, -offset);
        StoreU(past_a, floats, reaches + first);
        StoreU(past_b, floats, reaches + width + first);
        least = Min(least, Min(numbered(past_a, first), numbered(past_b, width + first)));
    }
    const float error = rounding * (a.reach + b.reach + span_of(offset)) + 0x1p-21f * span_of(a.anchor);
    const float reach = least_of(least);
    return std::abs(reach) > error ? reach : std::numeric_limits<float>::quiet_NaN();
}

bool polygons_overlap(const Polygon& a, const Polygon& b) {
    float reaches[2 * width];
    const float reach = least_reach(PolygonLayout::lanes(a), PolygonLayout::lanes(b), reaches);
    return HWY_UNLIKELY(std::isnan(reach)) ? pieces_overlap(a, b) : reach > 0;
}

Contact polygon_contact(const Polygon& a, const Polygon& b) {
    float reaches[2 * width];
    const float reach = least_reach(PolygonLayout::lanes(a), PolygonLayout::lanes(b), reaches);
    if (HWY_UNLIKELY(std::isnan(reach))) return contact_of_pieces(a, b);
    const int number = number_in(reach);
    const EdgeLanes& owner = PolygonLayout::lanes(number < width ? a : b);
    const Vec2 normal{owner.normal_x[number % width], owner.normal_y[number % width]};
    const float touching = unless_negative(reach, 1);
    return {normal * (touching * std::array{1.f, -1.f}[number / width]), reaches[number] * touching};
}

HWY_INLINE float path_error(const EdgeLanes& polygon, Vec2 start, Vec2 motion, float radius) {
    return rounding * (polygon.reach + span_of(start) + span_of(motion) + radius) + 0x1p-21f * span_of(polygon.anchor);
}

template <class Lanes>
HWY_INLINE unsigned bits_of(Lanes mask) {
    std::uint8_t bits[8];
    StoreMaskBits(floats, mask, bits);
    return bits[0];
}

Hit ray_at_polygon(const Vec2& from, Vec2 motion, const Polygon& target) {
    const EdgeLanes& polygon = PolygonLayout::lanes(target);
    const Vec2 start = from - polygon.anchor;
    const float error = path_error(polygon, start, motion, 0);
    // A bit for each corner or edge.
    unsigned on_left = 0;
    unsigned clear_of_line = 0;
    unsigned outside_at_start = 0;
    unsigned inside_at_end = 0;
    unsigned clear_at_end = 0;
    float times[width];
    for (int first = 0; first < width; first += lanes) {
        const Edges edges(polygon, first, start);
        const Floats side = Sub(Mul(edges.x, Set(floats, motion.y)), Mul(edges.y, Set(floats, motion.x)));
        const Floats rate = edges.outwards(motion);
        const Floats end_depth = Sub(edges.depth(), rate);
        StoreU(Div(edges.depth(), rate), floats, times + first);
        on_left |= bits_of(Gt(side, Zero(floats))) << first;
        clear_of_line |= bits_of(Gt(Abs(side), Set(floats, error * span_of(motion)))) << first;
        outside_at_start |= bits_of(Lt(edges.depth(), Set(floats, -error))) << first;
        inside_at_end |= bits_of(And(Gt(end_depth, Zero(floats)), Lt(edges.depth(), Zero(floats)))) << first;
        clear_at_end |= bits_of(Gt(Abs(end_depth), Set(floats, error))) << first;
    }
    if (HWY_UNLIKELY((clear_of_line & clear_at_end) != (1U << width) - 1 || outside_at_start == 0)) {
        return sweep_pieces(from, motion, target);
    }
    // The line goes in through the edge that leads from a corner on its right to one on its left.
    const unsigned next_on_left = on_left >> 1 | (on_left & 1) << (polygon.count - 1);
    const unsigned entered = ~on_left & next_on_left & inside_at_end & ((1U << polygon.count) - 1);
    const int edge = std::countr_zero(entered | 1U << width) % width;
    const float verdict = static_cast<float>(static_cast<int>(entered) - 1);
    const float hits = unless_negative(verdict, 1);
    return {Vec2(polygon.normal_x[edge], polygon.normal_y[edge]) * hits,
            unless_negative(verdict, times[edge]) + (1 - hits)};
}

Hit circle_at_polygon(const Circle& mover, Vec2 motion, const Polygon& target) {
    const EdgeLanes& polygon = PolygonLayout::lanes(target);
    const Vec2 start = mover.center - polygon.anchor;
    const float speed = length(motion);
    const float error = path_error(polygon, start, motion, mover.radius);
    const Floats radius = Set(floats, mover.radius);
    const float per_radius = 1 / mover.radius;
    const Vec2 heading = motion / speed;
    const Floats way_x = Set(floats, heading.x);
    const Floats way_y = Set(floats, heading.y);
    const Floats never = Set(floats, 2 * speed);

    // Distances along the path, at which it meets each edge and then each corner.
    float distances[2 * width];
    Floats nearest = never;
    Floats doubt = Inf(floats);
    int edges_outside = 0;
    for (int first = 0; first < width; first += lanes) {
        const Edges edges(polygon, first, start);
        const Floats edge_length = LoadU(floats, polygon.length.data() + first);
        const Floats gap = Neg(Add(edges.depth(), radius));
        const Floats closing = Neg(edges.outwards(way_x, way_y));
        const Floats to_edge = Div(gap, closing);
        const Floats place = Neg(edges.along(edges.x, edges.y));
        const Floats landing = Add(place, Mul(edges.along(way_x, way_y), to_edge));
        const auto meets_edge = And(And(Gt(closing, Zero(floats)), Gt(gap, Zero(floats))),
                                    And(Ge(landing, Zero(floats)), Le(landing, edge_length)));

        const Floats ahead = Add(Mul(edges.x, way_x), Mul(edges.y, way_y));
        const Floats aside = Abs(Sub(Mul(edges.x, way_y), Mul(edges.y, way_x)));
        const Floats to_corner = Sub(ahead, Sqrt(Max(Mul(Sub(radius, aside), Add(radius, aside)), Zero(floats))));
        const auto meets_corner = And(Lt(aside, radius), Gt(ahead, Zero(floats)));

        const Floats edge = IfThenElse(meets_edge, Min(to_edge, never), never);
        const Floats corner = IfThenElse(meets_corner, to_corner, never);
        StoreU(edge, floats, distances + first);
        StoreU(corner, floats, distances + width + first);
        nearest = Min(nearest, Min(numbered(edge, first), numbered(corner, width + first)));

        // It may start inside or touching, graze a corner, or end just touching.
        const Floats beyond = Max(Max(Neg(place), Sub(place, edge_length)), Zero(floats));
        const Floats start_squared = Add(Mul(edges.depth(), edges.depth()), Mul(beyond, beyond));
        const Floats short_by = Sub(ahead, Set(floats, speed));
        const Floats end_squared = Add(Mul(short_by, short_by), Mul(aside, aside));
        const Floats squares = Min(Sub(start_squared, Mul(radius, radius)), Abs(Sub(end_squared, Mul(radius, radius))));
        const Floats lengths = Min(Abs(Sub(aside, radius)), Abs(Sub(gap, Mul(closing, Set(floats, speed)))));
        doubt = Min(doubt, Min(lengths, Mul(squares, Set(floats, per_radius / 4))));
        edges_outside += static_cast<int>(CountTrue(floats, Lt(edges.depth(), Zero(floats))));
    }
    if (HWY_UNLIKELY(!(least_of(doubt) > error && edges_outside > 0 && speed > error && mover.radius > 1024 * error))) {
        return sweep_pieces(mover, motion, target);
    }
    const int number = number_in(least_of(nearest));
    const int index = number % width;
    const float way = distances[number];
    const float hits = unless_negative(speed - way, 1);
    const Vec2 normals[2]{{polygon.normal_x[index], polygon.normal_y[index]},
                          (start + heading * way - Vec2(polygon.x[index], polygon.y[index])) * per_radius};
    return {normals[number / width] * hits, way / speed * hits + (1 - hits)};
}

/// Whether two strips share a pixel, with b's `across` to the right of a's: less than a strip's width either way.
HWY_INLINE bool strips_meet(const std::uint32_t* a, const std::uint32_t* b, int across, int height) {
    constexpr hn::CappedTag<std::uint32_t, MaskLayout::spare_rows> rows;
    // From std::max, g++ makes a branch that is mispredicted half the time.
    const int a_shift = (std::abs(across) + across) / 2;
    const int b_shift = a_shift - across;
    auto shared = Zero(rows);
    // The clear rows after a strip stand in for a loop's tail.
    for (int block = 0; block < height; block += MaskLayout::spare_rows) {
        for (int y = 0; y < MaskLayout::spare_rows; y += hn::MaxLanes(rows)) {
            shared = OrAnd(shared, ShiftRightSame(LoadU(rows, a + block + y), a_shift),
                           ShiftRightSame(LoadU(rows, b + block + y), b_shift));
        }
    }
    return !AllTrue(rows, Eq(shared, Zero(rows)));
}

/// With b's corner that many whole pixels from a's.
HWY_INLINE bool pixels_meet(const Mask& a, int own, const Mask& b, int other, Cell offset) {
    const int top = std::max(offset.y, 0);
    const int across = offset.x + (other - own) * MaskLayout::strip_width;
    return std::abs(across) < MaskLayout::strip_width &&
           strips_meet(MaskLayout::strip(a, own) + top, MaskLayout::strip(b, other) + top - offset.y, across,
                       std::min(a.size().h, offset.y + b.size().h) - top);
}

HWY_NOINLINE bool any_masks_overlap(const Mask& a, const Mask& b) {
    constexpr int step = MaskLayout::strip_width;
    const Point offset = Point(b.position) - a.position;
    if (!(offset.x < a.size().w && offset.y < a.size().h && -offset.x < b.size().w && -offset.y < b.size().h))
        return false;
    // Between whole places, each pixel lies across its neighbours too.
    for (auto y = static_cast<int>(std::floor(offset.y)); y < offset.y + 1; ++y) {
        for (auto x = static_cast<int>(std::floor(offset.x)); x < offset.x + 1; ++x) {
            for (int own = std::max(x, 0) / step; own < MaskLayout::strips(a) && own * step < x + b.size().w; ++own) {
                const int first = std::max(own * step - x, 0) / step;
                for (int other = first; other < std::min(first + 2, MaskLayout::strips(b)); ++other) {
                    if (pixels_meet(a, own, b, other, {x, y})) return true;
                }
            }
        }
    }
    return false;
}

bool masks_overlap(const Mask& a, const Mask& b) {
    const Vec2 offset = b.position - a.position;
    const bool narrow = static_cast<unsigned>((a.size().w - 1) | (b.size().w - 1)) < MaskLayout::strip_width;
    if (narrow && span_of(offset) < Mask::max_side) {
        const Cell whole{static_cast<int>(offset.x), static_cast<int>(offset.y)};
        if (HWY_LIKELY(Vec2(whole) == offset && a.position + offset == b.position))
            return pixels_meet(a, 0, b, 0, whole);
    }
    return any_masks_overlap(a, b);
}

}  // namespace
}  // namespace upright::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upright {
namespace detail {

HWY_EXPORT(polygons_overlap);
HWY_EXPORT(polygon_contact);
HWY_EXPORT(ray_at_polygon);
HWY_EXPORT(circle_at_polygon);
HWY_EXPORT(masks_overlap);

}  // namespace detail

using namespace detail;

bool overlaps(const Polygon& a, const Polygon& b) {
    if (PolygonLayout::lanes(a).count == 0 || PolygonLayout::lanes(b).count == 0) return pieces_overlap(a, b);
    return HWY_DYNAMIC_DISPATCH(polygons_overlap)(a, b);
}

Contact contact(const Polygon& a, const Polygon& b) {
    if (PolygonLayout::lanes(a).count == 0 || PolygonLayout::lanes(b).count == 0) return contact_of_pieces(a, b);
    return HWY_DYNAMIC_DISPATCH(polygon_contact)(a, b);
}

Hit sweep(const Vec2& mover, Vec2 motion, const Polygon& target) {
    if (PolygonLayout::lanes(target).count == 0) return sweep_pieces(mover, motion, target);
    return HWY_DYNAMIC_DISPATCH(ray_at_polygon)(mover, motion, target);
}

Hit sweep(const Circle& mover, Vec2 motion, const Polygon& target) {
    if (PolygonLayout::lanes(target).count == 0) return sweep_pieces(mover, motion, target);
    return HWY_DYNAMIC_DISPATCH(circle_at_polygon)(mover, motion, target);
}

bool overlaps(const Mask& a, const Mask& b) { return HWY_DYNAMIC_DISPATCH(masks_overlap)(a, b); }

}  // namespace upright
#endif
