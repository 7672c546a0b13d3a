// Turns a tick's input into a request to one item. It goes by the items of the tick before, which the player has seen.
#include <algorithm>
#include <upright/kit/game_menu.hpp>
#include <upright/ui/layout.hpp>
#include <utility>

namespace upright {
namespace {

constexpr int repeat_delay = 20;
constexpr int repeat_period = 5;
/// A press this near to a slider's ends takes hold of it.
constexpr float slider_slack = 8;

bool adjustable(const GameMenuItem& item) {
    return item.kind == GameMenuItem::Kind::slider || item.kind == GameMenuItem::Kind::choice;
}

}  // namespace

void GameMenu::step(Tick& tick, const GameMenuOptions& options) {
    const bool after_break = std::exchange(last_tick_, tick.number()) != tick.number() - 1;
    if (std::exchange(forgotten_, false) || after_break) {
        age_ = 0;
        count_ = 0;
        hovered_ = -1;
        pressed_ = -1;
        spelling_ = false;
        held_way_.reset();
        drag_.cancel();
        sound_ = {};
    }
    ++age_;
    options_ = options;
    options_.columns = std::max(options.columns, 1);
    request_ = {};
    const Pad& pad = tick.pad(options.player);
    if (count_ > 0 && age_ > options.delay) {
        selected_ = std::min(selected_, count_ - 1);
        scroll_to(scroll_);
        if (std::exchange(reveals_, false)) reveal_selection();
        const std::optional<Direction> way = repeated_direction(pad);
        const auto takes_text = [&] { return items_[selected_].kind == Kind::text_field && items_[selected_].enabled; };
        spelling_ = spelling_ && takes_text();
        if (takes_text() && (spelling_ || !pad.input().text.view().empty())) {
            read_typing(pad, way);
        } else {
            read_buttons(pad, way);
        }
        read_pointer(pad);
        // The keys that spell must go on working the buttons.
        if (takes_text() && !spelling_) tick.want_text();
    }
    if (options.sounds && !sound_.empty()) tick.play(sound_);
    sound_ = {};
    count_ = 0;
    slots_ = 0;
}

void GameMenu::select(int index) {
    selected_ = std::max(index, 0);
    spelling_ = false;
    reveals_ = true;
}

void GameMenu::reset() {
    select(0);
    scroll_ = 0;
    request_ = {};
    forgotten_ = true;
}

/// Only a direction that was pressed while the menu was open repeats.
std::optional<Direction> GameMenu::repeated_direction(const Pad& pad) {
    for (const Direction way : directions) {
        if (!pad.pressed(way)) continue;
        held_ticks_ = 0;
        held_way_ = way;
        return way;
    }
    if (held_way_ && !pad.held(*held_way_)) held_way_.reset();
    if (!held_way_) return std::nullopt;
    ++held_ticks_;
    return held_ticks_ >= repeat_delay && held_ticks_ % repeat_period == 0 ? held_way_ : std::nullopt;
}

void GameMenu::read_typing(const Pad& pad, std::optional<Direction> way) {
    request_.item = selected_;
    request_.typed = pad.input().text;
    const std::string_view typed = request_.typed.view();
    if (typed.find('\n') != std::string_view::npos || (typed.empty() && pad.pressed(Button::fire))) {
        finish_typing();
    } else if (!typed.empty() || pad.pressed(Button::special)) {
        spelling_ = false;
    } else if (way) {
        request_.spell = way;
        sound_ = sounds::move;
    }
}

void GameMenu::finish_typing() {
    request_.use = true;
    move_to((selected_ + 1) % count_);
    sound_ = sounds::select;
}

void GameMenu::read_buttons(const Pad& pad, std::optional<Direction> way) {
    if (pad.pressed(Button::special | Button::right_click)) {
        request_.back = true;
    } else if (pad.pressed(Button::fire) && !items_[selected_].visible) {
        reveal_selection();
    } else if (pad.pressed(Button::fire)) {
        use(items_[selected_].kind == Kind::choice ? 1 : 0);
        spelling_ = items_[selected_].kind == Kind::text_field && items_[selected_].enabled;
        request_.starts_spelling = spelling_;
    } else if (way && horizontal(*way) && adjustable(items_[selected_])) {
        use(offset(*way).x);
        reveal_selection();
    } else if (way) {
        move_to(neighbour(*way));
    }
}

void GameMenu::read_pointer(const Pad& pad) {
    drag_.step(pad);
    const int wheel = +pad.input().wheel;
    const bool scrolls = rows_shown() < row_count();
    if (scrolls) scroll_to(scroll_ - wheel);
    const int under = pad.pointing() ? item_at(drag_.at()) : -1;
    // A pointer that lies still leaves the selection to the keys.
    const bool stirred = pad.pointer_moved() || drag_.pressed() || (scrolls && wheel != 0);
    hovered_ = stirred || under == hovered_ ? under : -1;

    if (drag_.pressed()) {
        pressed_ = under;
        scroll_at_press_ = scroll_;
        if (under >= 0) select_by_pointer(under);
        const bool on_slider = under >= 0 && items_[under].kind == Kind::slider && items_[under].enabled;
        sliding_ = on_slider && ui::inside(drag_.at(), items_[under].track().grown(slider_slack));
    } else if (stirred && !drag_.held() && pressed_ < 0 && under >= 0 && under != selected_) {
        // Only a click takes the selection to or from a text field, so that a nudge of the mouse loses no typing.
        if (items_[under].kind != Kind::text_field && items_[selected_].kind != Kind::text_field) {
            select_by_pointer(under);
            sound_ = sounds::move;
        }
    }
    follow_press(pad.held(Button::click));
    if (wheel != 0 && !scrolls) read_wheel(wheel, under);
}

void GameMenu::select_by_pointer(int index) {
    selected_ = index;
    spelling_ = false;
}

void GameMenu::read_wheel(int notches, int under) {
    if (under >= 0 && adjustable(items_[under])) {
        select_by_pointer(under);
        use(notches);
    } else {
        move_to(std::clamp(selected_ - notches, 0, count_ - 1));
    }
}

void GameMenu::follow_press(bool held) {
    const Vec2 at = drag_.at();
    if (pressed_ != selected_) pressed_ = -1;
    if (pressed_ >= 0 && sliding_) {
        const Rect track = items_[pressed_].track();
        request_.item = pressed_;
        request_.level = track.w > 0 ? std::clamp((at.x - track.x) / track.w, 0.f, 1.f) : 0;
    } else if (drag_.dragging() && rows_shown() < row_count() && ui::inside(drag_.from(), bounds())) {
        const float rows = std::round((at.y - drag_.from().y) / std::max(1.f, options_.size.y + options_.gap));
        scroll_to(scroll_at_press_ - static_cast<int>(rows));
        pressed_ = -1;
    } else if (pressed_ >= 0 && !held && item_at(at) == pressed_) {
        const GameMenuItem& item = items_[pressed_];
        const bool on_left_arrow = ui::inside(at, ui::left_part(item.value_area(), item.value_area().w / 3));
        const int steps = on_left_arrow ? -1 : 1;
        use(item.kind == Kind::choice ? steps : 0);
    }
    if (!held) pressed_ = -1;
}

/// Presses the selected item, or with `steps` moves its value.
void GameMenu::use(int steps) {
    const GameMenuItem& item = items_[selected_];
    if (!item.enabled) {
        sound_ = sounds::denied;
        return;
    }
    request_.item = selected_;
    request_.steps = steps;
    request_.use = item.kind == Kind::button || item.kind == Kind::toggle;
    if (item.kind != Kind::slider) sound_ = item.kind == Kind::choice ? sounds::move : sounds::select;
}

void GameMenu::move_to(int index) {
    if (std::exchange(selected_, index) != index) sound_ = sounds::move;
    spelling_ = false;
    hovered_ = -1;
    reveal_selection();
}

}  // namespace upright
