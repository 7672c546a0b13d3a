// Which font draws the characters that the built-in font lacks, so that a game's translations show in every menu.
#pragma once

#include <optional>
#include <string>
#include <upright/draw/art.hpp>
#include <upright/draw/text_style.hpp>
#include <upright/text/catalogue.hpp>

namespace upright {

/// If the text has a character that neither the style's font nor the built-in font has, but another font of the art
/// does, gives the style with that font. The art may be null.
[[nodiscard]] std::optional<TextStyle> stand_in_style(const Art* art, std::string_view utf8, const TextStyle& style);

/// The characters of the text that would be drawn as boxes, each once. The art may be null.
[[nodiscard]] std::vector<std::string_view> missing_characters(const Art* art, std::string_view utf8);

/// Whether a translation has a character that the built-in font lacks.
[[nodiscard]] bool needs_own_font(const Catalogue& words);

}  // namespace upright
