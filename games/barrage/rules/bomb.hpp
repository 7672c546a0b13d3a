// The bomb that is going off, of which there is at most one. While it lasts, it hurts every enemy on the field and
// turns their bullets into sparks.
#pragma once

#include <upright/kit/timers.hpp>

#include "barrage/rules/tuning.hpp"

namespace upright::barrage {

class Bomb {
public:
    void set_off(const Tuning& tuning) { ticks_left_ = tuning.times.bomb; }
    void step() { count_down(ticks_left_); }

    [[nodiscard]] bool active() const { return ticks_left_ > 0; }
    [[nodiscard]] int ticks_left() const { return ticks_left_; }
    /// What it does to each enemy on this tick.
    [[nodiscard]] int damage(const Tuning& tuning) const { return active() ? tuning.bomb_damage : 0; }

private:
    int ticks_left_ = 0;
};

}  // namespace upright::barrage
