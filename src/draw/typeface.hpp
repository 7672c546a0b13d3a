// The three built-in fonts, as bits.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <upright/draw/text_style.hpp>

#include "draw/characters.hpp"

namespace upright {

struct Glyph {
    static constexpr int max_width = 12;
    static constexpr int rows = 16;
    /// The rows above the top of a line, for accents on capitals.
    static constexpr int headroom = 3;

    /// Includes the gap before the next glyph.
    int advance = 0;
    /// The lowest bit is the top row.
    std::array<std::uint16_t, max_width> columns{};
};

struct Typeface {
    Font font = Font::normal;
    /// Characters that Chinese and Japanese write differently take the Japanese form.
    bool japanese = false;

    [[nodiscard]] int line_height() const;
    /// Capitals start one row below the top of a line.
    [[nodiscard]] int capital_height() const;

    [[nodiscard]] std::optional<Glyph> find(char32_t character) const;
    /// A box for a character that the font lacks, and nothing for one that only steers other software.
    [[nodiscard]] Glyph operator[](char32_t character) const;
    [[nodiscard]] bool covers(std::string_view utf8) const;

    // What Layout asks of a font.
    [[nodiscard]] int advance(char32_t /*before*/, char32_t character) const { return (*this)[character].advance; }
    [[nodiscard]] static int gap() { return 1; }
};

}  // namespace upright
