// The field of play between the two panels.
#pragma once

#include "invaders/view/effects.hpp"

namespace upright::invaders {

void draw_playfield(Canvas& canvas, const Rules& rules, const Effects& effects);
void draw_hitboxes(Canvas& canvas, const Rules& rules);

}  // namespace upright::invaders
