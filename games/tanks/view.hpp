// What the game and its editor both draw.
#pragma once

#include "terrain.hpp"

namespace upright::tanks {

[[nodiscard]] Color color_of(int player);

/// The frame round the field, the ground, water and ice. It leaves the camera on the field.
void draw_ground(Canvas& canvas, const Terrain& terrain, int theme, int age);
void draw_walls(Canvas& canvas, const Terrain& terrain, int theme);
void draw_forest(Canvas& canvas, const Terrain& terrain, int theme);

}  // namespace upright::tanks
