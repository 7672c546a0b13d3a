#include "draw/font/stand_in.hpp"

#include <set>

#include "draw/font/game_font.hpp"

namespace upright {

using detail::GameFont;

std::optional<TextStyle> stand_in_style(const Art* art, std::string_view utf8, const TextStyle& style) {
    if (!GameFont::any_in(art)) return std::nullopt;
    while (!utf8.empty()) {
        const char32_t character = take_character(utf8);
        if (character < 0x80 || Typeface().find(character)) continue;
        const std::string_view font = GameFont::name_of_one_with(art, character, style.font.name());
        if (font.empty() || font == style.font.name()) continue;
        TextStyle other = style;
        other.font = font;
        // The places around the text were laid out for the built-in font.
        if (style.font.name().empty()) other.size = Typeface().line_height();
        return other;
    }
    return std::nullopt;
}

bool needs_own_font(const Catalogue& words) {
    for (std::string_view text : words.texts()) {
        while (!text.empty()) {
            if (!Typeface().find(take_character(text))) return true;
        }
    }
    return false;
}

std::vector<std::string_view> missing_characters(const Art* art, std::string_view utf8) {
    std::vector<std::string_view> missing;
    std::set<char32_t> seen;
    while (!utf8.empty()) {
        const std::string_view before = utf8;
        const char32_t character = take_character(utf8);
        if (!seen.insert(character).second || Typeface().find(character)) continue;
        if (GameFont::name_of_one_with(art, character, {}).empty())
            missing.push_back(before.substr(0, before.size() - utf8.size()));
    }
    return missing;
}

}  // namespace upright
