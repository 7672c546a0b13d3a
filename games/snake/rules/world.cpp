#include "snake/rules/world.hpp"

#include "snake/rules/movement.hpp"
#include "snake/rules/placement.hpp"

namespace upright::snake {
namespace {

bool has_tile(const Board& board, Tile tile) { return std::ranges::count(board.squares, tile, &Square::tile) > 0; }

}  // namespace

World::World(std::shared_ptr<const Level> level, const Tuning& tuning, int owners, bool battle, Random& random)
    : level_(std::move(level)),
      tuning_(tuning.world),
      battle_(battle),
      has_burrow_(has_tile(level_->board, Tile::burrow)),
      terrain_(*level_, tuning),
      snakes_(*level_, owners, has(Modifier::twin) && !battle),
      items_(*level_) {
    survey();
    if (has(Modifier::portals) && !has_tile(board(), Tile::portal)) add_portals(random);
    if (has(Modifier::hedgehogs)) add_hedgehogs(random);
    add_eggs(random);
}

bool World::complete() const {
    int covered = 0;
    int own_snakes = 0;
    for (const SnakeState& snake : snakes_) {
        if (snake.status == Status::burrowed) return true;
        if (snake.owner != 0) continue;
        covered += snake.length();
        ++own_snakes;
    }
    if (goal_met() && !has_burrow_) return true;
    // Twins grow two cells at a time, so they may leave one.
    const int uncovered = terrain_.reachable_cells() - items_.count_enemies() - covered;
    return uncovered < own_snakes;
}

void World::advance(Random& random) {
    const Moves moves = next_moves(*this);
    events_.clear();
    ++beats_;
    for (int i = 0; i < snakes_.size(); ++i) move_snake(i, moves[i]);
    for (int i = 0; i < snakes_.size(); ++i) {
        if (moves[i].crashes) crash(i, moves[i]);
    }
    for (int i = 0; i < snakes_.size(); ++i) {
        if (snakes_[i].last_beat.advanced) take_item(i, random);
    }
    if (battle_) flood();
    items_.advance(beats_, terrain_, snakes_, tuning_, random);
    add_eggs(random);
}

void World::move_snake(int index, const Move& move) {
    const Segment from = snakes_[index].body[0];
    snakes_.advance(index, move);
    if (!snakes_[index].last_beat.advanced) return;
    const Direction way = move.turns.heading();
    if (way != from.way) events_.push_back(Turned{index, from.cell});
    if (move.to != board().beside(from.cell, way)) events_.push_back(Warped{move.to});
    if (move.burrows) events_.push_back(Burrowed{move.to});
}

void World::crash(int index, const Move& move) {
    const SnakeState& snake = snakes_[index];
    events_.push_back(Crashed{index, snake.head()});
    const auto emptied = snakes_.crash(index, move.turns.heading(), beats_);
    // A snake turns into eggs if the others play on without it.
    if (!battle_ && snake.owner == 0) return;
    for (const int place : emptied) {
        const Cell cell = snake.body[place].cell;
        if (place % tuning_.cells_per_dropped_egg == 1 && items_.vacant(cell, terrain_, snakes_)) {
            items_.put(cell, {.kind = ItemKind::egg, .appeared_on = beats_});
        }
    }
}

void World::take_item(int index, Random& random) {
    const SnakeState& snake = snakes_[index];
    const Cell cell = snake.head();
    const Item item = items_[cell];
    if (item.kind == ItemKind::none || is_deadly(item.kind)) return;
    if (item.kind == ItemKind::key && !may_take_key(*this, snake, item)) return;
    snakes_.swallow(index, items_.take(cell), tuning_);
    switch (item.kind) {
    case ItemKind::egg:
        events_.push_back(EggEaten{index, cell});
        if (snake.owner == 0 && !battle_) count_egg(random);
        break;
    case ItemKind::gold: events_.push_back(GoldEaten{index, cell}); break;
    case ItemKind::toadstool: events_.push_back(Poisoned{cell}); break;
    case ItemKind::key:
        events_.push_back(KeyTaken{cell});
        use_key(item.shape);
        break;
    default: break;
    }
}

void World::count_egg(Random& random) {
    ++eaten_;
    if (eaten_ == level_->goal && has_burrow_) events_.push_back(BurrowOpened{});
    if (has(Modifier::walls) && eaten_ % tuning_.rock_every == 0) add_rocks(random);
    if (level_->eggs > 0 && eaten_ % tuning_.gold_every == 0 && !goal_met()) add_gold(random);
}

void World::use_key(std::uint8_t shape) {
    if (shape != egg_key) {
        terrain_.open_locks(shape);
        survey();
    } else if (const std::optional<Cell> egg = items_.unlock_egg()) {
        events_.push_back(EggUnlocked{*egg});
    }
}

void World::flood() {
    if (!terrain_.flood(beats_)) return;
    for (const Cell cell : Cells(board().size)) {
        if (terrain_.flood_beat(cell) != beats_) continue;
        const Item sunk = items_.take(cell);
        // An egg whose key has sunk would otherwise stay locked for good.
        if (sunk.kind == ItemKind::key && sunk.shape == egg_key) use_key(egg_key);
    }
    events_.push_back(Flooded{});
}

void World::add_portals(Random& random) {
    const int pairs = std::clamp(terrain_.reachable_cells() / tuning_.cells_per_portal_pair, 1, portal_pairs);
    for (int pair = 0; pair < pairs; ++pair) {
        const std::optional<Cell> cell = place_portal(*this, random);
        if (!cell) break;
        terrain_.add_portals(pair, *cell);
    }
    survey();
}

void World::add_hedgehogs(Random& random) {
    for (int i = 0; i < terrain_.reachable_cells() / tuning_.cells_per_hedgehog; ++i) {
        const std::optional<Cell> cell = place_enemy(*this, random);
        if (cell) items_.put(*cell, {.kind = ItemKind::hedgehog, .way = turned(Direction::right, i)});
    }
}

void World::add_eggs(Random& random) {
    if (goal_met()) return;
    // A level whose eggs are all on its map still gets one more when they run out too soon.
    const int wanted = std::max(level_->eggs, 1);
    for (int lying = items_.count(ItemKind::egg) + items_.count(ItemKind::locked_egg); lying < wanted; ++lying) {
        std::optional<Cell> cell = place_pickup(*this, random);
        if (!cell && lying == 0) cell = items_.oldest(ItemKind::toadstool);
        if (!cell) return;
        Item egg{.kind = ItemKind::egg, .way = random.pick(directions), .appeared_on = beats_};
        items_.put(*cell, egg);
        const bool locks = has(Modifier::keys) && clear_of_heads(*this, *cell);
        const std::optional<Cell> key = locks ? place_pickup(*this, random) : std::nullopt;
        if (key) {
            items_.put(*key, {.kind = ItemKind::key, .shape = egg_key, .appeared_on = beats_});
            egg.kind = ItemKind::locked_egg;
            items_.put(*cell, egg);
        }
        if (has(Modifier::poison)) add_toadstool(*cell, random);
    }
}

void World::add_gold(Random& random) {
    const std::optional<Cell> cell = place_pickup(*this, random);
    if (!cell) return;
    items_.put(*cell, {.kind = ItemKind::gold, .appeared_on = beats_});
    events_.push_back(GoldAppeared{*cell});
}

void World::add_toadstool(Cell egg, Random& random) {
    const std::optional<Cell> cell = place_toadstool(*this, egg, random);
    if (!cell) return;
    const std::optional<Cell> oldest = items_.oldest(ItemKind::toadstool);
    if (oldest && items_.count(ItemKind::toadstool) >= tuning_.most_toadstools) items_.take(*oldest);
    items_.put(*cell, {.kind = ItemKind::toadstool, .appeared_on = beats_});
}

/// A twin gets a rock on its side of the board too, if there is room for one.
void World::add_rocks(Random& random) {
    const std::optional<Cell> cell = place_rock(*this, random);
    if (!cell) return;
    terrain_.add_rock(*cell);
    events_.push_back(RockRose{*cell});
    const Cell mirrored = board().mirrored(*cell);
    // The middle cell is its own mirror image, so a rock there is reported twice.
    if (mirrored == *cell || (has(Modifier::twin) && suits_rock(*this, mirrored))) {
        terrain_.add_rock(mirrored);
        events_.push_back(RockRose{mirrored});
    }
    survey();
}

}  // namespace upright::snake
