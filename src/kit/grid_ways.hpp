// The eight ways out of a cell, and their costs, which PathGrid and FlowField share.
#pragma once

#include <array>
#include <upright/kit/graph_search.hpp>
#include <upright/kit/path_grid.hpp>

namespace upright::grid_ways {

/// The first four are straight. Diagonal 4 + n lies between way n and the next one clockwise.
inline constexpr std::array<Cell, 8> offsets{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

/// Whole numbers keep sums exact, and 17/12 is within 0.2% of the square root of two.
inline constexpr int diagonal_length = 17;
[[nodiscard]] constexpr int straight_length(const PathGridOptions& options) { return options.diagonals ? 12 : 1; }
[[nodiscard]] constexpr int length(int way, const PathGridOptions& options) {
    return way < 4 ? straight_length(options) : diagonal_length;
}

/// A search's memory is no part of a game's state, so that copies of the game stay small.
[[nodiscard]] GraphSearch& shared_search();

}  // namespace upright::grid_ways

namespace upright {

inline int PathGrid::neighbour(int index, int way) const {
    if (squares_[index].on_seam) return index_of(beside(cell_of(index), way));
    return index + index_of(grid_ways::offsets[way]);
}

}  // namespace upright
