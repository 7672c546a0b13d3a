// The game's ships, enemies, stages and numbers, as read from its assets. docs/barrage.md describes the files.
// Times are in ticks, and speeds in pixels a tick.
#pragma once

#include "hail.hpp"

namespace upright::barrage {

enum class Mode : std::uint8_t { arcade, stage, pattern, endless };
enum class Prize : std::uint8_t { power, points, bomb, life, spark };
inline constexpr std::array<std::string_view, 4> prize_names{"power", "points", "bomb", "life"};

inline constexpr int stage_count = 6;
/// Two of a mid-boss, then five of a boss.
inline constexpr int patterns_per_stage = 7;
inline constexpr int weapon_levels = 4;

/// One of a ship's guns. One that is off the middle has a twin on the other side.
struct Gun {
    enum class Shot : std::uint8_t { bolt, lance, seeker };
    Shot shot{};
    int level = 0;
    float aside = 0;
    Angle angle;
    int damage = 1;
    int period = 1;
};

struct ShipModel {
    float speed = 0;
    float focus_speed = 0;
    /// Multiplies the guns' angles while it is focused.
    float focus_spread = 1;
    std::vector<Gun> guns;
};

struct EnemyModel {
    /// A frame of the sheet "enemies".
    int look = 0;
    float radius = 0;
    int health = 1;
    int points = 0;
    std::vector<Prize> drops;
};

/// A smooth way through some places, each at its own time.
struct Path {
    struct Key {
        int time = 0;
        Vec2 place;
    };
    std::vector<Key> keys;

    [[nodiscard]] Vec2 at(int time) const;
};

/// One enemy of a formation.
struct Entry {
    int time = 0;
    EnemyModel model;
    std::shared_ptr<const Path> path;
    /// From the middle of the field's top edge. A mirrored one has its path and its gun turned left for right.
    Vec2 shift;
    bool mirrored = false;
    std::optional<Pattern> gun;

    [[nodiscard]] Vec2 at(int age) const;
    [[nodiscard]] bool from_behind() const { return at(0).y > field.bottom(); }
};

struct Attack {
    enum class Motion : std::uint8_t { still, sway, hop };
    std::string name;
    Pattern pattern;
    Motion motion{};
    int health = 1;
    int time = 1;
};

struct BossPlan {
    std::string name;
    std::vector<Attack> attacks;
};

/// Each half of a stage is its formations, and then the mid-boss or the boss.
struct Half {
    std::vector<Entry> entries;
    BossPlan boss;
};

struct Stage {
    std::string name;
    std::array<Half, 2> halves;
};

struct Difficulty {
    float rank = 0;
    float bullet_speed = 1;
    int lives = 3;
    int bombs = 2;
    int continues = 0;
    /// A hit sets off a bomb by itself.
    bool auto_bomb = false;
};

struct Tuning {
    float hitbox = 0;
    float graze = 0;
    /// Above this line, all items fly to a ship.
    float collect_line = 0;
    int power_per_level = 1;
    /// The part of its power that a ship keeps when it dies.
    float power_kept = 1;
    int bomb_damage = 0;
    struct {
        int last_chance, respawn, protection, bomb, bomb_protection, chain, warning, between_attacks, tally, offer;
    } times{};
    struct {
        int graze, item, spark, attack, capture, stage, life_left;
    } points{};
    int kills_per_multiple = 1;
    int top_multiple = 1;
};

struct Content {
    Mode mode = Mode::arcade;
    int level = 0;
    Difficulty difficulty;
    Tuning tuning;
    std::vector<ShipModel> ships;
    /// Those that this game cannot reach are left empty.
    std::array<Stage, stage_count> stages;
    int first_stage = 0;
    /// Of its stage, in pattern practice.
    int first_pattern = 0;
};

/// Throws Error, naming the file and the place, for anything that the rules could not play.
[[nodiscard]] Content read_content(Setup& setup);

}  // namespace upright::barrage
