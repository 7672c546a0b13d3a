// `new`: a small working game, copied from the template.
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <upright/data/text.hpp>

#include "cli/commands.hpp"
#include "cli/output.hpp"

namespace upright {

Files project_template();

namespace cli {
namespace {

namespace fs = std::filesystem;

/// The template is a real game of this name, so that it is built, tested and linted like any other.
constexpr std::string_view template_id = "mygame";

/// The folder's name, made fit for a command, a CMake target and a C++ string.
std::string id_for(const fs::path& folder) {
    const fs::path whole = fs::absolute(folder).lexically_normal();
    const std::string name = (whole.has_filename() ? whole : whole.parent_path()).filename().string();
    std::string id = lowercase(name);
    std::replace(id.begin(), id.end(), ' ', '-');
    if (id.empty() || id[0] == '-' ||
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
        throw Error(fmt::format(
            "the folder's name, {}, becomes the game's id: use letters a to z, digits, dashes and underscores",
            in_quotes(name)));
    }
    // CMake keeps the first of these for targets of its own, and the engine has the last.
    constexpr std::array<std::string_view, 7> taken{"all", "clean", "help", "install", "package", "test", "upright"};
    if (find_name(id, taken) >= 0)
        throw Error(fmt::format("{} cannot name a game's program: choose another folder", in_quotes(id)));
    return id;
}

std::string renamed(std::string_view original, std::string_view id) {
    std::string text(original);
    for (std::size_t at = text.find(template_id); at != std::string::npos;
         at = text.find(template_id, at + id.size())) {
        text.replace(at, template_id.size(), id);
    }
    return text;
}

}  // namespace

void new_project(const std::string& folder) {
    const std::string id = id_for(folder);
    const auto check = [&](const std::error_code& fault) {
        if (fault) throw Error(fmt::format("{}: cannot be made: {}", folder, fault.message()));
    };
    std::error_code fault;
    if (exists(fs::symlink_status(folder, fault)) &&
        !(fs::is_directory(folder, fault) && fs::is_empty(folder, fault))) {
        throw Error(fmt::format("{}: exists already, and is not an empty folder. Nothing was written", folder));
    }
    for (const File& file : project_template()) {
        // Files whose names start with a dot are not embedded.
        const fs::path path = fs::path(folder) / (file.name == "gitignore" ? ".gitignore" : file.name);
        fs::create_directories(path.parent_path(), fault);
        check(fault);
        write_file(path, file.name.ends_with(".png") ? std::string(file.bytes) : renamed(file.bytes, id));
    }
    print_line(fmt::format(
        "Made {}. In that folder, build and play it with:\n\n    cmake -B build && cmake --build build && build/{}",
        folder, id));
}

}  // namespace cli
}  // namespace upright
