// How well the bot plays, and the limits that its planning shares.
#pragma once

#include <algorithm>

#include "invaders/rules/field.hpp"

namespace upright::invaders {

/// The default is a perfect player.
struct Skill {
    /// The ticks that it takes to notice a danger, and to change its mind. People take about 15.
    int reaction = 0;
    /// The most pixels by which it misjudges a place.
    float error = 0;
};

/// A danger that is this few ticks away is urgent.
inline constexpr float panic_ticks = 14;
/// After this many ticks without a clear shot, the bot shoots its way through a bunker.
inline constexpr int patience_ticks = 70;

/// The nearest place to `x` where a cannon can stand.
[[nodiscard]] constexpr float reachable(float x) { return std::clamp(x, middle - cannon_range, middle + cannon_range); }

}  // namespace upright::invaders
