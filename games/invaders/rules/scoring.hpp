// The score, which two players share, and each player's chain of hits. In the campaign, a chain multiplies points and
// charges a pulse.
#pragma once

#include <upright/kit/arcade.hpp>

#include "invaders/rules/content.hpp"
#include "invaders/rules/events.hpp"

namespace upright::invaders {

struct Chain {
    /// The hits since the last miss or lost life.
    int hits = 0;
    /// This builds up towards a pulse, and a miss does not take it away.
    int charge = 0;
};

class Scoring {
public:
    explicit Scoring(const Content& content) : content_(&content), chains_(content.players) {}

    /// Adds points as they are, and reports each extra life that they earn.
    void add(int points, Events& events);
    /// Adds points times the player's multiplier, and reports where they were won.
    void award(int player, int points, Vec2 at, Events& events);

    void count_hit(int player, Events& events);
    void count_miss(int player, Vec2 at, Events& events);
    void end_chain(int player) { chains_[player].hits = 0; }
    /// Uses up the charge and returns true, if the player's pulse is ready.
    bool try_pulse(int player);

    [[nodiscard]] int score() const { return score_.value(); }
    [[nodiscard]] const std::vector<Chain>& chains() const { return chains_; }
    [[nodiscard]] int multiplier(int player) const;
    [[nodiscard]] bool pulse_ready(int player) const;

private:
    const Content* content_;
    CappedScore score_;
    std::vector<Chain> chains_;
    std::size_t lives_earned_ = 0;
};

}  // namespace upright::invaders
