// Draws lines in any font and any style, from the pictures of their letters.
#pragma once

#include <memory>

#include "draw/font/sized_font.hpp"
#include "draw/prepared.hpp"
#include "draw/text_layout.hpp"

namespace upright {

/// A sprite whose pixels are borrowed, and change with each line.
struct LineSprite {
    Sprite sprite;
    std::shared_ptr<detail::PreparedSprite> prepared;
};

class GlyphPrinter {
public:
    /// Places are counted in the game's pixels from `anchor`.
    struct Target {
        Canvas& canvas;
        Vec2 anchor;
        LineSprite& line_sprite;
        /// Unless the camera zooms or turns, these are the canvas's pixels and the anchor's place among them.
        std::optional<Surface> surface;
        Cell anchor_pixel;
    };

    GlyphPrinter(const Target& target, SizedFont& font, int scale, const TextStyle& style);

    /// No line that starts below this can be seen.
    [[nodiscard]] int lowest() const;
    /// `corner` is the line's top-left pixel.
    void print(const TextLine& line, Cell corner);

private:
    const Target& target_;
    SizedFont& font_;
    int scale_;
    TextStyle style_;
    Area visible_;
    /// No letter is looked at unless its pen is this near to what can be seen, in font pixels.
    int reach_;
};

}  // namespace upright
