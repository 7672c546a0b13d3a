// Timers that count in ticks. All are plain values, so they are copied and rewound with the game.
#pragma once

#include <algorithm>
#include <upright/play/rules_tick.hpp>

namespace upright {

/// Allows something at most once in so many ticks: `if (held && gun.use(tick)) fire();`
struct Cooldown {
    int period = 1;
    int ready_at = 0;

    [[nodiscard]] bool ready(const RulesTick& tick) const { return tick.number() >= ready_at; }
    /// If it is ready, starts the wait and gives true.
    bool use(const RulesTick& tick) {
        if (!ready(tick)) return false;
        ready_at = tick.number() + period;
        return true;
    }
};

/// Takes one from a timer, which stops at 0.
constexpr void count_down(int& ticks) { ticks = std::max(ticks - 1, 0); }

/// The phase that a game is in, such as an intro, a fight or a tally, and how long it has been there.
///
///     enum class Phase { intro, fight };
///     PhaseTimer<Phase> phase{Phase::intro};
///
///     phase.step();
///     if (phase.is(Phase::intro) && phase.age() >= 90) phase.enter(Phase::fight);
template <class Phase>
class PhaseTimer {
public:
    constexpr explicit PhaseTimer(Phase first = {}) : current_(first) {}

    /// Call this once at the start of each tick.
    constexpr void step() { ++age_; }
    /// Starts a phase at the age of 0, even if it is the current one.
    constexpr void enter(Phase next) { *this = PhaseTimer(next); }

    /// The phase that was last entered.
    [[nodiscard]] constexpr Phase current() const { return current_; }
    /// Whether that phase is the current one.
    [[nodiscard]] constexpr bool is(Phase phase) const { return current_ == phase; }
    /// The number of steps since the phase was entered.
    [[nodiscard]] constexpr int age() const { return age_; }

    /// Lets it be part of a saved value or a checkpoint.
    void saved_fields(auto& field) {
        field("current", current_);
        field("age", age_);
    }

private:
    Phase current_;
    int age_ = 0;
};

/// Calls `step()` on each of them: `step_all(fade, slide, popups);`
void step_all(auto&... values) { (static_cast<void>(values.step()), ...); }

}  // namespace upright
