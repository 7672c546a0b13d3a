// What the menu's choices and the content come to. It is settled before the first tick, and never changes.
#pragma once

#include <memory>
#include <upright/play/setup.hpp>

#include "snake/rules/level.hpp"

namespace upright::snake {

/// These are in the order of the option "mode".
enum class Mode : std::uint8_t { campaign, free, battle, daily };

struct Config {
    Mode mode = Mode::campaign;
    Tuning tuning;
    /// A battle goes round its arenas for as long as it lasts.
    std::vector<std::shared_ptr<const Level>> levels;
    int first_level = 0;
    /// Whether the level is the player's own, which is played once.
    bool custom = false;
    /// What the difficulty multiplies the speed by.
    float pace = 1;
    int egg_points = 0;
    /// The first owners are people, and the computer steers for the rest.
    int people = 1;
    Skill rival;
    int battle_snakes = 1;
    int rounds_to_win = 0;

    [[nodiscard]] bool battle() const { return mode == Mode::battle; }
    [[nodiscard]] bool campaign() const { return mode == Mode::campaign && !custom; }
    [[nodiscard]] bool is_person(int owner) const { return owner < people; }
};

/// Throws Error for faulty tuning or a faulty level.
[[nodiscard]] Config read_config(Setup& setup);

}  // namespace upright::snake
