// A level's solid tiles as one shape, with no seams between them:
//
//     TileGrid walls(level, {16, 16}, [](Tile tile) { return tile == Tile::rock; });
//     move_and_slide(hero, velocity, walls);
//     walls.for_each_overlap(blast, [&](Cell tile) { walls.set(tile, false); });
#pragma once

#include <upright/collide/function_ref.hpp>
#include <upright/collide/mask.hpp>

namespace upright {

class TileGrid {
public:
    /// Its top-left corner.
    Vec2 position;
    Vec2 tile_size{1, 1};

    TileGrid() = default;
    /// Makes a grid with every tile clear. Throws Error for a side of more than Mask::max_side tiles.
    TileGrid(Size size, Vec2 tile_size) : tile_size(tile_size), tiles_(size) {}
    /// Makes a grid that is solid wherever `is_solid(value)` holds for a cell of the grid.
    template <class T, class Test>
    TileGrid(const Grid<T>& grid, Vec2 tile_size, Test is_solid) : tile_size(tile_size), tiles_(grid, is_solid) {}

    /// Its size in tiles.
    [[nodiscard]] Size size() const { return tiles_.size(); }
    /// Tiles off the grid are clear, and setting them does nothing.
    [[nodiscard]] bool solid(Cell tile) const { return tiles_.solid(tile); }
    void set(Cell tile, bool solid) { tiles_.set(tile, solid); }

    /// The tile that holds a point. A point off the grid gives a tile just off it.
    [[nodiscard]] Cell tile_at(Vec2 point) const;
    /// The area that a tile covers.
    [[nodiscard]] Rect rect_of(Cell tile) const {
        return {position + Vec2{tile.x * tile_size.x, tile.y * tile_size.y}, tile_size};
    }

    /// Calls `visit` once for each solid tile that a shape overlaps, row by row. It may edit the tile it is given.
    void for_each_overlap(ShapeView shape, FunctionRef<void(Cell)> visit) const;

    /// The tiles as a mask, with one pixel for each.
    [[nodiscard]] const Mask& tiles() const { return tiles_; }

    friend TileGrid operator+(TileGrid grid, Vec2 offset) {
        grid.position += offset;
        return grid;
    }
    friend bool operator==(const TileGrid&, const TileGrid&) = default;

private:
    Mask tiles_;
};

[[nodiscard]] inline Rect bounds(const TileGrid& grid) {
    return {grid.position, {grid.size().w * grid.tile_size.x, grid.size().h * grid.tile_size.y}};
}
[[nodiscard]] bool is_empty(const TileGrid& grid);

}  // namespace upright
