// Says how many fixed ticks each frame should run, so that a game has the same speed on every display.
#pragma once

namespace upright {

class Pacer {
public:
    /// After a stall, at most this many seconds are caught up.
    static constexpr double longest_catch_up = 0.1;

    /// `now` is in seconds, on any steady clock. Make a new Pacer after a pause or a change of speed.
    Pacer(double ticks_per_second, double now) : rate_(ticks_per_second), last_(now) {}

    [[nodiscard]] int ticks_due(double now);
    /// When to ask again, for a loop that sleeps rather than waits for the display.
    [[nodiscard]] double next_frame() const;

private:
    double rate_;
    double last_;
    /// The part of a tick that has passed and not been run.
    double owed_ = 0.5;
};

}  // namespace upright
