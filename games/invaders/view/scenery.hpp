// The sky, the land and the ground. They stay dark, behind all that matters.
#pragma once

#include <upright/draw/canvas.hpp>

#include "invaders/rules/content.hpp"

namespace upright::invaders {

void draw_scenery(Canvas& canvas, Scene scene, int age);

}  // namespace upright::invaders
