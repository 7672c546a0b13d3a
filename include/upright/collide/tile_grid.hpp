// A level's solid tiles as one shape, with no seams between them:
//
//     TileGrid walls(level, {16, 16}, [](Tile tile) { return tile == Tile::rock; });
//     move_and_slide(hero, velocity, walls);
//     walls.for_each_overlap(blast, [&](Cell tile) { walls.set(tile, false); });
//
// A tile may also be a slope, a half, a one-way platform or any other TileShape. Copies share their tiles until one is
// edited.
#pragma once

#include <upright/collide/function_ref.hpp>
#include <upright/collide/mask.hpp>
#include <upright/collide/tile_shape.hpp>

namespace upright {

namespace detail {
struct Lattice;
class ShapedTiles;
}  // namespace detail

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
    /// Makes a grid in which each tile has the TileShape that `shape_of(value)` returns.
    template <class T, class Choice>
    requires std::is_invocable_r_v<TileShape, Choice, const T&> TileGrid(const Grid<T>& grid, Vec2 tile_size,
                                                                         Choice shape_of)
        : TileGrid(grid.size(), tile_size) {
        for (const Cell cell : Cells(size())) set(cell, shape_of(grid[cell]));
    }

    /// Its size in tiles.
    [[nodiscard]] Size size() const { return tiles_.size(); }
    /// Whether a tile has any shape. Tiles off the grid are clear, and setting them does nothing.
    [[nodiscard]] bool solid(Cell tile) const { return tiles_.solid(tile); }
    /// Makes a tile whole or clear.
    void set(Cell tile, bool solid);
    void set(Cell tile, const TileShape& shape);
    [[nodiscard]] TileShape shape(Cell tile) const;

    /// The tile that holds a point. A point off the grid gives a tile just off it.
    [[nodiscard]] Cell tile_at(Vec2 point) const;
    /// The area that a tile covers.
    [[nodiscard]] Rect rect_of(Cell tile) const {
        return {position + Vec2{tile.x * tile_size.x, tile.y * tile_size.y}, tile_size};
    }

    /// Calls `visit` once for each solid tile that a shape overlaps, row by row. It may edit the tile it is given.
    /// One-way tiles count here by their area, so that a blast finds them too.
    void for_each_overlap(ShapeView shape, FunctionRef<void(Cell)> visit) const;

    /// The tiles as a mask, with a solid pixel for each that has any shape.
    [[nodiscard]] const Mask& tiles() const { return tiles_; }

    friend TileGrid operator+(TileGrid grid, Vec2 offset) {
        grid.position += offset;
        return grid;
    }
    friend bool operator==(const TileGrid& a, const TileGrid& b);

private:
    friend struct detail::Lattice;

    detail::ShapedTiles& own_shapes();

    Mask tiles_;
    /// Null until a tile is neither clear nor whole.
    std::shared_ptr<detail::ShapedTiles> shapes_;
};

[[nodiscard]] inline Rect bounds(const TileGrid& grid) {
    return {grid.position, {grid.size().w * grid.tile_size.x, grid.size().h * grid.tile_size.y}};
}
[[nodiscard]] bool is_empty(const TileGrid& grid);

}  // namespace upright
