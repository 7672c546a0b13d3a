// Numbers directions without trigonometry: 0 is up, 1 right, 2 down and 3 left. The numbers between keep the order of
// the directions, but are not evenly spaced.
#pragma once

#include "collide/convex.hpp"

namespace upright::detail {

inline constexpr double full_turn = 4;

inline double bearing_of(Point direction) {
    const double size = std::abs(direction.x) + std::abs(direction.y);
    if (size == 0) return 0;
    return direction.x >= 0 ? 1 + direction.y / size : 3 - direction.y / size;
}

/// Of length 1.
inline Point direction_of(double bearing) {
    const double down = bearing <= 2 ? bearing - 1 : 3 - bearing;
    const double aside = 1 - std::abs(down);
    return unit({bearing <= 2 ? aside : 0 - aside, down});
}

}  // namespace upright::detail
