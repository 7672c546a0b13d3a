#include "draw/characters.hpp"

#include <algorithm>
#include <bit>

namespace upright {
namespace {

bool is_letter(char32_t character) {
    return character == '\n' || character == '\t' || !(is_invisible(character) || is_combining(character));
}

}  // namespace

char32_t take_character(std::string_view& utf8) {
    const auto first = static_cast<std::uint8_t>(utf8.front());
    const std::size_t length = std::countl_one(first);
    utf8.remove_prefix(1);
    if (length == 0) return first;
    if (length < 2 || length > 4 || utf8.size() < length - 1) return replacement_character;
    char32_t character = first & (0x7f >> length);
    for (const char next : utf8.substr(0, length - 1)) {
        if ((next & 0xc0) != 0x80) return replacement_character;
        character = character << 6 | (next & 0x3f);
    }
    constexpr std::array<char32_t, 3> least_of_length{0x80, 0x800, 0x10000};
    if (character < least_of_length[length - 2]) return replacement_character;
    utf8.remove_prefix(length - 1);
    return character;
}

int count_letters(std::string_view utf8) {
    int count = 0;
    for (utf8 = utf8.substr(0, std::numeric_limits<int>::max()); !utf8.empty();) {
        if (is_letter(take_character(utf8))) ++count;
    }
    return count;
}

std::string_view revealed(std::string_view utf8, TextReveal reveal) {
    std::int64_t left = reveal.letters;
    if (reveal.out_of > 0) left = left * count_letters(utf8) / reveal.out_of;
    if (left >= std::ssize(utf8)) return utf8;
    for (std::string_view unread = utf8; !unread.empty();) {
        const std::size_t read = utf8.size() - unread.size();
        if (is_letter(take_character(unread)) && --left < 0) return utf8.substr(0, read);
    }
    return utf8;
}

}  // namespace upright
