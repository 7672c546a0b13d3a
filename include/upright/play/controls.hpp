// What a game reads, and what it calls each control. Only that is recorded, and shown in Controls and as touch buttons.
//
//     .controls = {.fire = "Shoot", .stick = "Move", .pointer = "Aim",
//                  .actions = {{"dash", "Dash", Key::left_shift, PadButton::east}, {"reload", "Reload", Key::r}}}
#pragma once

#include <initializer_list>
#include <optional>
#include <upright/error.hpp>
#include <upright/play/input.hpp>
#include <upright/play/key_names.hpp>

namespace upright {

/// A button that the game names itself, and reads as `pad.pressed("dash")`.
struct NamedAction {
    /// Names it in the game's code, in key files, in replays and in the player's settings. It may have lower-case
    /// letters, digits, dashes and underscores.
    std::string_view id;
    /// What the player sees. It is translated with the game's .po files.
    std::string_view label;
    /// The default key. If the cabinet uses it too, as it uses R to rewind, the game gets it.
    Key key = Key::none;
    /// The default button on a gamepad.
    std::optional<PadButton> pad_button;
    /// The default keys of each player, where several share the keyboard.
    std::array<Key, max_players> shared_keys{};
};

/// Holds up to 16 actions.
class ActionList {
public:
    constexpr ActionList() = default;
    constexpr ActionList(std::initializer_list<NamedAction> actions) {
        if (actions.size() > max_actions) throw Error("a game may have at most 16 actions");
        for (const NamedAction& action : actions) actions_[size_++] = action;
    }

    [[nodiscard]] constexpr int size() const { return size_; }
    [[nodiscard]] constexpr const NamedAction& operator[](int index) const { return actions_[index]; }
    [[nodiscard]] constexpr const NamedAction* begin() const { return actions_.data(); }
    [[nodiscard]] constexpr const NamedAction* end() const { return actions_.data() + size_; }

private:
    std::array<NamedAction, max_actions> actions_{};
    int size_ = 0;
};

/// What each control does, in a word or two. An empty text means that the game does not use that control.
struct Controls {
    std::string_view left_right = "Move";
    std::string_view up_down = "Move";
    std::string_view fire = "Fire";
    std::string_view special;
    std::string_view focus;
    /// On a touch screen, a swipe taps a direction.
    bool swipes = false;
    /// The left stick, for `pad.stick()`. It still holds the direction buttons too.
    std::string_view stick;
    /// The right stick, for `pad.aim()`.
    std::string_view aim;
    std::string_view left_trigger;
    std::string_view right_trigger;
    /// Moving the mouse or a finger. Any of this and the next three gives the game the whole pointer.
    std::string_view pointer;
    std::string_view click;
    std::string_view right_click;
    std::string_view wheel;
    /// Typing, for `pad.text()`.
    std::string_view text;
    ActionList actions;

    [[nodiscard]] constexpr bool reads_pointer() const {
        return !pointer.empty() || !click.empty() || !right_click.empty() || !wheel.empty();
    }
    /// The button of the action with this id, for a bot or a test to hold. Throws Error if there is none.
    [[nodiscard]] Button action(std::string_view id) const;
    /// Takes out what the game does not read. The seven buttons always stay.
    [[nodiscard]] Input filtered(Input input) const;
    /// Throws Error for an action whose id is not valid, or is taken.
    void check() const;
};

}  // namespace upright
