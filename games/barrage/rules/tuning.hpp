// The tables in tuning.json. Times are in ticks, distances in pixels, and speeds in pixels a tick.
#pragma once

#include <upright/kit/tuning.hpp>
#include <upright/math/angle.hpp>

#include "barrage/rules/field.hpp"

namespace upright::barrage {

inline constexpr int ticks_per_second = 60;
inline constexpr int top_weapon_level = 4;
inline constexpr int ship_type_count = 3;
inline constexpr int difficulty_count = 4;

inline constexpr int longest_time = 36'000;
inline constexpr tuned::Int read_time{1, longest_time};
inline constexpr tuned::Int read_points{0, 1'000'000};

/// A lance goes on through an enemy that it destroys. A seeker steers towards the nearest enemy.
enum class ShotKind : std::uint8_t { bolt, lance, seeker };
inline constexpr std::array<std::string_view, 3> shot_names{"bolt", "lance", "seeker"};

inline Angle read_gun_angle(const Json& json) { return degrees(json.number(-90, 90)); }

/// One of a ship's guns.
struct Gun : tuned::Table {
    UPRIGHT_TUNED(shot, tuned::OneOf<ShotKind>{shot_names});
    /// It fires from this weapon level upwards.
    UPRIGHT_TUNED(level, tuned::Int{1, top_weapon_level});
    /// Its distance from the ship's middle. A gun that is off the middle has a twin on the other side.
    UPRIGHT_TUNED(aside, tuned::Default{tuned::Real{0, 50}, 0.f});
    UPRIGHT_TUNED(angle, tuned::Default{read_gun_angle, Angle()});
    UPRIGHT_TUNED(damage, tuned::Int{1, 1000});
    UPRIGHT_TUNED(period, tuned::Int{2, 120});
};

struct ShipType : tuned::Table {
    UPRIGHT_TUNED(speed, tuned::Real{0.5f, 8});
    UPRIGHT_TUNED(focus_speed, tuned::Real{0.5f, 8});
    /// Multiplies the guns' angles while the ship is focused.
    UPRIGHT_TUNED(focus_spread, tuned::Real{0, 4});
    UPRIGHT_TUNED(guns, tuned::List{tuned::table<Gun>, 1, 16});
};

/// One item of the list "difficulties".
struct Difficulty : tuned::Table {
    /// BulletML's `$rank`.
    UPRIGHT_TUNED(rank, tuned::Real{0, 1});
    UPRIGHT_TUNED(bullet_speed, tuned::Real{0.25f, 2});
    UPRIGHT_TUNED(lives, tuned::Int{1, 9});
    UPRIGHT_TUNED(bombs, tuned::Int{0, 9});
    UPRIGHT_TUNED(continues, tuned::Int{0, 99});
    /// A hit sets off a bomb by itself.
    UPRIGHT_TUNED(auto_bomb, tuned::Default{tuned::flag, false});
};

struct Times : tuned::Table {
    /// A bomb within this time of a hit saves the ship.
    UPRIGHT_TUNED(last_chance, read_time);
    UPRIGHT_TUNED(respawn, read_time);
    /// A ship that has respawned cannot be hit for this long.
    UPRIGHT_TUNED(protection, read_time);
    UPRIGHT_TUNED(bomb, read_time);
    UPRIGHT_TUNED(bomb_protection, read_time);
    /// The chain holds for this long after a kill or a graze.
    UPRIGHT_TUNED(chain, read_time);
    /// An enemy that comes from behind waits for this long.
    UPRIGHT_TUNED(warning, read_time);
    UPRIGHT_TUNED(between_attacks, read_time);
    UPRIGHT_TUNED(tally, read_time);
    /// The players have this long to continue.
    UPRIGHT_TUNED(offer, read_time);
};

struct Points : tuned::Table {
    UPRIGHT_TUNED(graze, read_points);
    UPRIGHT_TUNED(item, read_points);
    UPRIGHT_TUNED(spark, read_points);
    /// For ending a boss's attack by taking all of its health.
    UPRIGHT_TUNED(attack, read_points);
    /// The most for a capture, which is an attack that ends with no life lost and no bomb used.
    UPRIGHT_TUNED(capture, read_points);
    /// This is multiplied by the number of the stage that was cleared.
    UPRIGHT_TUNED(stage, read_points);
    /// For each life that is left after the last stage.
    UPRIGHT_TUNED(life_left, read_points);
};

struct Tuning : tuned::Table {
    /// The radius of the only part of a ship that can be hit.
    UPRIGHT_TUNED(hitbox, tuned::Real{0.5f, 10});
    /// A bullet that comes this near to a ship's middle grazes it.
    UPRIGHT_TUNED(graze, tuned::Real{0, 40});
    /// All items fly to a ship that is above this line.
    UPRIGHT_TUNED(collect_line, tuned::Real{0, field.h});
    UPRIGHT_TUNED(power_per_level, tuned::Int{1, 1000});
    /// The part of its power that a ship keeps when it is destroyed.
    UPRIGHT_TUNED(power_kept, tuned::Real{0, 1});
    /// A bomb does this to every enemy on each of its ticks.
    UPRIGHT_TUNED(bomb_damage, tuned::Int{0, 1000});
    UPRIGHT_TUNED(times, tuned::table<Times>);
    UPRIGHT_TUNED(points, tuned::table<Points>);
    /// So many kills in a chain raise the score's multiplier by one, up to `top_multiple`.
    UPRIGHT_TUNED(kills_per_multiple, tuned::Int{1, 1000});
    UPRIGHT_TUNED(top_multiple, tuned::Int{1, 20});
    UPRIGHT_TUNED(ships, tuned::array<ship_type_count>(tuned::table<ShipType>));
};

}  // namespace upright::barrage
