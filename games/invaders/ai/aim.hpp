// What one player could hit, and from where, allowing for how the enemies move while a shot is in the air.
#pragma once

#include "invaders/rules/rules.hpp"

namespace upright::invaders {

/// This refers to the rules, and is good for one tick.
class Aim {
public:
    Aim(const Rules& rules, int player) : rules_(rules), player_(player), cannon_(rules.cannons()[player]) {}

    /// The place from which to catch a pick-up that is nearly down, or else to shoot at the best target.
    [[nodiscard]] float best_place() const;
    /// The height of the first thing that a shot from `x` would hit.
    [[nodiscard]] std::optional<float> would_hit(float x) const;
    /// Whether a bunker is between `x` and a target at that height.
    [[nodiscard]] bool blocked(float x, float target_y) const;

private:
    struct Target {
        Vec2 place;
        float half_width = 0;
        /// Roughly how many ticks of travel it is worth.
        float worth = 0;
    };

    /// The ticks that the cannon takes to get there.
    [[nodiscard]] float travel_ticks(float x) const;
    /// The ticks that a shot takes to get that high.
    [[nodiscard]] float flight_ticks(float y) const;
    [[nodiscard]] Vec2 forecast(const Alien& alien, float ticks) const;
    /// Whether a shot that is already in the air will destroy it.
    [[nodiscard]] bool about_to_be_shot(const Alien& alien) const;
    /// Visits each target where it would be met by a shot that is fired now, or after going to stand under it.
    template <class Visit>
    void for_each_target(bool after_travel, Visit visit) const;

    const Rules& rules_;
    int player_;
    const Cannon& cannon_;
};

}  // namespace upright::invaders
