// `sim`: a game without a window.
#include <fmt/core.h>

#include <thread>
#include <upright/data/text.hpp>
#include <upright/import.hpp>
#include <upright/play/key_script.hpp>
#include <upright/play/testing.hpp>
#include <upright/replay/continuing.hpp>
#include <upright/sound/bank.hpp>
#include <upright/text/language.hpp>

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

SavedValues saved_values(const std::vector<std::string>& settings) {
    SavedValues values;
    for (const std::string& setting : settings) {
        const std::size_t equals = setting.find('=');
        if (equals == 0 || equals == std::string::npos)
            throw WrongUse(fmt::format("--saved {} should read NAME=VALUE", in_quotes(setting)));
        const std::string name = setting.substr(0, equals);
        const std::string text = setting.substr(equals + 1);
        try {
            values[name] = SavedValue::from_json(Json::parse({"--saved " + name, text}));
        } catch (const Error& error) {
            if (text.find_first_of("[{\"") == 0) throw WrongUse(error.what());
            values[name] = text;
        }
    }
    return values;
}

MatchConfig config_at_checkpoint(const Cartridge& cartridge, const std::string& file) {
    const Replay replay = decode_replay({file, read_file(file)});
    if (replay.config.game != cartridge.info.id)
        throw Error(fmt::format("{}: this is a game of {}", file, in_quotes(replay.config.game)));
    MatchConfig config = with_todays_content(replay.config);
    config.checkpoint = last_checkpoint_of(replay);
    if (!config.checkpoint) throw Error(file + ": it has no checkpoint, or its game has ended");
    return config;
}

/// Another script than the one asked for is never taken in its place.
void check_language(const Cartridge& cartridge, const std::string& language) {
    std::vector<std::string> offered = cartridge.assets.languages();
    if (std::ranges::count(offered, "en") == 0) offered.insert(offered.begin(), "en");
    // Every program's menus have these two, so they can be chosen for a game that has no words in them.
    const bool in_menus = same_writing(language, "zh") || same_writing(language, "ja");
    if (!in_menus && !same_writing(language, nearest_language(language, offered))) {
        const std::vector<std::string_view> names(offered.begin(), offered.end());
        throw WrongUse("--language: " + unknown_name("language", language, names));
    }
    print_notes(cartridge.assets.word_faults(language));
}

std::string screenshot_of(const Match& match, const SimArguments& arguments) {
    Canvas canvas(match.info().canvas);
    match.draw(canvas, {.language = arguments.language});
    return encode_png(canvas.image());
}

}  // namespace

void sim(const Cabinet& cabinet, const SimArguments& arguments) {
    const Cartridge& cartridge = game_named(cabinet, arguments.game.id);
    check_language(cartridge, arguments.language);
    Outputs outputs;
    MatchConfig config = config_of(cartridge, arguments.game, outputs);
    config.seed = arguments.seed;
    config.date = arguments.date;
    config.saved = saved_values(arguments.saved);
    if (!arguments.checkpoint.empty()) {
        outputs.protect(arguments.checkpoint);
        config = config_at_checkpoint(cartridge, arguments.checkpoint);
    }
    if (!arguments.keys.empty()) outputs.protect(arguments.keys);
    OutputFile* record = outputs.claim("--record", arguments.record, FileKind::replay);
    OutputFile* screenshot = outputs.claim("--screenshot", arguments.screenshot, FileKind::png);

    // Nothing is heard here, but a faulty sound should not come as a surprise in the window.
    for (const std::string& fault : cartridge.assets.sounds().faults()) fmt::print(stderr, "{}\n", fault);

    Timeline timeline(cartridge, config);
    const Match& recorded = timeline.match();
    print_notes(recorded.notes());
    const Player player = choose_player(recorded, arguments);
    while (!recorded.over() && recorded.ticks() < player.ticks) {
        timeline.play(player.play(recorded));
        if (arguments.trace) outputs.print_line(recorded.trace_line());
    }
    // A key file goes on into a game's own ending. That is not recorded, just as in the window.
    Match match = recorded;
    const bool plays_ending = !arguments.keys.empty() && !cartridge.info.shell.end_panel;
    for (int tick = match.ticks(); plays_ending && tick < player.ticks; ++tick) {
        match.step(player.play(match));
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
