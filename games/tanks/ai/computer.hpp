// How the computer drives. The rules call this for enemies and for the bots of versus, so a change to what it decides
// is a change of rules, which stored replays will notice.
#pragma once

#include "tanks/rules/battle.hpp"

namespace upright::tanks {

/// For an enemy or a boss. It is in enemies.cpp.
[[nodiscard]] Order enemy_order(const Battle& battle, const Tank& tank, Route& route, Random& random);

/// The best play that the computer knows for a player's tank. It does not see projectiles that are younger than
/// `reaction` ticks. It is in players.cpp, as is the next.
[[nodiscard]] Order expert_order(const Battle& battle, const Tank& tank, Route& route, Random& random,
                                 int reaction = 0);
/// An expert whose attention lapses now and then, and more often on an easy setting.
[[nodiscard]] Order versus_bot_order(const Battle& battle, const Tank& tank, Route& route, Random& random);

/// The game's Driver.
[[nodiscard]] inline Order computer_order(const Battle& battle, const Tank& tank, Route& route, Random& random) {
    return tank.is_player() ? versus_bot_order(battle, tank, route, random) : enemy_order(battle, tank, route, random);
}

}  // namespace upright::tanks
