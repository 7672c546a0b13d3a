// `replay`: showing, checking and exporting a recorded game.
#include <fmt/core.h>
#include <unistd.h>

#include <sstream>
#include <upright/import.hpp>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "gif/gif.hpp"
#include "platform/sdl/window.hpp"

namespace upright::cli {
namespace {

Timeline open_replay(const Cabinet& cabinet, const std::string& file) {
    Replay replay = decode_replay({file, read_file(file)});
    const Cartridge* cartridge = nullptr;
    try {
        cartridge = &cabinet.game(replay.recipe.game);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file, error.what()));
    }
    return {*cartridge, std::move(replay), file};
}

/// Redrawn in place on a terminal. Elsewhere, as in a log, it only grows.
class ProgressBar {
public:
    void operator()(double done) {
        const int filled = static_cast<int>(done * width);
        if (filled == shown_) return;
        if (terminal_) {
            fmt::print(stderr, "\rGIF [{:#<{}}{:{}}] {:3}%", "", filled, "", width - filled, 100 * filled / width);
        } else {
            fmt::print(stderr, "{}{:#<{}}{}", shown_ < 0 ? "GIF [" : "", "", filled - std::max(shown_, 0),
                       filled == width ? "] 100%" : "");
        }
        if (filled == width) fmt::print(stderr, "\n");
        shown_ = filled;
    }

private:
    static constexpr int width = 40;

    bool terminal_ = isatty(STDERR_FILENO) != 0;
    int shown_ = -1;
};

void export_gif(Timeline& timeline, const ReplayArguments& arguments) {
    const int last = std::min(arguments.to, timeline.length());
    if (arguments.from > last) throw Error(fmt::format("--from {} is after the last tick, {}", arguments.from, last));
    std::ostringstream gif;
    timeline.seek(last);
    write_gif(timeline.excerpt(arguments.from), gif, {.first_tick = arguments.from, .progress = ProgressBar()});
    write_file(arguments.gif, gif.view());
}

}  // namespace

void replay(const Cabinet& cabinet, const ReplayArguments& arguments) {
    Timeline timeline = open_replay(cabinet, arguments.file);
    if (arguments.trace) {
        for (int tick = 1; tick <= timeline.length(); ++tick) {
            timeline.seek(tick);
            print_line(timeline.match().trace_line());
        }
    } else if (arguments.verify) {
        timeline.seek(timeline.length());
        print_line(timeline.match().summary());
    } else if (arguments.gif.empty()) {
        return show_window(cabinet, launch::Watch{std::move(timeline)});
    }
    if (!arguments.gif.empty()) export_gif(timeline, arguments);
}

}  // namespace upright::cli
