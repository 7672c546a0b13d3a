// The ways into a game: a new one, and one that was saved.
#include "shell/screens/record_text.hpp"
#include "shell/screens/screens.hpp"

namespace upright::shell {

Timeline new_game(Context& context, const Cartridge& cartridge, Choices choices, std::optional<OwnedFile> level) {
    // Seeds stay within 32 bits, so that they are easy to pass on.
    return Timeline(cartridge, {.seed = context.host.entropy() & 0xffff'ffff,
                                .choices = std::move(choices),
                                .level = std::move(level),
                                .date = context.host.date()});
}

void ask_to_replace(Context& context, const Cartridge& game, const Save& save, const std::string& action,
                    std::function<void()> act) {
    const std::string consequence =
        context.tr("The new game replaces this run. Saved games keeps the last three that were replaced.");
    context.open(question_screen(context, {.heading = action,
                                           .text = save_text(context.tr, game, save) + "\n\n" + consequence,
                                           .action = action,
                                           .icon = "again",
                                           .act = std::move(act),
                                           .accent = game.info.accent}));
}

void start_game(Context& context, PlayRequest request) {
    GameData& game_data = context.game_data(request.timeline.match().info().id);
    Save fresh = Save::of(request.timeline);
    fresh.taken_over = request.taken_over;
    game_data.saves.reload();
    const Save* old = game_data.saves.newest(fresh.slot());
    if (old == nullptr) {
        context.open(play_screen(context, std::move(request)));
        return;
    }

    const auto start = [&context, &game_data, id = old->record.id,
                        waiting = std::make_shared<PlayRequest>(std::move(request))] {
        game_data.saves.replace(id);
        context.keep_within_budget();
        context.open(play_screen(context, std::move(*waiting)));
    };
    if (!is_real_run(old->record, game_data.cartridge.info)) {
        start();
        return;
    }
    ask_to_replace(context, game_data.cartridge, *old, context.tr("New game"), start);
}

void continue_game(Context& context, GameData& game_data, const Save& save) {
    game_data.saves.reload();
    const Save* latest = game_data.saves.latest_of(save);
    if (latest == nullptr) {
        context.notices.tell(context.tr("That game has ended in another window."));
        return;
    }
    std::optional<Replay> replay = game_data.saves.replay(*latest);
    if (!replay) {
        game_data.saves.reload();
        return;
    }
    Timeline timeline(game_data.cartridge, std::move(*replay), context.tr("Continue"));
    context.open(play_screen(context, {.timeline = std::move(timeline), .continues = *latest, .from_title = true}));
}

}  // namespace upright::shell
