// Makes a TileMap from a Tiled map. src/data/tiled reads the map's structure, and this folder adds how it looks.
#pragma once

#include <upright/import.hpp>
#include <upright/map/tile_map.hpp>

namespace upright::tiled {

/// Also reads the tilesets, templates and images that the map names, and its project. The file's name is its path.
[[nodiscard]] TileMap import_map(File file, ImportReport& report);

}  // namespace upright::tiled
