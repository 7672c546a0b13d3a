// How each screen is made.
#pragma once

#include "shell/context.hpp"

namespace upright::shell {

[[nodiscard]] std::unique_ptr<Screen> launcher_screen(Context& context);
[[nodiscard]] std::unique_ptr<Screen> title_screen(Context& context, GameData& game_data);
[[nodiscard]] std::unique_ptr<Screen> credits_screen(Context& context, const Cartridge& game);
[[nodiscard]] std::unique_ptr<Screen> scores_screen(Context& context, GameData& game_data, Leaderboard board);
[[nodiscard]] std::unique_ptr<Screen> replays_screen(Context& context, GameData& game_data);
[[nodiscard]] std::unique_ptr<Screen> initials_screen(Context& context, GameData& game_data, Record record);
/// It stands on the title screen, and gives way to the game that is chosen.
[[nodiscard]] std::unique_ptr<Screen> saves_screen(Context& context, GameData& game_data);
/// For a platform that has no file chooser.
[[nodiscard]] std::unique_ptr<Screen> restore_screen(Context& context);
[[nodiscard]] std::unique_ptr<Screen> settings_screen(Context& context);
[[nodiscard]] std::unique_ptr<Screen> controls_screen(Context& context);
[[nodiscard]] std::unique_ptr<Screen> viewer_screen(Context& context, Timeline timeline);
/// Throws Error if the tool cannot read the file.
[[nodiscard]] std::unique_ptr<Screen> tool_screen(Context& context, const ToolCartridge& cartridge,
                                                  std::shared_ptr<Tool> tool,
                                                  const std::optional<event::FileOpened>& file = {});

/// Its texts are in the player's language.
struct Question {
    std::string heading;
    std::string text;
    /// The button that says yes.
    std::string action;
    std::string_view icon;
    /// Called as the question closes. The screen that asked is still there.
    std::function<void()> act;
    Color accent = colors::amber;
};
[[nodiscard]] std::unique_ptr<Screen> question_screen(Context& context, Question question);

/// How a game comes to be played.
struct PlayRequest {
    /// Unless it is new, it waits, paused.
    Timeline timeline;
    /// The save that this continues. It is then played up to its last tick first.
    std::optional<Save> continues;
    /// Started from the title screen, so that the launcher lies below that.
    bool from_title = false;
    /// A tool's trial of a level, of which nothing is stored.
    bool trial = false;
    /// It was a replay until now.
    bool taken_over = false;
    /// It stands in place of the title screen, so that below it there is only the launcher, or nothing.
    bool alone = false;
    /// The save that it continues stays as it is.
    bool keeps_save = false;
    /// It waits without a panel, so that a programmer sees what has changed.
    bool bare = false;
};
[[nodiscard]] std::unique_ptr<Screen> play_screen(Context& context, PlayRequest request);

/// A game that begins now.
[[nodiscard]] Timeline new_game(Context& context, const Cartridge& cartridge, Choices choices,
                                std::optional<OwnedFile> level = {});
/// Opens a game's title screen, or the game itself if it has none. With choices or a level, play starts at once.
void open_game(Context& context, GameData& game_data, const Choices& choices = {}, std::optional<OwnedFile> level = {});
/// Plays a game that continues no save. If it would take the place of a real run, the player is asked first.
void start_game(Context& context, PlayRequest request);
/// Continues a save from the title screen, or whatever has become of that save since it was listed. Throws Error.
void continue_game(Context& context, GameData& game_data, const Save& save);
/// Plays a save's input on today's code and content. It gives nothing if the save's file has gone.
[[nodiscard]] std::optional<Timeline> play_save_again(GameData& game_data, const Save& save);
/// Tells the player that a save no longer fits the game, and offers to play it again as far as it goes.
void offer_to_play_again(Context& context, GameData& game_data, const Save& save, const std::string& cause);
/// Asks whether a run is to make way for a new one. `action` is the heading and the button.
void ask_to_replace(Context& context, const Cartridge& game, const Save& save, const std::string& action,
                    std::function<void()> act);
/// Opens the viewer, or says why it cannot.
void watch(Context& context, Replay replay, const std::string& name);

}  // namespace upright::shell
