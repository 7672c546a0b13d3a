// UTF-8, which is the encoding of every text file that the engine reads.
#pragma once

#include <string>
#include <string_view>
#include <upright/data/file.hpp>

namespace upright {

inline constexpr char32_t replacement_character = 0xfffd;

/// Takes the first character off a text that is not empty. Each faulty byte is a replacement character.
char32_t take_character(std::string_view& utf8);

/// Gives a message with the line and the column of the first byte that is not UTF-8 text, or else an empty text.
[[nodiscard]] std::string encoding_fault(File file);
/// Throws that message as an Error, if there is one.
void check_utf8(File file);

}  // namespace upright
