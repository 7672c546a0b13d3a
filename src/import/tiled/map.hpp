// Reads Tiled's orthogonal maps, in XML or JSON.
#pragma once

#include <filesystem>
#include <upright/map/tile_map.hpp>

namespace upright::tiled {

/// By the file's ending, or for .json and .xml by what it holds.
[[nodiscard]] bool is_map(const std::filesystem::path& path, std::string_view bytes);

/// Also reads the tilesets, templates and images that the map names, and lists them in `sources`.
[[nodiscard]] TileMap read_map(const std::filesystem::path& path, std::string_view bytes,
                               std::vector<std::filesystem::path>* sources = nullptr);

}  // namespace upright::tiled
