// One attempt at one level, on the grid. It moves in beats: on each, all snakes take one step at the same moment.
// It knows nothing of ticks, buttons or scores, and is cheap to copy, so that bots can play out moves in it.
#pragma once

#include <memory>
#include <optional>
#include <upright/kit.hpp>

#include "level.hpp"
#include "tuning.hpp"

namespace upright::snake {

struct Segment {
    Cell cell;
    /// The way that the head was going when it came here.
    Direction way = Direction::right;
    bool bulges = false;
};

enum class Life : std::uint8_t { moving, still, crashed, burrowed };

struct Serpent {
    /// Head first. One spare place holds the new head of a snake that fills the board.
    FixedList<Segment, max_cells + 1> body;
    TurnQueue turns;
    /// Who steers it. A snake and its twin have the same owner.
    int owner = 0;
    bool twin = false;
    Life life = Life::moving;
    /// Cells still to grow.
    int growing = 0;
    int dizzy_beats = 0;
    bool swap_due = false;

    // What the last beat did, from which the view makes it glide.
    bool advanced = false;
    std::optional<Segment> left_behind;
    Item swallowed;
    int crashed_at = 0;

    [[nodiscard]] Cell head() const { return body[0].cell; }
    [[nodiscard]] int length() const { return body.size(); }
    [[nodiscard]] bool alive() const { return life != Life::crashed; }
};

struct Event {
    enum Kind : std::uint8_t {
        turned,
        warped,
        ate,
        ate_gold,
        poisoned,
        took_key,
        crashed,
        burrowed,
        burrow_opened,
        gold_appeared,
        rock_rose,
        egg_freed,
        flooded
    };

    Kind kind = turned;
    Cell cell;
    /// The snake that it happened to.
    int snake = 0;
};

struct Move {
    /// The snake's turns once it has moved. Their heading is the way that it goes.
    TurnQueue turns;
    Cell to;
    bool crashes = false;
};

using Moves = std::array<Move, max_snakes>;

class World {
public:
    /// `owners` is how many of the level's starts are used. In a `battle` the water rises, and there is no goal.
    World(std::shared_ptr<const Level> level, const Tuning& tuning, int owners, bool battle, Random& random);

    /// Queues a turn for an owner's snake, and the opposite one for its twin.
    void turn(int owner, Direction way);
    /// What the next beat would do to each snake. The order of the snakes plays no part.
    [[nodiscard]] Moves foresee() const;
    void advance(Random& random);
    /// Exchanges head and tail of the snakes that have just eaten. Call it before the next beat.
    void swap_ends();

    [[nodiscard]] const Level& level() const { return *level_; }
    [[nodiscard]] const Tuning::World& tuning() const { return tuning_; }
    [[nodiscard]] bool has(Modifier modifier) const { return level_->has(modifier); }
    [[nodiscard]] bool battle() const { return battle_; }

    [[nodiscard]] bool goal_met() const { return !battle_ && level_->goal > 0 && eaten >= level_->goal; }
    /// The goal is met and the snake is in its burrow, if the level has one; or the board is full.
    [[nodiscard]] bool complete() const;
    /// Whether all of an owner's snakes are.
    [[nodiscard]] bool alive(int owner) const;
    /// The one living snake that would win any meeting head on.
    [[nodiscard]] std::optional<int> longest() const;

    /// Whether a head may go onto this square, bodies and items aside, `delay` beats from now.
    [[nodiscard]] bool passable(Cell cell, Direction way, int delay = 0) const;
    /// 0 while they are up.
    [[nodiscard]] int beats_until_spikes(Square spikes, int delay = 0) const;
    /// For a cell that is dry, in a battle.
    [[nodiscard]] int beats_until_flood(Cell cell) const;
    [[nodiscard]] bool holds_body(Cell cell) const { return bodies_[cell] > 0; }

    Board board;
    CellMap<Item> items;
    FixedList<Serpent, max_snakes> snakes;
    /// Of the last beat.
    FixedList<Event, 48> events;
    int beats = 0;
    /// By the first owner.
    int eaten = 0;

private:
    // world.cpp: the snakes.
    void add_snake(const Start& start, int owner, bool twin);
    [[nodiscard]] Move plan(const Serpent& snake) const;
    [[nodiscard]] int growth_of(const Serpent& snake, const Moves& moves) const;
    [[nodiscard]] bool meets_snake(int index, const Moves& moves) const;
    void slither(int index, const Move& move, int growth);
    void drop_tail(Serpent& snake);
    void crash(int index, const Move& move);
    void take_item(int index, Random& random);
    void eat_egg(int index, Random& random);
    void poison(int index);

    // world_items.cpp: everything else.
    void scatter(Random& random);
    void survey();
    [[nodiscard]] bool vacant(Cell cell) const;
    [[nodiscard]] bool clear_of_heads(Cell cell) const;
    [[nodiscard]] bool in_the_open(Cell cell) const;
    template <class Suits>
    [[nodiscard]] std::optional<Cell> pick(Random& random, Suits suits) const;
    [[nodiscard]] std::optional<Cell> pick_nest(Random& random) const;
    [[nodiscard]] std::optional<Cell> oldest(Thing thing) const;
    [[nodiscard]] int count(Thing thing) const;
    void lay_eggs(Random& random);
    void lay_gold(Random& random);
    void sprout_toadstool(Cell egg, Random& random);
    void raise_rock(Random& random);
    void use_key(std::uint8_t shape);
    void move_items(Random& random);
    void walk(Cell from, int quarter_turns);
    void flood();

    std::shared_ptr<const Level> level_;
    Tuning::World tuning_;
    Tuning::Battle tide_;
    bool battle_;
    /// How many segments lie on each cell: more than one only in peaceful play.
    CellMap<std::int16_t> bodies_;
    /// The cells that the first snake can get to, and their number.
    CellMap<bool> reachable_;
    int room_ = 0;
    bool has_burrow_ = false;
};

}  // namespace upright::snake
