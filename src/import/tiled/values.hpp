// Tiled's colours and custom properties, as the engine's types.
#pragma once

#include <upright/map/tile_map.hpp>

#include "data/tiled/element.hpp"

namespace upright::tiled {

[[nodiscard]] Color read_color(Element element, const char* attribute, Color fallback);

/// The element's own, on top of those that it inherits.
[[nodiscard]] Properties read_properties(Element element, const Properties& inherited = {});

}  // namespace upright::tiled
