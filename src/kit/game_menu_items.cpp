// The lines that add a menu's items, and carry out the request that `step` has made.
#include <fmt/core.h>

#include <algorithm>
#include <upright/kit/game_menu.hpp>
#include <upright/ui/typing.hpp>
#include <utility>

namespace upright {
namespace {

/// Keys cross a slider in about this many steps, and the pointer crosses one of real numbers in that many.
constexpr double key_steps = 20;
constexpr double pointer_steps = 100;

struct Range {
    double least;
    double most;

    [[nodiscard]] double size() const { return most - least; }
    [[nodiscard]] float level(double value) const {
        return value > least && size() > 0 ? static_cast<float>(std::min((value - least) / size(), 1.0)) : 0;
    }
    /// Rounds to a whole number of steps from `least`. Both ends can be reached, whatever the step.
    [[nodiscard]] double snapped(double value, double step) const {
        if (!(value > least && size() > 0)) return least;
        return value >= most ? most : std::min(least + std::round((value - least) / step) * step, most);
    }
};

}  // namespace

bool GameMenu::button(std::string_view label, const GameMenuItemOptions& options) {
    const Request request = request_for(Kind::button, options);
    add(Kind::button, label, options);
    return request.use;
}

bool GameMenu::toggle(std::string_view label, bool& on, const GameMenuItemOptions& options) {
    const Request request = request_for(Kind::toggle, options);
    if (request.use) on = !on;
    add(Kind::toggle, label, options).level = on ? 1 : 0;
    return request.use;
}

bool GameMenu::choice(std::string_view label, int& index, std::span<const std::string_view> words,
                      const GameMenuItemOptions& options) {
    const Request request = request_for(Kind::choice, options);
    GameMenuItem& item = add(Kind::choice, label, options);
    if (words.empty()) return false;
    const int count = static_cast<int>(words.size());
    const int before = std::exchange(index, wrap(std::clamp(index, 0, count - 1) + request.steps, count));
    if (options.value.empty()) item.value = words[index];
    return index != before;
}

bool GameMenu::choice(std::string_view label, int& index, std::initializer_list<std::string_view> words,
                      const GameMenuItemOptions& options) {
    return choice(label, index, std::span(words.begin(), words.size()), options);
}

bool GameMenu::slider(std::string_view label, int& value, int least, int most, const GameMenuItemOptions& options) {
    const Request request = request_for(Kind::slider, options);
    const Range range{static_cast<double>(least), static_cast<double>(most)};
    const double grain = options.step >= 1 ? std::floor(options.step) : 1;
    const double stride = options.step >= 1 ? grain : std::max(std::floor(range.size() / key_steps), 1.0);
    const int before = value;
    if (request.level) value = static_cast<int>(range.snapped(least + *request.level * range.size(), grain));
    if (request.steps != 0) value = static_cast<int>(range.snapped(value + request.steps * stride, grain));

    GameMenuItem& item = add(Kind::slider, label, options);
    item.level = range.level(value);
    if (options.value.empty()) item.value = std::to_string(value);
    if (value != before) sound_ = sounds::move;
    return value != before;
}

bool GameMenu::slider(std::string_view label, float& value, float least, float most,
                      const GameMenuItemOptions& options) {
    const Request request = request_for(Kind::slider, options);
    const Range range{least, most};
    const double grain = options.step > 0 ? options.step : range.size() / pointer_steps;
    const double stride = options.step > 0 ? grain : range.size() / key_steps;
    const float before = value;
    if (request.level) value = static_cast<float>(range.snapped(least + *request.level * range.size(), grain));
    if (request.steps != 0) value = static_cast<float>(range.snapped(value + request.steps * stride, grain));

    GameMenuItem& item = add(Kind::slider, label, options);
    item.level = range.level(value);
    if (options.value.empty()) {
        const bool percent = least == 0 && most == 1;
        item.value = percent ? fmt::format("{:.0f}%", value * 100) : fmt::format("{:.4g}", value);
    }
    const bool changed = (request.level || request.steps != 0) && value != before;
    if (changed) sound_ = sounds::move;
    return changed;
}

bool GameMenu::text_field(std::string_view label, std::string& text, int most_letters,
                          const GameMenuItemOptions& options) {
    const Request request = request_for(Kind::text_field, options);
    ui::type_into(text, request.typed.view(), most_letters);
    if (request.starts_spelling && text.empty()) ui::spell_into(text, Direction::right, most_letters);
    if (request.spell) ui::spell_into(text, *request.spell, most_letters);
    add(Kind::text_field, label, options).value = text;
    return request.use;
}

/// The request, if it is for the item that is about to be added, and that is still the kind that the player saw.
GameMenu::Request GameMenu::request_for(Kind kind, const GameMenuItemOptions& options) const {
    return request_.item == count_ && items_[count_].kind == kind && options.enabled ? request_ : Request{};
}

GameMenuItem& GameMenu::add(Kind kind, std::string_view label, const GameMenuItemOptions& options) {
    if (count_ == most_items) {
        throw Error(fmt::format("a GameMenu can have up to {} items; call its step() on each tick before adding them",
                                most_items));
    }
    const int index = count_++;
    if (index == std::ssize(items_)) items_.emplace_back();
    GameMenuItem& item = items_[index];
    item.kind = kind;
    item.label = label;
    item.value = options.value;
    item.detail = options.detail;
    item.icon = options.icon;
    item.frame = options.frame;
    item.level = 0;
    item.enabled = options.enabled;
    item.selected = index == selected_;
    item.hovered = index == hovered_;
    item.pressed = index == pressed_ && (item.hovered || sliding_);
    item.visible = true;
    item.slot = options.place ? -1 : slots_++;
    item.bounds = options.place.value_or(Rect());
    place(item);
    return item;
}

}  // namespace upright
