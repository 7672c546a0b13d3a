// All that is settled before the first tick: the menu's choices, the tuning and the stages.
#pragma once

#include "tanks/rules/tuning.hpp"

namespace upright::tanks {

enum class Mode : std::uint8_t { campaign, survival, versus };

inline constexpr int campaign_stages = 36;

struct Scenario {
    Mode mode = Mode::campaign;
    Tuning tuning;
    /// They start with the first one played. There are none where stages are generated.
    std::vector<Stage> stages;
    /// Counted from 0.
    int first_stage = 0;
    /// The only stage is the player's own.
    bool custom = false;
    /// People have the first player numbers, and the bots of versus have the rest.
    int people = 1;
    int bots = 0;
    int kills_to_win = 0;

    [[nodiscard]] bool versus() const { return mode == Mode::versus; }
    /// The stage with that index, counted from 0. It is generated if there are none.
    [[nodiscard]] Stage make_stage(int index, Random& random) const;
};

/// Reads the choices and the content. Throws Error for a stage that cannot be played.
[[nodiscard]] Scenario read_scenario(Setup& setup);

}  // namespace upright::tanks
