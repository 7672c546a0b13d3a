// Chooses fair cells for the things that appear on the board. Each choice is random among the vacant cells that suit,
// and is empty if there are none. Nothing here changes the world.
#pragma once

#include "snake/rules/world.hpp"

namespace upright::snake {

/// Whether every snake would have time to avoid something that appeared here.
[[nodiscard]] bool clear_of_heads(const World& world, Cell cell);
/// Whether a rock here would be clear of the heads, cut nothing off and make no dead end.
[[nodiscard]] bool suits_rock(const World& world, Cell cell);

/// For an egg or a key. It is out of dead ends and clear of the heads, for as long as the board has such a cell.
[[nodiscard]] std::optional<Cell> place_pickup(const World& world, Random& random);
[[nodiscard]] std::optional<Cell> place_toadstool(const World& world, Cell egg, Random& random);
[[nodiscard]] std::optional<Cell> place_rock(const World& world, Random& random);
/// For the start of a level. It is not in the row of any snake's head.
[[nodiscard]] std::optional<Cell> place_enemy(const World& world, Random& random);
/// The mirrored cell suits a portal too, and is far from this one.
[[nodiscard]] std::optional<Cell> place_portal(const World& world, Random& random);

}  // namespace upright::snake
