#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace upright {

/// RFC 4648's two alphabets. That for URLs is written without padding.
enum class Base64 : std::uint8_t { standard, url };

[[nodiscard]] std::string encode_base64(std::string_view bytes, Base64 alphabet = Base64::standard);
/// Passes over blanks and padding. Gives nothing if any other character is outside the alphabet.
[[nodiscard]] std::optional<std::string> decode_base64(std::string_view text, Base64 alphabet = Base64::standard);

}  // namespace upright
