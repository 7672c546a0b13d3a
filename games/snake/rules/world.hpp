// One attempt at one level, on the grid. It moves in beats: on each, all snakes take one step at the same moment.
// It knows nothing of ticks, buttons or scores, and is cheap to copy, so that a computer can play out moves in it.
#pragma once

#include <memory>

#include "snake/rules/events.hpp"
#include "snake/rules/items.hpp"

namespace upright::snake {

class World {
public:
    /// This is room for more than four snakes can cause on one beat.
    using Events = FixedList<Event, 48>;

    /// `owners` is how many of the level's starts are used. In a `battle` the water rises, and there is no goal.
    World(std::shared_ptr<const Level> level, const Tuning& tuning, int owners, bool battle, Random& random);

    /// Queues a turn for an owner's snake, and the opposite one for its twin.
    void turn(int owner, Direction way) { snakes_.turn(owner, way); }
    /// Takes one beat.
    void advance(Random& random);
    /// Exchanges the head and the tail of each snake whose swap is due. Call it before the next beat.
    void swap_ends() { snakes_.swap_ends(); }
    /// Holds the other owners' snakes still for good. This is for looking ahead in a copy.
    void freeze_all_but(int owner) { snakes_.freeze_all_but(owner); }

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    [[nodiscard]] const Board& board() const { return terrain_.board(); }
    [[nodiscard]] const Snakes& snakes() const { return snakes_; }
    [[nodiscard]] const Items& items() const { return items_; }
    /// What happened on the last beat.
    [[nodiscard]] const Events& events() const { return events_; }

    [[nodiscard]] const Level& level() const { return *level_; }
    [[nodiscard]] const WorldTuning& tuning() const { return tuning_; }
    [[nodiscard]] bool has(Modifier modifier) const { return level_->has(modifier); }
    [[nodiscard]] bool battle() const { return battle_; }

    [[nodiscard]] int beats() const { return beats_; }
    /// The eggs that count towards the goal.
    [[nodiscard]] int eaten() const { return eaten_; }
    [[nodiscard]] bool goal_met() const { return !battle_ && level_->goal > 0 && eaten_ >= level_->goal; }
    /// The goal is met and the snake is in its burrow, if the level has one; or the board is full.
    [[nodiscard]] bool complete() const;

private:
    void move_snake(int index, const Move& move);
    void crash(int index, const Move& move);
    void take_item(int index, Random& random);
    void count_egg(Random& random);
    void use_key(std::uint8_t shape);
    void flood();

    void add_portals(Random& random);
    void add_hedgehogs(Random& random);
    void add_eggs(Random& random);
    void add_gold(Random& random);
    void add_toadstool(Cell egg, Random& random);
    void add_rocks(Random& random);
    void survey() { terrain_.survey(snakes_[0].head()); }

    std::shared_ptr<const Level> level_;
    WorldTuning tuning_;
    bool battle_;
    bool has_burrow_;
    Terrain terrain_;
    Snakes snakes_;
    Items items_;
    Events events_;
    int beats_ = 0;
    int eaten_ = 0;
};

/// The keys to a level's locks are left for the player. In a battle, any snake may take them.
[[nodiscard]] inline bool may_take_key(const World& world, const SnakeState& snake, const Item& key) {
    return key.shape == egg_key || snake.owner == 0 || world.battle();
}

}  // namespace upright::snake
