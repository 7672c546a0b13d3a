#include "cli/develop.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <chrono>
#include <upright/data/text.hpp>
#include <upright/import.hpp>

#include "cli/file_watch.hpp"
#include "cli/window.hpp"
#include "platform/sdl/program_folder.hpp"

namespace upright::cli {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

/// Set for the program that takes over.
constexpr const char* resume_variable = "UPRIGHT_RESUME";

std::vector<fs::path> files_below(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code fault;
    for (auto at = fs::recursive_directory_iterator(folder, fault); !fault && at != end(at); at.increment(fault)) {
        const std::string name = at->path().filename();
        if (name.starts_with('.')) at.disable_recursion_pending();
        std::error_code ignored;
        if (!name.starts_with('.') && !name.ends_with('~') && at->is_regular_file(ignored)) files.push_back(*at);
    }
    return files;
}

bool has_ending(const fs::path& file, std::initializer_list<std::string_view> endings) {
    return find_name(file.extension().string(), endings) >= 0;
}

class Reloader {
public:
    Reloader(const Cartridge& game, fs::path assets, fs::path program)
        : game_(game), folder_(std::move(assets)), program_(std::move(program)), programs_({program_}) {}

    /// Gives false once the program has been rebuilt.
    bool poll(Shell& shell) {
        if (Clock::now() < next_look_) return true;
        next_look_ = Clock::now() + std::chrono::milliseconds(static_cast<int>(FileWatch::period * 900));
        const std::vector<fs::path> all = files_below(folder_);
        std::vector<fs::path> saved = assets_.saved(all);
        // A map holds copies of its tilesets and their images.
        const auto is_part = [](const fs::path& file) {
            return has_ending(file, {".png", ".tsx", ".tsj", ".tx", ".tj"});
        };
        if (std::ranges::any_of(saved, is_part)) {
            std::ranges::copy_if(all, std::back_inserter(saved), [](const fs::path& file) {
                return has_ending(file, {".tmx", ".tmj"});
            });
        }
        for (const fs::path& file : saved) reload(shell, file);
        rebuilt_ = !programs_.saved({program_}).empty() && access(program_.c_str(), X_OK) == 0;
        return !rebuilt_;
    }

    [[nodiscard]] bool rebuilt() const { return rebuilt_; }

private:
    void reload(Shell& shell, const fs::path& file) const {
        try {
            const OwnedFile asset{file.lexically_relative(folder_).generic_string(), import_file(file)};
            const auto same = [&](File kept) { return kept.name == asset.name && kept.bytes == asset.bytes; };
            if (std::ranges::none_of(game_.assets.files(), same)) shell.reload(game_.info.id, asset);
        } catch (const Error& error) {
            shell.warn(error.what());
        }
    }

    const Cartridge& game_;
    fs::path folder_;
    fs::path program_;
    /// It starts with no files, so that those saved since the last build are taken up too.
    FileWatch assets_{{}};
    FileWatch programs_;
    Clock::time_point next_look_;
    bool rebuilt_ = false;
};

}  // namespace

void show_and_watch(const Cabinet& cabinet, Launch launch, std::string_view game, const fs::path& started_as,
                    fs::path assets) {
    std::error_code ignored;
    // SDL gives the folder alone. The name is that of the file behind any link that started the program.
    const fs::path program = program_folder() / fs::weakly_canonical(started_as, ignored).filename();
    const fs::path note = fs::path(program) += ".dev";
    if (!assets.empty() && !fs::is_directory(assets, ignored))
        throw Error(assets.string() + ": there is no such folder");
    if (assets.empty() && !game.empty() && fs::exists(note, ignored)) assets = read_file(note);
    if (assets.empty()) {
        show_window(cabinet, std::move(launch));
        return;
    }

    if (std::getenv(resume_variable)) launch = launch::Resume{std::string(game)};
    Reloader reloader(cabinet.game(game), assets, program);
    show_window(cabinet, std::move(launch), [&](Shell& shell) { return reloader.poll(shell); });
    if (!reloader.rebuilt()) return;
    setenv(resume_variable, "1", 1);
    const std::string id(game);
    if (fs::is_directory(assets, ignored))
        execl(program.c_str(), program.c_str(), "play", id.c_str(), "--assets", assets.c_str(), nullptr);
    execl(program.c_str(), program.c_str(), "play", id.c_str(), nullptr);
    throw Error(fmt::format("{}: cannot be started: {}", program.string(), std::generic_category().message(errno)));
}

}  // namespace upright::cli
