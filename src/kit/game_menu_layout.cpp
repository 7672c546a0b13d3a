// Where a menu's items lie, and which one is next to which.
#include <algorithm>
#include <limits>
#include <upright/kit/game_menu.hpp>
#include <upright/ui/layout.hpp>
#include <utility>

namespace upright {
namespace {

constexpr float padding = 8;
constexpr float number_width = 34;

}  // namespace

Rect GameMenuItem::value_area() const {
    return label.empty() ? bounds : ui::right_part(bounds, std::floor(bounds.w * 0.6f));
}

Rect GameMenuItem::track() const { return ui::inset(value_area(), padding, number_width + padding); }

Rect GameMenu::bounds() const {
    const Vec2 pitch = options_.size + Vec2(options_.gap, options_.gap);
    const float width = pitch.x * options_.columns - options_.gap;
    const float height = std::max(pitch.y * rows_shown() - options_.gap, 0.f);
    return {std::floor(options_.top.x - width / 2), std::floor(options_.top.y), width, height};
}

int GameMenu::row_count() const { return slots_ == 0 ? 0 : (slots_ - 1) / options_.columns + 1; }

int GameMenu::rows_shown() const { return options_.rows > 0 ? std::min(options_.rows, row_count()) : row_count(); }

void GameMenu::place(GameMenuItem& item) const {
    if (item.slot < 0) return;
    const int row = item.slot / options_.columns - scroll_;
    const int column = item.slot % options_.columns;
    const Vec2 pitch = options_.size + Vec2(options_.gap, options_.gap);
    item.bounds = {bounds().corner() + Vec2(column * pitch.x, row * pitch.y), options_.size};
    item.visible = row >= 0 && (options_.rows <= 0 || row < options_.rows);
}

void GameMenu::scroll_to(int row) {
    row = std::clamp(row, 0, row_count() - rows_shown());
    if (std::exchange(scroll_, row) == row) return;
    for (int index = 0; index < count_; ++index) place(items_[index]);
}

void GameMenu::reveal_selection() {
    if (items_[selected_].slot < 0) return;
    const int row = items_[selected_].slot / options_.columns;
    scroll_to(std::clamp(scroll_, row - rows_shown() + 1, row));
}

/// Of items that overlap, the last is drawn on top.
int GameMenu::item_at(Vec2 point) const {
    for (int index = static_cast<int>(items().size()) - 1; index >= 0; --index) {
        if (items_[index].visible && ui::inside(point, items_[index].bounds)) return index;
    }
    return -1;
}

/// Gives the nearest item that lies that way, or else goes round to the furthest on the other side.
int GameMenu::neighbour(Direction way) const {
    const GameMenuItem& from = items_[selected_];
    const Vec2 forward = offset(way);
    const auto across = [&](Vec2 v) { return std::abs(horizontal(way) ? v.y : v.x); };
    int best = selected_;
    std::pair<int, float> best_rank{std::numeric_limits<int>::max(), 0};
    for (int index = 0; index < count_; ++index) {
        const GameMenuItem& item = items_[index];
        const Vec2 gap = item.bounds.center() - from.bounds.center();
        const float ahead = dot(gap, forward);
        // Left and right go only to an item that is clear of this one, and so never from a row to the next.
        const float least_ahead = horizontal(way) ? std::max(from.bounds.w, item.bounds.w) / 2 : 1;
        if (!(std::abs(ahead) >= least_ahead) || (ahead > 0 && !item.visible && from.slot < 0)) continue;
        const bool in_line = across(gap) < across(from.bounds.size() + item.bounds.size()) / 2;
        // A list that scrolls is followed to its end before anything that lies beyond it on the screen.
        const bool leaves_list = from.slot >= 0 && item.slot < 0 && rows_shown() < row_count();
        const int order = (horizontal(way) && !in_line ? 4 : 0) + (ahead < 0 ? 2 : 0) + (leaves_list ? 1 : 0);
        const std::pair rank{order, ahead + 2 * across(gap)};
        if (rank >= best_rank) continue;
        best = index;
        best_rank = rank;
    }
    // In a single row, sliders and choices keep left and right for themselves, so up and down lead along it.
    return best == selected_ && !horizontal(way) ? wrap(selected_ + offset(way).y, count_) : best;
}

}  // namespace upright
