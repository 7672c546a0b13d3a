// A grid of walls and costs, and the cheapest path across it. Many walkers with one goal share a FlowField instead.
//
//     PathGrid grid(map.solid(), {.tile = {16, 16}, .diagonals = true});
//     grid.set_cost(swamp, 4);
//     const std::vector<Cell> path = grid.path(grid.cell_at(hero), door);
#pragma once

#include <cstdint>
#include <span>
#include <upright/math/grid.hpp>
#include <vector>

namespace upright {

struct PathGridOptions {
    /// The size of a cell in pixels.
    Size tile{16, 16};
    /// Allows eight ways in place of four. A diagonal step costs 17/12 as much, and never cuts the corner of a wall.
    bool diagonals = false;
    /// Joins each edge to the opposite one.
    bool wraps = false;
    /// Where the grid's top-left corner is in the world.
    Vec2 origin{};
};

/// Where a grid's cells lie in the world. PathGrid and FlowField both have these functions.
class PathCells {
public:
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool contains(Cell cell) const { return size_.contains(cell); }
    /// The cell that holds a point, which may be off the grid.
    [[nodiscard]] Cell cell_at(Vec2 point) const;
    /// The middle of a cell, in pixels.
    [[nodiscard]] Vec2 center_of(Cell cell) const;
    /// The middles of a path's cells, as a MeasuredPath or a polyline takes them.
    [[nodiscard]] std::vector<Vec2> centers_of(std::span<const Cell> cells) const;

protected:
    PathCells() = default;
    PathCells(Size size, const PathGridOptions& options);

    [[nodiscard]] const PathGridOptions& options() const { return options_; }
    [[nodiscard]] int index_of(Cell cell) const { return cell.y * size_.w + cell.x; }
    [[nodiscard]] Cell cell_of(int index) const { return {index % size_.w, index / size_.w}; }
    /// Where one of the eight ways leads, round the edge if the grid wraps.
    [[nodiscard]] Cell beside(Cell cell, int way) const;

private:
    Size size_;
    PathGridOptions options_;
};

class PathGrid : public PathCells {
public:
    static constexpr int most_side = 4096;
    static constexpr int most_cost = 255;

    PathGrid() = default;
    /// Every cell is open and costs 1. Throws Error if a side is over `most_side`, or the tile has no size.
    explicit PathGrid(Size size, const PathGridOptions& options = {});
    /// Has a wall wherever `walls` is not zero, as in `TileMap::solid()`.
    template <class T>
    explicit PathGrid(const Grid<T>& walls, const PathGridOptions& options = {}) : PathGrid(walls.size(), options) {
        for (const Cell cell : Cells(size())) set_wall(cell, walls[cell] != T{});
    }

    /// Builds or removes a wall. The cell keeps its cost. A cell off the grid is ignored.
    void set_wall(Cell cell, bool wall = true);
    /// Sets the cost of stepping into a cell. Throws Error unless it is from 1 to `most_cost`.
    void set_cost(Cell cell, int cost);
    /// Everything off the grid is wall.
    [[nodiscard]] bool wall(Cell cell) const { return !contains(cell) || squares_[index_of(cell)].wall; }
    [[nodiscard]] int cost(Cell cell) const { return contains(cell) ? squares_[index_of(cell)].cost : 1; }

    /// The cheapest path, with both of its ends, or an empty one if there is none. It may start in a wall, but never
    /// enters one.
    [[nodiscard]] std::vector<Cell> path(Cell from, Cell to) const;
    /// The same into a list whose memory is used again. It says whether there is a path.
    bool find_path(Cell from, Cell to, std::vector<Cell>& path) const;
    /// If `to` cannot be reached, this leads to the nearest cell that can, as a click on a wall should.
    [[nodiscard]] std::vector<Cell> path_towards(Cell from, Cell to) const;

private:
    friend class FlowField;

    struct Square {
        std::uint8_t cost = 1;
        /// One bit for each way in which a step may leave it.
        std::uint8_t exits = 0;
        bool wall = false;
        /// Whether a step from it may go round the edge.
        bool on_seam = false;
    };

    void update_exits(Cell cell);
    [[nodiscard]] int neighbour(int index, int way) const;
    [[nodiscard]] Cell gap(Cell from, Cell to) const;
    bool search(Cell from, Cell to, bool settles, std::vector<Cell>& path) const;

    std::vector<Square> squares_;
};

}  // namespace upright
