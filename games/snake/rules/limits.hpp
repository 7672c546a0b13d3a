// The limits that levels, tuning and the menu share.
#pragma once

#include <upright/math/grid.hpp>

namespace upright::snake {

/// The largest board that fits the screen.
inline constexpr Size max_board{30, 15};
inline constexpr int max_cells = max_board.area();
inline constexpr int max_snakes = 4;
inline constexpr int max_eggs = 5;
inline constexpr int portal_pairs = 4;
inline constexpr int lock_shapes = 3;
inline constexpr int campaign_levels = 30;
/// Speeds are in cells a second.
inline constexpr float least_speed = 1;
inline constexpr float most_speed = 20;

}  // namespace upright::snake
