// What will be near one ship over the next half second, found by running a copy of the enemy's fire forward.
#pragma once

#include "barrage/rules/rules.hpp"

namespace upright::barrage {

class Forecast {
public:
    /// Bullets that are younger than `unseen_ticks` are left out. The rules and the ship must outlast the forecast.
    Forecast(const Rules& rules, const Ship& ship, Random random, int unseen_ticks);

    /// The cost of holding those buttons for so long and then keeping still. It rises with each close call, and with
    /// the distance from the goal at the end.
    [[nodiscard]] float cost(Buttons buttons, int ticks, Vec2 goal) const;

private:
    static constexpr int horizon = 30;

    const Rules& rules_;
    const Ship& ship_;
    const ShipType& type_;
    /// The circles that the ship's middle must keep out of, for one tick after another.
    std::vector<Circle> dangers_;
    /// Where each tick's dangers end in that list.
    std::array<std::size_t, horizon + 1> ends_{};
};

}  // namespace upright::barrage
