// Whether a shot would reach a target, and how to take it.
#pragma once

#include "tanks/rules/battle.hpp"

namespace upright::tanks {

/// The way in which a projectile from `from` would reach the target through nothing but brick, within that range.
[[nodiscard]] std::optional<Direction> line_of_fire(const Battle& battle, Vec2 from, Rect target, float range);
/// Whether no wall stands between a point and a target that lies that way.
[[nodiscard]] bool in_plain_sight(const Battle& battle, Vec2 from, Direction way, Rect target);
/// Turns that way, without driving on once it has, and fires.
[[nodiscard]] Order face_and_fire(const Tank& tank, Direction way);

}  // namespace upright::tanks
