// The score, the chain of eggs that multiplies it, and the stars for a finished level. All people share one score.
#pragma once

#include <upright/kit/arcade.hpp>

#include "snake/rules/level.hpp"

namespace upright::snake {

class Scoring {
public:
    void add(int points) { score_.add(points); }
    /// Counts an egg on this beat. It makes the chain longer if it comes soon enough, and otherwise starts a new one.
    void extend_chain(int beat, const PointTuning& points);
    /// Ends the chain, for a new attempt.
    void reset_chain();

    [[nodiscard]] int score() const { return score_.value(); }
    /// What the last egg's points were multiplied by, or 0 before an attempt's first egg.
    [[nodiscard]] int chain() const { return chain_; }
    [[nodiscard]] int last_egg_beat() const { return last_egg_beat_; }

private:
    CappedScore score_;
    int chain_ = 0;
    int last_egg_beat_ = 0;
};

inline constexpr int most_stars = 3;

struct Rating {
    /// A finished level always gets at least one.
    int stars = 0;
    int bonus = 0;
};

/// Rates a level that took so many ticks. A faster pace has a shorter par.
[[nodiscard]] Rating rate_level(const Level& level, int ticks, float pace, const Tuning& tuning);

}  // namespace upright::snake
