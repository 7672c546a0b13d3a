// `replay`: showing, checking and exporting a recorded game.
#include <fmt/core.h>
#include <unistd.h>

#include <upright/import.hpp>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/window.hpp"
#include "gif/gif.hpp"

namespace upright::cli {
namespace {

Timeline open_replay(const Cabinet& cabinet, const std::string& file) {
    Replay replay = decode_replay({file, read_file(file)});
    const Cartridge* cartridge = nullptr;
    try {
        cartridge = &cabinet.game(replay.config.game);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file, error.what()));
    }
    return {*cartridge, std::move(replay), file};
}

/// Redrawn in place on a terminal. Elsewhere, as in a log, it only grows.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    /// The message of a failure gets a line of its own.
    ~ProgressBar() {
        if (shown_ >= 0 && shown_ < width) std::fputc('\n', stderr);
    }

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

void export_gif(Timeline& timeline, const ReplayArguments& arguments, OutputFile& file) {
    timeline.seek(std::min(arguments.to, timeline.length()));
    ProgressBar bar;
    file.stream([&](std::ostream& out) {
        write_gif(timeline.excerpt(arguments.from), out, {.first_tick = arguments.from, .progress = std::ref(bar)});
    });
}

}  // namespace

void replay(const Cabinet& cabinet, const ReplayArguments& arguments) {
    if (arguments.from > arguments.to) {
        throw WrongUse(fmt::format("--from {} is after --to {}", arguments.from, arguments.to));
    }
    Timeline timeline = open_replay(cabinet, arguments.file);
    if (arguments.from > timeline.length()) {
        throw WrongUse(fmt::format("--from {} is after the last tick, {}", arguments.from, timeline.length()));
    }
    Outputs outputs;
    outputs.protect(arguments.file);
    OutputFile* gif = outputs.claim("--gif", arguments.gif, FileKind::gif);

    if (arguments.trace) {
        for (int tick = 1; tick <= timeline.length(); ++tick) {
            timeline.seek(tick);
            outputs.print_line(timeline.match().trace_line());
        }
    } else if (arguments.verify) {
        timeline.seek(timeline.length());
        outputs.print_line(timeline.match().summary());
    } else if (!gif) {
        show_window(cabinet, launch::Watch{std::move(timeline)});
        return;
    }
    if (gif) export_gif(timeline, arguments, *gif);
    outputs.commit();
}

}  // namespace upright::cli
