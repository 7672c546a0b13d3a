// What a game knows of one player: what they hold on this tick, and what has changed since the last. A game lists what
// it reads in its `Controls`, and asking for anything else throws an Error that says what to add there.
#pragma once

#include <upright/play/controls.hpp>

namespace upright {

class Pad {
public:
    /// Makes a pad that may be asked for anything, and on which no action is ever held.
    constexpr Pad() = default;
    /// The controls must outlive it.
    constexpr explicit Pad(const Controls& controls) : controls_(&controls) {}

    /// Moves on to the next tick.
    constexpr void update(const PlayerInput& input) {
        before_ = now_;
        pointer_moved_ = input.pointer_kind != PointerKind::none &&
                         (input.pointer != now_.pointer || now_.pointer_kind == PointerKind::none);
        now_ = input;
    }

    // Each of these takes a Button, a Direction, or a set of which any one will do.

    [[nodiscard]] constexpr Buttons held() const { return now_; }
    [[nodiscard]] constexpr bool held(Buttons buttons) const { return now_.has(buttons); }
    /// Is true on the first tick that it is held.
    [[nodiscard]] constexpr bool pressed(Buttons buttons) const { return now_.without(before_).has(buttons); }
    /// Is true on the first tick after it was held.
    [[nodiscard]] constexpr bool released(Buttons buttons) const { return before_.without(now_).has(buttons); }

    // These take the id of one of the game's own actions.

    [[nodiscard]] bool held(std::string_view action) const { return held(button_named(action)); }
    [[nodiscard]] bool pressed(std::string_view action) const { return pressed(button_named(action)); }
    [[nodiscard]] bool released(std::string_view action) const { return released(button_named(action)); }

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

    /// The move stick, as a vector that is at most 1 long. While it rests, the held directions stand in for it.
    [[nodiscard]] Vec2 stick() const;
    /// The aim stick, as a vector that is at most 1 long. It is zero at rest.
    [[nodiscard]] Vec2 aim() const;
    /// How far the trigger is pulled, from 0 to 1.
    [[nodiscard]] float left_trigger() const;
    [[nodiscard]] float right_trigger() const;

    /// Whether the player points at something: they use a mouse, or a finger is down or was lifted on this tick.
    [[nodiscard]] constexpr bool pointing() const {
        if (now_.pointer_kind == PointerKind::finger) return held(Button::click) || released(Button::click);
        return now_.pointer_kind == PointerKind::mouse;
    }
    /// Where the player points, or last pointed, in pixels of the canvas. Its buttons are `Button::click` and the like.
    [[nodiscard]] Vec2 pointer() const;
    /// Whether the pointer has moved or appeared on this tick.
    [[nodiscard]] constexpr bool pointer_moved() const { return pointer_moved_; }
    /// The notches that the wheel has turned on this tick. Away from the player is positive.
    [[nodiscard]] int wheel() const;

    /// The UTF-8 text typed on this tick, with '\b' for Backspace and '\n' for Enter. Devices type only while the game
    /// calls `tick.want_text()`.
    [[nodiscard]] std::string_view text() const;

    /// All of this tick's input, in which whatever the game does not read is at rest.
    [[nodiscard]] constexpr const PlayerInput& input() const { return now_; }

private:
    [[nodiscard]] Buttons button_named(std::string_view action) const;
    void require(std::string_view Controls::*control, std::string_view name) const;

    const Controls* controls_ = nullptr;
    PlayerInput now_;
    Buttons before_;
    bool pointer_moved_ = false;
};

}  // namespace upright
