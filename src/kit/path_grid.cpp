#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <upright/error.hpp>
#include <upright/kit/path_grid.hpp>

#include "kit/grid_ways.hpp"

namespace upright {
namespace {

/// Rounds down, and puts NaN and huge numbers far off any grid.
int whole_cells(float cells) {
    constexpr float far = 1 << 24;
    return static_cast<int>(std::floor(cells > -far ? std::min(cells, far) : -far));
}

}  // namespace

GraphSearch& grid_ways::shared_search() {
    thread_local GraphSearch search;
    return search;
}

PathCells::PathCells(Size size, const PathGridOptions& options)
    : size_{std::max(size.w, 0), std::max(size.h, 0)}, options_(options) {}

Cell PathCells::cell_at(Vec2 point) const {
    const Vec2 inside = point - options_.origin;
    return {whole_cells(inside.x / options_.tile.w), whole_cells(inside.y / options_.tile.h)};
}

Vec2 PathCells::center_of(Cell cell) const {
    return options_.origin + Vec2((cell.x + 0.5f) * options_.tile.w, (cell.y + 0.5f) * options_.tile.h);
}

std::vector<Vec2> PathCells::centers_of(std::span<const Cell> cells) const {
    std::vector<Vec2> centers;
    centers.reserve(cells.size());
    for (const Cell cell : cells) centers.push_back(center_of(cell));
    return centers;
}

Cell PathCells::beside(Cell cell, int way) const {
    const Cell to = cell + grid_ways::offsets[way];
    return options_.wraps && !contains(to) ? Cell{wrap(to.x, size_.w), wrap(to.y, size_.h)} : to;
}

PathGrid::PathGrid(Size size, const PathGridOptions& options) : PathCells(size, options) {
    if (size.w > most_side || size.h > most_side) {
        throw Error(fmt::format("a PathGrid can have up to {0} x {0} cells, but this one has {1} x {2}", most_side,
                                size.w, size.h));
    }
    if (options.tile.w < 1 || options.tile.h < 1) {
        throw Error(fmt::format("a PathGrid's tile must be at least 1 x 1, but this one is {} x {}", options.tile.w,
                                options.tile.h));
    }
    squares_.assign(this->size().area(), {.exits = static_cast<std::uint8_t>(options.diagonals ? 0xff : 0x0f)});
    for (const Cell cell : Cells(this->size())) {
        if (cell.x > 0 && cell.y > 0 && cell.x < size.w - 1 && cell.y < size.h - 1) continue;
        squares_[index_of(cell)].on_seam = options.wraps;
        update_exits(cell);
    }
}

void PathGrid::set_wall(Cell cell, bool wall) {
    if (!contains(cell) || squares_[index_of(cell)].wall == wall) return;
    squares_[index_of(cell)].wall = wall;
    for (int way = 0; way < (options().diagonals ? 8 : 4); ++way) {
        if (const Cell other = beside(cell, way); contains(other)) update_exits(other);
    }
}

void PathGrid::set_cost(Cell cell, int cost) {
    if (cost < 1 || cost > most_cost) {
        throw Error(fmt::format("cell {}, {} must cost from 1 to {}, not {}; set_wall closes a cell", cell.x, cell.y,
                                most_cost, cost));
    }
    if (contains(cell)) squares_[index_of(cell)].cost = static_cast<std::uint8_t>(cost);
}

std::vector<Cell> PathGrid::path(Cell from, Cell to) const {
    std::vector<Cell> cells;
    find_path(from, to, cells);
    return cells;
}

bool PathGrid::find_path(Cell from, Cell to, std::vector<Cell>& path) const { return search(from, to, false, path); }

std::vector<Cell> PathGrid::path_towards(Cell from, Cell to) const {
    std::vector<Cell> cells;
    if (!contains(from)) return cells;
    search(from, {std::clamp(to.x, 0, size().w - 1), std::clamp(to.y, 0, size().h - 1)}, true, cells);
    return cells;
}

void PathGrid::update_exits(Cell cell) {
    int exits = 0;
    for (int way = 0; way < 4; ++way) {
        if (!wall(beside(cell, way))) exits |= 1 << way;
    }
    for (int way = 0; options().diagonals && way < 4; ++way) {
        const int sides = 1 << way | 1 << (way + 1) % 4;
        if ((exits & sides) == sides && !wall(beside(cell, 4 + way))) exits |= 16 << way;
    }
    squares_[index_of(cell)].exits = static_cast<std::uint8_t>(exits);
}

/// The columns and rows between two cells, by the shorter way if the grid wraps.
Cell PathGrid::gap(Cell from, Cell to) const {
    const Cell direct{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    if (!options().wraps) return direct;
    return {std::min(direct.x, size().w - direct.x), std::min(direct.y, size().h - direct.y)};
}

/// This is A*. If it `settles`, the nearest cell to `to` will do.
bool PathGrid::search(Cell from, Cell to, bool settles, std::vector<Cell>& path) const {
    path.clear();
    if (!contains(from) || (!settles && wall(to))) return false;
    const int straight = grid_ways::straight_length(options());
    const int diagonal_saving = options().diagonals ? 2 * straight - grid_ways::diagonal_length : 0;
    const auto least_cost = [&](Cell cell) {
        const Cell left = gap(cell, to);
        return (left.x + left.y) * straight - std::min(left.x, left.y) * diagonal_saving;
    };
    const int least_from_start = least_cost(from);

    // Of equally good cells the newest is furthest on, so open ground is crossed without a look to the sides.
    GraphSearch& search = grid_ways::shared_search();
    search.start(size().area(), GraphSearch::Ties::newest_first);
    search.add_start(index_of(from));
    Cell nearest = from;
    int least_gap = least_from_start;
    while (const std::optional<int> index = search.next()) {
        const Cell cell = cell_of(*index);
        if (least_cost(cell) < least_gap) {
            nearest = cell;
            least_gap = least_cost(cell);
        }
        if (cell == to) break;
        for (unsigned exits = squares_[*index].exits; exits != 0; exits &= exits - 1) {
            const int way = std::countr_zero(exits);
            const Cell next = beside(cell, way);
            const int cost = squares_[index_of(next)].cost * grid_ways::length(way, options());
            if (search.cost(index_of(next)) - cost <= search.cost(*index)) continue;
            search.reach(index_of(next), cost, least_cost(next) - least_from_start);
        }
    }
    if (nearest != to && !settles) return false;

    int index = index_of(nearest);
    path.resize(search.steps_to(index) + 1);
    for (Cell& cell : path) {
        cell = cell_of(index);
        index = search.came_from(index);
    }
    std::ranges::reverse(path);
    return true;
}

}  // namespace upright
