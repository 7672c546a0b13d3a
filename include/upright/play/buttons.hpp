// What a game knows of its players: which buttons each one holds on this tick, and which changed since the last.
// Keys, gamepads, touch, bots, key files and replays all arrive in this form.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <upright/math/direction.hpp>

namespace upright {

inline constexpr int max_players = 4;

enum class Button : std::uint8_t { left, up, right, down, fire, special, focus };

inline constexpr std::array<std::string_view, 7> button_names{"left", "up",      "right", "down",
                                                              "fire", "special", "focus"};

[[nodiscard]] constexpr Button button_of(Direction way) { return static_cast<Button>(way); }

/// A set of buttons: `Button::left | Button::fire`.
class Buttons {
public:
    constexpr Buttons() = default;
    constexpr Buttons(Button button) : bits_(1 << static_cast<int>(button)) {}
    constexpr Buttons(Direction way) : Buttons(button_of(way)) {}
    [[nodiscard]] static constexpr Buttons from_bits(std::uint8_t bits) {
        Buttons buttons;
        buttons.bits_ = bits;
        return buttons;
    }

    [[nodiscard]] constexpr std::uint8_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    /// Whether any of `others` is in the set.
    [[nodiscard]] constexpr bool has(Buttons others) const { return (bits_ & others.bits_) != 0; }
    [[nodiscard]] constexpr Buttons without(Buttons others) const { return from_bits(bits_ & ~others.bits_); }

    constexpr Buttons& operator|=(Buttons others) { return *this = from_bits(bits_ | others.bits_); }
    friend constexpr bool operator==(Buttons, Buttons) = default;

private:
    std::uint8_t bits_ = 0;
};

[[nodiscard]] constexpr Buttons operator|(Buttons a, Buttons b) { return a |= b; }
[[nodiscard]] constexpr Buttons operator|(Button a, Button b) { return Buttons(a) | b; }

inline constexpr Buttons any_direction = Button::left | Button::up | Button::right | Button::down;

/// The buttons that every player holds on one tick.
using Input = std::array<Buttons, max_players>;

/// One player's buttons. Each question takes a Button, a Direction, or a set of which any one will do.
class Pad {
public:
    /// Moves on to the next tick.
    constexpr void update(Buttons held) {
        before_ = now_;
        now_ = held;
    }

    [[nodiscard]] constexpr Buttons held() const { return now_; }
    [[nodiscard]] constexpr bool held(Buttons buttons) const { return now_.has(buttons); }
    /// Is true on the first tick that it is held.
    [[nodiscard]] constexpr bool pressed(Buttons buttons) const { return now_.without(before_).has(buttons); }
    /// Is true on the first tick after it was held.
    [[nodiscard]] constexpr bool released(Buttons buttons) const { return before_.without(now_).has(buttons); }

    /// The held directions as -1, 0 or 1 on each axis. Opposite directions cancel. `normalized(pad.axis())` makes
    /// diagonals no faster.
    [[nodiscard]] constexpr Vec2 axis() const {
        return {held(Button::right) - held(Button::left), held(Button::down) - held(Button::up)};
    }

    /// The first of `ways` that is held.
    [[nodiscard]] constexpr std::optional<Direction> first_held(std::array<Direction, 4> ways = directions) const {
        for (const Direction way : ways) {
            if (held(way)) return way;
        }
        return std::nullopt;
    }

private:
    Buttons now_;
    Buttons before_;
};

}  // namespace upright
