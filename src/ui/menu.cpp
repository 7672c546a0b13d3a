#include <upright/ui/menu.hpp>

#include <algorithm>
#include <upright/collide/overlap.hpp>
#include <upright/sound/stock.hpp>
#include <upright/ui/marks.hpp>
#include <utility>

namespace upright::ui {
namespace {

constexpr float scroll_bar_width = 8;
constexpr float row_gap = Menu::row_pitch - Menu::row_height;
/// A finger wanders this far in a tap.
constexpr float tap_slack = 8;

}  // namespace

void Menu::rebuild(const std::function<void()>& add_items) {
    const std::string label = selected() ? selected()->label : "";
    entries_.clear();
    rows_ = 0;
    add_items();
    scroll_to(scroll_);
    if (entries_.empty()) {
        forget_selection();
        return;
    }
    if (!selected_) {
        const auto preferred = [](const Entry& entry) { return entry.item.preferred; };
        selected_ = (std::find_if(entries_.begin(), entries_.end(), preferred) - entries_.begin()) % count();
        reveal_selection();
        return;
    }
    selected_ = std::min(*selected_, count() - 1);
    if (selected()->label != label) select(label);
}

void Menu::add_line(Rect line, std::vector<Item> items, float gap) {
    const int columns = static_cast<int>(items.size());
    for (int column = 0; column < columns; ++column) {
        items[column].bounds = column_of(line, column, columns, gap);
        items[column].align = Align::center;
        add(std::move(items[column]));
    }
}

void Menu::begin_list(Rect area, float height, int columns) {
    list_area_ = area;
    list_pitch_ = height + row_gap;
    columns_ = columns;
}

void Menu::add_row(Item item, std::optional<Item> side) {
    constexpr float side_width = 36;
    column_ = rows_ == 0 ? 0 : (column_ + 1) % columns_;
    if (column_ == 0) ++rows_;
    Rect row{list_area_.x, list_area_.y + list_pitch_ * (rows_ - 1), list_area_.w, list_pitch_ - row_gap};
    // Cards always leave room for the scroll bar, so that they keep their shape.
    if (columns_ > 1) row = column_of(inset(row, 0, scroll_bar_width), column_, columns_, row_gap);
    item.bounds = side ? inset(row, 0, side_width + 2) : row;
    entries_.push_back({std::move(item), true});
    if (!side) return;
    side->bounds = right_part(row, side_width);
    entries_.push_back({std::move(*side), true});
}

void Menu::command(Command command) {
    if (!selected_) return;
    const int page = static_cast<int>(list_area_.h / list_pitch_);
    switch (command) {
    case Command::left: return go_sideways(-1);
    case Command::right: return go_sideways(1);
    case Command::up: return move_to(neighbour_across_lines(-1));
    case Command::down: return move_to(neighbour_across_lines(1));
    case Command::page_up: return move_to(row_after(-page));
    case Command::page_down: return move_to(row_after(page));
    case Command::first: return move_to(row_after(-rows_));
    case Command::last: return move_to(row_after(rows_));
    case Command::confirm: return activate();
    case Command::back: return;
    }
}

void Menu::point(const Pointer& pointer) {
    if (pointer.wheel != 0) scroll_to(scroll_ - pointer.wheel * 2 * row_pitch);
    if (pointer.left.pressed) {
        press(pointer.position);
    } else if (!pointer.left.held) {
        const std::optional<Grip> grip = std::exchange(grip_, std::nullopt);
        if (!grip && (pointer.moved || pointer.wheel != 0)) {
            if (const std::optional<int> hovered = entry_at(pointer.position)) selected_ = hovered;
        }
        const bool tapped = grip && pointer.left.released && grip->kind == Grip::Kind::tap && grip->entry;
        // An item that moves when it is selected may have left the finger behind.
        if (tapped && grip->entry == selected_ &&
            (within(grip->start, pointer.position, tap_slack) || entry_at(pointer.position) == selected_)) {
            tap(pointer.position);
        }
    }
    if (grip_) drag(pointer.position);
}

void Menu::draw(Painter& painter, Color accent) const {
    for (int index = 0; index < count(); ++index) {
        const Entry& entry = entries_[index];
        const Rect bounds = bounds_of(index);
        if (entry.scrolls && (bounds.bottom() <= list_area_.y || bounds.y >= list_area_.bottom())) continue;
        const auto scope = painter.clipped(entry.scrolls ? list_area_ : painter.bounds());
        paint_item(painter, entry.item, bounds, index == selected_, accent);
    }
    if (overflow() <= 0) return;
    const Rect track = right_part(scroll_bar(), 4);
    paint_scroll_bar(painter, track, scroll_, track.h, track.h + overflow(), colors::silver, colors::ink);
}

const Item* Menu::selected() const { return selected_ ? &entries_[*selected_].item : nullptr; }

std::string Menu::caption() const {
    const Item* item = selected();
    if (item == nullptr) return {};
    return item->label + (item->label.empty() || item->value.empty() ? "" : " ") + item->value;
}

void Menu::select(std::string_view label) {
    for (int index = 0; index < count(); ++index) {
        if (entries_[index].item.label != label) continue;
        selected_ = index;
        reveal_selection();
        return;
    }
}

void Menu::forget_selection() {
    selected_.reset();
    grip_.reset();
}

Rect Menu::bounds_of(int index) const {
    const Entry& entry = entries_[index];
    if (!entry.scrolls || overflow() <= 0) return entry.item.bounds;
    const bool meets_bar = entry.item.bounds.right() >= list_area_.right();
    return inset(entry.item.bounds, 0, meets_bar ? scroll_bar_width : 0) + Vec2(0, -scroll_);
}

std::optional<int> Menu::entry_at(Vec2 position) const {
    for (int index = 0; index < count(); ++index) {
        if (entries_[index].scrolls && !inside(position, list_area_)) continue;
        if (inside(position, bounds_of(index).grown(1))) return index;
    }
    return std::nullopt;
}

bool Menu::same_line(int a, int b) const {
    return entries_[a].scrolls == entries_[b].scrolls && entries_[a].item.bounds.y == entries_[b].item.bounds.y;
}

int Menu::neighbour_in_line(int step) const {
    int index = wrap(*selected_ + step, count());
    while (!same_line(index, *selected_)) index = wrap(index + step, count());
    return index;
}

int Menu::neighbour_across_lines(int step) const {
    int first = wrap(*selected_ + step, count());
    while (first != *selected_ && same_line(first, *selected_)) first = wrap(first + step, count());
    if (first == *selected_) return first;
    // From a wide item, the way leads to the first of those below it.
    const Rect from = bounds_of(*selected_);
    const float x = from.x + std::min(from.w / 2, row_height);
    const auto gap = [&](int index) { return std::max({bounds_of(index).x - x, x - bounds_of(index).right(), 0.f}); };
    int nearest = first;
    for (int index = 0; index < count(); ++index) {
        if (same_line(index, first) && gap(index) < gap(nearest)) nearest = index;
    }
    return nearest;
}

int Menu::row_after(int rows) const {
    if (rows_ == 0) return *selected_;
    const Entry& from = entries_[*selected_];
    const auto first = std::ranges::find(entries_, true, &Entry::scrolls);
    // From outside the list, it counts from the nearer end.
    const int outside = *selected_ < first - entries_.begin() ? -1 : rows_;
    const int row = from.scrolls ? static_cast<int>((from.item.bounds.y - list_area_.y) / list_pitch_) : outside;
    const float y = list_area_.y + list_pitch_ * std::clamp(row + rows, 0, rows_ - 1);
    const auto in_row = [&](const Entry& entry) { return entry.scrolls && entry.item.bounds.y == y; };
    return static_cast<int>(std::ranges::find_if(entries_, in_row) - entries_.begin());
}

float Menu::overflow() const { return rows_ == 0 ? 0 : rows_ * list_pitch_ - row_gap - list_area_.h; }

Rect Menu::scroll_bar() const { return right_part(list_area_, scroll_bar_width); }

void Menu::move_to(int index) {
    if (std::exchange(selected_, index) != index) play_sound_(sounds::move);
    reveal_selection();
}

void Menu::go_sideways(int step) {
    if (selected()->adjust) {
        adjust(step);
    } else {
        move_to(neighbour_in_line(step));
    }
}

void Menu::scroll_to(float scroll) {
    if (std::isfinite(scroll)) scroll_ = std::round(std::clamp(scroll, 0.f, std::max(0.f, overflow())));
}

void Menu::reveal_selection() {
    const Entry& entry = entries_[*selected_];
    if (!entry.scrolls) return;
    // A row beyond the selected one stays in sight, to show that the list goes on.
    const Rect wanted = entry.item.bounds.grown(row_pitch);
    scroll_to(std::min(std::max(scroll_, wanted.bottom() - list_area_.bottom()), wanted.y - list_area_.y));
}

void Menu::activate() {
    const Item& item = *selected();
    if (!item.enabled) {
        play_sound_(sounds::denied);
        return;
    }
    if (item.activate) {
        play_sound_(sounds::select);
        item.activate();
    } else if (item.adjust && !item.level) {
        adjust(1);
    }
}

void Menu::adjust(int step) {
    selected()->adjust(step);
    play_sound_(sounds::move);
}

void Menu::press(Vec2 position) {
    grip_ = Grip{.start = position, .start_scroll = scroll_, .entry = entry_at(position)};
    if (overflow() > 0 && inside(position, scroll_bar())) {
        grip_->kind = Grip::Kind::scroll_bar;
    } else if (grip_->entry) {
        selected_ = grip_->entry;
        const Rect reach = slider_track(*selected(), bounds_of(*selected_)).grown(tap_slack);
        if (selected()->slide && inside(position, reach)) grip_->kind = Grip::Kind::slider;
    }
}

void Menu::drag(Vec2 position) {
    const float pulled = position.y - grip_->start.y;
    switch (grip_->kind) {
    case Grip::Kind::tap:
        if (overflow() <= 0 || !inside(grip_->start, list_area_) || std::abs(pulled) < tap_slack) return;
        grip_->kind = Grip::Kind::list;
        [[fallthrough]];
    case Grip::Kind::list: return scroll_to(grip_->start_scroll - pulled);
    case Grip::Kind::scroll_bar:
        return scroll_to((position.y - list_area_.y) / list_area_.h * (list_area_.h + overflow()) - list_area_.h / 2);
    case Grip::Kind::slider:
        if (grip_->entry != selected_ || !selected()->slide) return;
        const Rect track = slider_track(*selected(), bounds_of(*selected_));
        selected()->slide(std::clamp((position.x - track.x) / track.w, 0.f, 1.f));
        return;
    }
}

void Menu::tap(Vec2 position) {
    const Item& item = *selected();
    if (!item.adjust || item.level || item.on) {
        activate();
        return;
    }
    constexpr float arrow_reach = 36;
    const Rect area = item.label.empty() ? bounds_of(*selected_) : value_area(bounds_of(*selected_));
    if (std::abs(position.x - area.x - tap_slack) < arrow_reach - tap_slack) {
        adjust(-1);
        return;
    }
    if (position.x > area.right() - arrow_reach) {
        adjust(1);
        return;
    }
    activate();
}

}  // namespace upright::ui
