// From the game's coordinates to the canvas's, through a camera that may zoom and turn.
#pragma once

#include "draw/surface.hpp"

namespace upright {

/// A point in doubles, in which the far edge of one tile is exactly the near edge of the next.
struct Point {
    double x = 0;
    double y = 0;

    Point(double x, double y) : x(x), y(y) {}
    Point(Vec2 point) : x(point.x), y(point.y) {}

    [[nodiscard]] Vec2 rounded() const { return {x, y}; }
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

inline bool is_turned(const detail::CanvasView& view) { return view.axis != Vec2{1, 0}; }

inline Point project(Point point, const detail::CanvasView& view) {
    const double across = (point.x - view.camera.x) * view.zoom;
    const double down = (point.y - view.camera.y) * view.zoom;
    return {view.axis.x * across + view.axis.y * down - view.shake.x,
            view.axis.x * down - view.axis.y * across - view.shake.y};
}

inline Vec2 place_of(Vec2 point, const detail::CanvasView& view) {
    return view.transformed ? project(point, view).rounded() : point - (view.camera + view.shake);
}

inline Circle place_of(Circle circle, const detail::CanvasView& view) {
    return {place_of(circle.center, view), circle.radius * view.zoom};
}

/// The result lasts until the next call.
std::span<const Vec2> places_of(std::span<const Vec2> points, const detail::CanvasView& view);

/// Clockwise, from the rectangle's own top left. They are all in one place if it is empty.
std::array<Vec2, 4> corners_of(Rect rect, const detail::CanvasView& view);

/// The pixels of the rectangle, or of the upright one round it if the camera is turned.
Area transformed_pixels_of(Rect rect, const detail::CanvasView& view);

inline Area pixels_of(Rect rect, const detail::CanvasView& view) {
    return view.transformed ? transformed_pixels_of(rect, view) : Area::of(rect + -(view.camera + view.shake));
}

/// A line's thickness in pixels. No zoom makes a line vanish.
inline int thickness_of(int thickness, const detail::CanvasView& view) {
    return view.transformed && thickness > 0 ? std::max(snap(double{view.zoom} * thickness), 1) : thickness;
}

}  // namespace upright
