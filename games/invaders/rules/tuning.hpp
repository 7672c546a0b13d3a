// The numbers in tuning.json. Times are in ticks, distances in pixels, speeds in pixels a tick and angles in degrees.
#pragma once

#include <upright/kit/tuning.hpp>

#include "invaders/rules/field.hpp"
#include "invaders/rules/kinds.hpp"

namespace upright::invaders {

inline constexpr int longest_time = 36'000;
inline constexpr int most_points = 100'000;
inline constexpr tuned::Int any_time{1, longest_time};
inline constexpr tuned::Int any_points{0, most_points};
inline constexpr tuned::Real any_crater{2, 20};

struct CannonTuning : tuned::Table {
    UPRIGHT_TUNED(speed, tuned::Real{0.5f, 10});
    UPRIGHT_TUNED(shot_speed, tuned::Real{2, 12});
    /// The radius of the hole that a shot makes in a bunker.
    UPRIGHT_TUNED(crater, any_crater);
    UPRIGHT_TUNED(lives, tuned::Int{1, 9});
    UPRIGHT_TUNED(most_lives, tuned::Int{1, 9});
    UPRIGHT_TUNED(respawn, any_time);
    /// How long it cannot be hit after it has come back, or has lost a shield.
    UPRIGHT_TUNED(grace, tuned::Int{0, longest_time});
};

/// What each kind of alien is worth. Kinds after the mite may be left out, because stored replays lack them.
inline std::array<int, alien_names.size()> read_alien_points(const Json& json) {
    std::array<int, alien_names.size()> points{};
    for (std::size_t kind = 0; kind < points.size(); ++kind) {
        const bool required = static_cast<AlienKind>(kind) <= AlienKind::mite;
        if (required || json.find(alien_names[kind])) points[kind] = any_points(json[alien_names[kind]]);
    }
    return points;
}

struct AlienTuning : tuned::Table {
    /// How much faster a gliding squad is when it is nearly gone.
    UPRIGHT_TUNED(haste, tuned::Real{0, 4});
    UPRIGHT_TUNED(dive_speed, tuned::Real{1, 6});
    UPRIGHT_TUNED(dive_steering, tuned::Real{0.01f, 1});
    /// Below this line a diver stops steering, and no dive, volley or boss's attack begins.
    UPRIGHT_TUNED(dive_commit, tuned::Real{0, field.h});
    UPRIGHT_TUNED(crash_crater, any_crater);
    UPRIGHT_TUNED(pod_reach, tuned::Real{0, 200});
    UPRIGHT_TUNED(volley_spread, tuned::Real{0, 170});
    UPRIGHT_TUNED(mite_speed, tuned::Point{0.2f, 5});
    /// The warning before a dive or a volley.
    UPRIGHT_TUNED(windup, any_time);
    UPRIGHT_TUNED(shield_regrowth, any_time);
    UPRIGHT_TUNED(phantom_solid, any_time);
    UPRIGHT_TUNED(phantom_faded, tuned::Int{0, longest_time});
    /// The shortest time between the arcade's heartbeats.
    UPRIGHT_TUNED(fastest_beat, any_time);
    UPRIGHT_TUNED(points, read_alien_points);
};

struct BombKindTuning : tuned::Table {
    UPRIGHT_TUNED(speed, tuned::Real{0.5f, 4});
    UPRIGHT_TUNED(size, tuned::Point{1, 20});
    UPRIGHT_TUNED(crater, any_crater);
};

struct BombTuning : tuned::Table {
    /// The most that a dart leans towards its target.
    UPRIGHT_TUNED(dart_slant, tuned::Real{0, 60});
    /// How far a coil strays to each side.
    UPRIGHT_TUNED(coil_width, tuned::Real{0, 30});
    UPRIGHT_TUNED(coil_period, tuned::Int{4, longest_time});
    UPRIGHT_TUNED(coil, tuned::table<BombKindTuning>);
    UPRIGHT_TUNED(ember, tuned::table<BombKindTuning>);
    UPRIGHT_TUNED(dart, tuned::table<BombKindTuning>);
    UPRIGHT_TUNED(orb, tuned::table<BombKindTuning>);

    [[nodiscard]] const BombKindTuning& of(BombKind kind) const {
        switch (kind) {
        case BombKind::coil: return coil;
        case BombKind::ember: return ember;
        case BombKind::dart: return dart;
        case BombKind::orb: break;
        }
        return orb;
    }
};

struct SaucerTuning : tuned::Table {
    UPRIGHT_TUNED(speed, tuned::Real{0.5f, 10});
    UPRIGHT_TUNED(period, any_time);
    /// It stays away from a fleet that is smaller than this.
    UPRIGHT_TUNED(fewest_aliens, tuned::Int{0, 1'000});
};

struct PickupTuning : tuned::Table {
    UPRIGHT_TUNED(speed, tuned::Real{0.5f, 10});
    UPRIGHT_TUNED(nova_reach, tuned::Real{0, 200});
    UPRIGHT_TUNED(points, any_points);
    UPRIGHT_TUNED(weapon_time, any_time);
    UPRIGHT_TUNED(freeze_time, any_time);
    UPRIGHT_TUNED(rapid_shots, tuned::Int{1, 20});
    UPRIGHT_TUNED(rapid_reload, tuned::Int{1, 120});
    /// Multiplies the damage that a lance or a nova does to a boss.
    UPRIGHT_TUNED(heavy_damage, tuned::Int{1, 100});
};

struct ChainTuning : tuned::Table {
    UPRIGHT_TUNED(hits_per_level, tuned::Int{1, 10});
    UPRIGHT_TUNED(top_level, tuned::Int{1, 9});
    UPRIGHT_TUNED(pulse_charge, tuned::Int{1, 10'000});
    UPRIGHT_TUNED(pulse_speed, tuned::Real{1, 50});
    UPRIGHT_TUNED(bomb_points, any_points);
    UPRIGHT_TUNED(accuracy_bonus, any_points);
    UPRIGHT_TUNED(flawless_bonus, any_points);
};

struct BossTuning : tuned::Table {
    UPRIGHT_TUNED(speed, tuned::Real{1, 20});
    UPRIGHT_TUNED(core_width, tuned::Real{0, 160});
    UPRIGHT_TUNED(beam_width, tuned::Real{1, 100});
    UPRIGHT_TUNED(ram_speed, tuned::Real{1, 20});
    UPRIGHT_TUNED(core_damage, tuned::Int{1, 100});
    UPRIGHT_TUNED(points_per_damage, tuned::Renamed{"hit_points", any_points});
    /// How long the ground is marked before a beam or a ram.
    UPRIGHT_TUNED(warning, any_time);
    /// How long the beam or the ram lasts.
    UPRIGHT_TUNED(strike, any_time);
    /// How long it neither attacks nor can be hurt, between its phases.
    UPRIGHT_TUNED(stagger, any_time);
};

/// The length of each phase of the game but the fight.
struct Pauses : tuned::Table {
    UPRIGHT_TUNED(intro, any_time);
    UPRIGHT_TUNED(boss_intro, any_time);
    UPRIGHT_TUNED(tally, any_time);
    UPRIGHT_TUNED(wreck, any_time);
    UPRIGHT_TUNED(victory, any_time);
    UPRIGHT_TUNED(defeat, any_time);
};

struct Tuning : tuned::Table {
    UPRIGHT_TUNED(cannon, tuned::table<CannonTuning>);
    UPRIGHT_TUNED(aliens, tuned::table<AlienTuning>);
    UPRIGHT_TUNED(bombs, tuned::table<BombTuning>);
    UPRIGHT_TUNED(saucer, tuned::table<SaucerTuning>);
    UPRIGHT_TUNED(pickups, tuned::Renamed{"gifts", tuned::table<PickupTuning>});
    UPRIGHT_TUNED(chain, tuned::table<ChainTuning>);
    UPRIGHT_TUNED(boss, tuned::table<BossTuning>);
    UPRIGHT_TUNED(pauses, tuned::table<Pauses>);
};

/// Each multiplies what it names.
struct Difficulty : tuned::Table {
    UPRIGHT_TUNED(attack_rate, tuned::Default{tuned::Real{0.25f, 2}, 1.f});
    UPRIGHT_TUNED(attack_speed, tuned::Default{tuned::Real{0.5f, 1.5f}, 1.f});
    UPRIGHT_TUNED(descent, tuned::Default{tuned::Real{0.25f, 2}, 1.f});
    UPRIGHT_TUNED(boss_health, tuned::Default{tuned::Real{0.25f, 4}, 1.f});
};

}  // namespace upright::invaders
