// What every drawing routine starts from: the canvas's pixels, its clip, and safe ways from floats to pixels.
#pragma once

#include <algorithm>
#include <upright/draw/canvas.hpp>

#include "draw/kernels.hpp"

namespace upright {

/// Further out than this, whole-number coordinates are clamped. Sums of a few of them cannot overflow.
inline constexpr int far_away = 1 << 28;

/// Rounds down. NaN counts as far to the left.
inline int floor_to_int(double value) {
    const double bounded = value > -far_away ? std::min<double>(value, far_away) : -far_away;
    const int cut = static_cast<int>(bounded);
    return cut - (bounded < cut ? 1 : 0);
}

/// The nearest edge between pixels.
inline int snap(double value) {
    // Made positive, it can be cut off rather than rounded down, which is quicker.
    const double shifted = value + (far_away + 0.5);
    return static_cast<int>(std::min(shifted > 0 ? shifted : 0, 2.0 * far_away)) - far_away;
}
inline Cell snap(Vec2 point) { return {snap(point.x), snap(point.y)}; }

inline bool is_finite(Vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); }

/// The pixels from `start` up to, but not including, `end`.
struct Area {
    Cell start;
    Cell end;

    static Area of(Cell corner, Size size) { return {corner, corner + Cell{size.w, size.h}}; }
    /// Empty if the rectangle is not finite.
    static Area of(Rect rect) {
        if (!is_finite(rect.corner()) || !is_finite(rect.size())) return {};
        return {snap(rect.corner()), {snap(double{rect.x} + rect.w), snap(double{rect.y} + rect.h)}};
    }

    [[nodiscard]] Size size() const { return {end.x - start.x, end.y - start.y}; }
    [[nodiscard]] bool empty() const { return end.x <= start.x || end.y <= start.y; }
    [[nodiscard]] Area within(Area other) const {
        return {{std::max(start.x, other.start.x), std::max(start.y, other.start.y)},
                {std::min(end.x, other.end.x), std::min(end.y, other.end.y)}};
    }
};

struct Surface {
    Pixel* pixels;
    int stride;
    Area clip;

    /// `area` must lie inside the clip.
    [[nodiscard]] Block block(Area area) const {
        return {pixels + area.start.y * stride + area.start.x, stride, area.size().w, area.size().h};
    }

    void fill(Area area, Pixel color) const {
        const Area seen = area.within(clip);
        if (!seen.empty()) kernels()->fill(block(seen), color);
    }

    void fill_row(int y, int start, int end, Pixel color) const { fill({{start, y}, {end, y + 1}}, color); }
};

inline Surface Canvas::surface() { return {pixels_.data(), size_.w, {view_.clip_start, view_.clip_end}}; }

}  // namespace upright
