#pragma once

#include <upright/draw/canvas.hpp>

namespace invaders {

/// The sky, the land and the ground, for an index into `scene_names`. It stays dark, behind all that matters.
void draw_scenery(upright::Canvas& canvas, int scene, int age);

}  // namespace invaders
