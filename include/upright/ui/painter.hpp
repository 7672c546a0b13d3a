// Draws the panels, text and icons of widgets. It works in units of its own, which are two pixels or more on a
// large canvas, so that an overlay looks about the same size over any game.
#pragma once

#include <upright/draw/canvas.hpp>
#include <upright/ui/layout.hpp>

namespace upright::ui {

class Painter {
public:
    /// `zoom` is the number of pixels in one unit.
    explicit Painter(Canvas& canvas, int zoom = 1) : canvas_(canvas), zoom_(zoom) {}

    [[nodiscard]] Rect bounds() const { return {0, 0, canvas_.size().w / zoom_, canvas_.size().h / zoom_}; }
    [[nodiscard]] Canvas::Scope clipped(Rect area) { return canvas_.clipped(pixels(area)); }

    void fill(Rect area, Color color) { canvas_.fill(pixels(area), color); }
    void gradient(Rect area, Color top, Color bottom) { canvas_.gradient(pixels(area), top, bottom); }
    void outline(Rect area, Color color, int thickness = 1) { canvas_.outline(pixels(area), color, thickness * zoom_); }
    void line(Vec2 from, Vec2 to, Color color) { canvas_.line(from * zoom_, to * zoom_, color, zoom_); }
    /// Lays a colour over the whole canvas.
    void wash(Color color) { canvas_.fill(canvas_.bounds(), color); }
    /// Draws a rectangle with a border and clipped corners.
    void plate(Rect area, Color face, Color border);
    /// Draws a bar that is filled from the left, from 0 to 1.
    void meter(Rect area, float part, Color filled, Color empty);
    void picture(const Canvas& other, Rect area) { canvas_.draw(other, pixels(area)); }
    /// Draws one of the built-in icons, such as "back" or "more". They are in src/ui/assets/icons.art.
    void icon(std::string_view name, Vec2 center, Color color, int scale = 1);

    void text(std::string_view words, Vec2 top, TextStyle style = {});
    [[nodiscard]] Size measure(std::string_view words, const TextStyle& style = {}) const;
    /// Draws one line of text in the middle of the area's height, shortened if it is too wide.
    void label(std::string_view words, Rect area, const TextStyle& style = {});
    /// Draws wrapped text in the middle of the area.
    void paragraph(std::string_view words, Rect area, Color color);

private:
    [[nodiscard]] Rect pixels(Rect area) const { return {area.corner() * zoom_, area.size() * zoom_}; }

    Canvas& canvas_;
    int zoom_;
};

}  // namespace upright::ui
