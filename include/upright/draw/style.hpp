// The options for drawing sprites.
#pragma once

#include <upright/draw/color.hpp>
#include <upright/draw/text_style.hpp>
#include <upright/math/angle.hpp>

namespace upright {

struct Style {
    /// Multiplies the sprite's colours. Its alpha fades the sprite.
    Color tint = rgb(0xffffff);
    /// Mixes the sprite towards this flat colour, by the colour's alpha: for hit flashes and shadows.
    Color flash = colors::clear;
    Blend blend = Blend::alpha;
    /// Makes the position the sprite's centre, and not its top-left corner.
    bool centered = false;
    bool flip_x = false;
    bool flip_y = false;
    /// A negative scale flips.
    Vec2 scale{1, 1};
    /// Turns it clockwise about its centre, after flipping and scaling.
    Angle rotation{};
};

/// A tint that only fades: `{.tint = opacity(0.5f)}`.
[[nodiscard]] constexpr Color opacity(float part) { return rgb(0xffffff).with_alpha(part); }

}  // namespace upright
