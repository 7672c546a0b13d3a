#include "draw/characters.hpp"

#include <algorithm>

namespace upright {
namespace {

bool is_letter(char32_t character) {
    return character == '\n' || character == '\t' || !(is_invisible(character) || is_combining(character));
}

}  // namespace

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
