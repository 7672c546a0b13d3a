#include <fmt/core.h>

#include <array>
#include <bit>
#include <cstdint>
#include <upright/data/utf8.hpp>
#include <upright/error.hpp>

namespace upright {
namespace {

/// Takes the first character off, and gives whether text may hold it. UTF-16 has a zero byte in every Latin letter.
bool take_valid_character(std::string_view& text) {
    const std::size_t before = text.size();
    const char32_t character = take_character(text);
    if (before - text.size() == 1) return character != 0 && character != replacement_character;
    return character <= 0x10ffff && (character < 0xd800 || character > 0xdfff);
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

std::string encoding_fault(File file) {
    std::string_view rest = file.bytes;
    if (rest.starts_with("\xef\xbb\xbf")) rest.remove_prefix(3);
    std::size_t line = 1;
    std::size_t column = 1;
    while (!rest.empty()) {
        const bool ends_line = rest.front() == '\n' || (rest.front() == '\r' && !rest.starts_with("\r\n"));
        if (!take_valid_character(rest)) {
            return fmt::format("{}:{}:{}: not UTF-8 text; save the file as UTF-8", file.name, line, column);
        }
        line += ends_line ? 1 : 0;
        column = ends_line ? 1 : column + 1;
    }
    return {};
}

void check_utf8(File file) {
    if (const std::string fault = encoding_fault(file); !fault.empty()) throw Error(fault);
}

}  // namespace upright
