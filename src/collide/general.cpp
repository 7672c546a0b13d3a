#include <tuple>
#include <upright/collide/contact.hpp>
#include <upright/collide/overlap.hpp>
#include <upright/collide/sweep.hpp>

#include "collide/one_way.hpp"
#include "collide/pieces.hpp"

namespace upright {
namespace {

using detail::Push;

Push push_among_pieces(ShapeView a, ShapeView b) {
    // The search breaks ties as it meets them, so it must see the two in one order.
    const auto rank = [](ShapeView shape) {
        const Rect around = bounds(shape);
        return std::tuple(shape.kind(), around.y, around.x, around.w, around.h);
    };
    const bool swapped = rank(a) < rank(b);
    if (swapped) std::swap(a, b);
    const Push push = detail::escape(b, [&](const detail::Probe&, FunctionRef<void(ShapeView)> visit) { visit(a); });
    return {swapped ? detail::Point{} - push.normal : push.normal, push.depth};
}

}  // namespace

Contact detail::contact_of_pieces(ShapeView a, ShapeView b) {
    if (!overlaps(a, b)) return {};
    const std::optional<detail::Convex> first = detail::as_convex(a);
    const std::optional<detail::Convex> second = detail::as_convex(b);
    const Push push = first && second ? shortest_push(*first, *second) : push_among_pieces(a, b);
    return {push.normal.rounded(), std::max(std::numeric_limits<float>::min(), static_cast<float>(push.depth))};
}

bool detail::pieces_overlap(ShapeView a, ShapeView b) {
    if (is_empty(a) || is_empty(b)) return false;
    if (!detail::Probe{detail::extent_of(a)}.reaches(detail::extent_of(b))) return false;
    return detail::any_pair(a, b, {.seams = a.as<Segment>() || b.as<Segment>()},
                            [](const Convex& first, const Convex& second) { return overlap(first, second); });
}

void detail::find_impact(ShapeView fixed, ShapeView mover, Point offset, Point motion, Impact& first) {
    // A sharp corner that lands on a seam must find a flat surface there.
    const auto blunt = [](ShapeView shape) { return shape.as<Rect>() || shape.as<Circle>() || shape.as<Capsule>(); };
    const Path path{offset, motion, !blunt(mover) && !blunt(fixed), &first.time};
    any_pair(fixed, mover, path, [&](const Convex& fixed_piece, const Convex& mover_piece) {
        const std::optional<Impact> impact = next_impact(fixed_piece, mover_piece, motion);
        if (impact && impact->before(first)) first = *impact;
        return false;
    });
    find_tile_landing(fixed, mover, motion, first);
}

Hit detail::sweep_pieces(ShapeView mover, Vec2 motion, ShapeView target) {
    if (is_empty(mover) || is_empty(target) || is_empty(motion)) return {};
    const detail::Extent start = detail::extent_of(mover);
    if (!detail::Probe{start, motion}.reaches(detail::extent_of(target))) return {};

    // A shape that was moved up to a surface may be a rounding error inside it, and must still be able to leave.
    const Contact touch = contact(target, mover);
    const double error = detail::rounding_error(start.magnitude() + length(motion));
    if (touch && (touch.depth > error || motion == Vec2{})) return {touch.normal, 0, true};
    if (motion == Vec2{}) return {};

    detail::Impact first;
    find_impact(target, mover, Point(touch.normal) * (touch.depth + detail::rounding_error(touch.depth)), motion,
                first);
    if (first.time >= 1) return {};
    if (touch && first.time * length(motion) <= error) return {first.normal.rounded(), 0, true};
    constexpr float last_moment = 1 - 0x1p-24f;
    return {first.normal.rounded(), std::clamp(static_cast<float>(first.time), 0.f, last_moment)};
}

}  // namespace upright
