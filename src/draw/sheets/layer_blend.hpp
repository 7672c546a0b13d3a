// The ways in which a paint program's layer meets those under it, on colours that are not premultiplied.
#pragma once

#include <array>
#include <string_view>
#include <upright/draw/color.hpp>

namespace upright::sheets {

/// In the order in which .aseprite files number them.
enum class LayerBlend : std::uint8_t {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    color,
    luminosity,
    addition,
    subtract,
    divide
};

/// As exports spell them.
inline constexpr std::array<std::string_view, 19> layer_blend_names{
    "normal",     "multiply",       "screen",     "overlay",    "darken",    "lighten", "color_dodge",
    "color_burn", "hard_light",     "soft_light", "difference", "exclusion", "hsl_hue", "hsl_saturation",
    "hsl_color",  "hsl_luminosity", "addition",   "subtract",   "divide"};

/// Lays one pixel over another, with an opacity from 0 to 255. It rounds as Aseprite does.
[[nodiscard]] Color blended(Color under, Color over, LayerBlend blend, int opacity = 255);

}  // namespace upright::sheets
