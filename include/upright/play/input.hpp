// What each player does on one tick, in whole numbers. Keys, gamepads, the mouse, touch, bots, key files and replays
// all arrive in this form. A game reads it through a Pad, while a bot or a test fills it in:
//
//     PlayerInput input = Button::fire;
//     input.stick = Vec2{0.5f, -1};
//     input.point_at({250, 200});
//     match.step({input});
#pragma once

#include <upright/play/buttons.hpp>

namespace upright {

/// The position of a stick, in 127ths.
struct StickTilt {
    std::int8_t x = 0;
    std::int8_t y = 0;

    constexpr StickTilt() = default;
    /// A vector that is longer than 1 is shortened to that.
    StickTilt(Vec2 tilt);

    /// The position as a vector, which is never longer than 1.
    [[nodiscard]] Vec2 vector() const;
    friend constexpr bool operator==(StickTilt, StickTilt) = default;
};

/// The direction buttons that a stick holds: eight ways, outside a round dead zone. Those held `before` have an easier
/// test, so that they do not flutter.
[[nodiscard]] Buttons directions_of(Vec2 stick, float dead_zone, Buttons before = {});

/// The UTF-8 text that is typed on one tick.
class TypedText {
public:
    static constexpr int max_bytes = 31;

    constexpr TypedText() = default;
    /// Takes as many whole characters from the start of `utf8` as fit.
    explicit TypedText(std::string_view utf8);

    [[nodiscard]] constexpr std::string_view view() const { return {bytes_.data(), size_}; }
    friend constexpr bool operator==(const TypedText&, const TypedText&) = default;

private:
    std::array<char, max_bytes> bytes_{};
    std::uint8_t size_ = 0;
};

/// What a player points with. It is `none` until they first point, and again when they take up a gamepad.
enum class PointerKind : std::uint8_t { none, mouse, finger };

/// A player's buttons, and the rest of their input. Buttons or a Direction alone convert to it.
struct PlayerInput : Buttons {
    /// The furthest that the pointer can be from the canvas's corner, on each axis.
    static constexpr int max_pointer = 16'383;

    StickTilt stick;
    StickTilt aim;
    /// How far the trigger is pulled, from 0 to 255.
    std::uint8_t left_trigger = 0;
    std::uint8_t right_trigger = 0;
    /// The notches that the wheel has turned on this tick. Away from the player is positive.
    std::int8_t wheel = 0;
    PointerKind pointer_kind = PointerKind::none;
    /// The pixel of the canvas that the pointer is on. It may lie outside the canvas.
    Cell pointer;
    TypedText text;

    using Buttons::Buttons;
    constexpr PlayerInput(Buttons buttons = {}) : Buttons(buttons) {}

    [[nodiscard]] constexpr Buttons buttons() const { return *this; }
    /// Replaces the buttons, and keeps the rest.
    constexpr void set_buttons(Buttons buttons) { Buttons::operator=(buttons); }
    /// Puts the pointer on the pixel that holds this point of the canvas.
    void point_at(Vec2 point, PointerKind kind = PointerKind::mouse);

    friend constexpr bool operator==(const PlayerInput&, const PlayerInput&) = default;
    friend constexpr bool operator==(const PlayerInput& a, Buttons b) { return a == PlayerInput(b); }
    friend constexpr bool operator==(const PlayerInput& a, Button b) { return a == PlayerInput(b); }
};

/// What every player does on one tick.
using Input = std::array<PlayerInput, max_players>;

}  // namespace upright
