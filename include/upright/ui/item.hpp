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
    /// This is shown at the right.
    std::string value;
    /// A screen shows this at its foot while the item is selected.
    std::string help;
    Rect bounds;
    Align align = Align::left;
    /// The colour of the label in a toolbar.
    Color color = colors::white;
    /// Whether it is selected when the menu opens.
    bool preferred = false;
    bool enabled = true;
    /// Makes it a switch. A toolbar lights it while it is on.
    std::optional<bool> on;
    /// Makes it a slider, from 0 to 1.
    std::optional<float> level;

    /// This is called when the item is pressed.
    std::function<void()> activate;
    /// If this is set, left and right call it with -1 and 1, and do not move to a neighbour.
    std::function<void(int step)> adjust;
    /// This is called while the pointer is held on a slider, with its place from 0 to 1.
    std::function<void(float level)> slide;
    /// If this is set, it draws the item in place of the usual look.
    std::function<void(Painter& painter, Rect bounds, bool selected)> paint;
};

/// Where an item of these bounds shows its value, and where its slider runs.
[[nodiscard]] Rect value_area(Rect bounds);
[[nodiscard]] Rect slider_track(const Item& item, Rect bounds);

/// Draws the plate under an item, and gives the colour for what stands on it.
Color paint_button(Painter& painter, Rect bounds, bool selected, Color accent);
void paint_item(Painter& painter, const Item& item, Rect bounds, bool selected, Color accent);

}  // namespace upright::ui
