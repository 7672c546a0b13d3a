// Keeps from a screen the presses that were meant for the one before it. A screen takes a press only once it has been
// drawn; and one that has interrupted a game, only once the players have stopped pressing.
#pragma once

#include "shell/input/devices.hpp"

namespace upright::shell {

/// In seconds.
struct GateDelay {
    /// After the screen has appeared.
    double least = 0;
    /// After the last press.
    double quiet = 0;
};

class Gate {
public:
    /// Something new is about to be shown.
    void shut(double now, GateDelay delay = {});
    /// A frame of that size has been drawn.
    void note_drawn(Size canvas);
    /// Gives whether it has just opened.
    bool update(double now);

    /// Gives what the screen may have of it. A running game has everything, and its presses are only noted.
    [[nodiscard]] InputEvent filter(InputEvent input, double now, bool playing);

    /// Whether it waits for more than the next frame.
    [[nodiscard]] bool delayed(double now) const { return !open_ && now < opens_at(); }
    [[nodiscard]] std::optional<double> next_change() const { return open_ ? std::nullopt : std::optional(opens_at()); }

private:
    [[nodiscard]] double opens_at() const { return std::max(shut_at_ + delay_.least, pressed_at_ + delay_.quiet); }
    [[nodiscard]] bool admits(const InputEvent& input);
    /// Gives whether it is the second half of a double click.
    [[nodiscard]] bool note_click(Vec2 position, double now);

    static constexpr double long_ago = -1e9;

    GateDelay delay_;
    double shut_at_ = long_ago;
    double pressed_at_ = long_ago;
    bool drawn_ = false;
    bool open_ = false;
    Size canvas_{1, 1};
    /// Whether this screen has had the press that a held key repeats, and that of the pointer's button.
    bool has_key_ = false;
    bool has_click_ = false;
    /// The last click: when, and where from the middle of the canvas, in its heights.
    double clicked_at_ = long_ago;
    Vec2 clicked_place_;
};

}  // namespace upright::shell
