// Rectangles, ovals, polygons, gradients and glows.
#include "draw/geometry.hpp"
#include "draw/lens.hpp"

namespace upright {
namespace {

using View = detail::CanvasView;

/// The oval on the canvas, with `inset` pixels taken off all round.
Ellipse ellipse_of(Oval oval, const View& view, int inset = 0) {
    if (!view.transformed) {
        const Ellipse whole = Ellipse::of(oval.bounds + -(view.camera + view.shake));
        return {whole.x, whole.y, whole.half_width - inset, whole.half_height - inset};
    }
    const Ellipse own = Ellipse::of(oval.bounds);
    const Point center = project({own.x, own.y}, view);
    const double a = own.half_width * view.zoom - inset;
    const double b = own.half_height * view.zoom - inset;
    if (a <= 0 || b <= 0) return {};
    const Point axis = view.axis;
    const double height_squared = a * a * axis.y * axis.y + b * b * axis.x * axis.x;
    const double half_height = std::sqrt(height_squared);
    return {center.x, center.y, a * b / half_height, half_height, (b * b - a * a) * axis.x * axis.y / height_squared};
}

void outline_ellipse(const Surface& surface, const Ellipse& outer, const Ellipse& inner, int thickness, Ink ink) {
    if (thickness < 1) return;
    if (thickness > 1 && !inner.exists()) {
        fill_ellipse(surface, outer, ink);
        return;
    }
    for_each_band(outer.rows(surface.clip), [&](Run rows) {
        kernels().outline_ellipse(surface, rows, outer, thickness > 1 ? &inner : nullptr, ink);
    });
}

/// This stays out of line, or a plain rectangle would pay for the registers that it needs.
[[gnu::noinline]] void fill_in_general(Rect rect, Color color, Blend blend, const View& view, Pixel* pixels,
                                       int stride) {
    const Surface surface{pixels, stride, {view.clip_start, view.clip_end}};
    const Ink ink = ink_for(color, blend, view);
    if (is_turned(view)) {
        fill_polygon(surface, corners_of(rect, view), {}, ink);
    } else {
        surface.fill(pixels_of(rect, view), ink);
    }
}

void outline_turned(const Surface& surface, Rect rect, int thickness, const View& view, Ink ink) {
    const Rect hole = rect.grown(-thickness / view.zoom);
    const std::array outer = corners_of(rect, view);
    const std::array inner = corners_of(hole, view);
    // The way to the hole and the way back cancel out.
    const std::array ring{outer[0], outer[1], outer[2], outer[3], outer[0],
                          inner[0], inner[1], inner[2], inner[3], inner[0]};
    fill_polygon(surface, std::span(ring).first(hole.w > 0 && hole.h > 0 ? ring.size() : outer.size()), {}, ink);
}

/// A strip for each colour. Neighbours share their corners, so they neither overlap nor leave a gap.
void turned_gradient(const Surface& surface, Rect rect, const View& view, Ink top, Ink bottom) {
    const auto first = std::bit_cast<Color>(top.color());
    const auto last = std::bit_cast<Color>(bottom.color());
    const int shades = 1 + std::max({std::abs(first.r - last.r), std::abs(first.g - last.g), std::abs(first.b - last.b),
                                     std::abs(first.a - last.a)});
    const int strips = std::clamp(snap(double{rect.h} * view.zoom), 1, shades);
    const std::array whole = corners_of(rect, view);
    std::array strip{whole[0], whole[1], whole[1], whole[0]};
    for (int i = 0; i < strips; ++i) {
        const float end = static_cast<float>(i + 1) / strips;
        strip = {strip[3], strip[2], mix(whole[1], whole[2], end), mix(whole[0], whole[3], end)};
        const Color color = mix(first, last, static_cast<float>(i) / std::max(strips - 1, 1));
        fill_polygon(surface, strip, {}, {std::bit_cast<Pixel>(color), top.blend()});
    }
}

}  // namespace

void Canvas::fill(Rect rect, Color color, Blend blend) {
    if (view_.transformed || is_filter(blend)) [[unlikely]] {
        fill_in_general(rect, color, blend, view_, surface().pixels, size_.w);
        return;
    }
    surface().fill(on_canvas(rect.corner(), view_), packed(rect.size()), premultiplied(color, blend));
}

void Canvas::fill(Circle circle, Color color, Blend blend) {
    fill_ellipse(surface(), Ellipse::of(place_of(circle, view_)), ink_for(color, blend, view_));
}

void Canvas::fill(Oval oval, Color color, Blend blend) {
    fill_ellipse(surface(), ellipse_of(oval, view_), ink_for(color, blend, view_));
}

void Canvas::fill(std::span<const Vec2> polygon, Color color, Blend blend) {
    if (view_.transformed) {
        fill_polygon(surface(), places_of(polygon, view_), {}, ink_for(color, blend, view_));
    } else {
        fill_polygon(surface(), polygon, origin(), ink_for(color, blend, view_));
    }
}

void Canvas::outline(Rect rect, Color color, int thickness, Blend blend) {
    if (thickness < 1) return;
    thickness = thickness_of(thickness, view_);
    const Ink ink = ink_for(color, blend, view_);
    const Surface target = surface();
    if (view_.transformed && is_turned(view_)) {
        outline_turned(target, rect, thickness, view_, ink);
        return;
    }
    const Area outer = pixels_of(rect, view_);
    const Cell margin = Cell{1, 1} * std::min(thickness, far_away);
    const Area hole{outer.start + margin, outer.end - margin};
    if (hole.empty()) {
        target.fill(outer, ink);
        return;
    }
    target.fill({outer.start, {outer.end.x, hole.start.y}}, ink);
    target.fill({{outer.start.x, hole.start.y}, {hole.start.x, hole.end.y}}, ink);
    target.fill({{hole.end.x, hole.start.y}, {outer.end.x, hole.end.y}}, ink);
    target.fill({{outer.start.x, hole.end.y}, outer.end}, ink);
}

void Canvas::outline(Circle circle, Color color, int thickness, Blend blend) {
    thickness = thickness_of(thickness, view_);
    const Ellipse outer = Ellipse::of(place_of(circle, view_));
    const Ellipse inner{outer.x, outer.y, outer.half_width - thickness, outer.half_height - thickness};
    outline_ellipse(surface(), outer, inner, thickness, ink_for(color, blend, view_));
}

void Canvas::outline(Oval oval, Color color, int thickness, Blend blend) {
    thickness = thickness_of(thickness, view_);
    outline_ellipse(surface(), ellipse_of(oval, view_), ellipse_of(oval, view_, thickness), thickness,
                    ink_for(color, blend, view_));
}

void Canvas::dot(Vec2 point, Color color, Blend blend) {
    const Vec2 place = place_of(point, view_);
    const Surface target = surface();
    if (view_.transformed && thickness_of(1, view_) > 1) [[unlikely]] {
        const int side = thickness_of(1, view_);
        target.fill(Area::of(Rect::around(place, {side, side})), ink_for(color, blend, view_));
        return;
    }
    const Vec2 start = target.clip.start;
    const Vec2 end = target.clip.end;
    const bool seen = place.x >= start.x && place.y >= start.y && place.x < end.x && place.y < end.y;
    if (!seen) return;
    const Block pixel = target.block(Area::of({static_cast<int>(place.x), static_cast<int>(place.y)}, {1, 1}));
    kernels().fill(pixel, ink_for(color, blend, view_));
}

void Canvas::gradient(Rect rect, Color top, Color bottom, Blend blend) {
    const Surface target = surface();
    const Area area = pixels_of(rect, view_);
    const Area seen = area.within(target.clip);
    if (seen.empty()) return;
    // Mixing premultiplied colours lets a fade to `clear` keep its hue.
    const Ink first = ink_for(top, blend, view_);
    const Ink last = ink_for(bottom, blend, view_);
    if (is_turned(view_)) {
        turned_gradient(target, rect, view_, first, last);
        return;
    }
    const float steps = std::max(area.size().h - 1, 1);
    for_each_band({seen.start.y, seen.end.y}, [&](Run rows) {
        const Block band = target.block({{seen.start.x, rows.start}, {seen.end.x, rows.end}});
        kernels().gradient(band, {first.color(), last.color(), rows.start - area.start.y, steps, first.blend()});
    });
}

void Canvas::glow(Circle circle, Color color, Blend blend) {
    constexpr float least_radius = 0.25f;
    const Surface target = surface();
    const auto [center, radius] = place_of(circle, view_);
    const Area seen = Area::of(Rect::around(center, Vec2{2, 2} * radius)).within(target.clip);
    if (seen.empty() || radius < least_radius) return;
    const Vec2 corner = (Vec2(seen.start) + Vec2{0.5f, 0.5f} - center) / radius;
    kernels().glow(target.block(seen), ink_for(color, blend, view_), {corner.x, corner.y, 1 / radius});
}

}  // namespace upright
