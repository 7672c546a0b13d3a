#include <upright/ui/item.hpp>

#include <algorithm>
#include <upright/ui/marks.hpp>

namespace upright::ui {
namespace {

constexpr float padding = 8;
constexpr float icon_width = 17;
constexpr float number_width = 36;

struct Inks {
    Color text;
    Color value;
    Color faint;
};

void paint_switch_value(Painter& painter, const Item& item, Rect bounds, const Inks& inks) {
    const Rect area = inset(bounds, 0, padding);
    const Color color = *item.on ? inks.value : inks.faint;
    paint_switch(painter, area, *item.on, color);
    painter.label(item.value, inset(area, 0, switch_width + 6), {.color = color, .align = Align::right});
}

void paint_slider_value(Painter& painter, const Item& item, Rect bounds, const Inks& inks) {
    paint_slider(painter, slider_track(item, bounds), *item.level, inks.value, inks.faint.with_alpha(0.4f), inks.text);
    painter.label(item.value, inset(bounds, 0, padding), {.color = inks.value, .align = Align::right});
}

void paint_choice(Painter& painter, const Item& item, Rect bounds, const Inks& inks) {
    const Rect area = item.label.empty() ? bounds : value_area(bounds);
    painter.label(item.value, paint_arrows(painter, area, inks.faint), {.color = inks.value, .align = Align::center});
}

/// Gives the width that it takes from the label.
float paint_value(Painter& painter, const Item& item, Rect bounds, const Inks& inks) {
    if (item.on) {
        paint_switch_value(painter, item, bounds, inks);
        return switch_width + painter.measure(item.value).w + 2 * padding;
    }
    if (item.adjust) {
        if (item.level) {
            paint_slider_value(painter, item, bounds, inks);
        } else {
            paint_choice(painter, item, bounds, inks);
        }
        return value_area(bounds).w;
    }
    if (item.value.empty()) return 0;
    painter.label(item.value, inset(bounds, 0, padding), {.color = inks.value, .align = Align::right});
    return painter.measure(item.value).w + 2 * padding;
}

}  // namespace

Rect value_area(Rect bounds) { return right_part(bounds, std::floor(bounds.w * 0.58f)); }

Rect slider_track(const Item& item, Rect bounds) {
    return item.paint ? bounds : inset(value_area(bounds), padding, number_width + padding);
}

Color paint_button(Painter& painter, Rect bounds, bool selected, Color accent) {
    if (!selected) {
        painter.plate(bounds, colors::ink, mix(colors::ink, colors::slate, 0.7f));
        return colors::mist;
    }
    paint_lit_plate(painter, bounds, accent);
    return colors::black;
}

void paint_item(Painter& painter, const Item& item, Rect bounds, bool selected, Color accent) {
    if (item.paint) {
        item.paint(painter, bounds, selected);
        return;
    }
    const Color text = paint_button(painter, bounds, selected, item.enabled ? accent : colors::silver);
    Inks inks{text, accent, colors::silver};
    if (selected) {
        inks = {text, text, colors::ink};
    } else if (!item.enabled) {
        inks = {colors::steel, colors::steel, colors::steel};
    }

    const float taken = paint_value(painter, item, bounds, inks);
    Rect area = inset(bounds, padding, std::max(taken, 2.f));
    if (item.align == Align::center) {
        const float width = painter.measure(item.label).w + (item.icon.empty() ? 0 : icon_width);
        area = centered_in(bounds, {std::min(width, bounds.w - 4), bounds.h});
    }
    if (!item.icon.empty()) {
        painter.icon(item.icon, {area.x + 6, area.center().y}, inks.value);
        area = inset(area, icon_width, 0);
    }
    if (!item.label.empty()) painter.label(item.label, area, {.color = inks.text});
}

}  // namespace upright::ui
