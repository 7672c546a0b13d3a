// Shapes onto the canvas.
#include "draw/geometry.hpp"

namespace upright {
namespace {

void fill_ellipse(const Surface& surface, const Ellipse& ellipse, Pixel color) {
    for_each_band(ellipse.rows(surface.clip), [&](Run rows) { kernels().fill_ellipse(surface, rows, ellipse, color); });
}

void outline_ellipse(const Surface& surface, const Ellipse& outer, int thickness, Pixel color) {
    if (thickness < 1) return;
    const Ellipse inner{outer.x, outer.y, outer.half_width - thickness, outer.half_height - thickness};
    if (thickness > 1 && !inner.exists()) {
        fill_ellipse(surface, outer, color);
        return;
    }
    for_each_band(outer.rows(surface.clip), [&](Run rows) {
        kernels().outline_ellipse(surface, rows, outer, thickness > 1 ? &inner : nullptr, color);
    });
}

Vec2 floored(Vec2 point) { return {std::floor(point.x), std::floor(point.y)}; }
Vec2 pixel_center(Vec2 point) { return floored(point) + Vec2{0.5f, 0.5f}; }
Vec2 transposed(Vec2 point) { return {point.y, point.x}; }
Cell transposed(Cell cell) { return {cell.y, cell.x}; }
Area transposed(Area area) { return {transposed(area.start), transposed(area.end)}; }

enum class LastPixel : std::uint8_t { drawn, left_out };

/// One pixel in each column, or in each row if the line is steep.
void thin_line(const Surface& surface, Vec2 from, Vec2 to, LastPixel last, Pixel color) {
    from = floored(from);
    to = floored(to);
    const bool steep = std::abs(double{to.y} - from.y) > std::abs(double{to.x} - from.x);
    const Area clip = steep ? transposed(surface.clip) : surface.clip;
    if (steep) {
        from = transposed(from);
        to = transposed(to);
    }
    // Always left to right, so that a line is the same from either end.
    const bool backwards = to.x < from.x;
    if (backwards) std::swap(from, to);
    Run columns{snap(from.x), snap(to.x) + 1};
    if (last == LastPixel::left_out && backwards) ++columns.start;
    if (last == LastPixel::left_out && !backwards) --columns.end;
    columns = columns.within({clip.start.x, clip.end.x});

    const double slope = to.x > from.x ? (double{to.y} - from.y) / (double{to.x} - from.x) : 0;
    if (columns.length() <= 0) return;
    if (slope == 0) {
        const Area run{{columns.start, snap(from.y)}, {columns.end, snap(from.y) + 1}};
        surface.fill(steep ? transposed(run) : run, color);
        return;
    }
    kernels().thin_line({surface.pixels,
                         steep ? surface.stride : 1,
                         steep ? 1 : surface.stride,
                         columns,
                         {clip.start.y, clip.end.y},
                         from,
                         slope},
                        color);
}

void thick_line(const Surface& surface, Vec2 from, Vec2 to, int thickness, Pixel color) {
    from = pixel_center(from);
    to = pixel_center(to);
    const double across = double{to.x} - from.x;
    const double down = double{to.y} - from.y;
    const double length = std::sqrt(across * across + down * down);
    const Vec2 half_step = length > 0 ? Vec2{across / length, down / length} / 2 : Vec2{0.5f, 0};
    const Vec2 side = perpendicular(half_step) * thickness;
    const std::array corners{from - half_step + side, to + half_step + side, to + half_step - side,
                             from - half_step - side};
    fill_polygon(surface, corners, {}, color);
}

void draw_line(const Surface& surface, Vec2 from, Vec2 to, int thickness, LastPixel last, Pixel color) {
    if (!is_finite(from) || !is_finite(to)) return;
    if (thickness == 1) thin_line(surface, from, to, last, color);
    if (thickness > 1) thick_line(surface, from, to, thickness, color);
}

}  // namespace

void Canvas::clear(Color color) { surface().fill(surface().clip, premultiplied(color.with_alpha(1))); }

void Canvas::fill(Rect rect, Color color, Blend blend) {
    surface().fill(on_canvas(rect.corner(), view_), packed(rect.size()), premultiplied(color, blend));
}

void Canvas::fill(Circle circle, Color color, Blend blend) {
    fill_ellipse(surface(), Ellipse::of(circle + -origin()), premultiplied(color, blend));
}

void Canvas::fill(Oval oval, Color color, Blend blend) {
    fill_ellipse(surface(), Ellipse::of(oval.bounds + -origin()), premultiplied(color, blend));
}

void Canvas::fill(std::span<const Vec2> polygon, Color color, Blend blend) {
    fill_polygon(surface(), polygon, origin(), premultiplied(color, blend));
}

void Canvas::outline(Rect rect, Color color, int thickness, Blend blend) {
    if (thickness < 1) return;
    const Area outer = Area::of(rect + -origin());
    const Cell margin = Cell{1, 1} * std::min(thickness, far_away);
    const Area hole{outer.start + margin, outer.end - margin};
    const Pixel pixel = premultiplied(color, blend);
    const Surface target = surface();
    if (hole.empty()) {
        target.fill(outer, pixel);
        return;
    }
    target.fill({outer.start, {outer.end.x, hole.start.y}}, pixel);
    target.fill({{outer.start.x, hole.start.y}, {hole.start.x, hole.end.y}}, pixel);
    target.fill({{hole.end.x, hole.start.y}, {outer.end.x, hole.end.y}}, pixel);
    target.fill({{outer.start.x, hole.end.y}, outer.end}, pixel);
}

void Canvas::outline(Circle circle, Color color, int thickness, Blend blend) {
    outline_ellipse(surface(), Ellipse::of(circle + -origin()), thickness, premultiplied(color, blend));
}

void Canvas::outline(Oval oval, Color color, int thickness, Blend blend) {
    outline_ellipse(surface(), Ellipse::of(oval.bounds + -origin()), thickness, premultiplied(color, blend));
}

void Canvas::outline(std::span<const Vec2> polygon, Color color, int thickness, Blend blend) {
    const Pixel pixel = premultiplied(color, blend);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 corner = polygon[i] - origin();
        draw_line(surface(), corner, polygon[(i + 1) % polygon.size()] - origin(), thickness, LastPixel::left_out,
                  pixel);
        if (thickness > 2) fill_ellipse(surface(), Ellipse::of(Circle{pixel_center(corner), thickness / 2.f}), pixel);
    }
}

void Canvas::line(Vec2 from, Vec2 to, Color color, int thickness, Blend blend) {
    draw_line(surface(), from - origin(), to - origin(), thickness, LastPixel::drawn, premultiplied(color, blend));
}

void Canvas::dot(Vec2 point, Color color, Blend blend) {
    const Vec2 place = point - origin();
    const Surface target = surface();
    const Vec2 start = target.clip.start;
    const Vec2 end = target.clip.end;
    const bool seen = place.x >= start.x && place.y >= start.y && place.x < end.x && place.y < end.y;
    if (!seen) return;
    const Block pixel = target.block(Area::of({static_cast<int>(place.x), static_cast<int>(place.y)}, {1, 1}));
    kernels().fill(pixel, premultiplied(color, blend));
}

void Canvas::gradient(Rect rect, Color top, Color bottom, Blend blend) {
    const Surface target = surface();
    const Area area = Area::of(rect + -origin());
    const Area seen = area.within(target.clip);
    if (seen.empty()) return;
    // Mixing premultiplied colours lets a fade to `clear` keep its hue.
    const Pixel first = premultiplied(top, blend);
    const Pixel last = premultiplied(bottom, blend);
    const float steps = std::max(area.size().h - 1, 1);
    for_each_band({seen.start.y, seen.end.y}, [&](Run rows) {
        const Block band = target.block({{seen.start.x, rows.start}, {seen.end.x, rows.end}});
        kernels().gradient(band, {first, last, rows.start - area.start.y, steps});
    });
}

void Canvas::glow(Circle circle, Color color, Blend blend) {
    constexpr float least_radius = 0.25f;
    const Surface target = surface();
    const Vec2 center = circle.center - origin();
    const Area seen = Area::of(Rect::around(center, Vec2{2, 2} * circle.radius)).within(target.clip);
    if (seen.empty() || circle.radius < least_radius) return;
    const Vec2 corner = (pixel_center(seen.start) - center) / circle.radius;
    kernels().glow(target.block(seen), premultiplied(color, blend), {corner.x, corner.y, 1 / circle.radius});
}

}  // namespace upright
