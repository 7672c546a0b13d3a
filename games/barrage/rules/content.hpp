// All that is fixed when a game begins: the players' choices, the tuning and the stages. docs/barrage.md describes the
// files that they are read from.
#pragma once

#include <upright/play/setup.hpp>

#include "barrage/rules/stage.hpp"
#include "barrage/rules/tuning.hpp"

namespace upright::barrage {

/// These are in the order of the option "mode".
enum class Mode : std::uint8_t { arcade, stage_practice, pattern_practice, endless };

struct Content {
    Mode mode = Mode::arcade;
    /// For each player, an index into `tuning.ships`.
    std::vector<int> ship_types;
    /// The choice of the option "difficulty", counted from 0.
    int difficulty_index = 0;
    Difficulty difficulty;
    Tuning tuning;
    /// The stages that this game cannot reach are left empty.
    std::array<Stage, stage_count> stages;
    int first_stage = 0;
    /// In pattern practice, the pattern's place among those of its stage.
    int practised_pattern = 0;
};

/// Throws Error, naming the file and the place, for anything that the rules could not play.
[[nodiscard]] Content read_content(Setup& setup);

}  // namespace upright::barrage
