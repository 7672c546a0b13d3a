// What every drawing routine starts from: the canvas's pixels and its clip.
#pragma once

#include <algorithm>
#include <upright/draw/canvas.hpp>

#include "draw/kernels.hpp"
#include "draw/snap.hpp"

namespace upright {

inline bool is_finite(Vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); }

/// The pixels from `start` up to, but not including, `end`.
struct Area {
    Cell start;
    Cell end;

    static Area of(Cell corner, Size size) { return {corner, corner + Cell{size.w, size.h}}; }
    /// Empty if the rectangle is not finite.
    static Area of(Rect rect) {
        const double right = double{rect.x} + rect.w;
        const double bottom = double{rect.y} + rect.h;
        if (!std::isfinite(right + bottom)) return {};
        return {snap(rect.corner()), {snap(right), snap(bottom)}};
    }

    [[nodiscard]] Size size() const { return {end.x - start.x, end.y - start.y}; }
    [[nodiscard]] bool empty() const { return end.x <= start.x || end.y <= start.y; }
    [[nodiscard]] Area within(Area other) const {
        return {{std::max(start.x, other.start.x), std::max(start.y, other.start.y)},
                {std::min(end.x, other.end.x), std::min(end.y, other.end.y)}};
    }
};

/// Throws Error unless a canvas can have that size.
Size checked_canvas_size(Size size);

struct Surface {
    Pixel* pixels;
    int stride;
    Area clip;

    /// `area` must lie inside the clip.
    [[nodiscard]] Block block(Area area) const {
        return {pixels + area.start.y * stride + area.start.x, stride, area.size().w, area.size().h};
    }

    void fill(Area area, Ink ink) const {
        const Area seen = area.within(clip);
        if (!seen.empty()) kernels().fill(block(seen), ink);
    }

    /// The same for `Area::of` a rectangle.
    void fill(TwoFloats corner, TwoFloats size, Ink ink) const {
        const TwoDoubles low = to_doubles(packed(clip.start));
        const TwoDoubles high = to_doubles(packed(clip.end));
        const TwoDoubles end = to_doubles(corner) + to_doubles(size);
        if (!std::isfinite(end[0] + end[1])) return;
        const Area seen{snap(to_doubles(corner), low, high), snap(end, low, high)};
        if (!seen.empty()) kernels().fill(block(seen), ink);
    }

    void fill_row(int y, int start, int end, Ink ink) const { fill({{start, y}, {end, y + 1}}, ink); }
};

/// Outside a layer there is nothing to see through a hole, so `erase` paints black.
inline bool erases_to_black(Blend blend, const detail::CanvasView& view) {
    return blend == Blend::erase && !view.in_layer;
}

inline Ink ink_for(Color color, Blend blend, const detail::CanvasView& view) {
    if (!is_filter(blend)) [[likely]]
        return premultiplied(color, blend);
    if (erases_to_black(blend, view)) return premultiplied({0, 0, 0, color.a});
    return {premultiplied(color), blend};
}

/// `point - origin()`, in one register.
template <class View>
TwoFloats on_canvas(Vec2 point, const View& view) {
    return packed(point) - (packed(view.camera) + to_floats(packed(view.shake)));
}

inline Surface Canvas::surface() {
    static_assert(margin >= slack);
    return {pixels_.data() + margin, size_.w, {view_.clip_start, view_.clip_end}};
}

}  // namespace upright
