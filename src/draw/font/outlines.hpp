// The outlines of a TrueType or OpenType font, which stb_truetype reads and fills.
#pragma once

#include <memory>

#include "draw/font/glyph_source.hpp"
#include "draw/font/sfnt.hpp"

struct stbtt_fontinfo;

namespace upright::sfnt {

/// All of these throw Error for a damaged font.
class Outlines {
public:
    /// In font units.
    struct Shape {
        int top = 0;
        /// The largest step that all its corners lie on, if it is made of upright rectangles. It is 1 if it is not,
        /// and 0 if it is empty.
        int grid = 0;
    };

    explicit Outlines(const Directory& directory);
    ~Outlines();

    [[nodiscard]] int count() const;
    [[nodiscard]] Shape shape(int glyph) const;
    /// `scale` is in pixels for each font unit. The image's offset counts from the pen on the baseline.
    [[nodiscard]] GlyphImage fill(int glyph, Vec2 scale) const;

private:
    class Path;

    /// Counts the glyph and its parts in `parts`.
    void check(int glyph, int& parts) const;

    /// The table "glyf" or "CFF ".
    Table outlines_;
    /// The table "loca", which only "glyf" has.
    Table locations_;
    std::unique_ptr<stbtt_fontinfo> info_;
};

}  // namespace upright::sfnt
