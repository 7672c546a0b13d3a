// The buttons that a player can hold: seven that every game has, three of the pointer, and a game's own actions.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <upright/math/direction.hpp>

namespace upright {

inline constexpr int max_players = 4;

enum class Button : std::uint8_t { left, up, right, down, fire, special, focus, click, right_click, middle_click };

/// The names of the seven buttons that every game has.
inline constexpr std::array<std::string_view, 7> button_names{"left", "up",      "right", "down",
                                                              "fire", "special", "focus"};

/// The names of the pointer's buttons, which follow those.
inline constexpr std::array<std::string_view, 3> click_names{"click", "right-click", "middle-click"};

inline constexpr int max_actions = 16;
/// The number of buttons of all three kinds.
inline constexpr int max_buttons = button_names.size() + click_names.size() + max_actions;

/// The button of the action at that place in a game's `Controls::actions`.
[[nodiscard]] constexpr Button action_button(int index) {
    return static_cast<Button>(max_buttons - max_actions + index);
}
[[nodiscard]] constexpr Button button_of(Direction way) { return static_cast<Button>(way); }

/// A set of buttons: `Button::left | Button::fire`.
class Buttons {
public:
    constexpr Buttons() = default;
    constexpr Buttons(Button button) : bits_(1 << static_cast<int>(button)) {}
    constexpr Buttons(Direction way) : Buttons(button_of(way)) {}
    [[nodiscard]] static constexpr Buttons from_bits(std::uint32_t bits) {
        Buttons buttons;
        buttons.bits_ = bits;
        return buttons;
    }

    [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    /// Whether any of `others` is in the set.
    [[nodiscard]] constexpr bool has(Buttons others) const { return (bits_ & others.bits_) != 0; }
    [[nodiscard]] constexpr Buttons without(Buttons others) const { return from_bits(bits_ & ~others.bits_); }

    constexpr Buttons& operator|=(Buttons others) { return *this = from_bits(bits_ | others.bits_); }
    friend constexpr bool operator==(Buttons, Buttons) = default;

private:
    std::uint32_t bits_ = 0;
};

[[nodiscard]] constexpr Buttons operator|(Buttons a, Buttons b) { return a |= b; }
[[nodiscard]] constexpr Buttons operator|(Button a, Button b) { return Buttons(a) | b; }

inline constexpr Buttons any_direction = Button::left | Button::up | Button::right | Button::down;
inline constexpr Buttons any_click = Button::click | Button::right_click | Button::middle_click;

}  // namespace upright
