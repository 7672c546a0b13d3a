// Works out where each snake goes on the next beat, and which ones crash. It changes nothing.
#pragma once

#include "snake/rules/world.hpp"

namespace upright::snake {

/// There is one for each snake. That of a snake which is not moving does nothing.
using Moves = std::array<Move, max_snakes>;

/// The order of the snakes plays no part.
[[nodiscard]] Moves next_moves(const World& world);

}  // namespace upright::snake
