#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>

namespace upright {

/// Replaces a file wholly or not at all, even if the power fails. It keeps its permissions, and a link to it stays a
/// link. Throws std::system_error, or whatever `write` throws.
void write_durably(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);

}  // namespace upright
