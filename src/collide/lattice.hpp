// A mask or a tile grid, as the cells of a mask laid over the plane. Those are a grid's whole tiles, and
// `any_piece`, `contains` and `overlaps` add the tiles that have other shapes.
#pragma once

#include "collide/pieces.hpp"
#include "collide/shaped_tiles.hpp"

namespace upright::detail {

/// The cells from `first` up to, but not including, `end`.
struct Run {
    int first = 0;
    int end = 0;
};

/// The lines between the columns, or between the rows.
struct Ruler {
    float origin;
    float step;
    int cells;

    /// In floats, as TileGrid::rect_of has it.
    [[nodiscard]] double line(int index) const { return origin + static_cast<float>(index) * step; }
    /// At least the cells that touch the stretch from `least` to `most`.
    [[nodiscard]] Run cells_near(double least, double most) const {
        const double margin = rounding_error(std::abs(origin) + static_cast<double>(step) * cells);
        const auto clamped = [&](double cell) {
            return static_cast<int>(std::min<double>(cells, std::max(0.0, cell)));
        };
        return {clamped((least - margin - origin) / step), clamped((most + margin - origin) / step + 1)};
    }
    /// The cell that holds a coordinate, or -1 or `cells`.
    [[nodiscard]] int cell_at(float coordinate) const;
};

/// The first run within `range` that is solid in both rows, which may be the same one. It is empty if there is none.
[[nodiscard]] Run solid_run(const Mask& cells, Run range, int row, int other_row);

struct Lattice {
    const Mask& cells;
    Ruler columns;
    Ruler rows;
    /// Null if every cell is clear or whole.
    const ShapedTiles* shapes = nullptr;

    explicit Lattice(const Mask& mask)
        : cells(mask), columns{mask.position.x, 1, mask.size().w}, rows{mask.position.y, 1, mask.size().h} {}
    explicit Lattice(const TileGrid& grid)
        : cells(grid.shapes_ ? grid.shapes_->whole() : grid.tiles()),
          columns{grid.position.x, grid.tile_size.x, grid.size().w},
          rows{grid.position.y, grid.tile_size.y, grid.size().h},
          shapes(grid.shapes_.get()) {}

    [[nodiscard]] Extent extent(Run across, Run down) const {
        return {{columns.line(across.first), rows.line(down.first)}, {columns.line(across.end), rows.line(down.end)}};
    }
    [[nodiscard]] Run rows_near(const Probe& probe) const;
    [[nodiscard]] Run columns_near(const Probe& probe, int row) const;
    [[nodiscard]] Run solid_run(Run range, int row, int other_row) const {
        return detail::solid_run(cells, range, row, other_row);
    }

    [[nodiscard]] bool any_piece(const Probe& probe, FunctionRef<bool(const Convex&)> visit) const;
    [[nodiscard]] bool contains(Vec2 point) const {
        const Cell cell{columns.cell_at(point.x), rows.cell_at(point.y)};
        return cells.solid(cell) || (shapes && shape_contains(cell, point));
    }
    [[nodiscard]] bool overlaps(Rect rect) const;

    /// Calls `visit` with the one-way pieces that the probe reaches, which `any_piece` leaves out.
    bool any_platform(const Probe& probe, FunctionRef<bool(const Convex&, Cell)> visit) const;

private:
    [[nodiscard]] bool shape_contains(Cell cell, Vec2 point) const;
    [[nodiscard]] bool any_shaped_piece(Run range, int row, FunctionRef<bool(const Convex&)> visit) const;
};

/// Whether a shape overlaps any part of a tile that is neither clear nor whole.
[[nodiscard]] bool overlaps_tile(const Lattice& lattice, Cell tile, ShapeView shape);

}  // namespace upright::detail
