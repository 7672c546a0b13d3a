// Makes a TileMap from a Tiled map. src/data/tiled reads the map's structure, and this folder adds how it looks.
#pragma once

#include <filesystem>
#include <upright/map/tile_map.hpp>

namespace upright::tiled {

/// By the file's ending, or for .json and .xml by what it holds.
[[nodiscard]] bool is_map(const std::filesystem::path& path, std::string_view bytes);

/// Also reads the tilesets, templates and images that the map names, and lists them in `sources`.
[[nodiscard]] TileMap import_map(const std::filesystem::path& path, std::string_view bytes,
                                 std::vector<std::filesystem::path>* sources = nullptr);

}  // namespace upright::tiled
