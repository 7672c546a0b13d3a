// A stage as the rules play it: which enemies come when and on what path, and each boss's attacks.
// stage_reader.hpp makes these from enemies.json and the files in stages/.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <upright/pattern/pattern.hpp>

#include "barrage/rules/item_kind.hpp"
#include "barrage/rules/tuning.hpp"

namespace upright::barrage {

inline constexpr int stage_count = 6;
inline constexpr int mid_boss_attacks = 2;
inline constexpr int boss_attacks = 5;
inline constexpr int patterns_per_stage = mid_boss_attacks + boss_attacks;

inline constexpr tuned::Int read_health{1, 100'000};
/// Reads a name that players see, and refuses one that is too long to show.
[[nodiscard]] std::string read_name(const Json& json);

/// One member of "enemies" in enemies.json.
struct EnemyType : tuned::Table {
    /// The number of its pair of frames in the sheet "enemies".
    UPRIGHT_TUNED(look, tuned::Int{0, 99});
    UPRIGHT_TUNED(radius, tuned::Real{2, 60});
    UPRIGHT_TUNED(health, read_health);
    UPRIGHT_TUNED(points, read_points);
    UPRIGHT_TUNED(drops, tuned::List{tuned::OneOf<ItemKind>{drop_names}, 0, 16});
};

/// A smooth curve through some places, each of which is reached at its own time.
struct Path {
    struct Key {
        int time = 0;
        /// Measured from the middle of the field's top edge.
        Vec2 place;
    };
    std::vector<Key> keys;

    [[nodiscard]] Vec2 at(int time) const;
    [[nodiscard]] int duration() const { return keys.back().time; }
};

/// The arrival of one enemy of a formation.
struct Spawn {
    /// Counted from the start of its half of the stage.
    int time = 0;
    EnemyType type;
    std::shared_ptr<const Path> path;
    /// This is added to every place on the path.
    Vec2 shift;
    /// Swaps left and right, for both the path and the gun.
    bool mirrored = false;
    std::optional<Pattern> gun;

    /// Where on the field the enemy is at that age.
    [[nodiscard]] Vec2 at(int age) const;
    [[nodiscard]] bool from_behind() const { return at(0).y > field.bottom(); }
};

/// How a boss moves during an attack.
enum class Motion : std::uint8_t { still, sway, hop };
inline constexpr std::array<std::string_view, 3> motion_names{"still", "sway", "hop"};

/// One pattern of a boss. It ends when its health or its time runs out.
struct Attack : tuned::Table {
    UPRIGHT_TUNED(name, read_name);
    UPRIGHT_TUNED(motion, tuned::OneOf<Motion>{motion_names});
    UPRIGHT_TUNED(health, read_health);
    UPRIGHT_TUNED(seconds, tuned::Int{1, 600});

    Pattern pattern;
    /// Its place among all of the game's patterns, counted from 0.
    int number = 0;

    [[nodiscard]] int ticks() const { return seconds * ticks_per_second; }
};

struct BossType {
    std::string name;
    bool is_mid_boss = false;
    std::vector<Attack> attacks;
};

/// Each half of a stage has its formations, and then the mid-boss or the boss.
struct Half {
    /// These are in order of time.
    std::vector<Spawn> spawns;
    BossType boss;
};

struct Stage {
    std::string name;
    Half first;
    Half second;
};

}  // namespace upright::barrage
