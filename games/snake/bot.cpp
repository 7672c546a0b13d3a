// The bot chooses as a rival does, and then presses the button for it.
#include "route.hpp"
#include "snake.hpp"

namespace upright::snake {

Buttons Snake::Bot::play(const Snake& game, int player) {
    // A press must be let go of before the next one counts.
    if (std::exchange(pressing, false)) return {};
    const Serpent& own = game.world.snakes[player];
    constexpr int reading_ticks = 40;
    const bool starts = game.stage == Stage::ready && game.stage_age > reading_ticks;
    if (!starts && (game.stage != Stage::playing || chosen_for == game.steps || own.swap_due || !own.alive()))
        return {};
    chosen_for = game.steps;
    // Going round in circles, as after an egg that runs, is broken by a stroll now and then.
    const bool wandering = game.world.beats - game.last_meal > 150 && random.one_in(4);
    const Direction way = choose_way(game.world, player, skill, wandering, random);
    pressing = starts || way != own.turns.heading();
    if (!pressing) return {};
    return own.dizzy_beats > 0 ? opposite(way) : way;
}

}  // namespace upright::snake
