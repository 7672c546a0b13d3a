// Draws lines in any font and any style, through any camera, from the pictures of their letters.
#pragma once

#include "draw/font/sized_font.hpp"
#include "draw/prepared.hpp"
#include "draw/text_layout.hpp"

namespace upright {

class GlyphPrinter {
public:
    struct Target {
        Surface surface;
        const detail::CanvasView& view;
        /// What can be seen, and the text's place, in the game's coordinates.
        Rect visible;
        Vec2 anchor;
    };

    GlyphPrinter(const Target& target, SizedFont& font, int scale, const TextStyle& style);

    /// No line that starts below this can be seen. It is counted from the anchor.
    [[nodiscard]] int lowest() const;
    /// `corner` is the line's top-left pixel, counted from the anchor.
    void print(const TextLine& line, Cell corner);

private:
    /// For a picture that is neither scaled nor turned. Its box is counted from the anchor.
    void blit(const Pixel* pixels, Area box, Shade shade) const;
    void draw(const Picture& picture, Cell corner) const;

    const Target& target_;
    SizedFont& font_;
    int scale_;
    TextStyle style_;
    /// It has a meaning only if the camera neither zooms nor turns.
    Cell anchor_pixel_;
    /// Counted from the anchor.
    Area visible_;
    /// No letter is looked at unless its pen is this near to what can be seen, in font pixels.
    int reach_;
};

}  // namespace upright
