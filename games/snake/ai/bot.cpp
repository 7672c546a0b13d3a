#include "snake/ai/bot.hpp"

#include "snake/ai/route.hpp"

namespace upright::snake {
namespace {

/// It leaves a level's hint on the screen for this long.
constexpr int reading_ticks = 40;
/// After this many beats without an egg it may be going round in circles, so it wanders on some of its moves.
constexpr int stuck_beats = 150;
constexpr int wanders_one_in = 4;

}  // namespace

PlayerBot::PlayerBot(int lookahead) {
    skill_.lookahead = lookahead;
    skill_.wary = true;
}

Buttons PlayerBot::play(const Rules& rules, int player) {
    // A press must be let go of before the next one counts.
    if (pressing_) {
        pressing_ = false;
        return {};
    }
    const World& world = rules.world();
    const SnakeState& own = world.snakes()[player];
    const bool starts = rules.phase().is(Phase::ready) && rules.phase().age() > reading_ticks;
    const bool steers =
        rules.phase().is(Phase::playing) && chosen_at_ != rules.world_changes() && !own.swap_due && own.alive();
    if (!starts && !steers) return {};
    chosen_at_ = rules.world_changes();
    const bool stuck = world.beats() - rules.scoring().last_egg_beat() > stuck_beats;
    const bool wandering = stuck && random_.one_in(wanders_one_in);
    const Direction way = choose_way(world, player, skill_, wandering, random_);
    pressing_ = starts || way != own.turns.heading();
    if (!pressing_) return {};
    return own.dizzy_beats > 0 ? opposite(way) : way;
}

}  // namespace upright::snake
