// How the computer drives. Enemies and versus bots use this inside the rules, so a change here is a change of rules.
#pragma once

#include "tanks.hpp"

namespace upright::tanks {

/// Where a tank wants to be.
struct Goal {
    Rect target;
    /// From how far it will shoot at the target. At 0 it wants to drive onto it.
    float range = 0;
    /// The steps that it would go round rather than shoot its way through one of brick.
    int brick_cost = 3;
};

/// The way in which a shell from `from` would reach the target through nothing but brick, within that range.
[[nodiscard]] std::optional<Direction> line_of_fire(const Tanks& game, Vec2 from, Rect target, float range);
/// Whether no wall stands between two points in a line.
[[nodiscard]] bool in_plain_sight(const Tanks& game, Vec2 from, Direction way, Rect target);
/// The next move towards the goal, firing at brick in the way. Routes go round other tanks, and back out of jams.
[[nodiscard]] Order travel(const Tanks& game, const Tank& tank, Route& route, const Goal& goal, Random& random);
/// Turns that way, without driving on once it has, and fires.
[[nodiscard]] Order face_and_fire(const Tank& tank, Direction way);

[[nodiscard]] Order enemy_order(const Tanks& game, Tank& tank, Random& random);
/// The best play that the computer knows, for a player's tank.
[[nodiscard]] Order ace_order(const Tanks& game, const Tank& tank, Route& route, Random& random);
/// An ace that now and then lets its mind wander, more so on an easy setting.
[[nodiscard]] Order duellist_order(const Tanks& game, Tank& tank, Random& random);

}  // namespace upright::tanks
