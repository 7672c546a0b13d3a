// Makes the objects of a TileMap, with their shapes, tiles and properties.
#pragma once

#include "import/tiled/layout.hpp"
#include "import/tiled/tiles.hpp"

namespace upright::tiled {

/// The objects of a layer, in drawing order.
[[nodiscard]] std::vector<MapObject> import_objects(const Layer& layer, const TilesetList& tilesets,
                                                    const Projection& projection, Tiles& tiles, Context& context);

}  // namespace upright::tiled
