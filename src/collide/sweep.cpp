#include <upright/collide/contact.hpp>
#include <upright/collide/sweep.hpp>

#include "collide/pieces.hpp"

namespace upright {

void detail::find_impact(ShapeView fixed, ShapeView mover, Point offset, Point motion, Impact& first) {
    // A sharp corner that lands on a seam must find a flat surface there.
    const auto blunt = [](ShapeView shape) { return shape.as<Rect>() || shape.as<Circle>() || shape.as<Capsule>(); };
    const Path path{offset, motion, !blunt(mover) && !blunt(fixed), &first.time};
    any_pair(fixed, mover, path, [&](const Convex& fixed_piece, const Convex& mover_piece) {
        const std::optional<Impact> impact = next_impact(fixed_piece, mover_piece, motion);
        if (impact && impact->before(first)) first = *impact;
        return false;
    });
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

Hit sweep(ShapeView mover, Vec2 motion, ShapeView target) {
    if (const auto* polygon = target.as<Polygon>()) {
        if (mover.as<Vec2>()) return sweep(*mover.as<Vec2>(), motion, *polygon);
        if (mover.as<Circle>()) return sweep(*mover.as<Circle>(), motion, *polygon);
    }
    return detail::sweep_pieces(mover, motion, target);
}

Hit raycast(Vec2 from, Vec2 to, ShapeView target) { return sweep(from, to - from, target); }

}  // namespace upright
