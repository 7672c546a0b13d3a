// The answers for any two shapes, from those for their convex pieces.
#include <tuple>
#include <upright/collide/overlap.hpp>

#include "collide/difference.hpp"
#include "collide/one_way.hpp"
#include "collide/parting.hpp"

namespace upright::detail {
namespace {

Push exact_push(ShapeView a, ShapeView b, Fit fit = {}) {
    const std::optional<Convex> first = as_convex(a);
    const std::optional<Convex> second = as_convex(b);
    if (first && second) return shortest_push(*first, *second);

    // Ties are broken by direction, so the search must see the two in one order.
    const auto rank = [](ShapeView shape) {
        const Rect around = bounds(shape);
        return std::tuple(around.y, around.x, around.w, around.h);
    };
    const bool swapped = a.kind() != b.kind() ? a.kind() < b.kind() : rank(a) < rank(b);
    if (swapped) std::swap(a, b);
    const auto only_a = [&](const Probe& /*probe*/, FunctionRef<void(ShapeView)> visit) { visit(a); };
    const Push push = escape(b, only_a, fit);
    return {swapped ? Point{} - push.normal : push.normal, push.depth};
}

Contact contact_from(ShapeView a, ShapeView b, Push push) {
    return parting_contact(a, b, push, [&](double margin) { return exact_push(a, b, {margin}); });
}

/// How far a sweep starts inside its target. Stored replays count on two circles being measured in floats.
Push push_at_start(ShapeView mover, ShapeView target) {
    if (mover.as<Circle>() && target.as<Circle>()) {
        const Circle a = *target.as<Circle>();
        const Circle b = *mover.as<Circle>();
        const float apart = length(b.center - a.center);
        const float depth = a.radius + b.radius - apart;
        if (std::min({depth, apart, a.radius, b.radius}) > (a.radius + b.radius) * 0x1p-20f)
            return {(b.center - a.center) / apart, depth};
    }
    return exact_push(target, mover, {.as_rounded = true});
}

/// A shape that was moved up to a surface may be a rounding error inside it, and must still be able to leave. The fast
/// path's rounding also grows with a convex target's size, except between two rectangles.
double forgiven_depth(ShapeView mover, double magnitude, ShapeView target) {
    const auto* polygon = target.as<Polygon>();
    const bool convex = !target.as<Mask>() && !target.as<TileGrid>() && (!polygon || polygon->is_convex());
    if (!convex || (mover.as<Rect>() && target.as<Rect>())) return rounding_error(magnitude);
    const Rect around = bounds(target);
    return rounding_error(std::max<double>(magnitude, std::max(around.w, around.h) / 2));
}

/// The move that frees a mover which starts a rounding error inside its target. A thin mover gets it only on its way
/// out: sliding along just inside, it may be in a seam.
Point start_of(ShapeView mover, Vec2 motion, ShapeView target, Contact touch, double error) {
    const bool by_lean_alone = (is_thin(mover) || is_thin(target)) && touch.depth <= error * 0x1p-16;
    if (by_lean_alone || (is_thin(mover) && dot(Point(touch.normal), motion) <= 0)) return {};
    return Point(touch.normal) * (touch.depth + rounding_error(touch.depth));
}

/// The normal for a thin shape that meets a corner. Its lean picks one face, and the opposite lean shows the other.
Point normal_at_corner(ShapeView mover, Point offset, Point motion, ShapeView target, const Impact& first) {
    constexpr double same_time = 1e-10;
    Impact other;
    find_impact(target, mover, offset, motion, other, -1);
    if (std::abs(other.time - first.time) > same_time || other.time >= 1 || other.normal == first.normal)
        return first.normal;
    const int lean = is_thin(mover) ? 1 : -1;
    const bool sticks_out = leaning_side(motion, lean) * cross(motion, first.normal - other.normal) > 0;
    // From a nook, only the normal halfway between its faces sends a bounce back into the open.
    return sticks_out ? gentler(first.normal, other.normal, motion) : unit(first.normal + other.normal);
}

}  // namespace

bool pieces_overlap(ShapeView a, ShapeView b) {
    if (is_empty(a) || is_empty(b)) return false;
    const auto is_simple = [](ShapeView shape) {
        return !shape.as<Polygon>() && !shape.as<Mask>() && !shape.as<TileGrid>();
    };
    if (is_simple(a) && is_simple(b)) return overlap(*as_convex(a), *as_convex(b));
    if (extent_of(a).within(extent_of(b)).is_empty()) return false;
    return any_pair(a, b, {}, [](const Convex& first, const Convex& second) { return overlap(first, second); });
}

Contact contact_of_pieces(ShapeView a, ShapeView b) {
    if (!overlaps(a, b)) return {};
    return contact_from(a, b, exact_push(a, b));
}

void find_impact(ShapeView fixed, ShapeView mover, Point offset, Point motion, Impact& first, int hand) {
    // A sharp corner that lands on a seam must find a flat surface there. A thin shape leans to one side of it.
    const auto is_sharp = [](ShapeView shape) {
        return !shape.as<Rect>() && !shape.as<Circle>() && !shape.as<Capsule>() && !is_thin(shape);
    };
    const Path path{offset, motion, is_sharp(mover) && is_sharp(fixed), &first.time};
    any_pair(fixed, mover, path, [&](const Convex& fixed_piece, const Convex& mover_piece) {
        const std::optional<Impact> impact = next_impact(fixed_piece, moved(mover_piece, offset), motion, hand);
        if (impact && impact->before(first)) first = *impact;
        return false;
    });
    find_tile_landing(fixed, mover, motion, first);
}

Hit sweep_pieces(ShapeView mover, Vec2 motion, ShapeView target) {
    if (is_empty(mover) || is_empty(target) || is_empty(motion)) return {};
    const Extent start = extent_of(mover);
    if (!Probe{start, motion}.reaches(extent_of(target))) return {};

    const double error = forgiven_depth(mover, start.magnitude() + length(motion), target);
    Contact touch;
    if (overlaps(target, mover)) {
        const Push push = push_at_start(mover, target);
        touch = rounded(push);
        // Stored replays count on a rectangle that is in two faces of a mask being inside it, however slightly.
        const bool in_nook = mover.as<Rect>() && target.as<Mask>() && touch.normal.x != 0 && touch.normal.y != 0;
        if (touch.depth > error || in_nook || motion == Vec2{}) {
            const bool anew = mover.as<Rect>() || target.as<Rect>() || (as_convex(target) && as_convex(mover));
            return {(anew ? contact(target, mover) : contact_from(target, mover, push)).normal, 0, true};
        }
    }
    if (motion == Vec2{}) return {};

    const Point offset = start_of(mover, motion, target, touch, error);
    Impact first;
    find_impact(target, mover, offset, motion, first);
    if (first.time >= 1) return {};
    if (first.corner && first.lag != Point{}) first.normal = normal_at_corner(mover, offset, motion, target, first);
    if (first.tangent) first.normal = Point{} - unit(motion);
    if (touch && first.time * length(motion) <= error) return {first.normal.rounded(), 0, true};
    constexpr float last_moment = 1 - 0x1p-24f;
    return {first.normal.rounded(), std::clamp(static_cast<float>(first.time), 0.f, last_moment)};
}

}  // namespace upright::detail
