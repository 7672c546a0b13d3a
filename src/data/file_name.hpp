#pragma once

#include <string_view>

namespace upright {

/// The last part of a path, whichever way its slashes lean.
[[nodiscard]] constexpr std::string_view file_name(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

}  // namespace upright
