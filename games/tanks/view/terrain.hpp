// Draws the terrain, for both the game and its editor.
#pragma once

#include <upright/draw/canvas.hpp>

#include "tanks/rules/terrain.hpp"

namespace upright::tanks {

/// Draws the frame round the field, the ground, water and ice. It leaves the camera on the field.
void draw_ground(Canvas& canvas, const Terrain& terrain, int theme, int age);
void draw_walls(Canvas& canvas, const Terrain& terrain, int theme);
void draw_forest(Canvas& canvas, const Terrain& terrain, int theme);

}  // namespace upright::tanks
