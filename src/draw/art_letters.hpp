// A frame of an .art file as palette letters: their colours, and what a sheet's options do to them.
#pragma once

#include <array>
#include <optional>
#include <upright/data/text.hpp>
#include <upright/draw/image.hpp>

namespace upright::art_letters {

/// A frame is kept as letters until it is finished, so that copies can be recoloured.
using Letters = Grid<char>;
inline constexpr char clear_letter = '.';

/// The engine's colours, and those that one file has defined.
class Palette {
public:
    Palette();

    /// Takes the two words of a `color` line.
    void define(const SourceText& letter, const SourceText& hex);
    /// Fails at the first letter that has no colour.
    void check(const SourceText& letters) const;
    [[nodiscard]] Image paint(const Letters& letters) const;

private:
    std::optional<Color>& slot(char letter) { return colors_[static_cast<unsigned char>(letter)]; }

    std::array<std::optional<Color>, 256> colors_;
};

/// Rows become columns.
[[nodiscard]] Letters transposed(const Letters& frame);
/// From left to right.
[[nodiscard]] Letters flipped(const Letters& frame);
/// By a quarter turn clockwise.
[[nodiscard]] Letters turned(const Letters& frame);
/// Adds a right half to the left. With `shared_middle`, the last column is not repeated.
[[nodiscard]] Letters mirrored(const Letters& half, bool shared_middle);
[[nodiscard]] Letters enlarged(const Letters& frame, int factor);
/// The frame grows by one pixel on every side.
[[nodiscard]] Letters outlined(const Letters& frame, char letter);
/// Each letter of `from` becomes the one at the same place in `to`.
[[nodiscard]] Letters recoloured(Letters frame, std::string_view from, std::string_view to);

}  // namespace upright::art_letters
