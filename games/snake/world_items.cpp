// What appears on the board, and what wanders about on it.
#include <cstdlib>

#include "world.hpp"

namespace upright::snake {
namespace {

int steps_between(Cell a, Cell b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

}  // namespace

void World::survey() {
    reachable_ = board.reachable_from(snakes[0].head());
    room_ = std::ranges::count(reachable_, true);
}

bool World::vacant(Cell cell) const {
    return board.at(cell).tile == Tile::floor && reachable_[cell] && items[cell].thing == Thing::none &&
           !holds_body(cell);
}

bool World::clear_of_heads(Cell cell) const {
    return std::ranges::none_of(snakes, [&](const Serpent& snake) {
        if (!snake.alive()) return false;
        if (has(Modifier::swap) && steps_between(cell, snake.body.back().cell) <= tuning_.clearance) return true;
        Cell ahead = snake.head();
        for (int i = 0; i < tuning_.clearance && board.size.contains(ahead); ++i) {
            ahead = board.next(ahead, snake.turns.heading());
            if (ahead == cell) return true;
        }
        return steps_between(cell, snake.head()) <= tuning_.clearance;
    });
}

/// Whether something solid here would cut nothing off, and make no dead end.
bool World::in_the_open(Cell cell) const {
    for (const Direction way : directions) {
        const Cell side = board.beside(cell, way);
        if (!board.size.contains(side)) continue;
        if (board.ways_out(side) < 3) return false;
        for (const Cell near : {side, board.beside(side, turned(way, 1))}) {
            if (!board.size.contains(near)) continue;
            if (board.at(near).solid() || items[near].thing == Thing::locked_egg) return false;
        }
    }
    return true;
}

template <class Suits>
std::optional<Cell> World::pick(Random& random, Suits suits) const {
    FixedList<Cell, max_cells> candidates;
    for (const Cell cell : Cells(board.size)) {
        if (vacant(cell)) candidates.push_back(cell);
    }
    while (!candidates.empty()) {
        Cell& candidate = candidates[random.below(candidates.size())];
        if (suits(candidate)) return candidate;
        candidate = candidates.back();
        candidates.pop_back();
    }
    return std::nullopt;
}

std::optional<Cell> World::pick_nest(Random& random) const {
    const auto through_way = [&](Cell cell) { return board.ways_out(cell) >= 2; };
    const auto nest = pick(random, [&](Cell cell) { return through_way(cell) && clear_of_heads(cell); });
    if (nest) return nest;
    const auto close_by = pick(random, through_way);
    return close_by ? close_by : pick(random, [](Cell) { return true; });
}

int World::count(Thing thing) const { return std::ranges::count(items, thing, &Item::thing); }

std::optional<Cell> World::oldest(Thing thing) const {
    std::optional<Cell> found;
    for (const Cell cell : Cells(board.size)) {
        if (items[cell].thing == thing && (!found || items[cell].born < items[*found].born)) found = cell;
    }
    return found;
}

void World::scatter(Random& random) {
    const auto off_the_start = [&](Cell cell) {
        return clear_of_heads(cell) &&
               std::ranges::none_of(snakes, [&](const Serpent& snake) { return snake.head().y == cell.y; });
    };
    if (has(Modifier::portals) && std::ranges::count(board.squares, Tile::portal, &Square::tile) == 0) {
        const auto suits = [&](Cell cell) {
            return vacant(cell) && board.ways_out(cell) == 4 && in_the_open(cell) && off_the_start(cell);
        };
        const int apart = (board.size.w + board.size.h) / 3;
        const int pairs = std::clamp(room_ / tuning_.cells_per_portal_pair, 1, portal_pairs);
        for (std::uint8_t pair = 0; pair < pairs; ++pair) {
            const auto first = pick(random, [&](Cell cell) {
                return suits(cell) && suits(board.across(cell)) && steps_between(cell, board.across(cell)) >= apart;
            });
            if (!first) break;
            board.portals[pair] = {*first, board.across(*first)};
            for (const Cell cell : board.portals[pair]) board.squares[cell] = {Tile::portal, pair};
        }
        survey();
    }
    for (int i = 0; has(Modifier::hedgehogs) && i < room_ / tuning_.cells_per_hedgehog; ++i) {
        const auto cell = pick(random, off_the_start);
        if (cell) items[*cell] = {.thing = Thing::hedgehog, .way = turned(Direction::right, i)};
    }
}

void World::lay_eggs(Random& random) {
    if (goal_met()) return;
    // A level of placed eggs still lays one when they run out too soon.
    const int wanted = std::max(level_->eggs, 1);
    for (int lying = count(Thing::egg) + count(Thing::locked_egg); lying < wanted; ++lying) {
        std::optional<Cell> nest = pick_nest(random);
        if (!nest && lying == 0) nest = oldest(Thing::toadstool);
        if (!nest) return;
        items[*nest] = {.thing = Thing::egg, .way = random.pick(directions), .born = beats};
        if (has(Modifier::keys) && clear_of_heads(*nest)) {
            if (const auto key = pick_nest(random)) {
                items[*key] = {.thing = Thing::key, .shape = egg_key, .born = beats};
                items[*nest].thing = Thing::locked_egg;
            }
        }
        if (has(Modifier::poison)) sprout_toadstool(*nest, random);
    }
}

void World::lay_gold(Random& random) {
    if (const auto nest = pick_nest(random)) {
        items[*nest] = {.thing = Thing::gold, .born = beats};
        events.push_back({Event::gold_appeared, *nest});
    }
}

void World::sprout_toadstool(Cell egg, Random& random) {
    const auto cell = pick(random, [&](Cell near) { return steps_between(near, egg) <= 2 && clear_of_heads(near); });
    if (!cell) return;
    const auto withered = oldest(Thing::toadstool);
    if (withered && count(Thing::toadstool) >= tuning_.most_toadstools) items[*withered] = {};
    items[*cell] = {.thing = Thing::toadstool, .born = beats};
}

void World::raise_rock(Random& random) {
    const auto suits = [&](Cell cell) { return vacant(cell) && in_the_open(cell) && clear_of_heads(cell); };
    const auto first = pick(random, suits);
    if (!first) return;
    for (const Cell cell : {*first, board.across(*first)}) {
        if (cell != *first && !(has(Modifier::twin) && suits(cell))) continue;
        board.squares[cell] = {Tile::rock};
        items[cell].born = beats;
        events.push_back({Event::rock_rose, cell});
    }
    survey();
}

void World::use_key(std::uint8_t shape) {
    if (shape == egg_key) {
        if (const auto cell = oldest(Thing::locked_egg)) {
            items[*cell].thing = Thing::egg;
            events.push_back({Event::egg_freed, *cell});
        }
        return;
    }
    for (const Cell cell : Cells(board.size)) {
        if (board.at(cell).tile == Tile::lock && board.at(cell).kind == shape) board.squares[cell] = {Tile::path};
    }
    survey();
}

void World::move_items(Random& random) {
    const bool eggs_run = has(Modifier::runners) && beats % tuning_.runner_beats == 0;
    const bool hedgehogs_walk = beats % tuning_.hedgehog_beats == 0;
    for (const Cell cell : Cells(board.size)) {
        Item& item = items[cell];
        if (item.thing == Thing::none || item.moved == beats) continue;
        if (item.thing == Thing::gold && beats - item.born >= tuning_.gold_beats) item = {};
        if (item.thing == Thing::egg && eggs_run) walk(cell, random.one_in(2) ? 1 : -1);
        if (item.thing == Thing::hedgehog && hedgehogs_walk) walk(cell, 2);
    }
}

/// Takes a step, or turns by so much at an obstacle.
void World::walk(Cell from, int quarter_turns) {
    Item& item = items[from];
    const Cell to = board.beside(from, item.way);
    const bool hedgehog = item.thing == Thing::hedgehog;
    const bool trodden = board.at(to).tile == Tile::floor || board.at(to).tile == Tile::path;
    const bool open =
        hedgehog ? trodden && items[to].thing == Thing::none && !holds_body(to) : vacant(to) && board.ways_out(to) >= 2;
    if (!open) {
        item.way = turned(item.way, quarter_turns);
        return;
    }
    // Nobody could dodge a hedgehog that stepped out right in front.
    const auto in_front = [&](const Serpent& snake) {
        return snake.alive() && board.next(snake.head(), snake.turns.heading()) == to;
    };
    if (hedgehog && std::ranges::any_of(snakes, in_front)) return;
    item.moved = beats;
    items[to] = std::exchange(item, {});
}

int World::beats_until_flood(Cell cell) const {
    const Cell far = board.across(cell);
    return tide_.flood_after + std::min({cell.x, cell.y, far.x, far.y}) * tide_.flood_every - beats;
}

void World::flood() {
    if (beats < tide_.flood_after || (beats - tide_.flood_after) % tide_.flood_every != 0) return;
    for (const Cell cell : Cells(board.size)) {
        if (beats_until_flood(cell) != 0) continue;
        board.squares[cell] = {Tile::water};
        const Item drowned = std::exchange(items[cell], {});
        if (drowned.thing == Thing::key && drowned.shape == egg_key) use_key(egg_key);
    }
    events.push_back({Event::flooded});
}

}  // namespace upright::snake
