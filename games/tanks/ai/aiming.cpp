#include "tanks/ai/aiming.hpp"

namespace upright::tanks {
namespace {

/// A projectile's path from a point to the near side of a target.
Rect lane_to(Vec2 from, Direction way, Rect target) {
    const Vec2 forward = offset(way);
    const float gap = std::max(dot(target.center() - from, forward) - target.w / 2, 1.f);
    return Rect::around(from + forward * (gap / 2), horizontal(way) ? Vec2(gap, 4) : Vec2(4, gap));
}

}  // namespace

std::optional<Direction> line_of_fire(const Battle& battle, Vec2 from, Rect target, float range) {
    const Vec2 gap = target.center() - from;
    const bool across = std::abs(gap.x) > std::abs(gap.y);
    if (std::abs(across ? gap.y : gap.x) > target.w / 2 || std::abs(across ? gap.x : gap.y) > range)
        return std::nullopt;
    const Direction way =
        across ? (gap.x < 0 ? Direction::left : Direction::right) : (gap.y < 0 ? Direction::up : Direction::down);
    const Rect lane = lane_to(from, way, target);
    const Rect base = battle.base().box();
    if (battle.terrain().has(lane, Tile::steel) || (target != base && overlaps(lane, base))) return std::nullopt;
    return way;
}

bool in_plain_sight(const Battle& battle, Vec2 from, Direction way, Rect target) {
    return !overlaps(battle.terrain().walls(), lane_to(from, way, target));
}

Order face_and_fire(const Tank& tank, Direction way) {
    return {.way = tank.heading == way ? std::nullopt : std::optional(way), .fire = true};
}

}  // namespace upright::tanks
