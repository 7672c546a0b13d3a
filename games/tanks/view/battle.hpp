// Draws the field and all that is on it.
#pragma once

#include "tanks/view/effects.hpp"

namespace upright::tanks {

/// It leaves the camera on the field, for the particles.
void draw_battle(Canvas& canvas, const Rules& rules, const Effects& effects);
void draw_hitboxes(Canvas& canvas, const Battle& battle);

}  // namespace upright::tanks
