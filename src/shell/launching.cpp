#include "shell/launching.hpp"

#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

GameData& open_title(Context& context, std::string_view game) {
    if (context.has_launcher()) context.open(launcher_screen(context));
    GameData& game_data = context.game_data(game);
    context.open(title_screen(context, game_data));
    return game_data;
}

void open(Context& context, const launch::Home& /*home*/) {
    if (context.has_launcher()) {
        context.open(launcher_screen(context));
        return;
    }
    open_title(context, context.cabinet.cartridges().front()->info.id);
}

void open(Context& context, const launch::Play& play) {
    const GameData& game_data = open_title(context, play.game);
    if (!play.level && play.choices.empty()) return;
    Timeline timeline = new_game(context, game_data.cartridge, play.choices, play.level);
    start_game(context, {.timeline = std::move(timeline), .from_title = true});
}

void open(Context& context, const launch::Resume& resume) {
    GameData& game_data = open_title(context, resume.game);
    const Save* save = game_data.saves.newest();
    if (save == nullptr) return;
    context.attempt([&] {
        const std::optional<Replay> replay = game_data.saves.replay(*save);
        if (replay) context.open(play_screen(context, {play_again(game_data.cartridge, *replay), *save, true}));
    });
}

void open(Context& context, launch::Watch& watch) { context.open(viewer_screen(context, std::move(watch.timeline))); }
void open(Context& context, const launch::Use& use) {
    context.open(tool_screen(context, use.cartridge, use.tool, use.file));
}

void open(Context& context, const launch::Open& /*opening*/) { open(context, launch::Home{}); }

}  // namespace

void open_first_screens(Context& context, Launch& launch) {
    std::visit([&](auto& kind) { open(context, kind); }, launch);
}

}  // namespace upright::shell
