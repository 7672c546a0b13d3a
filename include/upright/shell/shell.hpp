// The shell is everything around the games: the launcher, menus, pause, scores, replays and settings. A platform sends
// it events, and shows the frames that it gives. docs/architecture.md describes a port.
#pragma once

#include <memory>
#include <upright/cabinet.hpp>
#include <upright/draw/image.hpp>
#include <upright/sound/mixer.hpp>

#include <upright/platform/host.hpp>

namespace upright {

namespace launch {

/// Opens the launcher or, in a cabinet of one game, that game's title screen.
struct Home {};
/// Opens a game's title screen. With a level or choices, play starts at once.
struct Play {
    std::string game;
    std::optional<OwnedFile> level;
    Choices choices;
};
/// Opens the viewer on a replay.
struct Watch {
    Timeline timeline;
};
/// Shows a tool that has already been made. Closing it ends the program.
struct Use {
    ToolCartridge cartridge;
    std::shared_ptr<Tool> tool;
    /// The document to open, in place of the one last used.
    std::optional<event::FileOpened> file;
};

/// Plays the newest save again on today's code and content, so that a programmer can carry on after a rebuild.
struct Resume {
    std::string game;
};

/// Is like Home, with a file or a link opened over it.
struct Open {
    Event event;
};

}  // namespace launch

using Launch = std::variant<launch::Home, launch::Play, launch::Watch, launch::Use, launch::Resume, launch::Open>;

struct Frame {
    /// The whole picture, whose size may change from frame to frame. It lasts until the next frame.
    const Canvas* canvas = nullptr;
    /// How many times a small canvas has been enlarged, to have a panel drawn over it. See `fit`.
    int enlarged = 1;
    /// This is false when the picture is the same as last time.
    bool changed = true;
    bool scanlines = false;
    /// When the next frame is wanted, on the Host's clock. If this is empty, no frame is needed until the next event.
    std::optional<double> next;
    /// The game that is taking buttons now, if any. A platform uses it to show touch controls.
    const GameInfo* playing = nullptr;
    /// The game that the screen belongs to, such as one that is paused, or else the cabinet's only game.
    const GameInfo* game = nullptr;
    /// Whether the mouse's cursor should be visible.
    bool shows_cursor = true;
    /// While this is true, a platform turns on its input method or its keyboard, and sends `event::TextTyped`.
    bool wants_text = false;
};

class Shell {
public:
    /// The cabinet, the host and the mixer must outlive it.
    Shell(const Cabinet& cabinet, Host& host, Mixer& mixer, Launch launch);
    ~Shell();

    /// Saves and closes every screen, and begins somewhere else.
    void open(Launch launch);
    void handle(const Event& event);
    /// Whether the cabinet has a use for a key that a browser or the system would otherwise act on.
    [[nodiscard]] bool claims(const KeyPress& press) const;
    /// Runs the ticks that are due at `now`, and draws. It may be called at any rate.
    [[nodiscard]] Frame frame(double now);

    /// Whether the user has asked to quit.
    [[nodiscard]] bool finished() const;
    /// Stores the game in progress and any unsaved work, and waits until it is written. Call it before closing, and
    /// whenever a page is hidden.
    void save();
    /// Is false while a screen that has interrupted a game waits for the players to stop pressing.
    [[nodiscard]] bool takes_presses() const;
    /// What is on screen, in words, for a screen reader: the screen, what is selected, and any message.
    [[nodiscard]] std::string caption() const;
    /// The language in use, as a tag such as "en" or "pt-BR".
    [[nodiscard]] std::string_view language() const;
    /// The icon of a cabinet's only game, as a square that suits a window or a page. It is empty if there is none.
    [[nodiscard]] std::optional<Image> icon();

    // These two are for development.

    /// Gives a game a new version of one of its assets. A faulty one is reported, and the last good one stays.
    void reload(std::string_view game, File asset);
    void warn(std::string_view message);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace upright
