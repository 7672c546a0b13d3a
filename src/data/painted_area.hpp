// The part of an infinite Tiled map that is painted. Tiled measures it in squares of 16 cells, whatever size of chunk
// it saves.
#pragma once

#include <algorithm>
#include <optional>
#include <upright/math/grid.hpp>

namespace upright {

class PaintedArea {
public:
    /// Takes in the cells of a patch that are not 0.
    template <class Tile>
    void add(Cell corner, const Grid<Tile>& tiles) {
        for (const Cell cell : Cells(tiles.size())) {
            if (tiles[cell] == 0) continue;
            Cell chunk = corner + cell;
            chunk -= {wrap(chunk.x, chunk_side), wrap(chunk.y, chunk_side)};
            if (!least_) least_ = most_ = chunk;
            least_ = {std::min(least_->x, chunk.x), std::min(least_->y, chunk.y)};
            most_ = {std::max(most_.x, chunk.x), std::max(most_.y, chunk.y)};
        }
    }

    [[nodiscard]] Cell origin() const { return least_.value_or(Cell{}); }
    /// One cell, if nothing is painted.
    [[nodiscard]] Size size() const {
        return least_ ? Size{most_.x - least_->x + chunk_side, most_.y - least_->y + chunk_side} : Size{1, 1};
    }

private:
    static constexpr int chunk_side = 16;

    /// The corners of the first and last chunks.
    std::optional<Cell> least_;
    Cell most_;
};

}  // namespace upright
