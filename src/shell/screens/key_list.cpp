#include "shell/screens/key_list.hpp"

namespace upright::shell {
namespace {

constexpr float key_height = 14;
constexpr float line_pitch = 17;
constexpr float word_gap = 4;

struct Use {
    std::vector<Action> actions;
    std::string meaning;
};

std::vector<Use> uses_of(const Translator& tr, const Cartridge& cartridge) {
    const Controls& controls = cartridge.info.controls;
    std::vector<Use> uses;
    const auto add = [&](std::vector<Action> actions, std::string_view meaning) {
        if (!meaning.empty()) uses.push_back({std::move(actions), tr.of(cartridge.assets, meaning)});
    };
    if (controls.left_right == controls.up_down) {
        add({Action::up, Action::left, Action::down, Action::right}, controls.left_right);
    } else {
        add({Action::left, Action::right}, controls.left_right);
        add({Action::up, Action::down}, controls.up_down);
    }
    add({Action::fire}, controls.fire);
    add({Action::special}, controls.special);
    add({Action::focus}, controls.focus);
    return uses;
}

Layout layout_of(const Context& context, int player, int players) {
    const bool gamepad = players == 1 ? context.gamepad_in_use : context.devices.has_gamepad(player);
    return gamepad ? Layout::gamepad : keyboard_layout(player, players);
}

std::string bound_label(const Context& context, Layout layout, Action action) {
    const Bindings& bindings = context.settings().bindings;
    const Code first = bindings[{layout, action, 0}];
    return label_of(layout, first != unbound ? first : bindings[{layout, action, 1}], context.host);
}

/// Gives where the keys end.
float paint_keys(Painter& painter, const Context& context, Layout layout, const Use& use, Vec2 corner) {
    for (const Action action : use.actions) {
        corner.x += paint_key(painter, bound_label(context, layout, action), corner) + 1;
    }
    return corner.x + word_gap;
}

void paint_alone(Painter& painter, const Context& context, std::vector<Use> uses, Rect area) {
    uses.push_back({{Action::rewind}, context.tr("Rewind")});
    uses.push_back({{Action::pause}, context.tr("Pause")});
    const int rows = (static_cast<int>(uses.size()) + 1) / 2;
    const float top = std::floor(area.center().y - rows * line_pitch / 2) + 2;
    for (int index = 0; index < std::ssize(uses); ++index) {
        const Rect column = column_of(area, index / rows, 2, word_gap);
        const float y = top + line_pitch * (index % rows);
        const float x = paint_keys(painter, context, layout_of(context, 0, 1), uses[index], {column.x, y});
        painter.label(uses[index].meaning, {x, y, column.right() - x, key_height}, {.color = colors::silver});
    }
}

/// A table: the meanings above, and a line of keys for each player.
void paint_together(Painter& painter, const Context& context, const std::vector<Use>& uses, int players, Rect area) {
    constexpr float pitch = key_height + 1;
    constexpr float name_width = 22;
    const float top = std::floor(area.center().y - (players + 1) * pitch / 2);
    for (int index = 0; index < std::ssize(uses); ++index) {
        const Rect column = column_of(inset(area, name_width, 0), index, static_cast<int>(uses.size()), word_gap);
        painter.label(uses[index].meaning, {column.x, top, column.w, key_height}, {.color = colors::silver});
        for (int player = 0; player < players; ++player) {
            const float y = top + pitch * (player + 1);
            paint_keys(painter, context, layout_of(context, player, players), uses[index], {column.x, y});
            if (index == 0) painter.label(fmt::format("{}P", player + 1), {area.x, y, name_width, key_height});
        }
    }
}

}  // namespace

float paint_key(Painter& painter, std::string_view label, Vec2 corner, Color color) {
    const bool arrow = std::ranges::count(button_names.begin(), button_names.begin() + 4, label) > 0;
    const TextStyle style{.color = color, .align = Align::center};
    if (label.empty()) label = "-";
    const Rect cap{corner, {arrow ? key_height : std::max(key_height, painter.measure(label).w + 6.f), key_height}};
    painter.plate(cap, colors::ink, colors::steel);
    if (arrow) {
        painter.icon(label, cap.center(), color);
    } else {
        painter.label(label, cap + Vec2(1, -1), style);
    }
    return cap.w;
}

void paint_controls(Painter& painter, const Context& context, const Cartridge& cartridge, int players, Rect area) {
    std::vector<Use> uses = uses_of(context.tr, cartridge);
    if (players == 1) {
        paint_alone(painter, context, std::move(uses), area);
        return;
    }
    paint_together(painter, context, uses, players, area);
}

std::string first_label(const Context& context, Action action, int players) {
    return bound_label(context, layout_of(context, 0, players), action);
}

}  // namespace upright::shell
