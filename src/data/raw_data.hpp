// The endings that keep an asset away from every reader.
#pragma once

#include <array>
#include <upright/data/file_name.hpp>
#include <upright/data/text.hpp>

namespace upright {

/// Whether it is named as a game's own data, or as a backup, which is kept as it is whatever it holds.
[[nodiscard]] inline bool is_raw_data(std::string_view name) {
    constexpr auto endings = std::to_array<std::string_view>({".bin", ".dat", ".raw", ".txt", ".bak", ".orig"});
    return find_name(file_ending(name), endings) >= 0;
}

}  // namespace upright
