// This is all that a port to another platform must supply. A platform sends the shell events, asks it for frames, and
// lends it a Host. The shell touches no device, clock or file itself, so tests drive it with a Host of their own.
#pragma once

#include <optional>
#include <string>
#include <upright/data/file_loader.hpp>
#include <upright/math/grid.hpp>
#include <upright/replay/timeline.hpp>
#include <upright/ui/key.hpp>
#include <variant>
#include <vector>

#include <upright/platform/storage.hpp>

namespace upright {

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
/// The left or the right stick, from -1 to 1, with no dead zone taken out.
struct PadStick {
    int device;
    Vec2 position;
    bool right = false;
};
/// How far a trigger is pulled, from 0 to 1. The shell makes the trigger's PadPress from this.
struct PadTrigger {
    int device;
    bool right;
    float pull;
};
/// The whole state of a gamepad or arcade stick whose layout the platform does not know, when it is plugged in and on
/// every change. The shell has the player map it. PadPlugged says when it is gone.
struct RawPad {
    int device;
    /// Is the same for every pad of this model, and from run to run.
    std::string id;
    std::string name;
    std::vector<bool> buttons;
    /// Each is from -1 to 1, but for a hat that a browser reports as an axis, which rests above 1.
    std::vector<float> axes;
    /// Each is a sum of 1 for up, 2 for right, 4 for down and 8 for left.
    std::vector<int> hats;
};
/// UTF-8 text that was typed while `Frame::wants_text` was true. The shell adds '\b' and '\n' for the keys Backspace
/// and Enter, so the text holds those only if they come from a keyboard that sends no keys.
struct TextTyped {
    std::string text;
};
/// The mouse's or a finger's whole state, on every change. The position is in pixels of the last frame's canvas, and
/// may lie outside it.
struct PointerState {
    Vec2 position;
    bool left = false;
    bool right = false;
    float wheel = 0;
    bool middle = false;
    bool finger = false;
};
/// What the first player holds on the touch controls, on every change.
struct TouchButtons {
    Buttons held;
    bool pause = false;
    bool rewind = false;
    /// The sticks on the screen, from -1 to 1. The shell holds the direction buttons for `stick`.
    Vec2 stick;
    Vec2 aim;
    bool left_trigger = false;
    bool right_trigger = false;
};
/// The window lost or regained the keyboard, or was hidden. After a loss, no key is held.
struct Focus {
    bool focused;
};
/// The user or the system has changed it, such as with Escape in a browser.
struct FullScreen {
    bool on;
};
/// A file that was dropped on the window, or chosen after `Host::choose_file`.
struct FileOpened {
    OwnedFile file;
    /// Where it is on the disk. Empty in a browser.
    std::string path;
};
/// Text that may be one of our links: the page's address, or something dropped on the window or pasted into it.
struct LinkOpened {
    std::string text;
    /// A paste may be two of a game's keys that happen to be down together.
    bool pasted = false;
};

}  // namespace event

using Event = std::variant<event::KeyDown, event::KeyUp, event::PadPlugged, event::PadPress, event::PadStick,
                           event::PointerState, event::TouchButtons, event::Focus, event::FullScreen, event::FileOpened,
                           event::LinkOpened, event::PadTrigger, event::RawPad, event::TextTyped>;

class Host {
public:
    /// The device that `rumble` is given for the phone itself.
    static constexpr int touch_screen = -1;

    virtual ~Host() = default;

    [[nodiscard]] virtual Storage& storage() = 0;
    /// Reads a steady clock.
    [[nodiscard]] virtual double seconds() const = 0;
    /// The local day, as YYYYMMDD.
    [[nodiscard]] virtual int date() const = 0;
    /// Unpredictable bits, for seeds and unique file names.
    [[nodiscard]] virtual std::uint64_t entropy() = 0;
    /// The user's languages, best first, as tags such as "zh-CN".
    [[nodiscard]] virtual std::vector<std::string> languages() const = 0;
    /// What is printed on that key in the user's layout, if it is a letter, digit or sign. Otherwise it is empty.
    [[nodiscard]] virtual std::string key_label(Key key) const = 0;
    /// Is false for a key that the system around the program keeps for itself, such as Ctrl in a browser.
    [[nodiscard]] virtual bool can_bind(Key key) const = 0;

    /// Shakes a gamepad, in place of any earlier shake. The strength is from 0, which stops it, to 1.
    virtual void rumble(int /*device*/, float /*strength*/, double /*seconds*/) {}

    /// Writes a line where a game's maker can read it later, which on the desktop is the standard error.
    virtual void log(std::string_view /*line*/) {}

    virtual void set_full_screen(bool on) = 0;
    /// Whether the program can end itself, which a page in a browser cannot.
    [[nodiscard]] virtual bool can_quit() const = 0;
    /// Whether `choose_file` does anything.
    [[nodiscard]] virtual bool can_choose_files() const = 0;
    virtual void choose_file() = 0;
    /// The page's address without its "#" part. It is empty on the desktop.
    [[nodiscard]] virtual std::string page_address() const = 0;
    /// Puts text on the clipboard, and gives whether it is there.
    virtual bool copy_text(const std::string& text) = 0;

    /// Gives the user a file to keep, such as a screenshot or a replay: in a folder on the desktop, as a download in
    /// a browser. Never overwrites one.
    virtual void export_file(std::string_view name, std::string bytes, OnWritten done) = 0;
    /// Does the same for a GIF of the ticks from `first_tick` to the timeline's current one, made without stalling a
    /// frame. It returns false where the platform makes no GIFs.
    virtual bool export_gif(std::string_view name, const Timeline& timeline, int first_tick,
                            const ViewOptions& view_options, OnWritten done) = 0;

    // The user's own files, by the path that an event or a command gave. A browser gives no paths.

    /// Reads a file, with any earlier writes to it. It gives nothing if there is no such file, and throws Error if the
    /// file cannot be read.
    [[nodiscard]] virtual std::optional<std::string> read_file(const std::string& /*path*/) { return std::nullopt; }
    /// Reads a file, as engine data if it is a map or a pattern. Throws Error if it cannot.
    [[nodiscard]] virtual std::string import_file(const std::string& path) { throw Error(path + ": no such file"); }
    /// Gives the means to read the other files that this one names. The path may be empty.
    [[nodiscard]] virtual FileLoader file_loader(const std::string& /*path*/) { return {}; }
    /// Replaces a file, either wholly or not at all.
    // NOLINTNEXTLINE(performance-unnecessary-value-param): a host with a disk keeps both
    virtual void write_file(const std::string& path, std::string /*bytes*/, OnWritten done) {
        done({.place = path, .failure = "There is no disk here."});
    }

    /// Calls back for the writes of all kinds that have ended, and gives whether any are still going on. With `wait`,
    /// it first waits for them all.
    virtual bool finish_writes(bool wait) = 0;
};

}  // namespace upright
