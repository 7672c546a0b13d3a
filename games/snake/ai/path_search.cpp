#include "snake/ai/path_search.hpp"

#include <upright/kit/graph_search.hpp>

namespace upright::snake {
namespace {

/// A snake has room to spare with twice its length and this many cells more.
constexpr int spare_cells = 40;
/// A snake keeps off a cell that floods within this many beats of its getting there.
constexpr int flood_margin = 2;
/// Ice leads somewhere else for each way that it is crossed, so the search has four places for each cell. The head has
/// a place of its own, since a path may come back to the cell that it started from.
constexpr int head_place = 4 * max_cells;

}  // namespace

PathSearch::PathSearch(const World& world, int snake) : world_(world), snake_(world.snakes()[snake]) {
    const auto is_twin = [&](const SnakeState& other) { return other.twin && other.owner == snake_.owner; };
    has_twin_ = std::ranges::any_of(world.snakes(), is_twin);
    if (world.has(Modifier::peaceful)) return;
    for (const SnakeState& other : world.snakes()) {
        if (!other.alive()) continue;
        for (int i = 0; i < other.length(); ++i) {
            clear_after_[other.body[i].cell] = other.length() - i + other.growing;
            own_body_[other.body[i].cell] = other.owner == snake_.owner;
        }
    }
}

/// Where the twin is when the snake makes this visit.
PathSearch::Visit PathSearch::mirrored(const Visit& visit) const {
    return {world_.board().mirrored(visit.cell), opposite(visit.way), visit.steps};
}

bool PathSearch::wanted(const Visit& visit) const {
    if (world_.goal_met()) return snake_.owner == 0 && world_.board().at(visit.cell).tile == Tile::burrow;
    const Item& item = world_.items()[visit.cell];
    if (item.kind == ItemKind::gold)
        return world_.beats() + visit.steps < item.appeared_on + world_.tuning().gold_beats;
    if (item.kind == ItemKind::key) return may_take_key(world_, snake_, item);
    return item.kind == ItemKind::egg;
}

bool PathSearch::open(const Visit& visit, Avoid avoid) const {
    const Terrain& terrain = world_.terrain();
    const int arrival = world_.beats() + visit.steps;
    if (avoid == Avoid::lasting_obstacles && terrain.board().at(visit.cell).tile == Tile::spikes) return true;
    if (!terrain.passable(visit.cell, visit.way, arrival - 1)) return false;
    const ItemKind item = world_.items()[visit.cell].kind;
    if (avoid == Avoid::lasting_obstacles) return item != ItemKind::locked_egg;
    if (world_.battle() && terrain.flood_beat(visit.cell) <= arrival + flood_margin) return false;
    if (is_deadly(item) || (avoid == Avoid::toadstools && item == ItemKind::toadstool)) return false;
    return clear_after_[visit.cell] <= visit.steps;
}

bool PathSearch::may_leave(const Visit& from, Direction way) const {
    const Square under = world_.board().at(from.cell);
    if (under.tile == Tile::arrow) return way == under.way();
    return under.tile == Tile::ice ? way == from.way : way != opposite(from.way);
}

/// Calls `arrive` for each cell, nearest first, until it returns true. Returns whether it did.
template <class Arrive>
bool PathSearch::search(std::optional<Direction> first, Avoid avoid, Arrive arrive) const {
    const Board& board = world_.board();
    thread_local GraphSearch search;
    thread_local std::array<Visit, head_place + 1> visits;
    search.start(head_place + 1);
    search.add_start(head_place);
    visits[head_place] = {snake_.head(), snake_.turns.heading()};
    while (const std::optional<int> current = search.next()) {
        const Visit from = visits[*current];
#pragma GCC unroll 4
        for (const Direction way : directions) {
            if (!may_leave(from, way) || (*current == head_place && first && way != *first)) continue;
            const Visit to{board.next(from.cell, way), way, from.steps + 1};
            if (!board.size.contains(to.cell)) continue;
            const int layer = board.at(to.cell).tile == Tile::ice ? static_cast<int>(way) : 0;
            const int place = layer * max_cells + index_of(to.cell);
            if (search.reached(place) || !open(to, avoid)) continue;
            if (has_twin_ && !open(mirrored(to), avoid)) continue;
            if (arrive(to)) return true;
            visits[place] = to;
            search.reach(place, 1);
        }
    }
    return false;
}

int PathSearch::distance(Direction first, Avoid avoid) const {
    int steps = 0;
    const bool found = search(first, avoid, [&](const Visit& visit) {
        steps = visit.steps;
        return wanted(visit) || (has_twin_ && wanted(mirrored(visit)));
    });
    return found ? steps : unlimited;
}

int PathSearch::room() const {
    int cells = 0;
    const bool safe = search(std::nullopt, Avoid::dangers, [&](const Visit& visit) {
        ++cells;
        const bool at_burrow = world_.goal_met() && wanted(visit);
        return at_burrow || own_body_[visit.cell] || cells > 2 * snake_.length() + spare_cells;
    });
    return safe ? unlimited : cells;
}

}  // namespace upright::snake
