// A boss as campaign.json describes it: a list of phases, each with its own health and list of attacks.
#pragma once

#include "invaders/rules/squad_spec.hpp"
#include "invaders/rules/tuning.hpp"

namespace upright::invaders {

enum class BossMove : std::uint8_t { fan, rain, summon, beam, ram };
inline constexpr auto boss_move_names = std::to_array<std::string_view>({"fan", "rain", "summon", "beam", "ram"});
inline constexpr auto boss_names = std::to_array<std::string_view>({"lantern", "ironclad", "queen", "eclipse"});

/// Reads up to four places. An empty list stands for one gun in the middle.
[[nodiscard]] std::vector<float> read_guns(const Json& json);
/// Reads a kind of alien that can fly by itself.
[[nodiscard]] AlienKind read_minion(const Json& json);

struct Attack : tuned::Table {
    UPRIGHT_TUNED(move, tuned::OneOf<BossMove>{boss_move_names});
    /// It is made `times` times, `gap` ticks apart, and then the boss rests.
    UPRIGHT_TUNED(times, tuned::Default{tuned::Int{1, 100}, 1});
    UPRIGHT_TUNED(gap, tuned::Default{tuned::Int{2, longest_time}, 20});
    UPRIGHT_TUNED(rest, tuned::Default{tuned::Int{2, longest_time}, 60});
    /// Where it comes from, across from the boss's middle.
    UPRIGHT_TUNED(guns, tuned::Default{&read_guns, std::vector{0.f}});

    /// What a summons brings.
    UPRIGHT_TUNED(kind, tuned::Default{&read_minion, AlienKind::mite});

    // These are for a fan or a rain. The speed multiplies the bomb's own.
    UPRIGHT_TUNED(bomb, tuned::Default{tuned::OneOf<BombKind>{bomb_names}, BombKind::orb});
    UPRIGHT_TUNED(count, tuned::Default{tuned::Int{1, 24}, 1});
    UPRIGHT_TUNED(speed, tuned::Default{tuned::Real{0.25f, 2}, 1.f});

    /// The degrees from a fan's first bomb to its last.
    UPRIGHT_TUNED(spread, tuned::Default{tuned::Real{0, 170}, 0.f});
    /// The degrees from each fan to the next.
    UPRIGHT_TUNED(sweep, tuned::Default{tuned::Real{-90, 90}, 0.f});
    UPRIGHT_TUNED(aimed, tuned::Default{&tuned::flag, false});
};

/// Reads a squad that stays inside the field while its boss swings so far to each side.
struct EscortReader {
    float boss_swing;
    SquadSpec operator()(const Json& json) const;
};

struct BossPhase : tuned::Table {
    UPRIGHT_TUNED(health, tuned::Int{1, 10'000});
    UPRIGHT_TUNED(altitude, tuned::Real{40, 180});
    /// The boss flies a figure of eight of this radius, at `turn` degrees a tick.
    UPRIGHT_TUNED(swing, tuned::Point{0, field.w / 2});
    UPRIGHT_TUNED(turn, tuned::Real{0, 5});
    UPRIGHT_TUNED(attacks, tuned::List{tuned::strict_table<Attack>, 1, 16});
    UPRIGHT_TUNED(escort, tuned::Default{tuned::List{EscortReader{swing.x}, 0, 3}, std::vector<SquadSpec>()});
    /// The boss drops this when the phase ends.
    UPRIGHT_TUNED(pickup, tuned::Default{tuned::Renamed{"gift", tuned::OneOf<PickupKind>{pickup_names}},
                                         std::optional<PickupKind>()});
};

/// Reads a phase whose swing keeps a boss of this width inside the field.
struct BossPhaseReader {
    float boss_width;
    BossPhase operator()(const Json& json) const;
};

struct BossSpec : tuned::Table {
    /// An index into `boss_names`.
    UPRIGHT_TUNED(look, tuned::OneOf<int>{boss_names});
    UPRIGHT_TUNED(size, tuned::Point{20, 160});
    UPRIGHT_TUNED(points, any_points);
    UPRIGHT_TUNED(phases, tuned::List{BossPhaseReader{size.x}, 1, 6});
};

}  // namespace upright::invaders
