// The options for drawing sprites and text.
#pragma once

#include <upright/draw/color.hpp>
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

enum class Align : std::uint8_t { left, center, right };

/// `small` and `bold` hold ASCII and ×←↑→↓♥·. Any other text is drawn in `normal` instead, around the same middle.
enum class Font : std::uint8_t {
    normal,  ///< Lines of 12 pixels: Latin, Chinese and Japanese.
    small,   ///< Lines of 7 pixels, capitals 5 high: for labels.
    bold,    ///< Lines of 9 pixels, capitals 7 high, digits 8 apart: for titles and scores.
};

struct TextStyle {
    Color color = colors::white;
    /// Which part of each line lies at the x given.
    Align align = Align::left;
    /// Enlarges the letters by a whole number from 1 to 64.
    int scale = 1;
    Font font = Font::normal;
    /// The colour of a shadow that lies one font pixel down and to the right.
    Color shadow = colors::clear;
    /// The colour of an outline that is one font pixel thick.
    Color outline = colors::clear;
    /// Breaks lines that would be wider than this many pixels. 0 breaks only at "\n".
    int wrap = 0;
    /// Unless this is clear, the letters shade from `color` at the top to this at the bottom.
    Color fade_to = colors::clear;
    /// The space between lines, in font pixels.
    int line_gap = 1;
};

}  // namespace upright
