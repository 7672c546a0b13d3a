// Ready-made effects in the cabinet's style: explosions, sparks, fireworks and floating points.
#pragma once

#include <upright/draw/canvas.hpp>
#include <upright/play/score.hpp>
#include <upright/play/tick.hpp>
#include <vector>

namespace upright {

/// Makes fire, sparks, smoke and debris of that colour, out to about `radius` pixels. It makes no sound.
void explode(Tick& tick, Vec2 at, float radius, Color debris = colors::silver);
/// Makes a few sparks.
void sparkle(Tick& tick, Vec2 at, Color color, int count = 8);
/// Sends up a firework now and then. Call it on every tick of a celebration.
void fireworks(Tick& tick, Rect sky);
/// Plays a sound that comes from the left or the right, by its place on a canvas that is 640 pixels wide.
void play_at(Tick& tick, std::string_view sound, Vec2 place, float pitch = 1);

/// Points that float up from where they were won.
class Popups {
public:
    /// Starts a number at that place.
    void add(Vec2 at, ScoreValue points, Color color = colors::white) { popups_.push_back({at, points, color}); }
    template <Number T>
    void add(Vec2 at, T points, Color color = colors::white) {
        add(at, to_score(points), color);
    }
    /// Call this once a tick.
    void step();
    /// Draws the numbers that have not faded yet.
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

}  // namespace upright
