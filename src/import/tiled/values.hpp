// Tiled's colours and choices, as the engine's types.
#pragma once

#include <array>
#include <span>
#include <upright/map/tile_map.hpp>

#include "data/tiled/element.hpp"

namespace upright::tiled {

// Tiled's words, in the order of `MapLayout::Orientation` and of `BlendMode`.
inline constexpr std::array<std::string_view, 5> orientation_names{"orthogonal", "isometric", "staggered", "hexagonal",
                                                                   "oblique"};
inline constexpr std::array<std::string_view, 13> blend_mode_names{
    "normal",      "add",        "multiply",   "screen",     "overlay",    "darken",   "lighten",
    "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion"};

[[nodiscard]] Color read_color(Element element, const char* attribute, Color fallback);

/// The index of the attribute's value among `choices`, in any letter case. It is 0 if the attribute is missing, and
/// fails for any other value.
[[nodiscard]] int read_choice(Element element, const char* attribute, std::span<const std::string_view> choices);

}  // namespace upright::tiled
