#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <upright/data/text.hpp>
#include <upright/error.hpp>
#include <upright/import.hpp>

#include "import/tiled/map.hpp"

namespace upright {

std::string read_file(const std::filesystem::path& path) {
    const auto failure = [&](std::string_view cause) { return Error(fmt::format("{}: {}", path.string(), cause)); };
    std::error_code fault;
    const auto status = std::filesystem::status(path, fault);
    if (!exists(status)) throw failure("no such file");
    // A pipe or a device could keep us waiting for ever.
    if (!is_regular_file(status)) throw failure(is_directory(status) ? "is a folder, not a file" : "is not a file");
    const auto size = std::filesystem::file_size(path, fault);
    if (fault) throw failure(fault.message());
    if (size > max_file_bytes) throw failure(fmt::format("larger than {} MB", max_file_bytes >> 20));

    std::string bytes(size, '\0');
    std::ifstream stream(path, std::ios::binary);
    if (!stream) throw failure(std::generic_category().message(errno));
    stream.read(bytes.data(), static_cast<std::streamsize>(size));
    if (stream.bad()) throw failure("cannot be read");
    bytes.resize(stream.gcount());
    return bytes;
}

std::string import_file(const std::filesystem::path& path, std::vector<std::filesystem::path>* sources) {
    std::string bytes = read_file(path);
    if (tiled::is_map(path, bytes)) return tiled::read_map(path, bytes, sources).encode();
    if (lowercase(path.extension().string()) == ".xml") return compile_bulletml({path.string(), bytes}).encode();
    return bytes;
}

FileLoader file_loader(const std::filesystem::path& path) {
    const auto read = [folder = path.parent_path()](std::string_view name) {
        std::string relative(name);
        std::ranges::replace(relative, '\\', '/');
        return read_file((folder / relative).lexically_normal());
    };
    return {path.empty() ? nullptr : decltype(FileLoader::read)(read), unpack_zstd};
}

}  // namespace upright
