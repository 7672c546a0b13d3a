// The small parts of widgets that both the cabinet's menus and a game's own draw.
#pragma once

#include <upright/ui/painter.hpp>

namespace upright::ui {

inline constexpr float switch_width = 24;
inline constexpr float arrow_width = 16;

/// Draws a plate that is lit in the accent's colour, as a selected item has.
void paint_lit_plate(Painter& painter, Rect bounds, Color accent);
/// Draws a switch at the right of the area.
void paint_switch(Painter& painter, Rect area, bool on, Color color);
/// Draws a slider along the middle of the area, with its knob at `level`, from 0 to 1.
void paint_slider(Painter& painter, Rect area, float level, Color filled, Color empty, Color knob);
/// Draws an arrow at each end of the area, and gives the room between them.
Rect paint_arrows(Painter& painter, Rect area, Color color);
/// Draws a scroll bar for a view of the part from `from` to `from + shown` of a `whole`.
void paint_scroll_bar(Painter& painter, Rect track, float from, float shown, float whole, Color thumb, Color empty);

}  // namespace upright::ui
