// Draws the game. Nothing here changes the rules or the effects.
#pragma once

#include <upright/draw/canvas.hpp>

#include "snake/rules/rules.hpp"
#include "snake/view/effects.hpp"

namespace upright::snake {

/// The colour of the game's menus and of its bar.
inline constexpr Color accent = colors::amber;

/// The board and all that is on it.
void draw_world(Canvas& canvas, const Rules& rules, const Effects& effects);
/// The bar along the top, and the banners.
void draw_hud(Canvas& canvas, const Rules& rules, const Effects& effects);
void draw_hitboxes(Canvas& canvas, const World& world);

// These are the layers of draw_world, from the back to the front.
void draw_board(Canvas& canvas, const World& world, const Effects& effects);
void draw_item(Canvas& canvas, const World& world, const Effects& effects, Cell cell, const Item& item);
/// `sunk` is how many cells of the snake have gone down its burrow.
void draw_snake(Canvas& canvas, const World& world, const Effects& effects, const SnakeState& snake, float sunk);
/// Darkens all but what is near the people's heads.
void draw_night(Canvas& canvas, const Rules& rules, const Effects& effects);

}  // namespace upright::snake
