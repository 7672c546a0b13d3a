// The options for drawing text, in a built-in font or in one of the game's assets. docs/text.md describes the files.
//
//     canvas.text("Harvest", at, {.font = Font::bold});
//     canvas.text("Harvest", at, {.font = "title", .size = 32});
//     canvas.text(speech, at, {.wrap = 200, .reveal = age / 2});
#pragma once

#include <cstdint>
#include <limits>
#include <upright/draw/asset_name.hpp>
#include <upright/draw/color.hpp>

namespace upright {

enum class Align : std::uint8_t { left, center, right };

/// `small` and `bold` hold ASCII and ×←↑→↓♥·. Any other text is drawn in `normal` instead, around the same middle.
enum class Font : std::uint8_t {
    normal,  ///< Lines of 12 pixels: Latin, Chinese and Japanese.
    small,   ///< Lines of 7 pixels, capitals 5 high: for labels.
    bold,    ///< Lines of 9 pixels, capitals 7 high, digits 8 apart: for titles and scores.
};

/// A built-in font such as `Font::bold`, or the name of one of the game's own, such as "title" for title.ttf.
class FontChoice {
public:
    constexpr FontChoice(Font built_in = Font::normal) : built_in_(built_in) {}
    template <std::convertible_to<AssetName> Text>
    constexpr FontChoice(const Text& name) : name_(name) {}

    /// It is empty for a built-in font.
    [[nodiscard]] constexpr std::string_view name() const { return name_.view(); }
    /// For a game's own font this is `Font::normal`, which stands in for the characters that it lacks.
    constexpr operator Font() const { return built_in_; }

    friend constexpr bool operator==(const FontChoice&, const FontChoice&) = default;
    friend constexpr bool operator==(const FontChoice& choice, Font font) { return choice == FontChoice(font); }

private:
    AssetName name_;
    Font built_in_ = Font::normal;
};

/// Counts the characters that `reveal` shows one by one, with spaces and line breaks. An accent that is written after
/// its letter belongs to that letter. It needs no font, so `step` may use it.
[[nodiscard]] int count_letters(std::string_view utf8);

/// How much of a text shows. `12` is its first twelve letters. `{12, 40}` is twelve fortieths of it, however long it
/// is, so a translation ends together with the 40 letters of English that `step` has counted.
struct TextReveal {
    constexpr TextReveal(int shown = std::numeric_limits<int>::max(), int total = 0) : letters(shown), out_of(total) {}

    int letters;
    int out_of;
};

/// Reveals a part of a text, from 0 to 1, such as a tween or a step of a cut-scene gives.
[[nodiscard]] constexpr TextReveal revealed_part(float part) {
    constexpr int steps = 10'000;
    if (part >= 1) return {};
    return {part > 0 ? static_cast<int>(part * steps) : 0, steps};
}

/// The largest `size` of a font.
inline constexpr int max_font_size = 512;

struct TextStyle {
    Color color = colors::white;
    /// Which part of each line lies at the x given.
    Align align = Align::left;
    /// Enlarges the letters by a whole number from 1 to 64.
    int scale = 1;
    FontChoice font = Font::normal;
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
    /// The size of a game's own font, in pixels to the em. 0 is the size that it was drawn at, or else 16.
    int size = 0;
    /// Draws a game's own font without smoothing its edges.
    bool crisp = false;
    /// Shows only the start of the text. Every letter stands where it would in the whole text.
    TextReveal reveal{};
    Blend blend = Blend::alpha;
};

}  // namespace upright
