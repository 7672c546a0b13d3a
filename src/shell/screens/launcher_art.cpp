#include "shell/screens/launcher_art.hpp"

#include "shell/screens/page.hpp"

namespace upright::shell {
namespace {

Color dimmed(Color color, float part) { return mix(color, colors::black, part); }

void paint_screen(Painter& painter, const CabinetFace& face, Rect screen, bool selected) {
    painter.plate(screen.grown(2), colors::black, colors::black);
    face.picture(painter, screen);
    if (!selected) painter.fill(screen, colors::black.with_alpha(0.2f));
}

void paint_plaque(Painter& painter, const CabinetFace& face, Rect area, Color color) {
    if (face.plaque.empty()) return;
    constexpr float icon_width = 15;
    const float width = std::min(area.w, painter.measure(face.plaque).w + icon_width);
    const Rect line = centered_in(area, {width, area.h});
    painter.icon(face.plaque_icon, {line.x + 5, line.center().y}, color);
    painter.label(face.plaque, inset(line, icon_width, 0), {.color = color});
}

/// It sticks out towards the player, so it widens as it comes down.
void paint_deck(Painter& painter, Rect deck, Color paint, bool lit) {
    for (int row = 0; row < deck.h; ++row) {
        const float margin = std::max(0, 4 - row / 3);
        const Color color = row >= deck.h - 4 ? dimmed(paint, 0.55f) : mix(dimmed(paint, 0.25f), paint, row / deck.h);
        painter.fill(inset({deck.x, deck.y + row, deck.w, 1}, margin, margin), color);
    }
    const Color plain = opacity(1);
    painter.icon("stick", {deck.x + 40, deck.y + 3}, lit ? plain : colors::silver);
    const std::array caps{colors::yellow, colors::white, colors::cyan};
    for (int button = 0; button < 3; ++button) {
        painter.icon("cap", {deck.x + 84 + 17 * button, deck.y + 8 - button % 2},
                     dimmed(caps[button], lit ? 0 : 0.35f));
    }
}

}  // namespace

void paint_cabinet(Painter& painter, const CabinetFace& face, Rect bounds, bool selected) {
    const Color paint = dimmed(face.accent, selected ? 0.1f : 0.5f);
    const Rect body = inset(bounds, 1, 1);
    if (selected) {
        painter.gradient({body.x, body.bottom(), body.w, 14}, face.accent.with_alpha(0.45f), face.accent.with_alpha(0));
        painter.icon("chosen", {body.center().x, body.y - 5}, colors::white);
    }
    const Rect hood{body.x, body.y, body.w, 124};
    painter.plate(hood, mix(colors::night, paint, 0.12f), selected ? colors::white : paint);
    const Rect marquee{hood.x + 2, hood.y + 2, hood.w - 4, 28};
    painter.gradient(marquee, paint, dimmed(paint, 0.6f));
    painter.fill({marquee.x, marquee.y, marquee.w, 1}, colors::white.with_alpha(selected ? 0.6f : 0.15f));
    paint_heading(painter, face.title, marquee, selected ? mix(face.accent, colors::white, 0.7f) : face.accent, 2);
    paint_screen(painter, face, centered_in({hood.x, hood.y + 34, hood.w, 85}, Vec2(cabinet_screen)), selected);

    const Rect base{body.x + 6, body.y + 140, body.w - 12, bounds.h - 140};
    painter.gradient(base, dimmed(paint, 0.85f), dimmed(paint, 0.6f));
    painter.fill(left_part(base, 3), dimmed(paint, 0.3f));
    painter.fill(right_part(base, 3), dimmed(paint, 0.3f));
    painter.fill({base.x, base.bottom() - 3, base.w, 3}, colors::black);
    paint_deck(painter, {bounds.x, hood.bottom() - 1, bounds.w, 20}, paint, selected);
    const Rect door = centered_in(base, {140, 20});
    painter.plate(door, colors::black, dimmed(paint, 0.3f));
    paint_plaque(painter, face, door.grown(-3), selected ? colors::yellow : colors::silver);
}

void paint_monitor(Painter& painter, const CabinetFace& face, Rect bounds, bool selected) {
    painter.plate(bounds, selected ? colors::slate : colors::ink, selected ? colors::white : colors::slate);
    if (selected) painter.icon("chosen", {bounds.center().x, bounds.y - 5}, colors::white);
    const Rect screen{bounds.corner() + Vec2(4, 4), Vec2(monitor_screen)};
    paint_screen(painter, face, screen, selected);
    const Rect name{bounds.x + 2, screen.bottom() + 2, bounds.w - 4, bounds.bottom() - screen.bottom() - 4};
    painter.label(face.title, name, {.color = selected ? colors::white : colors::silver, .align = Align::center});
    if (face.plaque.empty()) return;
    const Rect strip{screen.x, screen.bottom() - 14, screen.w, 14};
    painter.fill(strip, colors::black.with_alpha(0.75f));
    paint_plaque(painter, face, strip, colors::yellow);
}

void paint_floor(Painter& painter, Rect area) {
    painter.gradient(area, mix(colors::night, colors::plum, 0.7f), colors::night);
    const Color seam = colors::violet.with_alpha(0.3f);
    for (int row = 0; row * row * 3 < area.h; ++row) painter.fill({area.x, area.y + row * row * 3, area.w, 1}, seam);
    for (int column = -12; column <= 12; ++column) {
        const float middle = area.center().x;
        painter.line({middle + column * 32, area.y}, {middle + column * 110, area.bottom() - 1}, seam);
    }
}

}  // namespace upright::shell
