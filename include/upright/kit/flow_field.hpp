// The way from every cell of a grid to the nearest goal. One search then steers any number of walkers.
//
//     field.aim(grid, grid.cell_at(hero));
//     for (Enemy& enemy : enemies) enemy.position += field.direction_at(enemy.position) * speed;
//
// The field keeps no link to its grid, so aim it again when a wall or a goal has moved.
#pragma once

#include <upright/kit/path_grid.hpp>

namespace upright {

class FlowField : public PathCells {
public:
    /// It has no cells until it is aimed.
    FlowField() = default;
    FlowField(const PathGrid& grid, Cell goal) { aim(grid, goal); }
    FlowField(const PathGrid& grid, std::span<const Cell> goals) { aim(grid, goals); }

    /// Works the field out anew, in the memory that it has. A goal in a wall or off the grid is left out.
    void aim(const PathGrid& grid, std::span<const Cell> goals);
    void aim(const PathGrid& grid, Cell goal) { aim(grid, std::span(&goal, 1)); }

    /// Whether a path leads from the cell to a goal. It is false for a wall.
    [[nodiscard]] bool reaches(Cell from) const;
    /// The cost of that path, where a straight step into a plain cell is 1. It is infinite if there is none.
    [[nodiscard]] float distance(Cell from) const;
    /// The next cell on the way. A goal gives itself, and so does a cell with no path. What has got into a wall is led
    /// out of it, if a cell beside it has a path.
    [[nodiscard]] Cell next(Cell from) const;
    /// The step to that cell, which is -1, 0 or 1 on each axis, also round the edge.
    [[nodiscard]] Cell direction(Cell from) const;
    /// The direction, of length 1, from a point in the world to the middle of its next cell. It is zero in a goal, and
    /// where there is no path.
    [[nodiscard]] Vec2 direction_at(Vec2 point) const;
    /// The cells from there to a goal, with both ends. It is empty if there is no path.
    [[nodiscard]] std::vector<Cell> path(Cell from) const;

private:
    struct Sign {
        int cost;
        /// The index of the next cell.
        int next;
    };

    [[nodiscard]] int way_out_of_wall(const PathGrid& grid, int index) const;

    std::vector<Sign> signs_;
};

}  // namespace upright
