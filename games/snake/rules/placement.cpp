#include "snake/rules/placement.hpp"

namespace upright::snake {
namespace {

constexpr int toadstool_steps_from_egg = 2;

bool vacant(const World& world, Cell cell) { return world.items().vacant(cell, world.terrain(), world.snakes()); }

/// Whether something solid here would cut nothing off, and make no dead end.
bool in_the_open(const World& world, Cell cell) {
    const Board& board = world.board();
    for (const Direction way : directions) {
        const Cell side = board.beside(cell, way);
        if (!board.size.contains(side)) continue;
        // It must keep two ways out when it has lost this one.
        if (board.ways_out(side) < 3) return false;
        for (const Cell near : {side, board.beside(side, turned(way, 1))}) {
            if (!board.size.contains(near)) continue;
            if (board.at(near).solid() || world.items()[near].kind == ItemKind::locked_egg) return false;
        }
    }
    return true;
}

bool clear_of_starts(const World& world, Cell cell) {
    const auto in_this_row = [&](const SnakeState& snake) { return snake.head().y == cell.y; };
    return clear_of_heads(world, cell) && std::ranges::none_of(world.snakes(), in_this_row);
}

bool suits_portal(const World& world, Cell cell) {
    return vacant(world, cell) && world.board().ways_out(cell) == std::ssize(directions) && in_the_open(world, cell) &&
           clear_of_starts(world, cell);
}

template <class Suits>
std::optional<Cell> pick(const World& world, Random& random, Suits suits) {
    FixedList<Cell, max_cells> candidates;
    for (const Cell cell : Cells(world.board().size)) {
        if (vacant(world, cell)) candidates.push_back(cell);
    }
    while (!candidates.empty()) {
        Cell& candidate = candidates[random.below(candidates.size())];
        if (suits(candidate)) return candidate;
        candidate = candidates.back();
        candidates.pop_back();
    }
    return std::nullopt;
}

}  // namespace

bool clear_of_heads(const World& world, Cell cell) {
    const Board& board = world.board();
    const int clearance = world.tuning().clearance;
    return std::ranges::none_of(world.snakes(), [&](const SnakeState& snake) {
        if (!snake.alive()) return false;
        // The tail may be about to become the head.
        if (world.has(Modifier::swap) && steps_between(cell, snake.body.back().cell) <= clearance) return true;
        // The way ahead may lead round the edge or through a portal.
        Cell ahead = snake.head();
        for (int i = 0; i < clearance && board.size.contains(ahead); ++i) {
            ahead = board.next(ahead, snake.turns.heading());
            if (ahead == cell) return true;
        }
        return steps_between(cell, snake.head()) <= clearance;
    });
}

bool suits_rock(const World& world, Cell cell) {
    return vacant(world, cell) && in_the_open(world, cell) && clear_of_heads(world, cell);
}

std::optional<Cell> place_pickup(const World& world, Random& random) {
    const auto no_dead_end = [&](Cell cell) { return world.board().ways_out(cell) >= 2; };
    std::optional<Cell> found =
        pick(world, random, [&](Cell cell) { return no_dead_end(cell) && clear_of_heads(world, cell); });
    if (!found) found = pick(world, random, no_dead_end);
    if (!found) found = pick(world, random, [](Cell) { return true; });
    return found;
}

std::optional<Cell> place_toadstool(const World& world, Cell egg, Random& random) {
    return pick(world, random, [&](Cell cell) {
        return steps_between(cell, egg) <= toadstool_steps_from_egg && clear_of_heads(world, cell);
    });
}

std::optional<Cell> place_rock(const World& world, Random& random) {
    return pick(world, random, [&](Cell cell) { return suits_rock(world, cell); });
}

std::optional<Cell> place_enemy(const World& world, Random& random) {
    return pick(world, random, [&](Cell cell) { return clear_of_starts(world, cell); });
}

std::optional<Cell> place_portal(const World& world, Random& random) {
    const Board& board = world.board();
    const int least_apart = (board.size.w + board.size.h) / 3;
    return pick(world, random, [&](Cell cell) {
        const Cell partner = board.mirrored(cell);
        return suits_portal(world, cell) && suits_portal(world, partner) && steps_between(cell, partner) >= least_apart;
    });
}

}  // namespace upright::snake
