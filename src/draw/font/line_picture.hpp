// One line of text as a picture, with its colours, outline and shadow. Each pixel of it meets the canvas once, so
// translucent colours stay even where letters or their outlines overlap.
#pragma once

#include <span>
#include <vector>

#include "draw/font/sized_font.hpp"

namespace upright {

struct PlacedLetter {
    const SizedFont::Letter* letter;
    /// The pen, counted from the start of the line.
    int x;

    [[nodiscard]] Area box() const { return {letter->box.start + Cell{x, 0}, letter->box.end + Cell{x, 0}}; }
};

/// It keeps its memory from one line to the next.
class LinePicture {
public:
    /// An outline and its shadow reach this far beyond the letters.
    static constexpr int margin = 2;

    /// Paints what lies in `wanted`, which is counted from the line's top-left corner. Where that cuts the
    /// line, the outermost two margins are incomplete.
    void paint(std::span<const PlacedLetter> letters, const LineMetrics& metrics, const TextStyle& style, Area wanted);

    /// What has been painted. It may be empty.
    [[nodiscard]] Area area() const { return area_; }
    /// Premultiplied, with clear slack before and after.
    [[nodiscard]] const Pixel* pixels() const { return pixels_.data() + slack; }

private:
    void set_letter(const PlacedLetter& placed);
    void find_shape(bool outlined);
    void color_row(int y, Color color, const TextStyle& style);

    Area area_;
    std::vector<Pixel> pixels_;
    /// How much of each pixel the letters and their outline cover, in both halves of a word. A clear row and pixel lie
    /// before and after.
    std::vector<Pixel> shape_;
    std::vector<Pixel> scratch_;
};

}  // namespace upright
