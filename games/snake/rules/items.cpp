#include "snake/rules/items.hpp"

namespace upright::snake {

Items::Items(const Level& level)
    : items_(level.items), size_(level.board.size), eggs_run_(level.has(Modifier::runners)) {}

int Items::count(ItemKind kind) const { return std::ranges::count(items_, kind, &Item::kind); }

int Items::count_enemies() const {
    return std::ranges::count_if(items_, [](const Item& item) { return is_enemy(item.kind); });
}

std::optional<Cell> Items::oldest(ItemKind kind) const {
    std::optional<Cell> found;
    for (const Cell cell : Cells(size_)) {
        if (items_[cell].kind != kind) continue;
        if (!found || items_[cell].appeared_on < items_[*found].appeared_on) found = cell;
    }
    return found;
}

std::optional<Cell> Items::unlock_egg() {
    const std::optional<Cell> cell = oldest(ItemKind::locked_egg);
    if (cell) items_[*cell].kind = ItemKind::egg;
    return cell;
}

void Items::advance(int beat, const Terrain& terrain, const Snakes& snakes, const WorldTuning& tuning, Random& random) {
    for (const Cell cell : Cells(size_)) {
        const Item& item = items_[cell];
        // An item that has stepped to a later cell must not take a second step.
        if (item.kind == ItemKind::none || item.moved_on == beat) continue;
        switch (item.kind) {
        case ItemKind::gold:
            if (beat - item.appeared_on >= tuning.gold_beats) take(cell);
            break;
        case ItemKind::egg:
            if (eggs_run_ && beat % tuning.runner_beats == 0) run_egg(cell, beat, terrain, snakes, random);
            break;
        case ItemKind::hedgehog:
            if (beat % tuning.hedgehog_beats == 0) walk_hedgehog(cell, beat, terrain.board(), snakes);
            break;
        default: break;
        }
    }
}

/// An egg takes a step, or turns left or right at an obstacle. It keeps out of dead ends.
void Items::run_egg(Cell from, int beat, const Terrain& terrain, const Snakes& snakes, Random& random) {
    Item& egg = items_[from];
    // Stored replays rely on this number being drawn even when the egg does not turn.
    const int quarter_turns = random.one_in(2) ? 1 : -1;
    const Cell to = terrain.board().beside(from, egg.way);
    if (vacant(to, terrain, snakes) && terrain.board().ways_out(to) >= 2) {
        move(from, to, beat);
    } else {
        egg.way = turned(egg.way, quarter_turns);
    }
}

/// A hedgehog takes a step, or turns round at an obstacle.
void Items::walk_hedgehog(Cell from, int beat, const Board& board, const Snakes& snakes) {
    Item& hedgehog = items_[from];
    const Cell to = board.beside(from, hedgehog.way);
    const bool on_ground = board.at(to).tile == Tile::floor || board.at(to).tile == Tile::path;
    if (!on_ground || items_[to].kind != ItemKind::none || snakes.segments_on(to) > 0) {
        hedgehog.way = opposite(hedgehog.way);
        return;
    }
    // Nobody could dodge a hedgehog that stepped out right in front, so it waits.
    const bool in_front = std::ranges::any_of(snakes, [&](const SnakeState& snake) {
        return snake.alive() && board.next(snake.head(), snake.turns.heading()) == to;
    });
    if (!in_front) move(from, to, beat);
}

void Items::move(Cell from, Cell to, int beat) {
    items_[to] = take(from);
    items_[to].moved_on = beat;
}

}  // namespace upright::snake
