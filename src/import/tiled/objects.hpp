// The objects of a map, with their templates worked in.
#pragma once

#include "import/tiled/tilesets.hpp"

namespace upright::tiled {

/// The objects of an `objectgroup` in drawing order, moved by `offset`.
[[nodiscard]] std::vector<MapObject> read_objects(Element group, Vec2 offset, const TilesetList& tilesets,
                                                  Library& library);

}  // namespace upright::tiled
