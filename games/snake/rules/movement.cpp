#include "snake/rules/movement.hpp"

namespace upright::snake {
namespace {

/// The same waiting turns, as far as they make sense, from another heading.
TurnQueue redirected(TurnQueue turns, Direction heading) {
    TurnQueue changed(heading);
    while (turns.waiting() > 0) changed.add(turns.take());
    return changed;
}

/// The move of a snake as if it were alone on the board.
Move move_alone(const World& world, const SnakeState& snake) {
    const Board& board = world.board();
    TurnQueue turns = snake.turns;
    const Square under = board.at(snake.head());
    if (under.tile == Tile::arrow) {
        turns = redirected(turns, under.way());
    } else if (under.tile != Tile::ice) {
        turns.take();
    }
    const auto open = [&](Direction way) {
        return world.terrain().passable(board.next(snake.head(), way), way, world.beats());
    };
    const bool peaceful = world.has(Modifier::peaceful);
    if (peaceful && !open(turns.heading())) {
        // A peaceful snake follows the wall, and turns back from a dead end.
        for (const int quarters : {0, 1, -1, 2}) {
            const Direction way = turned(snake.body[0].way, quarters);
            if (open(way)) return {.turns = redirected(turns, way), .to = board.next(snake.head(), way)};
        }
    }
    const Cell to = board.next(snake.head(), turns.heading());
    const bool crashes = !open(turns.heading()) || (is_deadly(world.items()[to].kind) && !peaceful);
    return {.turns = turns, .to = to, .crashes = crashes};
}

/// An egg makes both twins grow. Outside a battle, a rival stops growing at a certain length.
int growth_of(const World& world, const SnakeState& snake, const Moves& moves) {
    if (!world.battle() && snake.owner != 0 && snake.length() >= world.tuning().longest_rival) return 0;
    const Snakes& snakes = world.snakes();
    int growth = snake.growing;
    for (int i = 0; i < snakes.size(); ++i) {
        const bool feeds = snakes[i].owner == snake.owner && snakes[i].moving() && !moves[i].crashes;
        if (feeds && world.items()[moves[i].to].kind == ItemKind::egg) growth += world.level().growth;
    }
    return growth;
}

/// Head on, only a longer snake survives. A tail that moves away on this beat is not in the way.
bool meets_snake(const World& world, int index, const Moves& moves) {
    const Snakes& snakes = world.snakes();
    const SnakeState& snake = snakes[index];
    const Cell to = moves[index].to;
    int in_the_way = snakes.segments_on(to);
    for (int i = 0; i < snakes.size(); ++i) {
        const SnakeState& other = snakes[i];
        if (!other.moving()) continue;
        const bool trade_places = i != index && to == other.head() && moves[i].to == snake.head();
        const bool head_on = trade_places || (i != index && moves[i].to == to && !moves[i].crashes);
        if (head_on && snake.length() <= other.length()) return true;
        if (trade_places || (to == other.body.back().cell && growth_of(world, other, moves) == 0)) --in_the_way;
    }
    return in_the_way > 0;
}

}  // namespace

Moves next_moves(const World& world) {
    const Snakes& snakes = world.snakes();
    Moves alone;
    for (int i = 0; i < snakes.size(); ++i) {
        if (snakes[i].moving()) alone[i] = move_alone(world, snakes[i]);
    }
    Moves moves = alone;
    for (int i = 0; i < snakes.size(); ++i) {
        const bool can_collide = snakes[i].moving() && !alone[i].crashes && !world.has(Modifier::peaceful);
        if (can_collide) moves[i].crashes = meets_snake(world, i, alone);
    }
    for (int i = 0; i < snakes.size(); ++i) {
        if (!snakes[i].moving() || moves[i].crashes) continue;
        moves[i].growth = growth_of(world, snakes[i], moves);
        moves[i].burrows =
            snakes[i].owner == 0 && world.goal_met() && world.board().at(moves[i].to).tile == Tile::burrow;
    }
    return moves;
}

}  // namespace upright::snake
