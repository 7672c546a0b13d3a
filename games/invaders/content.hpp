// The game's numbers and waves, as read from tuning.json, arcade.json and campaign.json. docs/invaders.md describes
// the files. Times are in ticks, distances in pixels, and speeds in pixels a tick.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <upright/play/setup.hpp>
#include <vector>

#include "field.hpp"

namespace invaders {

enum class Mode : std::uint8_t { campaign, arcade };
enum class Kind : std::uint8_t { grub, moth, jelly, diver, warden, splitter, gunner, pod, phantom, mite };
enum class BombKind : std::uint8_t { coil, ember, dart, orb };
enum class Gift : std::uint8_t { rapid, lance, nova, shield, repair, freeze, life };
enum class Motion : std::uint8_t { march, sway, ring, eight };
enum class Move : std::uint8_t { fan, rain, summon, beam, ram };

// As the files spell them, in the order of the enums. Pictures and songs go by the same names.
inline constexpr std::array<std::string_view, 3> difficulty_names{"easy", "normal", "hard"};
inline constexpr std::array<std::string_view, 10> kind_names{"grub",     "moth",   "jelly", "diver",   "warden",
                                                             "splitter", "gunner", "pod",   "phantom", "mite"};
inline constexpr std::array<std::string_view, 4> bomb_names{"coil", "ember", "dart", "orb"};
inline constexpr std::array<std::string_view, 7> gift_names{"rapid",  "lance",  "nova", "shield",
                                                            "repair", "freeze", "life"};
inline constexpr std::array<std::string_view, 4> scene_names{"harbour", "dunes", "glacier", "hive"};
inline constexpr std::array<std::string_view, 4> boss_names{"lantern", "ironclad", "queen", "eclipse"};

inline constexpr int campaign_waves = 24;

/// The entry of a table that is in the order of an enum.
template <class Table, class Enum>
[[nodiscard]] constexpr const auto& of(const Table& table, Enum key) {
    return table[static_cast<std::size_t>(key)];
}

struct Place {
    Kind kind{};
    /// In a grid, from the middle of its top row.
    Vec2 offset;
    /// On a ring or an eight, in degrees.
    float along = 0;
};

/// Aliens that move together.
struct SquadPlan {
    Motion motion{};
    /// From the bottom left, which is the order in which they march.
    std::vector<Place> places;
    /// From the top of the field's middle, or from the boss.
    Vec2 at;

    // Of a march.
    int heading = 1;
    float lane_left = -alien_range;
    float lane_right = alien_range;

    // Of the other motions.
    Vec2 radius;
    float swing = 0;
    /// Degrees a tick.
    float turn = 0;
    float sink = 0;
};

struct Attack {
    Move move{};
    /// It is made `times` times, `gap` apart, and then the boss rests.
    int times = 1;
    int gap = 1;
    int rest = 0;
    /// Where it comes from, across from the boss's middle.
    std::vector<float> guns;

    BombKind bomb{};
    Kind kind{};
    int count = 1;
    float speed = 0;
    // A fan's degrees: from its first bomb to its last, and from each fan to the next.
    float spread = 0;
    float sweep = 0;
    bool aimed = false;
};

struct Phase {
    int health = 1;
    float altitude = 0;
    Vec2 swing;
    float turn = 0;
    std::vector<Attack> attacks;
    std::vector<SquadPlan> escort;
    std::optional<Gift> gift;
};

struct BossPlan {
    /// An index into `boss_names`.
    int look = 0;
    Vec2 size;
    int points = 0;
    std::vector<Phase> phases;
};

struct Wave {
    std::string name;
    std::string hint;
    /// An index into `scene_names`.
    int scene = 0;
    std::vector<SquadPlan> squads;
    std::optional<BossPlan> boss;
    /// Dropped at even stages of the fleet's defeat.
    std::vector<Gift> gifts;
    int bunkers = 0;

    float step = 0;
    float drop = 0;
    /// However few are left, they take this long over a step.
    int shortest_pass = 1;
    int bomb_period = 1;
    int most_bombs = 0;
    float bomb_speed = 1;
    int dive_period = 1;
    int volley_period = 1;
};

/// Each multiplies what it names.
struct Difficulty {
    float attack_rate = 1;
    float attack_speed = 1;
    float descent = 1;
    float boss_health = 1;
};

struct BombTuning {
    float speed = 0;
    Vec2 size;
    float crater = 0;
};

struct Tuning {
    struct {
        float speed, shot_speed, crater;
        int lives, most_lives, respawn, grace;
    } cannon{};
    struct {
        /// How much faster a gliding squad is when nearly gone.
        float haste;
        float dive_speed, dive_steering, dive_commit, crash_crater, pod_reach, volley_spread;
        Vec2 mite_speed;
        int windup, shield_regrowth, phantom_solid, phantom_faded, fastest_beat;
    } aliens{};
    struct {
        /// The most that a dart leans towards its target, and how far a coil strays.
        float dart_slant, coil_width;
        int coil_period;
    } bombs{};
    struct {
        float speed;
        int period, fewest_aliens;
    } saucer{};
    struct {
        float speed, nova_reach;
        int points, weapon_time, freeze_time, rapid_shots, rapid_reload, heavy_damage;
    } gifts{};
    struct {
        int hits_per_level, top_level, pulse_charge, bomb_points, accuracy_bonus, flawless_bonus;
        float pulse_speed;
    } chain{};
    struct {
        float speed, core_width, beam_width, ram_speed;
        int core_damage, hit_points, warning, strike, stagger;
    } boss{};
    struct {
        int intro, boss_intro, tally, wreck, victory, defeat;
    } pauses{};

    std::array<int, kind_names.size()> points{};
    std::array<BombTuning, bomb_names.size()> bomb_kinds{};
};

struct Content {
    Mode mode{};
    /// An index into `difficulty_names`.
    int level = 0;
    Tuning tuning;
    /// Allows for the number of players.
    Difficulty difficulty;

    int shots = 1;
    int reload = 0;
    std::vector<int> extra_lives;
    /// The number of shots fired chooses among these.
    std::vector<int> saucer_points;
    std::vector<Wave> waves;

    /// Counted from 0. The arcade's last wave repeats for ever.
    [[nodiscard]] const Wave& wave(int index) const {
        return waves[std::min(index, static_cast<int>(waves.size()) - 1)];
    }
};

/// Throws Error, naming the file and the place, for anything that the rules could not play.
[[nodiscard]] Content read_content(Setup& setup);

}  // namespace invaders
