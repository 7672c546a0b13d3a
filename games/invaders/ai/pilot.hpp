// The bot, which works from what a player can see. It picks a place to shoot from, goes to the nearest one that is
// safe, and fires when a shot would hit.
#pragma once

#include "invaders/ai/skill.hpp"
#include "invaders/rules/rules.hpp"

namespace upright::invaders {

class Pilot {
public:
    /// Chooses one player's buttons for the next tick.
    Buttons play(const Rules& rules, int player, Skill skill);

private:
    Random random_{};
    float goal_ = middle;
    float misjudgement_ = 0;
    int until_rethink_ = 0;
    int since_clear_shot_ = 0;
};

}  // namespace upright::invaders
