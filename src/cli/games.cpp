// `list` and `play`, and the commands of the cabinet's tools.
#include <fmt/format.h>

#include <upright/data/text.hpp>
#include <upright/import.hpp>

#include "cli/commands.hpp"
#include "cli/develop.hpp"
#include "cli/output.hpp"
#include "platform/sdl/window.hpp"

namespace upright::cli {
namespace {

void list_options(const Cartridge& cartridge) {
    if (cartridge.options.empty()) return print_line(fmt::format("{} has no options.", cartridge.info.id));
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

Recipe recipe_of(const Cartridge& cartridge, const GameArguments& arguments) {
    Recipe recipe;
    for (const std::string& option : arguments.options) {
        const std::size_t equals = option.find('=');
        if (equals == std::string::npos)
            throw Error(fmt::format("--option {} should read NAME=CHOICE", in_quotes(option)));
        recipe.choices[lowercase(option.substr(0, equals))] = option.substr(equals + 1);
    }
    check_choices(cartridge.options, recipe.choices);
    if (!arguments.level.empty()) recipe.level = {arguments.level, import_file(arguments.level)};
    return recipe;
}

void list(const Cabinet& cabinet, const std::string& game) {
    if (!game.empty()) return list_options(cabinet.game(game));
    for (const Cartridge* cartridge : cabinet.cartridges()) {
        const GameInfo& info = cartridge->info;
        print_line(fmt::format("{:18}{}", fmt::format("{} ", info.id), info.blurb.empty() ? info.title : info.blurb));
    }
}

void play(const Cabinet& cabinet, const GameArguments& arguments) {
    const Cartridge& cartridge = cabinet.game(arguments.id);
    // Starting it here reports a faulty level before any window opens.
    const Recipe recipe = recipe_of(cartridge, arguments);
    if (recipe.level) static_cast<void>(Match(cartridge, recipe));
    show_and_watch(cabinet, launch::Play{std::string(cartridge.info.id), recipe.level, recipe.choices},
                   cartridge.info.id, arguments.assets);
}

void use_tool(const Cabinet& cabinet, const ToolCartridge& tool, const FileArguments& arguments) {
    std::optional<OwnedFile> file;
    if (!arguments.file.empty()) file = {arguments.file, import_file(arguments.file)};
    if (arguments.report) fmt::print("{}", tool.report(file.value()));
    if (!arguments.screenshot.empty()) {
        Canvas canvas(Tool::canvas_size);
        canvas.use(&tool.assets.art(), nullptr);
        tool.open(file)->draw(canvas);
        write_file(arguments.screenshot, encode_png(canvas.image()));
    }
    if (!arguments.report && arguments.screenshot.empty()) show_window(cabinet, launch::Use{tool, tool.open(file)});
}

}  // namespace upright::cli
