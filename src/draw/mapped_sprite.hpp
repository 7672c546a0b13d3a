// Scaled and turned sprites.
#pragma once

#include "draw/prepared.hpp"

namespace upright {

/// Draws the sprite at each of the places, less `origin`.
void draw_mapped(const Picture& sprite, const Style& style, Shade shade, const Surface& surface,
                 std::span<const Vec2> places, Vec2 origin);

/// Draws the picture with its centre exactly there. `axis` is the direction of its rows, and a negative scale flips.
/// It is a hair too large, so that no pixel falls between two pictures that touch.
void draw_turned(const Picture& sprite, Shade shade, const Surface& surface, Vec2 center, Vec2 scale, Vec2 axis);

/// Outside these scales, steps through a sprite would not fit in fixed point.
inline bool is_usable(Vec2 scale) {
    const auto fits = [](float factor) { return std::abs(factor) >= 1.f / 1024 && std::abs(factor) <= 4096; };
    return fits(scale.x) && fits(scale.y);
}

/// The style's scale, negative where it flips.
inline Vec2 signed_scale(const Style& style) {
    return {style.flip_x ? -style.scale.x : style.scale.x, style.flip_y ? -style.scale.y : style.scale.y};
}

}  // namespace upright
