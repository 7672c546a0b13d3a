// The side panels, the boss's health and the banners.
#pragma once

#include <upright/draw/canvas.hpp>

#include "invaders/rules/rules.hpp"

namespace upright::invaders {

void draw_hud(Canvas& canvas, const Rules& rules);

}  // namespace upright::invaders
