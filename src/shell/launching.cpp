#include "shell/launching.hpp"

#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

void open(Context& context, const launch::Play& play) {
    if (context.has_launcher()) context.open(launcher_screen(context));
    open_game(context, context.game_data(play.game), play.choices, play.level);
}

void open(Context& context, const launch::Home& /*home*/) {
    if (context.has_launcher()) {
        context.open(launcher_screen(context));
        return;
    }
    open_game(context, context.game_data(context.cabinet.cartridges().front()->info.id));
}

void open(Context& context, const launch::Resume& resume) {
    GameData& game_data = context.game_data(resume.game);
    const Save* save = game_data.saves.newest();
    std::optional<Timeline> timeline;
    if (save != nullptr) context.attempt([&] { timeline = play_save_again(game_data, *save); });
    if (!timeline) {
        open(context, launch::Play{resume.game});
        return;
    }
    const bool has_title = game_data.cartridge.info.shell.title;
    PlayRequest request{.timeline = std::move(*timeline),
                        .continues = *save,
                        .from_title = has_title,
                        .alone = !has_title,
                        .bare = true};
    if (context.has_launcher()) context.open(launcher_screen(context));
    if (has_title) context.open(title_screen(context, game_data));
    context.open(play_screen(context, std::move(request)));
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
