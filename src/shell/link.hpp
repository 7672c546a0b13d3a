// A file inside a web address, after its "#". Browsers never send that part to the server.
#pragma once

#include <upright/play/setup.hpp>

namespace upright::shell {

/// Longer addresses fail in some browsers.
inline constexpr std::size_t longest_link = 60'000;
inline constexpr std::size_t most_linked_bytes = std::size_t{4} << 20;

/// "#open=" and the file, compressed. Nothing for a file that is too large.
[[nodiscard]] std::optional<std::string> encode_link(File file);
/// Whether the text has such a fragment, with or without an address and a "#" before it.
[[nodiscard]] bool is_link(std::string_view text);
/// Throws Error for a link that is cut short or altered, and NewerVersion for a later format.
[[nodiscard]] OwnedFile decode_link(std::string_view text);

}  // namespace upright::shell
