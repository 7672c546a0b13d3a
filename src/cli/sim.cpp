// `sim`: a game without a window.
#include <thread>
#include <upright/import.hpp>
#include <upright/play/key_script.hpp>
#include <upright/play/testing.hpp>
#include <upright/play/timeline.hpp>

#include "cli/commands.hpp"
#include "cli/output.hpp"

namespace upright::cli {
namespace {

// Some games never end.
constexpr int usual_ticks = 3'600;
constexpr int usual_bot_ticks = 1'000'000;

/// Where the buttons come from, and for how many ticks at most.
struct Player {
    std::function<Input(const Match&)> play;
    int ticks = 0;
};

Player choose_player(const Match& match, const SimArguments& arguments) {
    if (!arguments.keys.empty()) {
        std::vector<Input> keys = read_key_script({arguments.keys, read_file(arguments.keys)});
        const int ticks = std::min(static_cast<int>(keys.size()), arguments.ticks.value_or(Match::max_ticks));
        return {[keys = std::move(keys)](const Match& now) { return keys[now.ticks()]; }, ticks};
    }
    const int ticks = arguments.ticks.value_or(arguments.bot && !arguments.check ? usual_bot_ticks : usual_ticks);
    if (arguments.bot) return {[pilot = Autopilot(match)](const Match& now) mutable { return pilot.play(now); }, ticks};
    if (arguments.mash)
        return {[masher = Masher(arguments.seed)](const Match&) mutable { return masher.next(); }, ticks};
    return {[](const Match&) { return Input(); }, ticks};
}

void save_screenshot(const Match& match, const SimArguments& arguments) {
    Canvas canvas(match.info().canvas);
    match.draw(canvas, {.language = arguments.language});
    write_file(arguments.screenshot, encode_png(canvas.image()));
}

}  // namespace

void sim(const Cabinet& cabinet, const SimArguments& arguments) {
    const Cartridge& cartridge = cabinet.game(arguments.game.id);
    Recipe recipe = recipe_of(cartridge, arguments.game);
    recipe.seed = arguments.seed;
    recipe.date = arguments.date;

    Timeline timeline(cartridge, recipe);
    const Match& match = timeline.match();
    const Player player = choose_player(match, arguments);
    while (!match.over() && match.ticks() < player.ticks) {
        timeline.play(player.play(match));
        if (arguments.trace) print_line(match.trace_line());
    }

    if (!arguments.record.empty()) write_file(arguments.record, timeline.encode());
    if (!arguments.screenshot.empty()) save_screenshot(match, arguments);
    if (arguments.check) {
        check_determinism(cartridge, recipe, timeline.excerpt(0).inputs,
                          [] { std::this_thread::sleep_for(std::chrono::seconds(1)); });
    }
    if (!arguments.trace) print_line(match.summary());
}

}  // namespace upright::cli
