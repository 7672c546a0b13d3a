// What every kind of font file gives: glyphs at a size, in whole pixels. GameFont keeps what it has asked for.
#pragma once

#include <optional>
#include <upright/draw/image.hpp>

namespace upright {

/// No glyph is made larger than this on a side.
inline constexpr int longest_glyph_side = 2048;

/// Rows are counted from the top of a line.
struct LineMetrics {
    int height = 0;
    /// The row below the feet of the capitals.
    int baseline = 0;
    int capital_height = 0;
    /// The part of every advance that is left out of a line's width.
    int gap = 0;
};

struct GlyphImage {
    Image image;
    /// From the pen, at the top of the line, to the image's top-left corner.
    Cell offset;
};

class GlyphSource {
public:
    virtual ~GlyphSource() = default;

    /// The size for a style that gives none.
    [[nodiscard]] virtual int own_size() const = 0;
    /// The glyphs of other fonts are white.
    [[nodiscard]] virtual bool has_colors() const = 0;
    [[nodiscard]] virtual LineMetrics metrics(int size) const = 0;
    /// It is empty for a character that the font lacks.
    [[nodiscard]] virtual std::optional<int> advance(char32_t character, int size) const = 0;
    [[nodiscard]] virtual int kerning(char32_t left, char32_t right, int size) const = 0;
    /// The font must have the character.
    [[nodiscard]] virtual GlyphImage image(char32_t character, int size) const = 0;
};

}  // namespace upright
