// The game's numbers, from tuning.json. Times are in ticks, and speeds in pixels a tick.
#pragma once

#include "tanks/rules/enemy_kinds.hpp"

namespace upright::tanks {

enum class PickupKind : std::uint8_t { gun, shield, freeze, bomb, fortify, boat, life };
inline constexpr auto pickup_names =
    std::to_array<std::string_view>({"gun", "shield", "freeze", "bomb", "fortify", "boat", "life"});

inline constexpr int gun_levels = 4;

struct Difficulty : tuned::Table {
    UPRIGHT_TUNED(lives, tuned::Int{1, 99});
    UPRIGHT_TUNED(base_armour, tuned::Int{1, 9});
    /// The most enemies on the field at once, against one player.
    UPRIGHT_TUNED(crowd, tuned::Int{1, 12});
    UPRIGHT_TUNED(arrival_gap, tuned::Int{1, longest_time});
    /// The reloading time of the computer's tanks is multiplied by this.
    UPRIGHT_TUNED(reload_factor, tuned::Renamed{"sloth", tuned::Real{0.25f, 4}});
};

struct Times : tuned::Table {
    static constexpr tuned::Int ticks{1, longest_time};

    UPRIGHT_TUNED(intro, ticks);
    /// An enemy is announced this long before it arrives.
    UPRIGHT_TUNED(arrival, ticks);
    UPRIGHT_TUNED(respawn, ticks);
    UPRIGHT_TUNED(respawn_shield, ticks);
    UPRIGHT_TUNED(shield, ticks);
    UPRIGHT_TUNED(freeze, ticks);
    UPRIGHT_TUNED(fortify, ticks);
    /// A pick-up lies on the field this long.
    UPRIGHT_TUNED(pickup, ticks);
    UPRIGHT_TUNED(aim, ticks);
    /// A mine blows up by itself after this long.
    UPRIGHT_TUNED(mine, ticks);
    /// A mortar round takes this long to come down.
    UPRIGHT_TUNED(mortar, ticks);
    /// The time between pick-ups in versus.
    UPRIGHT_TUNED(versus_pickup, tuned::Renamed{"versus_gift", ticks});
    /// Play goes on this long after a stage is cleared or lost.
    UPRIGHT_TUNED(ending, ticks);
    UPRIGHT_TUNED(tally, ticks);
};

struct Points : tuned::Table {
    static constexpr tuned::Int points{1, most_points};

    UPRIGHT_TUNED(pickup, points);
    UPRIGHT_TUNED(stage, points);
    UPRIGHT_TUNED(intact_base, points);
    /// Every player gets a life at each multiple of this score.
    UPRIGHT_TUNED(extra_life, points);
    /// For destroying another player in versus.
    UPRIGHT_TUNED(duel, points);
};

/// Reads a boss, which always floats and crushes.
[[nodiscard]] Model read_boss(const Json& json);

struct Tuning : tuned::Table {
    UPRIGHT_TUNED(player_speed, tuned::Real{0.5f, 3});
    /// The pixels that a player slides on ice.
    UPRIGHT_TUNED(ice_slide, tuned::Int{0, 100});
    UPRIGHT_TUNED(guns, tuned::array<gun_levels>(tuned::table<Gun>));
    UPRIGHT_TUNED(bosses, tuned::array<boss_count>(read_boss));
    UPRIGHT_TUNED(times, tuned::table<Times>);
    UPRIGHT_TUNED(points, tuned::table<Points>);
    /// One enemy in so many carries a pick-up.
    UPRIGHT_TUNED(carrier_every, tuned::Int{1, 100});
    /// A pick-up is drawn from this list at random, so one that is named twice is twice as common.
    UPRIGHT_TUNED(pickups, tuned::Renamed{"gifts", tuned::List{tuned::OneOf<PickupKind>{pickup_names}, 1, 100}});
    /// Whether the hidden layers and objects of a map are left out. The first release's replays lack this.
    UPRIGHT_TUNED(skips_hidden, tuned::Default{tuned::flag, false});
    /// There is at least one. A kind is known by its index here.
    std::vector<EnemyKind> enemies;
    /// The one of "difficulties" that was chosen.
    Difficulty difficulty;

    /// The index of the kind of enemy with that letter, which must exist.
    [[nodiscard]] int kind_of(char letter) const;
    [[nodiscard]] Model player_model(int gun_level) const;
};

/// Throws Error for a value that is missing or out of range.
[[nodiscard]] Tuning read_tuning(const Json& json, int difficulty);

}  // namespace upright::tanks
