// Turns the files of other tools into engine data. This layer is for the desktop and the build: a game embeds what
// comes out of it, so that the browser needs none of its libraries.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <upright/data/file_loader.hpp>
#include <upright/pattern/pattern.hpp>
#include <upright/platform/os/read_file.hpp>
#include <vector>

namespace upright {

/// Compiles the text of a BulletML file. Throws Error, naming the line, if it is faulty.
[[nodiscard]] Pattern compile_bulletml(File xml);

/// A file as engine data. A Tiled map, with the tilesets, templates and images that it names, becomes what
/// `TileMap::decode` reads, and BulletML (.xml) what `Pattern::decode` reads.
/// A file of any other kind comes back as it is. For a map, `sources` is set to those other files.
[[nodiscard]] std::string import_file(const std::filesystem::path& path,
                                      std::vector<std::filesystem::path>* sources = nullptr);

/// Unpacks a Zstandard frame of at most `size` bytes, or throws Error.
[[nodiscard]] std::string unpack_zstd(std::string_view packed, std::size_t size);

/// For reading the file at `path` with all that it needs.
[[nodiscard]] FileLoader file_loader(const std::filesystem::path& path);

}  // namespace upright
