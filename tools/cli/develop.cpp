#include "cli/develop.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <chrono>

#include "cli/asset_watch.hpp"
#include "cli/window.hpp"
#include "platform/sdl/program_folder.hpp"

namespace upright::cli {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

/// Set for the program that takes over.
constexpr const char* resume_variable = "UPRIGHT_RESUME";

class Reloader {
public:
    Reloader(const Cartridge& game, const fs::path& assets, fs::path program)
        : game_(game), program_(std::move(program)), assets_(assets), programs_({program_}) {}

    /// Gives false once the program has been rebuilt.
    bool poll(Shell& shell) {
        for (const AssetWatch::Saved& saved : assets_.take()) reload(shell, saved);
        if (Clock::now() < next_look_) return true;
        next_look_ = Clock::now() + std::chrono::milliseconds(static_cast<int>(FileWatch::period * 900));
        assets_.look();
        rebuilt_ = !programs_.saved({program_}).empty() && access(program_.c_str(), X_OK) == 0;
        return !rebuilt_;
    }

    [[nodiscard]] bool rebuilt() const { return rebuilt_; }

private:
    void reload(Shell& shell, const AssetWatch::Saved& saved) const {
        const auto same = [&](File kept) { return kept.name == saved.asset.name && kept.bytes == saved.asset.bytes; };
        if (std::ranges::any_of(game_.assets.files(), same)) return;
        if (!saved.asset.name.empty()) shell.reload(game_.info.id, saved.asset);
        // The window has room for one message only.
        for (const std::string& note : saved.report.notes) fmt::print(stderr, "{}\n", note);
        if (!saved.report.notes.empty()) shell.warn(saved.report.notes.back());
    }

    const Cartridge& game_;
    fs::path program_;
    AssetWatch assets_;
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
