#include "snake/rules/scoring.hpp"

#include "snake/rules/beat_clock.hpp"

namespace upright::snake {
namespace {

int stars_for(const Level& level, int ticks, float pace, const CampaignTuning& tuning) {
    const float par_ticks = level.par * ticks_per_second / pace;
    if (level.par == 0 || ticks <= par_ticks) return most_stars;
    return ticks <= par_ticks * tuning.two_stars ? 2 : 1;
}

}  // namespace

void Scoring::extend_chain(int beat, const PointTuning& points) {
    const bool in_time = chain_ > 0 && beat - last_egg_beat_ <= points.chain_beats;
    chain_ = in_time ? std::min(chain_ + 1, points.longest_chain) : 1;
    last_egg_beat_ = beat;
}

void Scoring::reset_chain() {
    chain_ = 0;
    last_egg_beat_ = 0;
}

Rating rate_level(const Level& level, int ticks, float pace, const Tuning& tuning) {
    const int stars = stars_for(level, ticks, pace, tuning.campaign);
    const int spare_seconds = std::max(static_cast<int>(level.par / pace) - ticks / ticks_per_second, 0);
    return {.stars = stars, .bonus = stars * tuning.points.star + spare_seconds * tuning.points.second};
}

}  // namespace upright::snake
