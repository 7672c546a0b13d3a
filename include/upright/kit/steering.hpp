// Moves a ship by keys, stick, mouse or finger, whichever the player last used, and none faster than another. The ship
// flies to the mouse, and moves as far as a finger is dragged, so that the finger need not cover it. After keys or a
// stick, the mouse takes over only once it has clearly moved. The game's controls need `.stick` and `.pointer`. Call
// one of the two functions on every tick:
//
//     position += steering.step(tick.pad(), position, 3);
#pragma once

#include <optional>
#include <upright/play/pad.hpp>

namespace upright {

class PlayerSteering {
public:
    /// Gives this tick's movement, which is at most `speed` long. The position is in pixels of the canvas.
    [[nodiscard]] Vec2 step(const Pad& pad, Vec2 position, float speed);
    /// Does the same for something that moves only left and right.
    [[nodiscard]] float step_sideways(const Pad& pad, float x, float speed);

private:
    /// `axes` is 1 for each axis along which it can move, and 0 for any other.
    [[nodiscard]] Vec2 follow_pointer(const Pad& pad, Vec2 position, float speed, Vec2 axes);
    void put_pointer_aside(const Pad& pad);

    /// Whether keys or a stick have taken over, and where the mouse has lain since, once that is known.
    bool mouse_aside_ = false;
    std::optional<Vec2> mouse_rest_;
    std::optional<Vec2> finger_;
    /// How much of the finger's movement the ship has yet to make.
    Vec2 behind_;
};

}  // namespace upright
