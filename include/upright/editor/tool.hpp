// A screen of the cabinet that is not a game: an editor, a viewer, the Lab. Unlike a game it has the mouse, the
// keyboard and documents of its own, and is neither recorded nor rewound.
#pragma once

#include <memory>
#include <upright/draw/canvas.hpp>
#include <upright/editor/document.hpp>
#include <upright/play/assets.hpp>
#include <upright/play/pad.hpp>
#include <upright/play/setup.hpp>
#include <upright/ui/key.hpp>
#include <upright/ui/pointer.hpp>

namespace upright {

class Sound;

/// The cabinet runs these for Ctrl+Z, Ctrl+Y, Ctrl+S, Ctrl+O and F2. A tool gives them buttons.
enum class DocumentCommand : std::uint8_t { undo, redo, save, show_list, show_details };

/// Gives a tool its input and the cabinet's services during an update.
class ToolContext {
public:
    virtual ~ToolContext() = default;

    /// The buttons of every gamepad, and of the arrow keys with Space as fire. The keyboard's letters come through
    /// `keys()`.
    [[nodiscard]] virtual const Pad& pad() const = 0;
    [[nodiscard]] virtual const Pointer& pointer() const = 0;
    /// The keys that were pressed since the last update. A gamepad's Start button arrives as Escape.
    [[nodiscard]] virtual std::span<const KeyPress> keys() const = 0;
    [[nodiscard]] virtual bool held(Key key) const = 0;
    /// Reads a steady clock, for measuring time.
    [[nodiscard]] virtual double seconds() const = 0;

    // The next four are for a tool that has a Document. They take effect once its update has returned.

    /// Says that the document has changed. All changes made while a button stays down are one step to undo.
    virtual void note_change() = 0;
    /// Starts another document from these bytes. The present one stays in the list, unless it was never changed.
    virtual void new_document(std::string bytes) = 0;
    virtual void run(DocumentCommand command) = 0;
    /// The document's name, as the list shows it. A star marks changes that the user's own file lacks.
    [[nodiscard]] virtual std::string document_name() const = 0;

    /// Shows a line of text for a few seconds, translated with the tool's own words where they have it.
    virtual void notify(std::string_view message) = 0;
    /// Plays an effect of the tool's assets, or a stock one.
    virtual void play_sound(std::string_view sound) = 0;
    /// Plays a sound of any bank once.
    virtual void play_sound(const Sound& sound) = 0;
    /// Plays a song of any bank, from its start, until the tool stops it or another screen opens.
    virtual void play_music(const Sound& song) = 0;
    /// Fades out the tool's effects and its music.
    virtual void stop_sounds() = 0;
    /// Plays a level at once, unranked, and then returns to the tool. A faulty level is reported to the user.
    virtual void play_level(std::string_view game, OwnedFile level, Choices choices = {}) = 0;
    /// Leaves the tool. Escape does not, unless the tool calls this.
    virtual void close() = 0;
};

class Tool {
public:
    static constexpr Size canvas_size{640, 360};

    virtual ~Tool() = default;
    /// The cabinet calls this sixty times a second.
    virtual void update(ToolContext& context) = 0;
    virtual void draw(Canvas& canvas) const = 0;
    /// What it edits, if anything. Its cartridge must then have a format.
    [[nodiscard]] virtual Document* document() { return nullptr; }
};

struct ToolCartridge {
    /// Names its folder, and its command: `upright ID [FILE]`.
    std::string_view id;
    std::string_view title;
    std::string_view blurb;
    /// The id of the game in whose menu it stands. If this is empty, it stands on the launcher's shelf.
    std::string_view game;
    Assets assets;
    /// Makes the tool, and throws Error for a bad file. A new tool must be ready to draw, because that gives its
    /// picture in the launcher. A tool with a format is given no file here: its Document reads that afterwards.
    std::function<std::unique_ptr<Tool>(std::optional<File> file)> open;
    /// Gives the text that `upright ID FILE --report` prints. It may be left empty.
    std::function<std::string(File file)> report;
    /// The format of its documents, if it has any.
    std::optional<DocumentFormat> format;
};

}  // namespace upright
