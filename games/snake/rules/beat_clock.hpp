// Turns ticks into beats. A beat is one step of the snakes, and takes several ticks.
#pragma once

#include <upright/kit/timers.hpp>

namespace upright::snake {

inline constexpr int ticks_per_second = 60;

class BeatClock {
public:
    /// Counts one tick, at a speed in beats a second. Returns whether a beat is due. It stays due until it is taken.
    bool step(float speed) {
        count_down(pause_ticks_);
        if (pause_ticks_ > 0) return false;
        progress_ += speed / ticks_per_second;
        if (progress_ < 1) return false;
        overshoot_ = progress_ - 1;
        progress_ = 1;
        return true;
    }
    /// Takes the beat that is due.
    void take_beat() {
        progress_ = overshoot_;
        delayed_ticks_ = 0;
    }
    /// Puts off the beat that is due by one tick, unless it has waited `most_ticks` already. Returns whether it did.
    bool delay_beat(int most_ticks) {
        ++delayed_ticks_;
        return delayed_ticks_ <= most_ticks;
    }
    void pause(int ticks) { pause_ticks_ = ticks; }

    /// The part of the time from the last beat to the next that has passed, from 0 to 1.
    [[nodiscard]] float progress() const { return progress_; }

private:
    /// The first beat is due at once.
    float progress_ = 1;
    float overshoot_ = 0;
    int delayed_ticks_ = 0;
    int pause_ticks_ = 0;
};

}  // namespace upright::snake
