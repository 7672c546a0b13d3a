// The pictures and colours that several parts of the view use. assets/frames.art names the pictures.
#pragma once

#include <upright/draw/canvas.hpp>

#include "snake/rules/level.hpp"

namespace upright::snake {

/// The side of the smallest pictures, which also serve as icons.
inline constexpr int small_cell = 20;

/// The picture of this name, such as "egg", for cells of this size.
[[nodiscard]] const Sheet& picture(const Canvas& canvas, int cell, std::string_view name);
[[nodiscard]] const Sheet& key_picture(const Canvas& canvas, int cell, int shape);
[[nodiscard]] const Sheet& lock_picture(const Canvas& canvas, int cell, int shape);
/// The decorations of a theme's walls and surroundings.
[[nodiscard]] const Sheet& ornaments(const Canvas& canvas, int cell, Theme theme);

[[nodiscard]] Color color_of(int owner);

}  // namespace upright::snake
