#include <bit>
#include <cstdlib>
#include <limits>
#include <upright/kit/flow_field.hpp>

#include "kit/grid_ways.hpp"

namespace upright {

void FlowField::aim(const PathGrid& grid, std::span<const Cell> goals) {
    PathCells::operator=(grid);
    GraphSearch& search = grid_ways::shared_search();
    search.start(size().area());
    for (const Cell goal : goals) {
        if (!grid.wall(goal)) search.add_start(index_of(goal));
    }
    const int width = size().w;
    const int straight = grid_ways::straight_length(options());
    // The search runs backwards, so a step costs what the cell that it comes from does.
    while (const std::optional<int> index = search.next()) {
        const PathGrid::Square square = grid.squares_[*index];
#pragma GCC unroll 8
        for (int way = 0; way < 8; ++way) {
            if ((square.exits >> way & 1) == 0) continue;
            const Cell step = grid_ways::offsets[way];
            const int other = square.on_seam ? grid.neighbour(*index, way) : *index + step.y * width + step.x;
            search.reach(other, square.cost * (way < 4 ? straight : grid_ways::diagonal_length));
        }
    }
    const int count = size().area();
    signs_.resize(count);
    for (int index = 0; index < count; ++index) signs_[index] = {search.cost(index), search.came_from(index)};
    for (int index = 0; index < count; ++index) {
        if (grid.squares_[index].wall) signs_[index].next = way_out_of_wall(grid, index);
    }
}

bool FlowField::reaches(Cell from) const {
    return contains(from) && signs_[index_of(from)].cost != GraphSearch::unreached;
}

float FlowField::distance(Cell from) const {
    if (!reaches(from)) return std::numeric_limits<float>::infinity();
    return static_cast<float>(signs_[index_of(from)].cost) / static_cast<float>(grid_ways::straight_length(options()));
}

Cell FlowField::next(Cell from) const { return contains(from) ? cell_of(signs_[index_of(from)].next) : from; }

Cell FlowField::direction(Cell from) const {
    // A longer jump goes round the edge, and so the other way.
    const auto step = [](int jump) { return std::abs(jump) > 1 ? -jump / std::abs(jump) : jump; };
    const Cell jump = next(from) - from;
    return {step(jump.x), step(jump.y)};
}

Vec2 FlowField::direction_at(Vec2 point) const {
    const Cell cell = cell_at(point);
    const Cell step = direction(cell);
    return step == Cell{} ? Vec2{} : normalized(center_of(cell + step) - point);
}

std::vector<Cell> FlowField::path(Cell from) const {
    if (!reaches(next(from))) return {};
    std::vector<Cell> cells{from};
    while (direction(cells.back()) != Cell{}) cells.push_back(next(cells.back()));
    return cells;
}

int FlowField::way_out_of_wall(const PathGrid& grid, int index) const {
    int best = index;
    for (unsigned exits = grid.squares_[index].exits; exits != 0; exits &= exits - 1) {
        const int other = grid.neighbour(index, std::countr_zero(exits));
        if (signs_[other].cost < signs_[best].cost) best = other;
    }
    return best;
}

}  // namespace upright
