// All that the screens share.
#pragma once

#include <upright/cabinet.hpp>

#include "shell/input/gate.hpp"
#include "shell/input/pad_translator.hpp"
#include "shell/screen.hpp"
#include "shell/speaker.hpp"
#include "shell/store/game_data.hpp"
#include "shell/store/settings_file.hpp"

namespace upright::shell {

class Workspace;

class Context {
public:
    Context(const Cabinet& cabinet, Host& host, Mixer& mixer);

    const Cabinet& cabinet;
    Host& host;
    Translator tr;
    Notices notices;
    Speaker speaker;
    Store store;
    SettingsFile settings_file;
    Devices devices;
    PadTranslator pads;
    Gate gate;
    /// The size of the last frame, in whose pixels the pointer is reported.
    Size picture = page_size;
    /// The tools on the stack that edit documents, so that a file goes to one that is open already.
    std::vector<std::pair<const Screen*, Workspace*>> editors;
    bool hitboxes = false;
    /// The buttons that are shown are those of the device last used.
    bool gamepad_in_use = false;

    [[nodiscard]] const Settings& settings() const { return settings_file.settings(); }
    void change_settings(const std::function<void(Settings&)>& edit);
    /// Passes the settings on to the mixer, the words and the window.
    void apply_settings();
    [[nodiscard]] ViewOptions view_options() const;

    /// The game that the screens belong to, or else the cabinet's only game, or null.
    [[nodiscard]] const Cartridge* game() const { return game_; }
    /// Takes the id of the game that the screens belong to, which may be empty.
    void set_game(std::string_view id);

    /// Read from storage when first asked for. Throws Error for an unknown id.
    [[nodiscard]] GameData& game_data(std::string_view game);
    [[nodiscard]] std::vector<GameData*> all_game_data();
    /// Deletes replays if there are too many. Call it after adding one.
    void keep_within_budget();
    [[nodiscard]] bool has_launcher() const { return cabinet.cartridges().size() != 1; }

    /// Runs `action`, and tells the player of any Error. Gives whether there was none.
    bool attempt(const std::function<void()>& action);

    /// Shows the faults of files as one warning, if there are any.
    void warn_of(std::span<const std::string> faults);
    /// The same for things that were only passed over. Any later message takes their place.
    void tell_of(std::span<const std::string> notes);

    /// Gives the user a file to keep, and says what has come of it.
    void export_file(std::string_view name, std::string bytes);
    /// Says where a file has been written, or why it has not.
    void report_export(const WriteResult& result);
    /// Keeps presses from what is about to be shown, until it has been seen.
    void shut_gate(GateDelay delay = {}) { gate.shut(host.seconds(), delay); }

    // Changes to the stack wait until the screen that asked has returned.

    struct StackChange {
        int closes = 0;
        std::unique_ptr<Screen> opens;
        /// All screens above this one close.
        const Screen* returns_to = nullptr;
    };
    void open(std::unique_ptr<Screen> screen) { stack_changes_.push_back({.opens = std::move(screen)}); }
    void close(int screens = 1) { stack_changes_.push_back({.closes = screens}); }
    void return_to(const Screen* screen) { stack_changes_.push_back({.returns_to = screen}); }
    [[nodiscard]] std::vector<StackChange> take_stack_changes() { return std::exchange(stack_changes_, {}); }

    /// Notes whether the window fills the screen, so that it is not asked to do what it has done.
    void note_full_screen(bool on);

private:
    void choose_language();
    std::size_t make_room(std::size_t bytes);

    std::map<std::string, GameData, std::less<>> game_data_by_id_;
    std::vector<StackChange> stack_changes_;
    const Cartridge* game_ = nullptr;
    /// The last language whose catalogues were checked.
    std::string_view checked_language_;
    bool full_screen_ = false;
};

}  // namespace upright::shell
