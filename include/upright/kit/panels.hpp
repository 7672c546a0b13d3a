// Banners, panels and meters in the cabinet's style, for the parts of the screen around a game's field.
#pragma once

#include <upright/draw/canvas.hpp>
#include <upright/play/score.hpp>

namespace upright {

struct Banner {
    std::string_view title;
    std::string_view line;
    Color color = colors::amber;
    /// It opens over its first ticks, and closes over its last.
    int age = 60;
    int life = 1'000'000;
};

/// Draws a banner as a dark band across an area, with its middle at that height.
void draw_banner(Canvas& canvas, Rect across, float y, const Banner& banner);
/// Draws a dark panel for the sides of the screen.
void draw_panel(Canvas& canvas, Rect area, Color accent);
/// Draws a faint label above a number, both centred on `top`. It is 25 pixels high.
void draw_stat(Canvas& canvas, Vec2 top, std::string_view label, ScoreValue value, Color color = colors::white);
/// Any type of number is shown as the cabinet would rank it.
template <Number T>
void draw_stat(Canvas& canvas, Vec2 top, std::string_view label, T value, Color color = colors::white) {
    draw_stat(canvas, top, label, to_score(value), color);
}
/// Draws a bar that is filled from the left by `part`, from 0 to 1.
void draw_meter(Canvas& canvas, Rect area, float part, Color color);
/// Draws up to `most` icons in a line centred on `middle`, or else one icon and the number.
void draw_count(Canvas& canvas, const Sprite& icon, Vec2 middle, int count, int most = 5);

}  // namespace upright
