// The playing field, in the canvas's coordinates. It lies between the two side panels.
#pragma once

#include <upright/math/rect.hpp>

namespace upright::barrage {

inline constexpr Rect field{160, 0, 320, 360};
/// Where a ship may be.
inline constexpr Rect flight_area = field.grown(-8);

}  // namespace upright::barrage
