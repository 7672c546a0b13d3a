// The names that sheets get from their files.
#pragma once

#include <optional>
#include <string_view>
#include <upright/math/vec.hpp>

namespace upright::sheets {

[[nodiscard]] bool has_aseprite_ending(std::string_view file);

/// Gives "hero" for "hero.aseprite", "hero.json" and "hero.aseprite.json".
[[nodiscard]] std::string_view sheet_name(std::string_view file);

struct PngSheet {
    std::string_view name;
    std::optional<Size> frame;
};

/// Gives "hero" for "hero.png", and a frame's size too for "hero.16x8.png".
[[nodiscard]] PngSheet png_sheet(std::string_view file);

}  // namespace upright::sheets
