// The state of the keyboard, the gamepads, the pointer and the touch controls, and what it means: to a game as each
// player's input, and to a menu as commands.
#pragma once

#include <bitset>
#include <upright/editor/tool.hpp>

#include "shell/settings.hpp"
#include "shell/widgets.hpp"

namespace upright::shell {

/// An event with its meaning.
struct InputEvent {
    /// Null when a held gamepad direction repeats.
    const Event* event = nullptr;
    std::optional<Command> command;
    /// Escape, Start, or whatever is bound to pause, has gone down.
    bool pause = false;
    /// Something bound to rewind has gone down.
    bool rewind = false;
    /// Something bound to one of a game's buttons has gone down.
    bool game_button = false;
    /// It is a key of the keyboard, which may be meant as a letter.
    bool typed = false;
    /// It is one of the keys and buttons that always work a menu, whatever else it is bound to.
    bool menu_key = false;
    /// What the pointer did, if it was that.
    std::optional<Pointer> pointer;
    /// The pointer's buttons that have gone down.
    Buttons clicked;
    /// It is the second half of a double click. The gate sets this.
    bool second_click = false;
    /// The first player has pressed a gamepad's button, or moved one of its sticks from rest.
    bool takes_up_gamepad = false;
    /// What it types into a game that wants text.
    std::string_view text;

    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        return event ? std::get_if<Kind>(event) : nullptr;
    }
};

class Devices {
public:
    explicit Devices(const Settings& settings) : settings_(settings) {}

    /// Binds the keys for this game, or for none. Call it again when the settings change.
    void bind_for(const GameInfo* game);
    [[nodiscard]] const Bindings& bindings() const { return bindings_; }
    /// While this is on, the keys that type do nothing else.
    void set_typing(bool on);
    [[nodiscard]] bool typing() const { return typing_; }

    /// The result points to the event, which must outlive it.
    [[nodiscard]] InputEvent read(const Event& event);
    /// Lets go of a press that a menu has used, so that it does not go on to fire in a game.
    void consume(const Event& event);

    /// A held gamepad direction repeats in menus, as a held key does.
    [[nodiscard]] std::optional<Command> repeat(double now);
    [[nodiscard]] std::optional<double> next_repeat() const { return repeating_ ? repeat_at_ : std::nullopt; }

    /// Shares out the gamepads. If there are too few, they go to the last players, since the first has the best keys.
    void seat(int players);
    [[nodiscard]] int players() const { return players_; }
    [[nodiscard]] bool has_gamepad(int player) const;

    /// The gamepads that a player holds, and `Host::touch_screen` if they play by touch.
    [[nodiscard]] std::vector<int> in_hands_of(int player) const;

    /// A player's buttons, sticks and triggers.
    [[nodiscard]] PlayerInput held(int player) const;
    /// The pointer's buttons that are down.
    [[nodiscard]] Buttons clicks() const;
    /// Counts the events read, which tells one from the next.
    [[nodiscard]] std::uint64_t event_count() const { return event_count_; }
    [[nodiscard]] bool rewind_held() const;
    [[nodiscard]] bool held(Key key) const { return keys_[static_cast<int>(key)]; }
    /// Every gamepad, and the arrow keys with Space.
    [[nodiscard]] Buttons held_for_tool() const;
    /// Whether it does something in the game for which the players are seated.
    [[nodiscard]] bool bound(Key key) const;
    [[nodiscard]] bool focused() const { return focused_; }

private:
    static constexpr int no_player = -1;

    struct Gamepad {
        int device = 0;
        int player = no_player;
        std::bitset<16> buttons;
        /// The directions that the left stick holds.
        Buttons stick;
        /// The left and the right of each, without the dead zone.
        std::array<StickTilt, 2> tilts;
        /// These are empty on a platform that reports triggers only as buttons.
        std::array<std::optional<float>, 2> pulls;
    };

    void take(const event::KeyDown& down, InputEvent& input);
    void take(const event::KeyUp& up, InputEvent& input);
    void take(const event::PadPlugged& plug, InputEvent& input);
    void take(const event::PadPress& press, InputEvent& input);
    void take(const event::PadStick& stick, InputEvent& input);
    void take(const event::PadTrigger& trigger, InputEvent& input);
    void take(const event::TextTyped& typed, InputEvent& input) const;
    void take(const event::PointerState& state, InputEvent& input);
    void take(const event::TouchButtons& touch, InputEvent& input);
    void take(const event::Focus& focus, InputEvent& input);
    /// The other events come from no device.
    void take(const auto& /*other*/, InputEvent& /*input*/) const {}

    void type_key(const KeyPress& press, InputEvent& input);
    void take_up(const Gamepad& pad, InputEvent& input);
    void add_gamepad(const Gamepad& pad, PlayerInput& input) const;
    void add_touch(PlayerInput& input) const;
    /// Plugs it in if it is new.
    Gamepad& gamepad(int device);
    void note_bound_actions(Layout layout, Code code, InputEvent& input) const;
    void start_repeating(Command command);
    [[nodiscard]] std::optional<Command> command_of(const KeyPress& press) const;
    [[nodiscard]] bool drives(const Gamepad& pad, int player) const { return players_ == 1 || pad.player == player; }
    [[nodiscard]] bool holds(Layout keyboard, Action action) const;
    [[nodiscard]] bool holds(const Gamepad& pad, Action action) const;
    template <class Device>
    [[nodiscard]] Buttons buttons_of(const Device& device) const;

    const Settings& settings_;
    Bindings bindings_;
    const GameInfo* game_ = nullptr;
    std::uint64_t event_count_ = 0;
    /// The gamepad or the touch screen that was used last. It is empty after a key.
    std::optional<int> last_used_;
    bool typing_ = false;
    /// The last key to go down since typing began. Only that may repeat.
    Key typed_key_ = Key::none;
    bool drops_text_ = false;
    int players_ = 1;
    bool focused_ = true;
    std::bitset<256> keys_;
    std::vector<Gamepad> gamepads_;
    event::TouchButtons touch_;
    /// The touch buttons that a menu has used, until they are let go.
    Buttons touch_consumed_;
    event::PointerState pointer_;
    std::optional<Command> repeating_;
    std::optional<double> repeat_at_;
};

}  // namespace upright::shell
