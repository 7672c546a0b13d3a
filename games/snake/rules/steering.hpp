// Where a snake can really be steered, given that it cannot turn on ice and must follow arrows.
#pragma once

#include <functional>

#include "snake/rules/level.hpp"

namespace upright::snake {

/// Calls `search`, opens the board's locks whose keys it has reached, and so on. Gives the last cells reached.
[[nodiscard]] CellMap<bool> reach_with_keys(Board& board, const CellMap<Item>& items,
                                            const std::function<CellMap<bool>()>& search);

/// The cells that the player's head can enter, fetching keys on the way. It leaves bodies and enemies out of account,
/// so a cell that it lacks can surely not be reached.
[[nodiscard]] CellMap<bool> steerable_cells(const Level& level);

}  // namespace upright::snake
