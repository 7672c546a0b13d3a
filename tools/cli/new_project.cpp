// `new`: a small working game, copied from the template.
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <upright/data/text.hpp>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "platform/sdl/program_folder.hpp"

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
        throw WrongUse(fmt::format(
            "the folder's name, {}, becomes the game's id: use letters a to z, digits, dashes and underscores",
            in_quotes(name)));
    }
    // CMake keeps the first of these for targets of its own, and the engine has the last two.
    constexpr std::array<std::string_view, 8> taken{"all",     "clean", "help",    "install",
                                                    "package", "test",  "upright", "web"};
    if (find_name(id, taken) >= 0)
        throw WrongUse(fmt::format("{} cannot name a game's program: choose another folder", in_quotes(id)));
    return id;
}

std::string replaced(std::string_view original, std::string_view from, std::string_view to) {
    std::string text(original);
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// Tells CMake where this copy of Upright is, built or installed, unless CMake looks there anyway.
std::string package_option() {
    std::error_code ignored;
    fs::path place = program_folder();
    if (!fs::exists(place / "UprightConfig.cmake", ignored)) place = place.parent_path();
    if (place.empty() || place == "/usr" || place == "/usr/local") return "";
    return fmt::format(" -DCMAKE_PREFIX_PATH='{}'", replaced(place.string(), "'", R"('\'')"));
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
        throw WrongUse(fmt::format("{}: exists already, and is not an empty folder. Nothing was written", folder));
    }
    for (const File& file : project_template()) {
        // Files whose names start with a dot are not embedded.
        const fs::path path = fs::path(folder) / (file.name == "gitignore" ? ".gitignore" : file.name);
        fs::create_directories(path.parent_path(), fault);
        check(fault);
        OutputFile copy(path);
        copy.write(file.name.ends_with(".png") ? std::string(file.bytes) : replaced(file.bytes, template_id, id));
        copy.finish();
        copy.commit();
    }
    print_line(
        fmt::format("Made {}. In that folder, build and play it with:\n\n    cmake -B build{}\n"
                    "    cmake --build build\n    build/{}",
                    folder, package_option(), id));
}

}  // namespace cli
}  // namespace upright
