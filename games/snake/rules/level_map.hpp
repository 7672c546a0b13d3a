// Reads and checks the map of a level file, in which each letter is a square.
#pragma once

#include <span>
#include <upright/data/text.hpp>

#include "snake/rules/level.hpp"

namespace upright::snake {

/// Fills in the board, the items and the starts of a level whose settings have been read. If it has no goal, the eggs
/// on the map become the goal. Throws Error, which points to `heading` for a fault of the map as a whole.
void read_map(const SourceText& heading, std::span<const SourceText> rows, Level& level);

}  // namespace upright::snake
