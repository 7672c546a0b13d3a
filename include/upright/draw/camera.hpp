// A camera that zooms and turns. It is a plain value, so a game keeps it, moves it in `step`, and hands it to the
// canvas in `draw`:
//
//     Camera2D camera{.zoom = 2, .screen = info.canvas};
//     camera.target = hero;                          // In step.
//     const Vec2 aim = camera.to_world(pointer);
//     canvas.set_camera(camera);                     // In draw.
#pragma once

#include <upright/math/angle.hpp>
#include <upright/math/rect.hpp>

namespace upright {

struct Camera2D {
    static constexpr float min_zoom = 1.f / 1024;
    static constexpr float max_zoom = 1024;

    /// The point of the world that it looks at.
    Vec2 target{};
    /// 2 shows everything twice as large. It counts as no less than `min_zoom` and no more than `max_zoom`.
    float zoom = 1;
    /// Turns the camera clockwise, so the world seems to turn the other way. A sprite with the same rotation stands
    /// upright.
    Angle rotation{};
    /// The size of the canvas. `Canvas::set_camera` can do without it, but the functions below throw Error.
    Size screen{};
    /// Where the target is shown, in parts of the screen: {0, 0} is the top-left corner, and {1, 1} the bottom right.
    Vec2 anchor{0.5f, 0.5f};

    /// The place on the canvas, in pixels, that shows a point of the world.
    [[nodiscard]] Vec2 to_screen(Vec2 world) const;
    /// The point of the world under a place on the canvas, such as the pointer's.
    [[nodiscard]] Vec2 to_world(Vec2 pixel) const;
    /// The smallest rectangle of the world that holds all that is on the screen.
    [[nodiscard]] Rect visible() const;

    /// Moves the target as little as it takes to show nothing outside `world`. A world that is too small is centred.
    void keep_inside(Rect world);
    /// Changes the zoom, and moves the target so that the same point of the world stays under `pixel`.
    void zoom_at(Vec2 pixel, float new_zoom);

    friend constexpr bool operator==(const Camera2D&, const Camera2D&) = default;
};

}  // namespace upright
