// A screen of the cabinet that is not a game: an editor, a viewer, the Lab. Unlike a game it has the mouse, the
// keyboard and a folder of its own, and is neither recorded nor rewound.
#pragma once

#include <memory>
#include <upright/draw/canvas.hpp>
#include <upright/play/assets.hpp>
#include <upright/play/buttons.hpp>
#include <upright/play/key.hpp>
#include <upright/play/setup.hpp>

namespace upright {

struct Pointer {
    struct Switch {
        bool held = false;
        bool pressed = false;
        bool released = false;
    };

    /// On the tool's canvas. A finger is the left button.
    Vec2 position;
    bool moved = false;
    Switch left;
    Switch right;
    /// Notches since the last update; away from the user is positive.
    float wheel = 0;
};

/// What the cabinet lends to a tool.
class Desk {
public:
    virtual ~Desk() = default;

    /// Every gamepad, and the arrow keys with Space as fire: the keyboard's letters are left to `keys()`.
    [[nodiscard]] virtual const Pad& pad() const = 0;
    [[nodiscard]] virtual const Pointer& pointer() const = 0;
    /// Those pressed since the last update. A gamepad's Start button arrives as Escape.
    [[nodiscard]] virtual std::span<const KeyPress> keys() const = 0;
    [[nodiscard]] virtual bool held(Key key) const = 0;
    /// A steady clock, for measuring.
    [[nodiscard]] virtual double seconds() const = 0;

    // The tool's own folder. Names are letters, digits, dots, dashes and underscores. Saving is atomic and does not
    // wait for the disk; the cabinet tells the user if it fails.
    virtual void save(std::string_view name, std::string bytes) = 0;
    [[nodiscard]] virtual std::optional<OwnedFile> load(std::string_view name) = 0;
    [[nodiscard]] virtual std::vector<std::string> list() = 0;
    virtual void remove(std::string_view name) = 0;
    /// Renames a file that cannot be read, so that it is never overwritten, and tells the user why.
    virtual void set_aside(std::string_view name, std::string_view cause) = 0;
    /// Hands a saved file to the user: says where it is on the desktop, and downloads it in the browser.
    virtual void share(std::string_view name) = 0;

    /// Shows a line of text for a few seconds, translated with the tool's own words where they have it.
    virtual void notify(std::string_view message) = 0;
    virtual void play_sound(std::string_view sound) = 0;
    /// Plays a level at once, unranked, and then returns to the tool. A faulty level is reported to the user.
    virtual void play_level(std::string_view game, OwnedFile level, Choices choices = {}) = 0;
    /// Leaves the tool. Escape does not, unless the tool calls this.
    virtual void close() = 0;
};

class Tool {
public:
    static constexpr Size canvas_size{640, 360};

    virtual ~Tool() = default;
    /// Sixty times a second.
    virtual void update(Desk& desk) = 0;
    virtual void draw(Canvas& canvas) const = 0;
    /// The last call before the tool or the whole program closes: the moment to save unsaved work.
    virtual void leave(Desk& /*desk*/) {}
};

struct ToolCartridge {
    /// Names its folder, and its command: `upright ID [FILE]`.
    std::string_view id;
    std::string_view title;
    std::string_view blurb;
    /// The game in whose menu it stands. Empty puts it on the launcher's shelf.
    std::string_view game;
    Assets assets;
    /// Throws Error for a bad file. A new tool must be fit to draw: that is its picture in the launcher.
    std::function<std::unique_ptr<Tool>(std::optional<File> file)> open;
    /// What `upright ID FILE --report` prints. May be empty.
    std::function<std::string(File file)> report;
};

}  // namespace upright
