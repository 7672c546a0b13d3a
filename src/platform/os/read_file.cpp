#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <upright/error.hpp>
#include <upright/platform/os/read_file.hpp>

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

}  // namespace upright
