#include "barrage/rules/scoring.hpp"

#include <upright/kit/timers.hpp>

namespace upright::barrage {

void Chain::step(bool may_fade) {
    count_down(ticks_left_);
    if (ticks_left_ == 0 && may_fade) count_down(kills_);
}

void Chain::add_kill(const Tuning& tuning) {
    ++kills_;
    renew(tuning);
}

int Chain::multiplier(const Tuning& tuning) const {
    return std::min(1 + kills_ / tuning.kills_per_multiple, tuning.top_multiple);
}

void Scoring::add_grazes(int count, int multiplier, const Tuning& tuning) {
    grazes_ += count;
    points_.add(std::int64_t{count} * multiplier * tuning.points.graze);
}

int Scoring::add_capture(int age, int time_limit, const Tuning& tuning) {
    // One half of the bonus is certain, and the other shrinks as the attack's time runs out.
    const std::int64_t half = tuning.points.capture / 2;
    const auto bonus = static_cast<int>(half + half * (time_limit - age) / time_limit);
    ++captures_;
    add(bonus);
    return bonus;
}

void Scoring::restart() {
    earlier_best_ = best();
    points_.reset();
}

}  // namespace upright::barrage
