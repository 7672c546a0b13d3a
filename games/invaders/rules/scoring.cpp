#include "invaders/rules/scoring.hpp"

namespace upright::invaders {

void Scoring::add(int points, Events& events) {
    score_.add(points);
    const std::vector<int>& thresholds = content_->mode_tuning.extra_lives;
    while (lives_earned_ < thresholds.size() && score() >= thresholds[lives_earned_]) {
        ++lives_earned_;
        events.push_back(ExtraLifeEarned{});
    }
}

void Scoring::award(int player, int points, Vec2 at, Events& events) {
    const int worth = points * multiplier(player);
    events.push_back(PointsAwarded{.at = at, .points = worth, .multiplied = worth > points});
    add(worth, events);
}

void Scoring::count_hit(int player, Events& events) {
    if (!content_->campaign()) return;
    Chain& chain = chains_[player];
    const int before = multiplier(player);
    ++chain.hits;
    if (multiplier(player) > before) events.push_back(MultiplierRose{before});
    if (pulse_ready(player)) return;
    chain.charge += before;
    if (pulse_ready(player)) events.push_back(PulseCharged{});
}

void Scoring::count_miss(int player, Vec2 at, Events& events) {
    if (multiplier(player) > 1) events.push_back(ChainBroken{at});
    end_chain(player);
}

bool Scoring::try_pulse(int player) {
    if (!pulse_ready(player)) return false;
    chains_[player].charge = 0;
    return true;
}

int Scoring::multiplier(int player) const {
    const ChainTuning& tuning = content_->tuning.chain;
    return std::min(1 + chains_[player].hits / tuning.hits_per_level, tuning.top_level);
}

bool Scoring::pulse_ready(int player) const { return chains_[player].charge >= content_->tuning.chain.pulse_charge; }

}  // namespace upright::invaders
