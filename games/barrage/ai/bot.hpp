// The bot. It tries a few dozen short courses through a forecast of the bullets, and flies the one that costs least.
#pragma once

#include "barrage/rules/rules.hpp"

namespace upright::barrage {

struct Skill {
    /// The ticks for which a new bullet goes unseen. The bot also decides less often. People take about 15.
    int reaction = 0;
    bool fires = true;
    bool bombs = true;
};

/// Some buttons to hold for a while, before keeping still.
struct Course {
    Buttons buttons;
    int ticks = 0;
};

/// Flies one ship, and remembers its course between decisions.
class Pilot {
public:
    [[nodiscard]] Buttons play(const Rules& rules, int player, const TickState& future, const Skill& skill);

private:
    Course course_;
    int ticks_to_decision_ = 0;
};

}  // namespace upright::barrage
