// One widget in a Menu or a Toolbar. The fields that are set make it a button, a choice, a switch or a slider.
#pragma once

#include <functional>
#include <optional>

#include <upright/ui/painter.hpp>

namespace upright::ui {

/// How a Menu or a Toolbar plays one of `sounds::`.
using PlaySound = std::function<void(std::string_view sound)>;

struct Item {
    std::string label;
    /// In a menu this is a built-in icon, beside the label. In a toolbar it is a sheet of the canvas's art, in its
    /// place.
    std::string_view icon;
    int icon_frame = 0;
    /// Shown at the right.
    std::string value;
    /// Shown at the foot of the page while it is selected.
    std::string help;
    Rect bounds;
    Align align = Align::left;
    /// The colour of the label in a toolbar.
    Color color = colors::white;
    /// Selected when the menu opens.
    bool preferred = false;
    bool enabled = true;
    /// Makes it a switch. A toolbar lights it while it is on.
    std::optional<bool> on;
    /// Makes it a slider, from 0 to 1.
    std::optional<float> level;

    std::function<void()> activate;
    /// Left and right give -1 and 1, rather than moving to a neighbour.
    std::function<void(int step)> adjust;
    /// The pointer is held at that part of the slider.
    std::function<void(float level)> slide;
    /// In place of the usual look.
    std::function<void(Painter& painter, Rect bounds, bool selected)> paint;
};

/// Where an item of these bounds shows its value, and where its slider runs.
[[nodiscard]] Rect value_area(Rect bounds);
[[nodiscard]] Rect slider_track(const Item& item, Rect bounds);

/// The plate under an item. Gives the colour for what stands on it.
Color paint_button(Painter& painter, Rect bounds, bool selected, Color accent);
void paint_item(Painter& painter, const Item& item, Rect bounds, bool selected, Color accent);

}  // namespace upright::ui
