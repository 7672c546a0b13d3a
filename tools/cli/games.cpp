// `list` and `play`.
#include <fmt/format.h>

#include <upright/data/text.hpp>

#include "cli/commands.hpp"
#include "cli/develop.hpp"
#include "cli/output.hpp"
#include "cli/window.hpp"

namespace upright::cli {
namespace {

void list_options(const Cartridge& cartridge) {
    if (cartridge.options.empty()) {
        print_line(fmt::format("{} has no options.", cartridge.info.id));
        return;
    }
    for (const Option& option : cartridge.options) {
        std::vector<std::string_view> ids;
        ids.reserve(option.choices.size());
        for (const Choice& choice : option.choices) ids.emplace_back(choice.id);
        const Condition& only = option.only_when;
        const std::string condition =
            only.option.empty() ? "" : fmt::format(", with {}={}", only.option, fmt::join(only.choices, "|"));
        print_line(
            fmt::format("{}={}  (default {}{})", option.id, fmt::join(ids, "|"), ids.at(option.initial), condition));
    }
}

}  // namespace

const Cartridge& game_named(const Cabinet& cabinet, const std::string& id) {
    return *as_wrong_use([&] { return &cabinet.game(id); });
}

MatchConfig config_of(const Cartridge& cartridge, const GameArguments& arguments, Outputs& outputs) {
    MatchConfig config;
    for (const std::string& option : arguments.options) {
        const std::size_t equals = option.find('=');
        if (equals == std::string::npos)
            throw WrongUse(fmt::format("--option {} should read NAME=CHOICE", in_quotes(option)));
        config.choices[lowercase(option.substr(0, equals))] = option.substr(equals + 1);
    }
    as_wrong_use([&] { check_choices(cartridge.options, config.choices); });
    if (arguments.level.empty()) return config;
    if (!cartridge.info.takes_levels) {
        throw WrongUse(fmt::format("--level {}: {} has no levels to load", arguments.level, cartridge.info.id));
    }
    config.level = outputs.read_input(arguments.level);
    return config;
}

void list(const Cabinet& cabinet, const std::string& game) {
    if (!game.empty()) {
        list_options(game_named(cabinet, game));
        return;
    }
    for (const Cartridge* cartridge : cabinet.cartridges()) {
        const GameInfo& info = cartridge->info;
        print_line(fmt::format("{:18}{}", fmt::format("{} ", info.id), info.blurb.empty() ? info.title : info.blurb));
    }
}

void play(const Cabinet& cabinet, const GameArguments& arguments, const std::string& started_as) {
    const Cartridge& cartridge = game_named(cabinet, arguments.id);
    Outputs none;
    // Starting it here reports a faulty level before any window opens.
    const MatchConfig config = config_of(cartridge, arguments, none);
    if (config.level) print_notes(Match(cartridge, config).notes());
    show_and_watch(cabinet, launch::Play{std::string(cartridge.info.id), config.level, config.choices},
                   cartridge.info.id, started_as, arguments.assets);
}

}  // namespace upright::cli
