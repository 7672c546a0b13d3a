// Draws what stands in front of the field: the side panel, the boss's armour, the banners and the tally.
#pragma once

#include <upright/draw/canvas.hpp>

#include "tanks/rules/rules.hpp"

namespace upright::tanks {

inline constexpr Color accent_color = colors::red;
inline constexpr Rect field_on_screen = field + field_corner;

void draw_hud(Canvas& canvas, const Rules& rules);

}  // namespace upright::tanks
