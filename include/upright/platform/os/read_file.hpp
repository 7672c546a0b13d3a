// Reads files from the disk. A browser has no disk, so this is for the desktop only.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

namespace upright {

inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20;

/// A whole file. Throws Error, naming the file and the cause, if it is unreadable or larger than `max_file_bytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path);

}  // namespace upright
