#include "shell/screens/key_list.hpp"

#include <numeric>

#include "shell/input/game_bindings.hpp"

namespace upright::shell {
namespace {

constexpr float key_height = 14;
constexpr float line_pitch = 17;
constexpr float tight_pitch = key_height + 1;
constexpr float word_gap = 4;

/// What one meaning is worked by, as the labels of caps.
struct Use {
    std::vector<std::string> caps;
    std::string meaning;
};

bool is_arrow(std::string_view label) {
    return std::ranges::count(button_names.begin(), button_names.begin() + 4, label) > 0;
}

float cap_width(const Painter& painter, std::string_view label) {
    return is_arrow(label) ? key_height : std::max(key_height, painter.measure(label).w + 6.f);
}

float caps_width(const Painter& painter, const Use& use) {
    float width = word_gap;
    for (const std::string& cap : use.caps) width += cap_width(painter, cap) + 1;
    return width;
}

Layout layout_of(const Context& context, int player, int players) {
    const bool gamepad = players == 1 ? context.gamepad_in_use : context.devices.has_gamepad(player);
    return gamepad ? Layout::gamepad : keyboard_layout(player, players);
}

std::string bound_label(const Context& context, const Bindings& bindings, Layout layout, Action action) {
    Code code = bindings[{layout, action, 0}];
    if (code == unbound) code = bindings[{layout, action, 1}];
    if (code == unbound && action == Action::pause) {
        code = layout == Layout::gamepad ? static_cast<Code>(PadButton::start) : static_cast<Code>(Key::escape);
    }
    return label_of(layout, code, context.host);
}

/// The game's buttons and actions.
std::vector<Use> uses_of(const Context& context, const Cartridge& cartridge, const Bindings& bindings, Layout layout) {
    const Controls& controls = cartridge.info.controls;
    std::vector<Use> uses;
    const auto add = [&](std::initializer_list<Action> actions) {
        const std::string_view meaning = meaning_of(controls, *actions.begin());
        if (meaning.empty()) return;
        Use& use = uses.emplace_back(Use{.meaning = context.tr.of(cartridge.assets, meaning)});
        for (const Action action : actions) use.caps.push_back(bound_label(context, bindings, layout, action));
    };
    if (meaning_of(controls, Action::left) == meaning_of(controls, Action::up)) {
        add({Action::up, Action::left, Action::down, Action::right});
    } else {
        add({Action::left, Action::right});
        add({Action::up, Action::down});
    }
    for (const Action action : actions_of(&cartridge.info)) {
        if (action > Action::down) add({action});
    }
    return uses;
}

/// Adds those of the device in use. They come before the buttons, unless they do the same as one of them.
void add_fixed_controls(std::vector<Use>& uses, const Context& context, const Cartridge& cartridge) {
    const bool gamepad = context.gamepad_in_use && !uses.empty();
    std::ptrdiff_t place = !uses.empty() && uses[0].caps.size() > 1 ? 1 : 0;
    for (FixedControl& control : fixed_controls(context.tr, cartridge)) {
        if (control.on_gamepad != gamepad && !(control.on_gamepad && context.gamepad_in_use)) continue;
        const auto same = std::ranges::find(uses, control.meaning, &Use::meaning);
        if (same == uses.end()) {
            uses.insert(uses.begin() + place++, {{std::move(control.name)}, std::move(control.meaning)});
        } else if (control.on_gamepad && same->caps.size() > 1) {
            same->caps = {std::move(control.name)};
        } else {
            same->caps.push_back(std::move(control.name));
        }
    }
}

/// Gives where the keys end.
float paint_keys(Painter& painter, const Use& use, Vec2 corner) {
    for (const std::string& cap : use.caps) corner.x += paint_key(painter, cap, corner) + 1;
    return corner.x + word_gap;
}

/// Two columns are equal. Three are short of room, so each has a share by what it holds.
std::vector<Rect> place_columns(const Painter& painter, const std::vector<Use>& uses, int rows, int count, Rect area) {
    if (count == 2) return {column_of(area, 0, 2, word_gap), column_of(area, 1, 2, word_gap)};
    std::vector<float> needs(count);
    for (int index = 0; index < std::ssize(uses); ++index) {
        const float need = caps_width(painter, uses[index]) + painter.measure(uses[index].meaning).w + word_gap;
        needs[index / rows] = std::max(needs[index / rows], std::min(need, area.w * 0.38f));
    }
    const float scale = area.w / std::accumulate(needs.begin(), needs.end(), 0.f);
    std::vector<Rect> columns;
    for (const float need : needs) {
        columns.push_back(left_part(area, std::floor(need * scale) - 1));
        area = inset(area, std::floor(need * scale), 0);
    }
    return columns;
}

void paint_alone(Painter& painter, const Context& context, const Cartridge& cartridge, Rect area) {
    const Bindings bindings = bindings_for(context.settings(), &cartridge.info);
    const Layout layout = layout_of(context, 0, 1);
    std::vector<Use> uses = uses_of(context, cartridge, bindings, layout);
    add_fixed_controls(uses, context, cartridge);
    if (cartridge.info.shell.rewind) {
        uses.push_back({{bound_label(context, bindings, layout, Action::rewind)}, context.tr("Rewind")});
    }
    uses.push_back({{bound_label(context, bindings, layout, Action::pause)}, context.tr("Pause")});

    const int most_rows = static_cast<int>(area.h / tight_pitch);
    const int columns = std::ssize(uses) > 2 * most_rows ? 3 : 2;
    if (const int room = columns * most_rows; std::ssize(uses) > room) {
        uses.resize(room);
        uses.back() = {.meaning = context.tr("and more")};
    }
    const int rows = (static_cast<int>(uses.size()) + columns - 1) / columns;
    const float pitch = rows * line_pitch > area.h ? tight_pitch : line_pitch;
    const float top = std::floor(area.center().y - rows * pitch / 2) + (pitch == line_pitch ? 2 : 1);
    const std::vector<Rect> places = place_columns(painter, uses, rows, columns, area);
    for (int index = 0; index < std::ssize(uses); ++index) {
        Use& use = uses[index];
        const Rect column = places[index / rows];
        // The meaning matters more than a second way to do it.
        const float room = column.w - painter.measure(use.meaning).w;
        while (use.caps.size() > 1 && use.caps.back().size() > 3 && !is_arrow(use.caps.back()) &&
               caps_width(painter, use) > room) {
            use.caps.pop_back();
        }
        const float y = top + pitch * (index % rows);
        const float x = use.caps.empty() ? column.x : paint_keys(painter, use, {column.x, y});
        painter.label(use.meaning, {x, y, column.right() - x, key_height}, {.color = colors::silver});
    }
}

/// A table: the meanings above, and a line of keys for each player. It has as many columns as fit.
void paint_together(Painter& painter, const Context& context, const Cartridge& cartridge, int players, Rect area) {
    constexpr float name_width = 22;
    constexpr float least_width = 36;
    const Bindings bindings = bindings_for(context.settings(), &cartridge.info);
    std::vector<std::vector<Use>> lines;
    lines.reserve(players);
    for (int player = 0; player < players; ++player) {
        lines.push_back(uses_of(context, cartridge, bindings, layout_of(context, player, players)));
    }
    std::vector<float> widths;
    float spare = area.w - name_width;
    for (std::size_t index = 0; index < lines[0].size(); ++index) {
        float width = least_width;
        for (const std::vector<Use>& line : lines) width = std::max(width, caps_width(painter, line[index]));
        if (width > spare) break;
        spare -= width;
        widths.push_back(width);
    }

    const float top = std::floor(area.center().y - (players + 1) * tight_pitch / 2);
    float x = area.x + name_width;
    for (std::size_t index = 0; index < widths.size(); ++index) {
        const float width = std::floor(widths[index] + spare / widths.size());
        painter.label(lines[0][index].meaning, {x, top, width - word_gap, key_height}, {.color = colors::silver});
        for (int player = 0; player < players; ++player) {
            const float y = top + tight_pitch * (player + 1);
            paint_keys(painter, lines[player][index], {x, y});
            if (index == 0) painter.label(fmt::format("{}P", player + 1), {area.x, y, name_width, key_height});
        }
        x += width;
    }
}

}  // namespace

std::vector<FixedControl> fixed_controls(const Translator& tr, const Cartridge& cartridge) {
    const Controls& controls = cartridge.info.controls;
    std::vector<FixedControl> all;
    const auto add = [&](std::string name, std::string_view meaning, bool on_gamepad) {
        if (!meaning.empty()) all.push_back({std::move(name), tr.of(cartridge.assets, meaning), on_gamepad});
    };
    add(tr("Mouse"), controls.pointer, false);
    add(tr("Click"), controls.click, false);
    add(tr("R click"), controls.right_click, false);
    add(tr("Wheel"), controls.wheel, false);
    add(tr("Typing"), controls.text, false);
    add(tr("L stick"), controls.stick, true);
    add(tr("R stick"), controls.aim, true);
    add("LT", controls.left_trigger, true);
    add("RT", controls.right_trigger, true);
    return all;
}

float paint_key(Painter& painter, std::string_view label, Vec2 corner, Color color) {
    const TextStyle style{.color = color, .align = Align::center};
    if (label.empty()) label = "-";
    const Rect cap{corner, {cap_width(painter, label), key_height}};
    painter.plate(cap, colors::ink, colors::steel);
    if (is_arrow(label)) {
        painter.icon(label, cap.center(), color);
    } else {
        painter.label(label, cap + Vec2(1, -1), style);
    }
    return cap.w;
}

void paint_controls(Painter& painter, const Context& context, const Cartridge& cartridge, int players, Rect area) {
    if (players == 1) {
        paint_alone(painter, context, cartridge, area);
        return;
    }
    paint_together(painter, context, cartridge, players, area);
}

std::string first_label(const Context& context, Action action, int players) {
    return bound_label(context, context.devices.bindings(), layout_of(context, 0, players), action);
}

}  // namespace upright::shell
