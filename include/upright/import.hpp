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

/// What an import has to tell, besides the data.
struct ImportReport {
    /// The other files that it depends on, such as a map's tilesets.
    std::vector<std::filesystem::path> sources;
    /// A message for each thing in the file that is left out, and for a kind of file that must be exported first.
    std::vector<std::string> notes;
};

/// A file as engine data. Its contents tell its kind, as docs/assets.md describes. A Tiled map, with the files that it
/// names, becomes what `TileMap::decode` reads, and BulletML what `Pattern::decode` reads. Aseprite files and XML
/// atlases become what `Art` reads, and recordings what `SoundBank` reads. A file of any other kind comes back as it
/// is. Throws Error for a faulty map or pattern.
[[nodiscard]] std::string import_file(const std::filesystem::path& path, ImportReport& report);
/// The same, with the notes printed on the standard error.
[[nodiscard]] std::string import_file(const std::filesystem::path& path,
                                      std::vector<std::filesystem::path>* sources = nullptr);

/// Unpacks a Zstandard frame of at most `size` bytes, or throws Error.
[[nodiscard]] std::string unpack_zstd(std::string_view packed, std::size_t size);

/// For reading the file at `path` with all that it needs.
[[nodiscard]] FileLoader file_loader(const std::filesystem::path& path);

}  // namespace upright
