#include <algorithm>
#include <cmath>
#include <upright/play/pacer.hpp>

namespace upright {

int Pacer::ticks_due(double now) {
    const double passed = std::clamp((now - last_) * rate_, 0.0, std::max(2.0, longest_catch_up * rate_));
    last_ = now;
    owed_ += passed;
    const double due = std::floor(owed_);
    owed_ -= due;
    // On a display at nearly the game's rate, such as 59.94 Hz, the remainder would creep up to a whole tick, where
    // jitter makes frames run 0 and 2 ticks in turn. This weak pull towards the middle locks on to such a display. It
    // changes the speed by at most 0.25%, and averages out on all others.
    constexpr double pull = 0.005;
    owed_ += (0.5 - owed_) * pull * std::min(passed, 1.0);
    return static_cast<int>(due);
}

// In the middle of the next tick, where waking early or late changes nothing.
double Pacer::next_frame() const { return last_ + (1.5 - owed_) / rate_; }

}  // namespace upright
