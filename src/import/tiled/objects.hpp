// Makes the objects of a TileMap, with their shapes, tiles and properties.
#pragma once

#include "data/tiled/map.hpp"
#include "import/tiled/pictures.hpp"

namespace upright::tiled {

/// The objects of a layer, in drawing order.
[[nodiscard]] std::vector<MapObject> import_objects(const Layer& layer, const TilesetList& tilesets, Library& library,
                                                    Pictures& pictures, Budget& budget);

}  // namespace upright::tiled
