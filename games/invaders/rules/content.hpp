// All that the rules read from tuning.json, and from campaign.json or arcade.json. It never changes during a game,
// so every copy of the game shares it, and the parts of the rules may point into it.
#pragma once

#include <algorithm>
#include <string>
#include <upright/play/setup.hpp>

#include "invaders/rules/boss_spec.hpp"

namespace upright::invaders {

enum class Mode : std::uint8_t { campaign, arcade };

/// The landscape behind a wave.
enum class Scene : std::uint8_t { harbour, dunes, glacier, hive };
inline constexpr auto scene_names = std::to_array<std::string_view>({"harbour", "dunes", "glacier", "hive"});

inline constexpr int campaign_waves = 24;

/// Reads a text that is short enough for a banner.
[[nodiscard]] std::string read_caption(const Json& json);
[[nodiscard]] std::vector<SquadSpec> read_squads(const Json& json);

/// Apart from its name and hint, a wave takes whatever it leaves out from its file's "usual" wave.
struct Wave : tuned::Table {
    UPRIGHT_TUNED(name, tuned::Default{&read_caption, std::string()});
    UPRIGHT_TUNED(hint, tuned::Default{&read_caption, std::string()});
    UPRIGHT_TUNED(scene, tuned::Inherited{tuned::OneOf<Scene>{scene_names}, Scene::harbour});
    UPRIGHT_TUNED(bunkers, tuned::Inherited{tuned::Int{0, 6}, 0});

    // A wave has either squads or a boss.
    UPRIGHT_TUNED(squads, tuned::Default{&read_squads, std::vector<SquadSpec>()});
    UPRIGHT_TUNED(boss, tuned::Inherited{tuned::strict_table<BossSpec>, std::optional<BossSpec>()});
    /// How far the squads have been moved down from where the file puts them.
    UPRIGHT_TUNED(lower, tuned::Default{tuned::Real{0, bunker_y}, 0.f});
    /// The fleet drops these in order, at even intervals of its defeat.
    UPRIGHT_TUNED(pickups,
                  tuned::Default{tuned::Renamed{"gifts", tuned::List{tuned::OneOf<PickupKind>{pickup_names}, 0, 8}},
                                 std::vector<PickupKind>()});

    /// How far a marcher steps to the side, and how far down at the end of its lane.
    UPRIGHT_TUNED(step, tuned::Inherited{tuned::Real{1, 12}, 1.f});
    UPRIGHT_TUNED(drop, tuned::Inherited{tuned::Real{1, 40}, 1.f});
    /// However few marchers are left, they take this long over a step.
    UPRIGHT_TUNED(shortest_pass, tuned::Inherited{tuned::Int{1, 60}, 1});
    UPRIGHT_TUNED(bomb_period, tuned::Inherited{tuned::Int{4, longest_time}, 1});
    UPRIGHT_TUNED(most_bombs, tuned::Inherited{tuned::Int{0, 30}, 0});
    UPRIGHT_TUNED(bomb_speed, tuned::Inherited{tuned::Real{0.5f, 2}, 1.f});
    UPRIGHT_TUNED(dive_period, tuned::Inherited{tuned::Int{10, longest_time}, 1});
    UPRIGHT_TUNED(volley_period, tuned::Inherited{tuned::Int{10, longest_time}, 1});
};

/// The numbers at the top of campaign.json or arcade.json.
struct ModeTuning : tuned::Table {
    /// How many shots a cannon may have in the air.
    UPRIGHT_TUNED(shots, tuned::Int{1, 8});
    UPRIGHT_TUNED(reload, tuned::Int{1, 120});
    /// The scores that earn a life, in rising order.
    UPRIGHT_TUNED(extra_lives, tuned::List{tuned::Int{1, 100'000'000}, 0, 64});
    /// The number of shots that the player has fired chooses among these.
    UPRIGHT_TUNED(saucer_points, tuned::List{tuned::Int{1, most_points}, 1, 64});
};

struct Content {
    Mode mode{};
    int players = 1;
    Tuning tuning;
    /// This allows for the number of players.
    Difficulty difficulty;
    ModeTuning mode_tuning;
    std::vector<Wave> waves;

    [[nodiscard]] bool campaign() const { return mode == Mode::campaign; }
    /// Waves are counted from 0. The arcade's last wave repeats for ever.
    [[nodiscard]] const Wave& wave(int index) const {
        return waves[std::min(index, static_cast<int>(waves.size()) - 1)];
    }
    /// The velocity of an alien that has hatched or been summoned, towards the right.
    [[nodiscard]] Vec2 hatch_velocity() const { return tuning.aliens.mite_speed * difficulty.attack_speed; }
};

/// Throws Error, naming the file and the place, for anything that the rules could not play.
[[nodiscard]] Content read_content(Setup& setup);

}  // namespace upright::invaders
