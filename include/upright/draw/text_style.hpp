// The options for drawing text.
#pragma once

#include <cstdint>
#include <upright/draw/color.hpp>

namespace upright {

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
