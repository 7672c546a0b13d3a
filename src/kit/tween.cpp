#include <algorithm>
#include <upright/kit/tween.hpp>

namespace upright {

TweenClock::TweenClock(int ticks, const TweenOptions& options)
    : ticks_(std::max(ticks, 0)), options_(options), age_(-std::max(options.delay, 0)) {}

bool TweenClock::step() {
    if (done()) return false;
    ++age_;
    return done();
}

bool TweenClock::done() const {
    if (options_.forever && ticks_ > 0) return false;
    return age_ >= period() * std::max(options_.times, 1);
}

float TweenClock::part() const {
    if (done()) return options_.back_and_forth ? 0 : 1;
    if (age_ <= 0) return 0;
    // A play's last tick shows its end, and the next play goes on from its own first step.
    const std::int64_t into = (age_ - 1) % period() + 1;
    const std::int64_t out = into > ticks_ ? period() - into : into;
    return eased(options_.curve, static_cast<float>(out) / static_cast<float>(ticks_));
}

bool TweenClock::has(int ticks, const TweenOptions& options) const {
    return std::max(ticks, 0) == ticks_ && options == options_;
}

std::int64_t TweenClock::period() const { return std::int64_t{ticks_} * (options_.back_and_forth ? 2 : 1); }

}  // namespace upright
