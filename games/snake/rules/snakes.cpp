#include "snake/rules/snakes.hpp"

#include <upright/kit/timers.hpp>

namespace upright::snake {
namespace {

Direction way_between(Cell from, Cell to) {
    return *std::ranges::find_if(directions, [&](Direction way) { return from + offset(way) == to; });
}

}  // namespace

Snakes::Snakes(const Level& level, int owners, bool with_twin) : eggs_swap_ends_(level.has(Modifier::swap)) {
    for (int owner = 0; owner < owners; ++owner) add(level.starts[owner], owner, false);
    if (!with_twin) return;
    Start mirrored = level.starts[0];
    for (Cell& cell : mirrored) cell = level.board.mirrored(cell);
    add(mirrored, 0, true);
}

void Snakes::add(const Start& start, int owner, bool twin) {
    SnakeState snake{.owner = owner, .twin = twin};
    for (std::size_t i = 0; i < start.size(); ++i) {
        const std::size_t behind = std::min(i + 1, start.size() - 1);
        snake.body.push_back({start[i], way_between(start[behind], start[behind - 1])});
        ++segments_on_[start[i]];
    }
    snake.turns = TurnQueue(snake.body[0].way);
    snakes_.push_back(snake);
}

void Snakes::turn(int owner, Direction way) {
    for (SnakeState& snake : snakes_) {
        if (snake.owner == owner) snake.turns.add(snake.twin ? opposite(way) : way);
    }
}

bool Snakes::alive(int owner) const {
    return std::ranges::all_of(snakes_, [&](const SnakeState& snake) { return snake.owner != owner || snake.alive(); });
}

std::optional<int> Snakes::longest() const {
    std::optional<int> best;
    int most = 0;
    for (int i = 0; i < snakes_.size(); ++i) {
        if (!snakes_[i].alive() || snakes_[i].length() < most) continue;
        best = snakes_[i].length() > most ? std::optional(i) : std::nullopt;
        most = snakes_[i].length();
    }
    return best;
}

void Snakes::freeze_all_but(int owner) {
    for (SnakeState& snake : snakes_) {
        if (snake.owner != owner && snake.alive()) snake.status = Status::frozen;
    }
}

void Snakes::advance(int index, const Move& move) {
    SnakeState& snake = snakes_[index];
    snake.last_beat = {};
    if (!snake.moving() || move.crashes) return;
    snake.last_beat.advanced = true;
    snake.turns = move.turns;
    snake.body.push_front({move.to, move.turns.heading()});
    ++segments_on_[move.to];
    snake.growing = std::max(move.growth - 1, 0);
    count_down(snake.dizzy_beats);
    if (move.growth == 0 || snake.length() > max_cells) drop_tail(snake);
    if (move.burrows) snake.status = Status::burrowed;
}

void Snakes::drop_tail(SnakeState& snake) {
    snake.last_beat.dropped_tail = snake.body.back();
    --segments_on_[snake.body.back().cell];
    snake.body.pop_back();
}

FixedList<int, max_cells> Snakes::crash(int index, Direction heading, int beat) {
    SnakeState& snake = snakes_[index];
    snake.status = Status::crashed;
    snake.crashed_on = beat;
    snake.turns = TurnQueue(heading);
    FixedList<int, max_cells> emptied;
    for (int i = 0; i < snake.length(); ++i) {
        const Cell cell = snake.body[i].cell;
        --segments_on_[cell];
        if (segments_on_[cell] == 0) emptied.push_back(i);
    }
    return emptied;
}

void Snakes::swallow(int index, const Item& item, const WorldTuning& tuning) {
    SnakeState& eater = snakes_[index];
    eater.last_beat.swallowed = item;
    if (item.kind == ItemKind::egg) eater.body[0].holds_egg = true;
    for (SnakeState& snake : snakes_) {
        if (snake.owner != eater.owner) continue;
        if (item.kind == ItemKind::egg) snake.swap_due = eggs_swap_ends_;
        if (item.kind == ItemKind::toadstool && snake.alive()) poison(snake, tuning);
    }
}

void Snakes::poison(SnakeState& snake, const WorldTuning& tuning) {
    snake.dizzy_beats = tuning.dizzy_beats;
    for (int i = 0; i < tuning.poison_shrinks && snake.length() > tuning.shortest; ++i) drop_tail(snake);
}

void Snakes::swap_ends() {
    for (SnakeState& snake : snakes_) {
        const bool swaps = snake.swap_due && snake.alive();
        snake.swap_due = false;
        if (!swaps) continue;
        std::reverse(snake.body.begin(), snake.body.end());
        // The reversed snake enters each segment backwards along the way that it left it.
        for (int i = 0; i < snake.length(); ++i) {
            snake.body[i].way = opposite(snake.body[std::min(i + 1, snake.length() - 1)].way);
        }
        snake.turns = TurnQueue(snake.body[0].way);
        snake.last_beat = {};
    }
}

}  // namespace upright::snake
