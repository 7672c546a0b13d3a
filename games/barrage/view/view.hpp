// Draws the game. These are declared in the order in which they are drawn.
#pragma once

#include <upright/draw/canvas.hpp>

#include "barrage/rules/rules.hpp"
#include "barrage/view/effects.hpp"

namespace upright::barrage {

inline constexpr Color accent_color = colors::magenta;
/// The colours that `hue_names` names.
inline constexpr std::array hue_colors{colors::red,  colors::amber, colors::green,
                                       colors::cyan, colors::blue,  colors::magenta};

/// The scrolling land and the clouds.
void draw_background(Canvas& canvas, const Rules& rules, const Effects& effects);
/// The bomb, shots, items, enemies, the boss and the ships. The particles come after these.
void draw_field(Canvas& canvas, const Rules& rules, const Effects& effects);
/// Bullets, beams, warnings and the ships' hitboxes. They come after the particles, so that nothing ever hides one.
void draw_dangers(Canvas& canvas, const Rules& rules, const Effects& effects);
/// The side panels and the boss's health bar.
void draw_hud(Canvas& canvas, const Rules& rules);
/// The words across the field.
void draw_banners(Canvas& canvas, const Rules& rules, const Effects& effects);
/// The outlines that F3 shows.
void draw_hitboxes(Canvas& canvas, const Rules& rules);

/// The picture of a ship, in its player's colours.
[[nodiscard]] const Sprite& ship_sprite(Canvas& canvas, const Ship& ship);

}  // namespace upright::barrage
