// The score, which two players share, and the chain of kills that multiplies it.
#pragma once

#include <upright/kit/arcade.hpp>

#include "barrage/rules/tuning.hpp"

namespace upright::barrage {

/// Kills in quick succession make a chain. Once its time has run out, it fades one kill at a time.
class Chain {
public:
    void step(bool may_fade);
    void add_kill(const Tuning& tuning);
    /// Gives the chain its full time again.
    void renew(const Tuning& tuning) { ticks_left_ = tuning.times.chain; }
    void reset() { kills_ = 0; }

    [[nodiscard]] int multiplier(const Tuning& tuning) const;
    [[nodiscard]] int ticks_left() const { return ticks_left_; }

private:
    int kills_ = 0;
    int ticks_left_ = 0;
};

class Scoring {
public:
    /// The display has nine digits.
    static constexpr int most_points = 999'999'999;

    void add(int points) { points_.add(points); }
    void add_grazes(int count, int multiplier, const Tuning& tuning);
    /// Adds the bonus for capturing an attack at that age, and returns it.
    int add_capture(int age, int time_limit, const Tuning& tuning);
    /// Starts a new score after a continue, and remembers the best.
    void restart();

    /// The points since the last continue.
    [[nodiscard]] int points() const { return points_.value(); }
    /// The points of the best stretch between continues.
    [[nodiscard]] int best() const { return std::max(points(), earlier_best_); }
    [[nodiscard]] int grazes() const { return grazes_; }
    [[nodiscard]] int captures() const { return captures_; }

private:
    CappedScore points_{most_points};
    int earlier_best_ = 0;
    int grazes_ = 0;
    int captures_ = 0;
};

}  // namespace upright::barrage
