// UTF-8 text as characters, and as the letters that are revealed one by one.
#pragma once

#include <string_view>
#include <upright/data/utf8.hpp>
#include <upright/draw/text_style.hpp>

namespace upright {

/// Control characters, the soft hyphen, zero-width marks, variation selectors and the byte order mark.
constexpr bool is_invisible(char32_t character) {
    return character < ' ' || character == 0x7f || character == 0xad || (character >= 0x200b && character <= 0x200f) ||
           (character >= 0xfe00 && character <= 0xfe0f) || character == 0xfeff;
}

/// Accents and sound marks that are written after their letter.
constexpr bool is_combining(char32_t character) {
    return (character >= 0x300 && character <= 0x36f) || character == 0x3099 || character == 0x309a;
}

/// The start of the text that shows.
std::string_view revealed(std::string_view utf8, TextReveal reveal);

}  // namespace upright
