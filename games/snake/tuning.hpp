// The numbers of the game, from assets/tuning.json. Speeds are in cells a second, and a beat is one step of the snakes.
#pragma once

#include <array>
#include <upright/data/json.hpp>

namespace upright::snake {

struct Skill {
    /// The beats that it plays out in its head before each move.
    int foresight = 1;
    /// The part of its moves on which it ignores the eggs.
    float daydreams = 0;
    /// Whether it avoids meeting a longer snake head on, and seeks to meet a shorter one.
    bool wary = true;
    bool hunts = false;
};

struct Tuning {
    struct Feel {
        /// How long a snake hangs back from a crash, so that a late turn still counts.
        int grace_ticks;
        int swap_ticks;
        float hurry;
        float top_speed;
    } feel;

    struct Pauses {
        /// Presses this soon after a crash or a new level were meant for the last one.
        int deaf_ticks;
        int count_ticks;
        int crash_ticks;
        int result_ticks;
        int burrow_ticks;
    } pauses;

    struct Points {
        int egg;
        int modifier;
        int gold;
        int rival;
        int round;
        int star;
        int second;
        int life;
        int chain_beats;
        int longest_chain;
    } points;

    struct World {
        int gold_every;
        int gold_beats;
        int rock_every;
        /// Nothing harmful appears within this many steps of a head.
        int clearance;
        int most_toadstools;
        int poison_shrinks;
        int dizzy_beats;
        int runner_beats;
        int hedgehog_beats;
        int cells_per_hedgehog;
        int cells_per_portal_pair;
        int spike_beats;
        int spikes_up_beats;
        float rush;
        int shortest;
        int longest_rival;
        int cells_per_dropped_egg;
    } world;

    struct Free {
        std::array<Size, 3> sizes;
        std::array<float, 4> speeds;
        std::array<int, 4> egg_points;
    } free;

    struct Campaign {
        int lives;
        int most_lives;
        int life_every;
        std::array<float, 3> paces;
        /// As a multiple of the level's par.
        float two_stars;
        /// An index into `rivals`.
        int rival;
    } campaign;

    struct Battle {
        int flood_after;
        int flood_every;
        int most_rounds;
    } battle;

    std::array<Skill, 3> rivals;

    struct Daily {
        Size size;
        float speed;
        int goal;
        int par;
        int modifiers;
        int most_eggs;
        /// Tries at placing a piece of wall or a pond.
        int furniture;
    } daily;
};

/// Throws Error for a missing value or one out of range.
[[nodiscard]] Tuning read_tuning(const Json& json);

}  // namespace upright::snake
