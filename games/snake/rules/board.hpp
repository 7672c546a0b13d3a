// The grid of squares, and where a step across it leads.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <upright/math/direction.hpp>

#include "snake/rules/containers.hpp"

namespace upright::snake {

/// The tiles from `portal` on are solid. A step passes through a portal, but never ends on one.
enum class Tile : std::uint8_t { floor, path, ice, arrow, spikes, burrow, portal, wall, rock, water, lock };

struct Square {
    Tile tile = Tile::floor;
    /// An arrow's direction, a portal's pair, a lock's shape, or which of the two groups of spikes this is in.
    std::uint8_t variant = 0;

    [[nodiscard]] bool solid() const { return tile >= Tile::portal; }
    [[nodiscard]] Direction way() const { return static_cast<Direction>(variant); }
};

struct Board {
    Size size;
    bool wraps = false;
    CellMap<Square> squares;
    std::array<std::array<Cell, 2>, portal_pairs> portals{};

    /// A wall for any cell off the board.
    [[nodiscard]] Square at(Cell cell) const { return size.contains(cell) ? squares[cell] : Square{Tile::wall}; }
    /// Where one step leads, round the edge and through a portal.
    [[nodiscard]] Cell next(Cell from, Direction way) const {
        const Cell to = beside(from, way);
        if (at(to).tile != Tile::portal) return to;
        const auto& pair = portals[squares[to].variant];
        return beside(pair[0] == to ? pair[1] : pair[0], way);
    }
    /// The neighbouring cell, round the edge but not through a portal.
    [[nodiscard]] Cell beside(Cell from, Direction way) const {
        const Cell to = from + offset(way);
        return wraps && !size.contains(to) ? Cell{wrap(to.x, size.w), wrap(to.y, size.h)} : to;
    }
    /// The cell that half a turn of the board puts here.
    [[nodiscard]] Cell mirrored(Cell cell) const { return {size.w - 1 - cell.x, size.h - 1 - cell.y}; }
    /// How many steps from this cell meet nothing solid.
    [[nodiscard]] int ways_out(Cell cell) const;
    [[nodiscard]] CellMap<bool> reachable_from(Cell start) const;
};

/// The distance along rows and columns, whatever is in the way.
[[nodiscard]] inline int steps_between(Cell a, Cell b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

}  // namespace upright::snake
