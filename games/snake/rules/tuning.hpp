// The numbers of the game, from assets/tuning.json. Speeds are in cells a second, and a beat is one step of the snakes.
#pragma once

#include <upright/kit/tuning.hpp>

#include "snake/rules/limits.hpp"

namespace upright::snake {

/// The values that the fields accept.
namespace accept {

/// A number of ticks, beats or seconds.
inline constexpr tuned::Int duration{1, 3600};
inline constexpr tuned::Int points{0, 10'000};
inline constexpr tuned::Int count{1, max_cells};
inline constexpr tuned::Real speed{least_speed, most_speed};
inline constexpr tuned::Real factor{0.5f, 4};
inline constexpr tuned::Real fraction{0, 1};

inline Size board_size(const Json& json) {
    constexpr Size least{10, 8};
    const std::vector<Json> sides = json.items(2, 2);
    return {sides[0].integer(least.w, max_board.w), sides[1].integer(least.h, max_board.h)};
}

}  // namespace accept

inline constexpr int skill_levels = 3;

/// How well a computer steers.
struct Skill : tuned::Table {
    /// The beats that it plays out before each move.
    UPRIGHT_TUNED(lookahead, tuned::Renamed{"foresight", tuned::Int{1, 8}});
    /// The chance that it ignores the eggs on a move.
    UPRIGHT_TUNED(wander_chance, tuned::Renamed{"daydreams", accept::fraction});
    /// Whether it avoids meeting a longer snake head on.
    UPRIGHT_TUNED(wary, tuned::flag);
    /// Whether it tries to meet a shorter snake head on.
    UPRIGHT_TUNED(hunts, tuned::flag);
};

struct FeelTuning : tuned::Table {
    /// How long a beat that would crash the player is delayed, so that a late turn still counts.
    UPRIGHT_TUNED(grace_ticks, accept::duration);
    /// The pause after the head and the tail have swapped.
    UPRIGHT_TUNED(swap_ticks, accept::duration);
    /// The speed is multiplied by this while Fire is held.
    UPRIGHT_TUNED(hurry, accept::factor);
    UPRIGHT_TUNED(top_speed, accept::speed);
};

struct PauseTuning : tuned::Table {
    /// Presses this soon after a crash or a new level are ignored, because they were meant for the last attempt.
    UPRIGHT_TUNED(ignore_input_ticks, tuned::Renamed{"deaf_ticks", accept::duration});
    /// The time for each number of a battle's countdown.
    UPRIGHT_TUNED(count_ticks, accept::duration);
    UPRIGHT_TUNED(crash_ticks, accept::duration);
    UPRIGHT_TUNED(result_ticks, accept::duration);
    UPRIGHT_TUNED(burrow_ticks, accept::duration);
};

struct PointTuning : tuned::Table {
    UPRIGHT_TUNED(egg, accept::points);
    /// In free play, each modifier adds this to an egg.
    UPRIGHT_TUNED(modifier, accept::points);
    UPRIGHT_TUNED(gold, accept::points);
    UPRIGHT_TUNED(rival, accept::points);
    UPRIGHT_TUNED(round, accept::points);
    UPRIGHT_TUNED(star, accept::points);
    /// For each second under a level's par.
    UPRIGHT_TUNED(second, accept::points);
    /// For each life that is left at the end of the campaign.
    UPRIGHT_TUNED(life, accept::points);
    /// An egg that is eaten within this many beats of the last one makes the chain longer.
    UPRIGHT_TUNED(chain_beats, accept::duration);
    UPRIGHT_TUNED(longest_chain, accept::count);
};

struct WorldTuning : tuned::Table {
    /// A golden egg appears after this many eggs, and stays for `gold_beats`.
    UPRIGHT_TUNED(gold_every, accept::count);
    UPRIGHT_TUNED(gold_beats, accept::duration);
    UPRIGHT_TUNED(rock_every, accept::count);
    /// Nothing harmful appears within this many steps of a head.
    UPRIGHT_TUNED(clearance, accept::count);
    UPRIGHT_TUNED(most_toadstools, accept::count);
    UPRIGHT_TUNED(poison_shrinks, accept::count);
    UPRIGHT_TUNED(dizzy_beats, accept::duration);
    /// Running eggs and hedgehogs take one step in this many beats.
    UPRIGHT_TUNED(runner_beats, accept::duration);
    UPRIGHT_TUNED(hedgehog_beats, accept::duration);
    UPRIGHT_TUNED(cells_per_hedgehog, accept::count);
    UPRIGHT_TUNED(cells_per_portal_pair, accept::count);
    /// Spikes are up for the last `spikes_up_beats` of every `spike_beats`.
    UPRIGHT_TUNED(spike_beats, accept::duration);
    UPRIGHT_TUNED(spikes_up_beats, accept::duration);
    /// The speed that each egg adds, with the modifier "rush".
    UPRIGHT_TUNED(rush, accept::fraction);
    /// Poison does not shrink a snake below this length.
    UPRIGHT_TUNED(shortest, tuned::Int{2, max_cells});
    UPRIGHT_TUNED(longest_rival, accept::count);
    UPRIGHT_TUNED(cells_per_dropped_egg, accept::count);
};

/// Each list has an entry for each choice in the menu.
struct FreePlayTuning : tuned::Table {
    UPRIGHT_TUNED(sizes, tuned::array<3>(accept::board_size));
    UPRIGHT_TUNED(speeds, tuned::array<4>(accept::speed));
    UPRIGHT_TUNED(egg_points, tuned::array<4>(accept::points));
};

struct CampaignTuning : tuned::Table {
    UPRIGHT_TUNED(lives, accept::count);
    UPRIGHT_TUNED(most_lives, accept::count);
    /// A life is won after this many levels.
    UPRIGHT_TUNED(life_every, accept::count);
    /// What each difficulty multiplies the speed by.
    UPRIGHT_TUNED(paces, tuned::array<3>(accept::factor));
    /// The time for two stars, as a multiple of the level's par.
    UPRIGHT_TUNED(two_stars, accept::factor);
    /// An index into `Tuning::rivals`.
    UPRIGHT_TUNED(rival, tuned::Int{0, skill_levels - 1});
};

struct BattleTuning : tuned::Table {
    /// The outermost ring of cells floods on this beat, and then one more ring in each `flood_every` beats.
    UPRIGHT_TUNED(flood_after, accept::duration);
    UPRIGHT_TUNED(flood_every, accept::duration);
    UPRIGHT_TUNED(most_rounds, accept::count);
};

struct DailyTuning : tuned::Table {
    UPRIGHT_TUNED(size, accept::board_size);
    UPRIGHT_TUNED(speed, accept::speed);
    UPRIGHT_TUNED(goal, accept::count);
    UPRIGHT_TUNED(par, accept::duration);
    /// A day draws these from the seven that `daily_level` shuffles.
    UPRIGHT_TUNED(modifiers, tuned::Int{0, 7});
    UPRIGHT_TUNED(most_eggs, tuned::Int{1, max_eggs});
    /// The number of tries at placing a wall or a pond.
    UPRIGHT_TUNED(obstacles, tuned::Renamed{"furniture", accept::count});
};

struct Tuning : tuned::Table {
    UPRIGHT_TUNED(feel, tuned::table<FeelTuning>);
    UPRIGHT_TUNED(pauses, tuned::table<PauseTuning>);
    UPRIGHT_TUNED(points, tuned::table<PointTuning>);
    UPRIGHT_TUNED(world, tuned::table<WorldTuning>);
    UPRIGHT_TUNED(free, tuned::table<FreePlayTuning>);
    UPRIGHT_TUNED(campaign, tuned::table<CampaignTuning>);
    UPRIGHT_TUNED(battle, tuned::table<BattleTuning>);
    UPRIGHT_TUNED(rivals, tuned::array<skill_levels>(tuned::table<Skill>));
    UPRIGHT_TUNED(daily, tuned::table<DailyTuning>);
};

}  // namespace upright::snake
