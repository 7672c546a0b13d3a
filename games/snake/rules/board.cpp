#include "snake/rules/board.hpp"

namespace upright::snake {

int Board::ways_out(Cell cell) const {
    return std::ranges::count_if(directions, [&](Direction way) { return !at(next(cell, way)).solid(); });
}

CellMap<bool> Board::reachable_from(Cell start) const {
    CellMap<bool> reached;
    FixedList<Cell, max_cells> queue;
    reached[start] = true;
    queue.push_back(start);
    for (int i = 0; i < queue.size(); ++i) {
        for (const Direction way : directions) {
            const Cell to = next(queue[i], way);
            if (at(to).solid() || reached[to]) continue;
            reached[to] = true;
            queue.push_back(to);
        }
    }
    return reached;
}

}  // namespace upright::snake
