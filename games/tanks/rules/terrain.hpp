// The ground in play. Brick breaks in pieces, four to a cell.
#pragma once

#include "tanks/rules/stage.hpp"

namespace upright::tanks {

inline constexpr int piece_side = cell_side / 2;

[[nodiscard]] constexpr Rect cell_box(Cell cell, int cells = 1) {
    return {cell * cell_side, Cell{cells, cells} * cell_side};
}

class Terrain {
public:
    Terrain() = default;
    explicit Terrain(const Stage& stage);

    /// A cell off the field is steel. A cell is brick for as long as a piece of it stands.
    [[nodiscard]] Tile at(Cell cell) const { return tiles_.at(cell, Tile::steel); }
    [[nodiscard]] Tile under(Vec2 point) const { return at(cell_of(point / cell_side)); }
    /// The pieces of brick and steel, which stop tanks and projectiles.
    [[nodiscard]] const TileGrid& walls() const { return walls_; }
    /// Whether any cell of the box is of that kind.
    [[nodiscard]] bool has(Rect box, Tile tile) const;

    void build(Cell cell, Tile tile);
    /// Breaks the brick in the box, and perhaps the steel. Gives whether anything broke.
    bool smash(Rect box, bool steel_too = false);

private:
    Grid<Tile> tiles_{field_cells};
    TileGrid walls_{{field_cells.w * 2, field_cells.h * 2}, {piece_side, piece_side}};
};

}  // namespace upright::tanks
