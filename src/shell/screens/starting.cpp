// The ways into a game: a new one, and one that was saved.
#include <upright/replay/continuing.hpp>

#include "shell/screens/record_text.hpp"
#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

/// Without a checkpoint it is still at its start, and the play screen runs it forward.
Timeline timeline_of(Context& context, GameData& game_data, const Save& save, Replay replay) {
    using Place = ContinuedRun::Place;
    const ContinueOptions options{.clock = [&] { return context.host.seconds(); },
                                  .pictures = save.pictures,
                                  .more_saved = save.taken_over ? SavedValues() : game_data.values_untouched_by(save)};
    if (std::optional<ContinuedRun> run = continue_run(game_data.cartridge, replay, options)) {
        if (run->place == Place::checkpoint) context.notices.tell(context.tr("Continuing from the last checkpoint."));
        if (run->place == Place::checkpoint_after_update)
            context.notices.tell(context.tr("The game has changed. Continuing from the last checkpoint."));
        return std::move(run->timeline);
    }
    return Timeline(game_data.cartridge, std::move(replay), context.tr("Continue"));
}

/// For a game without our title. A real run is continued, and waits until the player is ready.
void start_at_once(Context& context, GameData& game_data, const Choices& choices, std::optional<OwnedFile> level) {
    const bool chosen = level || !choices.empty();
    Timeline fresh = new_game(context, game_data.cartridge, chosen ? choices : game_data.choices(), std::move(level));
    const Save* newest = game_data.saves.newest(Save::of(fresh).slot());
    if (newest == nullptr || !is_real_run(*newest, game_data.cartridge.info)) {
        start_game(context, {.timeline = std::move(fresh), .alone = true});
        return;
    }
    const Save save = *newest;
    std::optional<Replay> replay = game_data.saves.replay(save);
    if (!replay) {
        context.open(play_screen(context, {.timeline = std::move(fresh), .alone = true}));
        return;
    }
    try {
        Timeline timeline = timeline_of(context, game_data, save, std::move(*replay));
        context.open(play_screen(context, {.timeline = std::move(timeline), .continues = save, .alone = true}));
    } catch (const NewerVersion&) {
        throw;
    } catch (const Error& error) {
        context.open(title_screen(context, game_data));
        offer_to_play_again(context, game_data, save, error.what());
    }
}

}  // namespace

Timeline new_game(Context& context, const Cartridge& cartridge, Choices choices, std::optional<OwnedFile> level) {
    // Seeds stay within 32 bits, so that they are easy to pass on.
    Timeline timeline(cartridge, {.seed = context.host.entropy() & 0xffff'ffff,
                                  .choices = std::move(choices),
                                  .level = std::move(level),
                                  .date = context.host.date(),
                                  .saved = context.game_data(cartridge.info.id).current_values()});
    context.tell_of(timeline.match().notes());
    return timeline;
}

void open_game(Context& context, GameData& game_data, const Choices& choices, std::optional<OwnedFile> level) {
    // If a game cannot start, our title is something to stand behind the message.
    if (!game_data.cartridge.info.shell.title) {
        if (!context.attempt([&] { start_at_once(context, game_data, choices, std::move(level)); }))
            context.open(title_screen(context, game_data));
        return;
    }
    context.open(title_screen(context, game_data));
    if (!level && choices.empty()) return;
    Timeline timeline = new_game(context, game_data.cartridge, choices, std::move(level));
    start_game(context, {.timeline = std::move(timeline), .from_title = true});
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
    if (!is_real_run(*old, game_data.cartridge.info)) {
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
    const Save current = *latest;
    std::optional<Replay> replay = game_data.saves.replay(current);
    if (!replay) {
        game_data.saves.reload();
        return;
    }
    try {
        Timeline timeline = timeline_of(context, game_data, current, std::move(*replay));
        context.open(play_screen(context, {.timeline = std::move(timeline), .continues = current, .from_title = true}));
    } catch (const NewerVersion&) {
        throw;
    } catch (const Error& error) {
        offer_to_play_again(context, game_data, current, error.what());
    }
}

std::optional<Timeline> play_save_again(GameData& game_data, const Save& save) {
    std::optional<Replay> replay = game_data.saves.replay(save);
    if (!replay) return std::nullopt;
    if (!save.taken_over) replay->config.saved.merge(game_data.values_untouched_by(save));
    return play_again(game_data.cartridge, *replay);
}

void offer_to_play_again(Context& context, GameData& game_data, const Save& save, const std::string& cause) {
    const auto act = [&context, &game_data, save] {
        std::optional<Timeline> timeline = play_save_again(game_data, save);
        if (!timeline) return;
        if (!save.replaced && is_real_run(save, game_data.cartridge.info)) game_data.saves.replace(save.record.id);
        context.open(play_screen(
            context, {.timeline = std::move(*timeline), .continues = save, .from_title = true, .keeps_save = true}));
    };
    const std::string text = context.tr("The game has changed since this run was saved.") + "\n" +
                             context.tr("Its moves can be played again, as far as they go. The old save is kept.");
    context.open(question_screen(context, {.heading = context.tr("Continue"),
                                           .text = text + "\n\n" + cause,
                                           .action = context.tr("Try it"),
                                           .icon = "play",
                                           .act = act,
                                           .accent = game_data.cartridge.info.accent}));
}

}  // namespace upright::shell
