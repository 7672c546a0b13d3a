#include "draw/art_letters.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace upright::art_letters {
namespace {

/// Each pixel is copied from the place that `source_of` gives for it.
template <class Source>
Letters remapped(const Letters& frame, Size size, Source source_of) {
    Letters result(size);
    for (const Cell cell : Cells(size)) result[cell] = frame.at(source_of(cell), clear_letter);
    return result;
}

}  // namespace

Palette::Palette() {
    using namespace colors;
    constexpr std::string_view letters = ".knisSvwWmrRxuUtoOYfgGLNbBAcCpPMK";
    constexpr std::array values{clear, black,  night,  ink,   slate, steel,  silver, mist,   white,  maroon,  crimson,
                                red,   salmon, umber,  brown, tan,   orange, amber,  yellow, pine,   forest,  green,
                                lime,  navy,   cobalt, blue,  sky,   teal,   cyan,   plum,   violet, magenta, pink};
    static_assert(letters.size() == values.size());
    for (std::size_t i = 0; i < letters.size(); ++i) slot(letters[i]) = values[i];
}

void Palette::define(const SourceText& letter, const SourceText& hex) {
    if (letter.text.size() != 1 || letter.text[0] <= ' ' || letter.text[0] > '~') {
        letter.fail(fmt::format("a colour's name is one ASCII character, not {}", in_quotes(letter.text)));
    }
    if (slot(letter.text[0])) letter.fail(fmt::format("{} is a colour already", in_quotes(letter.text)));
    std::uint32_t value = 0;
    const char* end = hex.text.data() + hex.text.size();
    const bool has_alpha = hex.text.size() == 8;
    if ((hex.text.size() != 6 && !has_alpha) || std::from_chars(hex.text.data(), end, value, 16).ptr != end) {
        hex.fail(fmt::format("expected RRGGBB or RRGGBBAA, but found {}", in_quotes(hex.text)));
    }
    Color color = rgb(has_alpha ? value >> 8 : value);
    if (has_alpha) color.a = static_cast<std::uint8_t>(value);
    slot(letter.text[0]) = color;
}

void Palette::check(const SourceText& letters) const {
    for (std::size_t i = 0; i < letters.text.size(); ++i) {
        if (colors_[static_cast<unsigned char>(letters.text[i])]) continue;
        const SourceText letter = letters.part(i, 1);
        if (letter.text[0] == '#') letter.fail("a comment needs a space before its #");
        if (static_cast<unsigned char>(letter.text[0]) > '~') letter.fail("a colour is an ASCII character");
        letter.fail(fmt::format("unknown colour {}; use a palette letter, or define it first with \"color\"",
                                in_quotes(letter.text)));
    }
}

Image Palette::paint(const Letters& letters) const {
    Image image(letters.size());
    std::transform(letters.begin(), letters.end(), image.begin(),
                   [this](unsigned char letter) { return colors_[letter].value_or(colors::clear); });
    return image;
}

Letters transposed(const Letters& frame) {
    return remapped(frame, {frame.size().h, frame.size().w}, [](Cell cell) { return Cell{cell.y, cell.x}; });
}

Letters flipped(const Letters& frame) {
    return remapped(frame, frame.size(), [&](Cell cell) { return Cell{frame.size().w - 1 - cell.x, cell.y}; });
}

Letters turned(const Letters& frame) { return flipped(transposed(frame)); }

Letters mirrored(const Letters& half, bool shared_middle) {
    const Size size{2 * half.size().w - (shared_middle ? 1 : 0), half.size().h};
    return remapped(half, size, [&](Cell cell) { return Cell{std::min(cell.x, size.w - 1 - cell.x), cell.y}; });
}

Letters enlarged(const Letters& frame, int factor) {
    const Size size{frame.size().w * factor, frame.size().h * factor};
    return remapped(frame, size, [&](Cell cell) { return Cell{cell.x / factor, cell.y / factor}; });
}

Letters outlined(const Letters& frame, char letter) {
    const auto inner = [](Cell cell) { return cell - Cell{1, 1}; };
    Letters result = remapped(frame, {frame.size().w + 2, frame.size().h + 2}, inner);
    for (const Cell cell : Cells(result.size())) {
        for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
            const bool touches = frame.at(inner(cell) + step, clear_letter) != clear_letter;
            if (touches && result[cell] == clear_letter) result[cell] = letter;
        }
    }
    return result;
}

Letters recoloured(Letters frame, std::string_view from, std::string_view to) {
    for (char& letter : frame) {
        const std::size_t index = from.find(letter);
        if (index != std::string_view::npos) letter = to[index];
    }
    return frame;
}

}  // namespace upright::art_letters
