// The line between the shell and a platform. A platform sends the shell events, asks it for frames, and lends it a
// Host. The shell touches no device, clock or file itself, so tests drive it with a Host of their own.
#pragma once

#include <optional>
#include <string>
#include <upright/math/grid.hpp>
#include <upright/play/key.hpp>
#include <upright/play/timeline.hpp>
#include <variant>
#include <vector>

namespace upright {

/// By position, in the order of the W3C standard gamepad.
// clang-format off
enum class PadButton : std::uint8_t {
    south, east, west, north, left_shoulder, right_shoulder, left_trigger, right_trigger,
    back, start, left_stick, right_stick, up, down, left, right,
};
// clang-format on

namespace event {

struct KeyDown {
    KeyPress press;
};
struct KeyUp {
    Key key;
};
/// `device` is any number that stays the same while the gamepad is plugged in.
struct PadPlugged {
    int device;
    bool plugged;
};
struct PadPress {
    int device;
    PadButton button;
    bool down;
};
/// The left stick, from -1 to 1, with no dead zone taken out.
struct PadStick {
    int device;
    Vec2 position;
};
/// The mouse's or a finger's whole state, on every change. The position is in pixels of the last frame's canvas.
struct PointerState {
    Vec2 position;
    bool left = false;
    bool right = false;
    float wheel = 0;
};
/// What the first player holds on the touch controls, on every change.
struct TouchButtons {
    Buttons held;
    bool pause = false;
    bool rewind = false;
};
/// The window lost or regained the keyboard, or was hidden. After a loss, no key is held.
struct Focus {
    bool focused;
};
/// The user or the system has changed it, such as with Escape in a browser.
struct FullScreen {
    bool on;
};
/// A replay that was dropped on the window, or chosen after `Host::choose_replay`.
struct FileOpened {
    OwnedFile file;
};

}  // namespace event

using Event =
    std::variant<event::KeyDown, event::KeyUp, event::PadPlugged, event::PadPress, event::PadStick, event::PointerState,
                 event::TouchButtons, event::Focus, event::FullScreen, event::FileOpened>;

/// Files that outlast the program, named like "scores/snake/1a2b.json". Names under "config/" go to the settings
/// folder. Other copies of the program may be using them at the same time.
class Storage {
public:
    virtual ~Storage() = default;

    /// Nothing if there is no such file; throws Error if there is one that cannot be read. Sees earlier writes.
    [[nodiscard]] virtual std::optional<std::string> read(std::string_view name) = 0;
    /// The names of the files directly inside a folder such as "scores/snake/", sorted, without the folder.
    [[nodiscard]] virtual std::vector<std::string> list(std::string_view folder) = 0;

    // These return at once, and take effect in order, each wholly or not at all. A removal is dropped if a change
    // made just before it failed, so "write the new, remove the old" never loses both.
    virtual void write(std::string_view name, std::string bytes) = 0;
    virtual void remove(std::string_view name) = 0;
    virtual void rename(std::string_view from, std::string_view to) = 0;

    /// Why changes have failed since the last call.
    [[nodiscard]] virtual std::vector<std::string> take_failures() = 0;
    /// How many bytes the replays of all games may take.
    [[nodiscard]] virtual std::size_t room() const = 0;
    /// The file's place as a user would look for it.
    [[nodiscard]] virtual std::string describe(std::string_view name) const = 0;
};

class Host {
public:
    virtual ~Host() = default;

    [[nodiscard]] virtual Storage& storage() = 0;
    /// A steady clock.
    [[nodiscard]] virtual double seconds() const = 0;
    /// The local day, as YYYYMMDD.
    [[nodiscard]] virtual int date() const = 0;
    /// Unpredictable bits, for seeds and unique file names.
    [[nodiscard]] virtual std::uint64_t entropy() = 0;
    /// The user's languages, best first, as tags such as "zh-CN".
    [[nodiscard]] virtual std::vector<std::string> languages() const = 0;
    /// What is printed on that key in the user's layout, if it is a letter, digit or sign. Otherwise empty.
    [[nodiscard]] virtual std::string key_label(Key key) const = 0;

    virtual void set_full_screen(bool on) = 0;
    /// False in a browser.
    [[nodiscard]] virtual bool can_quit() const = 0;
    /// Whether `choose_replay` does anything.
    [[nodiscard]] virtual bool can_choose_files() const = 0;
    virtual void choose_replay() = 0;

    /// Gives the user a file to keep, such as a screenshot or a replay: in a folder on the desktop, as a download in
    /// a browser. Never overwrites one. Gives its place, to show.
    virtual std::string export_file(std::string_view name, std::string bytes) = 0;
    /// Likewise for a GIF of the ticks from `first_tick` to the timeline's current one, made without stalling a frame.
    /// Nothing where the platform makes no GIFs.
    virtual std::optional<std::string> export_gif(std::string_view name, const Timeline& timeline, int first_tick,
                                                  const Viewing& viewing) = 0;
};

}  // namespace upright
