#include "snake/rules/board.hpp"

#include <upright/kit/graph_search.hpp>

namespace upright::snake {

int Board::ways_out(Cell cell) const {
    return std::ranges::count_if(directions, [&](Direction way) { return !at(next(cell, way)).solid(); });
}

CellMap<bool> Board::reachable_from(Cell start) const {
    CellMap<bool> reached;
    thread_local GraphSearch search;
    search.start(max_cells);
    search.add_start(index_of(start));
    while (const std::optional<int> place = search.next()) {
        reached[cell_at(*place)] = true;
        for (const Direction way : directions) {
            const Cell to = next(cell_at(*place), way);
            if (!at(to).solid()) search.reach(index_of(to), 1);
        }
    }
    return reached;
}

}  // namespace upright::snake
