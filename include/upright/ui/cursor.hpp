// A pointer that the mouse, the arrow keys and gamepads all move, so that a tool works without a mouse.
#pragma once

#include <upright/draw/canvas.hpp>
#include <upright/play/pad.hpp>
#include <upright/ui/pointer.hpp>

namespace upright::ui {

/// Fire is its left button, and Special is its right.
class Cursor {
public:
    /// It starts in the middle of a canvas of that size, and stays on it.
    explicit Cursor(Size canvas) : area_(canvas), pointer_{.position = area_.center()} {}

    /// Call this once a tick. Inside `board`, directions move it from cell to cell of that side. Elsewhere it glides.
    const Pointer& update(const Pointer& mouse, const Pad& pad, Rect board = {}, float cell = 0);
    [[nodiscard]] const Pointer& pointer() const { return pointer_; }
    /// Draws an arrow, unless the mouse has its own there.
    void draw(Canvas& canvas) const;

private:
    Rect area_;
    Pointer pointer_;
    int ticks_held_ = 0;
    bool steered_ = false;
};

}  // namespace upright::ui
