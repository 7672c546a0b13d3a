// `sim`: a game without a window.
#include <thread>
#include <upright/import.hpp>
#include <upright/play/key_script.hpp>
#include <upright/play/testing.hpp>
#include <upright/replay/timeline.hpp>

#include "cli/commands.hpp"
#include "cli/output.hpp"

namespace upright::cli {
namespace {

// Some games never end.
constexpr int usual_ticks = 3'600;
constexpr int usual_bot_ticks = 1'000'000;

/// Where the input comes from, and for how many ticks at most.
struct Player {
    std::function<Input(const Match&)> play;
    int ticks = 0;
};

Player choose_player(const Match& match, const SimArguments& arguments) {
    if (!arguments.keys.empty()) {
        InputLog keys = read_key_log({arguments.keys, read_file(arguments.keys)}, match.info().controls);
        const int ticks = std::min(static_cast<int>(keys.size()), arguments.ticks.value_or(Match::max_ticks));
        return {[keys = std::move(keys)](const Match& now) { return keys[now.ticks()]; }, ticks};
    }
    const int ticks = arguments.ticks.value_or(arguments.bot && !arguments.check ? usual_bot_ticks : usual_ticks);
    if (arguments.bot && !match.cartridge().bot) throw WrongUse(std::string(match.info().id) + " has no bot");
    if (arguments.bot) return {[pilot = Autopilot(match)](const Match& now) mutable { return pilot.play(now); }, ticks};
    if (arguments.mash)
        return {[masher = Masher(arguments.seed, match.info())](const Match&) mutable { return masher.next(); }, ticks};
    return {[](const Match&) { return Input(); }, ticks};
}

std::string screenshot_of(const Match& match, const SimArguments& arguments) {
    Canvas canvas(match.info().canvas);
    match.draw(canvas, {.language = arguments.language});
    return encode_png(canvas.image());
}

}  // namespace

void sim(const Cabinet& cabinet, const SimArguments& arguments) {
    const Cartridge& cartridge = game_named(cabinet, arguments.game.id);
    Outputs outputs;
    MatchConfig config = config_of(cartridge, arguments.game, outputs);
    config.seed = arguments.seed;
    config.date = arguments.date;
    if (!arguments.keys.empty()) outputs.protect(arguments.keys);
    OutputFile* record = outputs.claim("--record", arguments.record, FileKind::replay);
    OutputFile* screenshot = outputs.claim("--screenshot", arguments.screenshot, FileKind::png);

    Timeline timeline(cartridge, config);
    const Match& match = timeline.match();
    const Player player = choose_player(match, arguments);
    while (!match.over() && match.ticks() < player.ticks) {
        timeline.play(player.play(match));
        if (arguments.trace) outputs.print_line(match.trace_line());
    }

    if (arguments.check) {
        check_determinism(cartridge, config, timeline.excerpt(0).inputs,
                          [] { std::this_thread::sleep_for(std::chrono::seconds(1)); });
    }
    if (record) record->write(timeline.encode());
    if (screenshot) screenshot->write(screenshot_of(match, arguments));
    if (!arguments.trace) outputs.print_line(match.summary());
    outputs.commit();
}

}  // namespace upright::cli
