#include <bit>
#include <limits>
#include <upright/kit/flow_field.hpp>

#include "kit/grid_ways.hpp"

namespace upright {

void FlowField::aim(const PathGrid& grid, std::span<const Cell> goals) {
    PathCells::operator=(grid);
    ways_.assign(size().area(), grid_ways::nowhere);
    GraphSearch& search = grid_ways::shared_search();
    search.start(size().area());
    for (const Cell goal : goals) {
        if (!grid.wall(goal)) search.add_start(index_of(goal));
    }
    // The search runs backwards, so a step costs what the cell that it comes from does.
    while (const std::optional<int> index = search.next()) {
        const PathGrid::Square square = grid.squares_[*index];
        for (unsigned exits = square.exits; exits != 0; exits &= exits - 1) {
            const int way = std::countr_zero(exits);
            const int other = grid.neighbour(*index, way);
            if (search.reach(other, square.cost * grid_ways::length(way, options())))
                ways_[other] = static_cast<std::uint8_t>(grid_ways::reverse(way));
        }
    }
    costs_.assign(search.costs().begin(), search.costs().end());
    for (int index = 0; index < size().area(); ++index) {
        if (grid.squares_[index].wall) lead_out_of_wall(grid, index);
    }
}

bool FlowField::reaches(Cell from) const { return contains(from) && costs_[index_of(from)] != GraphSearch::unreached; }

float FlowField::distance(Cell from) const {
    if (!reaches(from)) return std::numeric_limits<float>::infinity();
    return static_cast<float>(costs_[index_of(from)]) / static_cast<float>(grid_ways::straight_length(options()));
}

Cell FlowField::next(Cell from) const { return contains(from) ? beside(from, ways_[index_of(from)]) : from; }

Cell FlowField::direction(Cell from) const {
    return contains(from) ? grid_ways::offsets[ways_[index_of(from)]] : Cell{};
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

void FlowField::lead_out_of_wall(const PathGrid& grid, int index) {
    int least = GraphSearch::unreached;
    for (unsigned exits = grid.squares_[index].exits; exits != 0; exits &= exits - 1) {
        const int way = std::countr_zero(exits);
        const int cost = costs_[grid.neighbour(index, way)];
        if (cost >= least) continue;
        least = cost;
        ways_[index] = static_cast<std::uint8_t>(way);
    }
}

}  // namespace upright
