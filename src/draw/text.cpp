// Chooses a text's font, and the quickest printer that can draw it.
#include <upright/text/catalogue.hpp>

#include "draw/bit_printer.hpp"
#include "draw/font/game_font.hpp"
#include "draw/font/glyph_printer.hpp"
#include "draw/font/stand_in.hpp"

namespace upright {
namespace {

bool is_japanese(const Catalogue* catalogue) {
    return catalogue != nullptr && (catalogue->language() == "ja" || catalogue->language().starts_with("ja-"));
}

/// A text in a built-in font. The normal font stands in for one that lacks any of its characters.
struct BuiltInText {
    BuiltInText(std::string_view text, const TextStyle& style, bool japanese)
        : asked{style.font, japanese},
          face{asked.font == Font::normal || asked.covers(text) ? asked.font : Font::normal, japanese},
          layout(text, style, face, asked.line_height(), face.line_height()) {}

    /// From the text's top to its first line, which keeps the middle that it would have had.
    [[nodiscard]] Cell shift() const { return {0, (asked.line_height() - face.line_height()) / 2 * layout.scale}; }

    Typeface asked;
    Typeface face;
    TextLayout<Typeface> layout;
};

TextLayout<SizedFont> layout_in(SizedFont& font, std::string_view text, const TextStyle& style) {
    return {text, style, font, font.metrics().height, font.line_height(text)};
}

SizedFont& pictures_of(Typeface face) {
    thread_local std::map<std::pair<Font, bool>, SizedFont> fonts;
    return fonts.try_emplace({face.font, face.japanese}, face).first->second;
}

template <class Layout>
void print_glyphs(const GlyphPrinter::Target& target, SizedFont& font, Layout& layout, const TextStyle& style,
                  Cell shift) {
    GlyphPrinter printer(target, font, layout.scale, style);
    layout.place_lines(shift, printer.lowest(),
                       [&](const TextLine& line, Cell corner) { printer.print(line, corner); });
}

}  // namespace

void Canvas::text(std::string_view utf8, Vec2 top, const TextStyle& style) {
    if (!is_finite(top - origin())) return;
    utf8 = utf8.substr(0, longest_text);
    const std::optional<TextStyle> stand_in = stand_in_style(known_art(), utf8, style);
    const TextStyle& used = stand_in ? *stand_in : style;
    const bool japanese = is_japanese(known_catalogue());
    const auto target = [&]() -> GlyphPrinter::Target { return {surface(), view_, visible(), top}; };

    if (!used.font.name().empty()) {
        const auto loan = detail::GameFont::borrow(known_art(), used, japanese);
        TextLayout<SizedFont> layout = layout_in(loan.font, utf8, used);
        print_glyphs(target(), loan.font, layout, used, {});
        return;
    }
    BuiltInText text(utf8, used, japanese);
    if (view_.transformed || is_filter(used.blend)) {
        print_glyphs(target(), pictures_of(text.face), text.layout, used, text.shift());
        return;
    }
    BitPrinter printer(surface(), text.face, text.layout.scale, used);
    text.layout.place_lines(snap(top - origin()) + text.shift(), view_.clip_end.y + Glyph::rows * text.layout.scale,
                            [&](const TextLine& line, Cell corner) { printer.print(line, corner); });
}

Size Canvas::measure(std::string_view utf8, const TextStyle& style) const {
    utf8 = utf8.substr(0, longest_text);
    const std::optional<TextStyle> stand_in = stand_in_style(known_art(), utf8, style);
    const TextStyle& used = stand_in ? *stand_in : style;
    const bool japanese = is_japanese(known_catalogue());
    if (used.font.name().empty()) return BuiltInText(utf8, used, japanese).layout.measure();
    const auto loan = detail::GameFont::borrow(known_art(), used, japanese);
    return layout_in(loan.font, utf8, used).measure();
}

}  // namespace upright
