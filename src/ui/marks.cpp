#include <upright/ui/marks.hpp>

namespace upright::ui {

void paint_lit_plate(Painter& painter, Rect bounds, Color accent) {
    painter.plate(bounds, accent, colors::white);
    painter.gradient(bounds.grown(-1), mix(accent, colors::white, 0.35f), accent);
}

void paint_switch(Painter& painter, Rect area, bool on, Color color) {
    const Rect track = centered_in(right_part(area, switch_width), {switch_width, 12});
    painter.plate(track, on ? color.with_alpha(0.3f) : colors::clear, color);
    painter.fill(on ? right_part(track.grown(-2), 9) : left_part(track.grown(-2), 9), color);
}

void paint_slider(Painter& painter, Rect area, float level, Color filled, Color empty, Color knob) {
    const Rect track = centered_in(area, {area.w, 4});
    painter.meter(track, level, filled, empty);
    painter.plate({std::round(track.x + track.w * level) - 3, track.y - 4, 6, 12}, knob, knob);
}

Rect paint_arrows(Painter& painter, Rect area, Color color) {
    painter.icon("less", left_part(area, arrow_width).center(), color);
    painter.icon("more", right_part(area, arrow_width).center(), color);
    return inset(area, arrow_width, arrow_width);
}

void paint_scroll_bar(Painter& painter, Rect track, float from, float shown, float whole, Color thumb, Color empty) {
    painter.fill(track, empty);
    painter.fill({track.x, track.y + track.h * from / whole, track.w, track.h * shown / whole}, thumb);
}

}  // namespace upright::ui
