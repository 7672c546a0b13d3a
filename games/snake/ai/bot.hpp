// The bot plays a person's part. It chooses as a rival does, and then presses the button for its choice.
#pragma once

#include "snake/rules/rules.hpp"

namespace upright::snake {

class PlayerBot {
public:
    PlayerBot() : PlayerBot(usual_lookahead) {}
    /// `lookahead` is the number of beats that it plays out before each move.
    explicit PlayerBot(int lookahead);

    [[nodiscard]] Buttons play(const Rules& rules, int player);

private:
    static constexpr int usual_lookahead = 5;

    Skill skill_;
    Random random_;
    /// The value of `Rules::world_changes` when it last chose.
    int chosen_at_ = -1;
    bool pressing_ = false;
};

}  // namespace upright::snake
