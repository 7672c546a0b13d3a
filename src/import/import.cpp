#include <upright/data/text.hpp>
#include <upright/error.hpp>
#include <upright/import.hpp>

#include "import/tiled/map.hpp"
#include "import/tiled/map_files.hpp"

namespace upright {

std::string import_file(const std::filesystem::path& path, std::vector<std::filesystem::path>* sources) {
    std::string bytes = read_file(path);
    if (tiled::is_map(path, bytes)) return tiled::import_map(path, bytes, sources).encode();
    if (lowercase(path.extension().string()) == ".xml") return compile_bulletml({path.string(), bytes}).encode();
    return bytes;
}

FileLoader file_loader(const std::filesystem::path& path) {
    const auto read = [path](std::string_view name) { return read_file(tiled::path_beside(path, name)); };
    return {path.empty() ? nullptr : decltype(FileLoader::read)(read), unpack_zstd};
}

}  // namespace upright
