// A font whose glyphs are pictures, as BMFont files and `font` blocks give them.
#pragma once

#include <map>
#include <memory>
#include <span>

#include "draw/font/glyph_source.hpp"

namespace upright {

struct BitmapFont {
    struct Glyph {
        GlyphImage picture;
        int advance = 0;
    };

    /// The size at which the pictures are drawn as they are.
    int size = 1;
    int line_height = 1;
    int gap = 0;
    /// It is used only if no capital or digit shows where the letters stand.
    int baseline = 0;
    std::map<char32_t, Glyph> glyphs;
    std::map<std::pair<char32_t, char32_t>, int> kerning;
};

/// Glyphs that all have one colour become white, so that a text's colour is theirs.
[[nodiscard]] std::unique_ptr<GlyphSource> source_of(BitmapFont font);

/// If the pictures have no transparency at all, the commonest colour at their rims is made clear.
void clear_background(std::span<Image> pictures);

}  // namespace upright
