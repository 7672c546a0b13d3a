// The snakes on the board, and the cells that they cover. movement.hpp decides where each one goes.
#pragma once

#include <optional>
#include <upright/kit/turn_queue.hpp>

#include "snake/rules/level.hpp"

namespace upright::snake {

struct Segment {
    Cell cell;
    /// The way that the head was going when it came here.
    Direction way = Direction::right;
    /// Whether the snake ate an egg here.
    bool holds_egg = false;
};

/// A snake is `frozen` only in a copy of the world, while a computer looks ahead.
enum class Status : std::uint8_t { moving, frozen, crashed, burrowed };

/// What the last beat did to a snake.
struct LastBeat {
    bool advanced = false;
    std::optional<Segment> dropped_tail;
    Item swallowed;
};

/// One snake. The name `Snake` belongs to the game.
struct SnakeState {
    /// The head comes first. One spare place holds the new head of a snake that fills the board.
    FixedList<Segment, max_cells + 1> body;
    TurnQueue turns;
    /// Who steers it. A snake and its twin have the same owner.
    int owner = 0;
    bool twin = false;
    Status status = Status::moving;
    /// The cells that it has still to grow.
    int growing = 0;
    /// Its controls are reversed for this many more beats.
    int dizzy_beats = 0;
    bool swap_due = false;
    LastBeat last_beat;
    /// The beat on which it crashed, if it has.
    int crashed_on = 0;

    [[nodiscard]] Cell head() const { return body[0].cell; }
    [[nodiscard]] int length() const { return body.size(); }
    [[nodiscard]] bool alive() const { return status != Status::crashed; }
    [[nodiscard]] bool moving() const { return status == Status::moving; }
};

/// What a beat will do to one snake.
struct Move {
    /// The snake's turns once it has moved. Their heading is the way that it goes.
    TurnQueue turns;
    Cell to;
    bool crashes = false;
    bool burrows = false;
    /// The cells that it has to grow, with those for an egg on this beat. Its tail moves only if this is 0.
    int growth = 0;
};

class Snakes {
public:
    /// Puts a snake on each of the level's first `owners` starts. A twin of the first one comes last.
    Snakes(const Level& level, int owners, bool with_twin);

    [[nodiscard]] int size() const { return snakes_.size(); }
    [[nodiscard]] const SnakeState& operator[](int index) const { return snakes_[index]; }
    [[nodiscard]] const SnakeState* begin() const { return snakes_.begin(); }
    [[nodiscard]] const SnakeState* end() const { return snakes_.end(); }
    /// This is more than one only in peaceful play.
    [[nodiscard]] int segments_on(Cell cell) const { return segments_on_[cell]; }
    /// Whether all of an owner's snakes are alive.
    [[nodiscard]] bool alive(int owner) const;
    /// The one living snake that would win any meeting head on.
    [[nodiscard]] std::optional<int> longest() const;

    /// Queues a turn for an owner's snake, and the opposite one for its twin.
    void turn(int owner, Direction way);
    void freeze_all_but(int owner);
    /// Call this for every snake on every beat. It moves one that is moving and does not crash.
    void advance(int index, const Move& move);
    /// Takes a snake off the board. Returns the places in its body of the segments whose cells it has left empty.
    FixedList<int, max_cells> crash(int index, Direction heading, int beat);
    /// Does to a snake and its twin what the item does. An egg's growth has already come with the move.
    void swallow(int index, const Item& item, const WorldTuning& tuning);
    /// Exchanges the head and the tail of each snake whose swap is due.
    void swap_ends();

private:
    void add(const Start& start, int owner, bool twin);
    void drop_tail(SnakeState& snake);
    void poison(SnakeState& snake, const WorldTuning& tuning);

    FixedList<SnakeState, max_snakes> snakes_;
    CellMap<std::int16_t> segments_on_;
    bool eggs_swap_ends_;
};

}  // namespace upright::snake
