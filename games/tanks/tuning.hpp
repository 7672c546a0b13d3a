// The game's numbers, from tuning.json. Times are in ticks, and speeds in pixels a tick.
#pragma once

#include "tanks/rules/stage.hpp"

namespace upright::tanks {

enum class Gift : std::uint8_t { gun, shield, freeze, bomb, fortify, boat, life };
inline constexpr std::array<std::string_view, 7> gift_names{"gun",     "shield", "freeze", "bomb",
                                                            "fortify", "boat",   "life"};
inline constexpr std::array<std::string_view, enemy_kinds> kind_names{"grunt",   "scout",   "marksman",
                                                                      "crusher", "skimmer", "miner"};

struct Gun {
    float shell_speed = 3;
    int reload = 60;
    /// In the air at once.
    int shells = 1;
    /// At 2 it breaks twice as much brick, and at 3 steel too.
    int power = 1;
};

struct Model {
    float speed = 1;
    int armour = 1;
    int points = 0;
    Gun gun;
};

struct BossModel {
    Model model;
    /// Side by side.
    int barrels = 1;
    /// It fires to all four sides.
    bool broadside = false;
    /// The time between them, or 0 for none.
    int mortars = 0;
    int mines = 0;
};

struct Difficulty {
    int lives = 3;
    int base_armour = 1;
    /// On the field at once, for one player.
    int crowd = 4;
    int arrival_gap = 120;
    /// Multiplies the enemies' reloading time.
    float sloth = 1;
};

struct Tuning {
    float player_speed = 1;
    int ice_slide = 0;
    std::array<Gun, 4> guns;
    std::array<Model, enemy_kinds> enemies;
    std::array<BossModel, boss_count> bosses;
    Difficulty difficulty;

    struct {
        int intro, arrival, respawn, respawn_shield, shield, freeze, fortify, pickup, aim, mine_gap, mine, mortar,
            versus_gift, ending, tally;
    } times{};
    struct {
        int pickup, stage, intact_base, extra_life, duel;
    } points{};
    int carrier_every = 1;
    /// Drawn from at random.
    std::vector<Gift> gifts;
};

/// Throws Error for a value that is missing or out of range.
[[nodiscard]] Tuning read_tuning(const Json& json, int difficulty);

}  // namespace upright::tanks
