// The cabinet's house style, for any game that wants it: explosions, floating points, banners and panels.
#pragma once

#include <upright/draw/canvas.hpp>
#include <upright/play/score.hpp>
#include <upright/play/tick.hpp>
#include <vector>

namespace upright {

/// Fire, sparks, smoke and debris of that colour, about `radius` pixels round. It makes no sound.
void explode(Tick& tick, Vec2 at, float radius, Color debris = colors::silver);
/// A few sparks.
void sparkle(Tick& tick, Vec2 at, Color color, int count = 8);
/// Call it on every tick of a celebration.
void fireworks(Tick& tick, Rect sky);
/// A sound that comes from that far across a canvas 640 wide.
void play_at(Tick& tick, std::string_view sound, Vec2 place, float pitch = 1);

/// Points that float up from where they were won.
class Popups {
public:
    void add(Vec2 at, ScoreValue points, Color color = colors::white) { popups_.push_back({at, points, color}); }
    template <Number T>
    void add(Vec2 at, T points, Color color = colors::white) {
        add(at, to_score(points), color);
    }
    void step();
    void draw(Canvas& canvas) const;

private:
    struct Popup {
        Vec2 at;
        ScoreValue points = 0;
        Color color;
        int age = 0;
    };
    std::vector<Popup> popups_;
};

struct Banner {
    std::string_view title;
    std::string_view line;
    Color color = colors::amber;
    /// It opens over its first ticks, and closes over its last.
    int age = 60;
    int life = 1'000'000;
};

/// A dark band across an area, with its middle at that height.
void draw_banner(Canvas& canvas, Rect across, float y, const Banner& banner);
/// A dark panel for the sides of the screen.
void draw_panel(Canvas& canvas, Rect area, Color accent);
/// A faint label above a number, both centred on `top`. It is 25 pixels high.
void draw_stat(Canvas& canvas, Vec2 top, std::string_view label, ScoreValue value, Color color = colors::white);
/// Any type of number is shown as the cabinet would rank it.
template <Number T>
void draw_stat(Canvas& canvas, Vec2 top, std::string_view label, T value, Color color = colors::white) {
    draw_stat(canvas, top, label, to_score(value), color);
}
/// Filled from the left, from 0 to 1.
void draw_meter(Canvas& canvas, Rect area, float part, Color color);
/// Up to `most` icons in a line centred on `middle`, or else one icon and the number.
void draw_count(Canvas& canvas, const Sprite& icon, Vec2 middle, int count, int most = 5);

}  // namespace upright
