#include "snake/rules/steering.hpp"

#include <upright/kit/graph_search.hpp>

namespace upright::snake {
namespace {

constexpr int headings = directions.size();

bool may_enter(Square square, Direction way) {
    return square.tile == Tile::arrow ? square.way() != opposite(way) : !square.solid();
}

bool may_leave(const Level& level, Cell cell, Direction heading, Direction way) {
    const Square under = level.board.at(cell);
    if (under.tile != Tile::ice && under.tile != Tile::arrow) return true;
    const Direction forced = under.tile == Tile::arrow ? under.way() : heading;
    // A peaceful snake turns where it is stopped, as it may be by a rock that rises.
    const bool stops = level.has(Modifier::walls) || !may_enter(level.board.at(level.board.next(cell, forced)), forced);
    if (level.has(Modifier::peaceful) && stops) return true;
    return way == forced || (level.has(Modifier::swap) && under.tile == Tile::ice && way == opposite(forced));
}

/// `board` is the level's, with some of its locks open.
CellMap<bool> search_cells(const Level& level, const Board& board) {
    CellMap<bool> reached;
    GraphSearch search;
    search.start(max_cells * headings);
    for (const Cell part : level.has(Modifier::swap) ? level.starts[0] : Start{level.starts[0][0]}) {
        search.add_start(index_of(part) * headings);
        if (level.has(Modifier::twin)) search.add_start(index_of(board.mirrored(part)) * headings);
    }
    while (const std::optional<int> state = search.next()) {
        const Cell cell = cell_at(*state / headings);
        reached[cell] = true;
        for (const Direction way : directions) {
            const Cell to = board.next(cell, way);
            if (may_leave(level, cell, static_cast<Direction>(*state % headings), way) &&
                may_enter(board.at(to), way)) {
                search.reach(index_of(to) * headings + static_cast<int>(way), 1);
            }
        }
    }
    return reached;
}

}  // namespace

CellMap<bool> reach_with_keys(Board& board, const CellMap<Item>& items, const std::function<CellMap<bool>()>& search) {
    CellMap<bool> reached = search();
    for (int pass = 0; pass < lock_shapes; ++pass) {
        std::array<bool, lock_shapes> held{};
        for (const Cell cell : Cells(board.size)) {
            if (reached[cell] && items[cell].kind == ItemKind::key) held[items[cell].shape] = true;
        }
        for (const Cell cell : Cells(board.size)) {
            if (board.at(cell).tile == Tile::lock && held[board.at(cell).variant]) board.squares[cell] = {};
        }
        reached = search();
    }
    return reached;
}

CellMap<bool> steerable_cells(const Level& level) {
    Board board = level.board;
    return reach_with_keys(board, level.items, [&] { return search_cells(level, board); });
}

}  // namespace upright::snake
