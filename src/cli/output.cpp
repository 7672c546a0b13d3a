#include "cli/output.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <random>
#include <upright/error.hpp>

namespace upright::cli {
namespace {

namespace fs = std::filesystem;

std::error_code write_in_place(const fs::path& path, std::string_view bytes) {
    std::ofstream out(path, std::ios::binary);
    if (out) (out << bytes).flush();
    return {out ? 0 : errno, std::generic_category()};
}

std::error_code write_then_rename(const fs::path& path, std::string_view bytes) {
    const fs::path draft = fs::path(path).replace_filename(fmt::format(".upright-{:x}", std::random_device()()));
    std::error_code fault = write_in_place(draft, bytes);
    if (!fault) fs::rename(draft, path, fault);
    std::error_code ignored;
    if (fault) fs::remove(draft, ignored);
    return fault;
}

}  // namespace

void print_line(std::string_view text) { fmt::print("{}\n", text); }

void write_file(const fs::path& path, std::string_view bytes) {
    std::error_code fault;
    const fs::file_status status = fs::symlink_status(path, fault);
    // A rename would put a plain file in the place of a link, a pipe or a device.
    fault = exists(status) && !is_regular_file(status) ? write_in_place(path, bytes) : write_then_rename(path, bytes);
    if (fault) throw Error(fmt::format("{}: cannot be written: {}", path.string(), fault.message()));
}

}  // namespace upright::cli
