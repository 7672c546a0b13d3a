// Where a map's cells lie, whether they are squares, diamonds or hexagons:
//
//     const MapGrid& grid = map.grid();
//     const Cell under_pointer = grid.cell_at(tick.pointer().position);
//     const Vec2 place = grid.center_of(under_pointer);
//     for (const Cell next : grid.neighbours_of(under_pointer)) ...
//
// Cells are numbered as in Tiled. Pixels are counted from the top-left corner of the rectangle that holds the map.
#pragma once

#include <cstdint>
#include <upright/collide/function_ref.hpp>
#include <upright/math/rect.hpp>
#include <vector>

namespace upright {

/// How a map arranges its cells, as set in Tiled's map properties.
struct MapLayout {
    enum class Orientation : std::uint8_t { orthogonal, isometric, staggered, hexagonal, oblique };

    Orientation orientation = Orientation::orthogonal;
    /// In a staggered or hexagonal map, every other row is shifted. With this, columns are.
    bool staggers_columns = false;
    /// Whether the even rows or columns are the shifted ones.
    bool staggers_even = false;
    /// The length in pixels of a hexagon's upright or level side.
    int side_length = 0;
    /// In an oblique map, how far each row is shifted across, and each column down.
    Cell skew;

    friend bool operator==(const MapLayout&, const MapLayout&) = default;
};

class MapGrid {
public:
    /// Throws Error if cells of that size cannot be arranged so.
    MapGrid(Size size, Size tile_size, const MapLayout& layout = {});

    [[nodiscard]] bool is_orthogonal() const { return layout_.orientation == MapLayout::Orientation::orthogonal; }
    /// The size of the rectangle that holds all of the cells.
    [[nodiscard]] Size pixel_size() const;

    /// The cell that holds a point. A point off the map gives a cell off it.
    [[nodiscard]] Cell cell_at(Vec2 point) const;
    [[nodiscard]] Vec2 center_of(Cell cell) const;
    /// A cell's four or six corners.
    [[nodiscard]] std::vector<Vec2> outline_of(Cell cell) const;
    /// The four or six cells that share a side with it, without those that are off the map.
    [[nodiscard]] std::vector<Cell> neighbours_of(Cell cell) const;

    /// Where the bottom-left corner of a tile's picture stands.
    [[nodiscard]] Cell foot_of(Cell cell) const;
    /// Visits, from back to front, at least every cell whose `foot_of` is in the area. In an orthogonal or oblique map,
    /// rows and columns are taken in the directions given.
    void each_foot_in(Rect area, bool right_to_left, bool bottom_to_top, FunctionRef<void(Cell)> visit) const;

private:
    [[nodiscard]] bool is_staggered() const { return line_step_ != 0; }
    [[nodiscard]] int shift_of(int line) const;
    [[nodiscard]] Cell staggered_corner(Cell cell) const;
    [[nodiscard]] Cell staggered_cell_at(Vec2 point) const;
    void each_staggered(Rect area, FunctionRef<void(Cell)> visit) const;
    void each_isometric(Rect area, FunctionRef<void(Cell)> visit) const;
    [[nodiscard]] Vec2 corner_of(Cell cell) const;

    Size size_;
    Size tile_size_;
    MapLayout layout_;

    // Unless they are staggered, cells are parallelograms: these give the first corner of cell (0, 0), and its sides.
    Vec2 start_;
    Vec2 across_;
    Vec2 down_;

    // A line is a staggered row or column. These are measured as if it were a row.
    /// A cell's length along its line.
    int cell_length_ = 0;
    /// How far a cell's tip reaches in between the cells of the line before.
    int tip_ = 0;
    /// From one line to the next.
    int line_step_ = 0;
};

}  // namespace upright
