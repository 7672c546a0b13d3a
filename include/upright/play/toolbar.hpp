// What tools share: a cursor that the mouse, the arrow keys and gamepads all move, and buttons to press with it.
#pragma once

#include <functional>
#include <string>
#include <upright/play/tool.hpp>
#include <vector>

namespace upright {

/// Fire is its left button, and Special its right.
class Cursor {
public:
    /// Inside `board`, directions move it from cell to cell of that side. Elsewhere it glides.
    const Pointer& update(const Desk& desk, Rect board = {}, float cell = 0);
    [[nodiscard]] const Pointer& pointer() const { return pointer_; }
    /// An arrow, unless the mouse has its own there.
    void draw(Canvas& canvas) const;

private:
    Pointer pointer_{.position = Vec2(Tool::canvas_size) / 2};
    int ticks_held_ = 0;
    bool steered_ = false;
};

struct ToolButton {
    Rect bounds;
    /// Both in English, and translated when drawn.
    std::string label;
    std::string help;
    /// A sheet of the tool's art, in place of the label.
    std::string_view icon;
    int icon_frame = 0;
    /// Marks the chosen one of several, or a switch that is on.
    bool on = false;
    std::function<void(Desk& desk)> press;
    /// Of the label.
    Color color = colors::white;
};

/// For a button's `press`.
[[nodiscard]] std::function<void(Desk&)> running(DocumentCommand command);

[[nodiscard]] const ToolButton* button_at(std::span<const ToolButton> buttons, Vec2 position);
/// Presses the button under a pointer that has just gone down. Gives whether the pointer is on one.
bool press_buttons(std::span<const ToolButton> buttons, const Pointer& pointer, Desk& desk);
void draw_buttons(Canvas& canvas, std::span<const ToolButton> buttons, Vec2 pointer);

}  // namespace upright
