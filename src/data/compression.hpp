// Packing and unpacking with zlib, which no other file calls. Unpacking always has a bound, since a small stream can
// hold a thousand times its size.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace upright {

/// The header and checksum that surround the packed bytes.
enum class Packing : std::uint8_t { zlib, gzip };

[[nodiscard]] std::string pack(std::string_view bytes, Packing packing);

/// Takes either packing. Gives nothing if the stream is damaged, or holds more than `most` bytes.
[[nodiscard]] std::optional<std::string> unpack(std::string_view packed, std::size_t most);

/// Whether a zlib stream comes to its end within `most` bytes. It keeps none of them, and ignores the checksum.
[[nodiscard]] bool unpacks_within(std::string_view packed, std::size_t most);

}  // namespace upright
