// How snakes move, grow, eat and crash.
#include "world.hpp"

namespace upright::snake {
namespace {

Direction way_between(Cell from, Cell to) {
    return *std::ranges::find_if(directions, [&](Direction way) { return from + offset(way) == to; });
}

/// The same waiting turns, as far as they make sense, from another heading.
TurnQueue redirected(TurnQueue turns, Direction heading) {
    TurnQueue changed(heading);
    while (turns.waiting() > 0) changed.add(turns.take());
    return changed;
}

bool hurts(Thing thing) { return thing == Thing::locked_egg || thing == Thing::hedgehog; }

}  // namespace

World::World(std::shared_ptr<const Level> level, const Tuning& tuning, int owners, bool battle, Random& random)
    : board(level->board),
      items(level->items),
      level_(std::move(level)),
      tuning_(tuning.world),
      tide_(tuning.battle),
      battle_(battle) {
    for (int owner = 0; owner < owners; ++owner) add_snake(level_->starts[owner], owner, false);
    if (has(Modifier::twin) && !battle) {
        Start mirrored = level_->starts[0];
        for (Cell& cell : mirrored) cell = board.across(cell);
        add_snake(mirrored, 0, true);
    }
    has_burrow_ = std::ranges::count(board.squares, Tile::burrow, &Square::tile) > 0;
    survey();
    scatter(random);
    lay_eggs(random);
}

void World::add_snake(const Start& start, int owner, bool twin) {
    Serpent snake{.owner = owner, .twin = twin};
    for (std::size_t i = 0; i < start.size(); ++i) {
        const std::size_t behind = std::min(i + 1, start.size() - 1);
        snake.body.push_back({start[i], way_between(start[behind], start[behind - 1])});
        ++bodies_[start[i]];
    }
    snake.turns = TurnQueue(snake.body[0].way);
    snakes.push_back(snake);
}

void World::turn(int owner, Direction way) {
    for (Serpent& snake : snakes) {
        if (snake.owner == owner) snake.turns.add(snake.twin ? opposite(way) : way);
    }
}

bool World::alive(int owner) const {
    return std::ranges::all_of(snakes, [&](const Serpent& snake) { return snake.owner != owner || snake.alive(); });
}

std::optional<int> World::longest() const {
    std::optional<int> best;
    int most = 0;
    for (int i = 0; i < snakes.size(); ++i) {
        if (!snakes[i].alive() || snakes[i].length() < most) continue;
        best = snakes[i].length() > most ? std::optional(i) : std::nullopt;
        most = snakes[i].length();
    }
    return best;
}

bool World::complete() const {
    int covered = 0;
    int own_snakes = 0;
    for (const Serpent& snake : snakes) {
        if (snake.life == Life::burrowed) return true;
        if (snake.owner != 0) continue;
        covered += snake.length();
        ++own_snakes;
    }
    // Twins grow two cells at a time, so they may leave one.
    return (goal_met() && !has_burrow_) || room_ - count(Thing::hedgehog) - covered < own_snakes;
}

int World::beats_until_spikes(Square spikes, int delay) const {
    const int period = tuning_.spike_beats;
    const int phase = (beats + delay + spikes.kind * period / 2) % period;
    return std::max(period - tuning_.spikes_up_beats - phase, 0);
}

bool World::passable(Cell cell, Direction way, int delay) const {
    const Square square = board.at(cell);
    if (square.tile == Tile::arrow) return square.way() != opposite(way);
    if (square.tile == Tile::spikes) return has(Modifier::peaceful) || beats_until_spikes(square, delay) > 0;
    return !square.solid();
}

Move World::plan(const Serpent& snake) const {
    TurnQueue turns = snake.turns;
    const Square under = board.at(snake.head());
    if (under.tile == Tile::arrow) {
        turns = redirected(turns, under.way());
    } else if (under.tile != Tile::ice) {
        turns.take();
    }
    const auto open = [&](Direction way) { return passable(board.next(snake.head(), way), way); };
    if (has(Modifier::peaceful) && !open(turns.heading())) {
        // A peaceful snake follows the wall, and turns back from a dead end.
        for (const int quarters : {0, 1, -1, 2}) {
            const Direction way = turned(snake.body[0].way, quarters);
            if (open(way)) return {redirected(turns, way), board.next(snake.head(), way)};
        }
    }
    const Cell to = board.next(snake.head(), turns.heading());
    return {turns, to, !open(turns.heading()) || (hurts(items[to].thing) && !has(Modifier::peaceful))};
}

int World::growth_of(const Serpent& snake, const Moves& moves) const {
    if (!battle_ && snake.owner != 0 && snake.length() >= tuning_.longest_rival) return 0;
    int growth = snake.growing;
    for (int i = 0; i < snakes.size(); ++i) {
        const bool feeds = snakes[i].owner == snake.owner && snakes[i].life == Life::moving && !moves[i].crashes;
        if (feeds && items[moves[i].to].thing == Thing::egg) growth += level_->growth;
    }
    return growth;
}

bool World::meets_snake(int index, const Moves& moves) const {
    const Serpent& snake = snakes[index];
    const Cell to = moves[index].to;
    int in_the_way = bodies_[to];
    for (int i = 0; i < snakes.size(); ++i) {
        const Serpent& other = snakes[i];
        if (other.life != Life::moving) continue;
        const bool trade_places = i != index && to == other.head() && moves[i].to == snake.head();
        const bool head_on = trade_places || (i != index && moves[i].to == to && !moves[i].crashes);
        if (head_on && snake.length() <= other.length()) return true;
        if (trade_places || (to == other.body.back().cell && growth_of(other, moves) == 0)) --in_the_way;
    }
    return in_the_way > 0;
}

Moves World::foresee() const {
    Moves planned;
    for (int i = 0; i < snakes.size(); ++i) {
        if (snakes[i].life == Life::moving) planned[i] = plan(snakes[i]);
    }
    if (has(Modifier::peaceful)) return planned;
    Moves judged = planned;
    for (int i = 0; i < snakes.size(); ++i) {
        if (snakes[i].life == Life::moving && !planned[i].crashes) judged[i].crashes = meets_snake(i, planned);
    }
    return judged;
}

void World::advance(Random& random) {
    const Moves moves = foresee();
    std::array<int, max_snakes> growth{};
    for (int i = 0; i < snakes.size(); ++i) growth[i] = growth_of(snakes[i], moves);
    events.clear();
    ++beats;
    for (int i = 0; i < snakes.size(); ++i) {
        snakes[i].advanced = false;
        snakes[i].left_behind.reset();
        snakes[i].swallowed = {};
        if (snakes[i].life == Life::moving && !moves[i].crashes) slither(i, moves[i], growth[i]);
    }
    for (int i = 0; i < snakes.size(); ++i) {
        if (snakes[i].life == Life::moving && moves[i].crashes) crash(i, moves[i]);
    }
    for (int i = 0; i < snakes.size(); ++i) {
        if (snakes[i].advanced) take_item(i, random);
    }
    if (battle_) flood();
    move_items(random);
    lay_eggs(random);
}

void World::slither(int index, const Move& move, int growth) {
    Serpent& snake = snakes[index];
    const Direction way = move.turns.heading();
    if (way != snake.body[0].way) events.push_back({Event::turned, snake.head(), index});
    if (move.to != board.beside(snake.head(), way)) events.push_back({Event::warped, move.to, index});
    snake.turns = move.turns;
    snake.body.push_front({move.to, way});
    ++bodies_[move.to];
    snake.advanced = true;
    snake.growing = std::max(growth - 1, 0);
    count_down(snake.dizzy_beats);
    if (growth == 0 || snake.length() > max_cells) drop_tail(snake);
    if (snake.owner == 0 && goal_met() && board.at(move.to).tile == Tile::burrow) {
        snake.life = Life::burrowed;
        events.push_back({Event::burrowed, move.to, index});
    }
}

void World::drop_tail(Serpent& snake) {
    snake.left_behind = snake.body.back();
    --bodies_[snake.body.back().cell];
    snake.body.pop_back();
}

void World::crash(int index, const Move& move) {
    Serpent& snake = snakes[index];
    snake.life = Life::crashed;
    snake.crashed_at = beats;
    snake.turns = TurnQueue(move.turns.heading());
    events.push_back({Event::crashed, snake.head(), index});
    for (int i = 0; i < snake.length(); ++i) {
        const Cell cell = snake.body[i].cell;
        --bodies_[cell];
        const bool drops_egg = (battle_ || snake.owner != 0) && i % tuning_.cells_per_dropped_egg == 1;
        if (drops_egg && vacant(cell)) items[cell] = {.thing = Thing::egg, .born = beats};
    }
}

void World::take_item(int index, Random& random) {
    Serpent& snake = snakes[index];
    const Item item = items[snake.head()];
    const bool only_for_players = item.thing == Thing::key && item.shape != egg_key;
    if (item.thing == Thing::none || hurts(item.thing) || (only_for_players && snake.owner != 0 && !battle_)) return;
    items[snake.head()] = {};
    snake.swallowed = item;
    switch (item.thing) {
    case Thing::egg: eat_egg(index, random); break;
    case Thing::toadstool: poison(index); break;
    case Thing::gold: events.push_back({Event::ate_gold, snake.head(), index}); break;
    default: events.push_back({Event::took_key, snake.head(), index}); use_key(item.shape);
    }
}

void World::eat_egg(int index, Random& random) {
    const int owner = snakes[index].owner;
    snakes[index].body[0].bulges = true;
    events.push_back({Event::ate, snakes[index].head(), index});
    for (Serpent& snake : snakes) {
        if (snake.owner == owner) snake.swap_due = has(Modifier::swap);
    }
    if (owner != 0 || battle_) return;
    ++eaten;
    if (eaten == level_->goal && has_burrow_) events.push_back({Event::burrow_opened});
    if (has(Modifier::walls) && eaten % tuning_.rock_every == 0) raise_rock(random);
    if (level_->eggs > 0 && eaten % tuning_.gold_every == 0 && !goal_met()) lay_gold(random);
}

void World::poison(int index) {
    events.push_back({Event::poisoned, snakes[index].head(), index});
    for (Serpent& snake : snakes) {
        if (snake.owner != snakes[index].owner || !snake.alive()) continue;
        snake.dizzy_beats = tuning_.dizzy_beats;
        for (int i = 0; i < tuning_.poison_shrinks && snake.length() > tuning_.shortest; ++i) drop_tail(snake);
    }
}

void World::swap_ends() {
    for (Serpent& snake : snakes) {
        if (!std::exchange(snake.swap_due, false) || !snake.alive()) continue;
        std::reverse(snake.body.begin(), snake.body.end());
        // Each segment is now entered the way that it was left, backwards.
        for (int i = 0; i < snake.length(); ++i) {
            snake.body[i].way = opposite(snake.body[std::min(i + 1, snake.length() - 1)].way);
        }
        snake.turns = TurnQueue(snake.body[0].way);
        snake.advanced = false;
        snake.left_behind.reset();
        snake.swallowed = {};
    }
}

}  // namespace upright::snake
