// Items that are worked by keyboard, gamepad, mouse and finger alike. Those added in turn at the same height make a
// line; up and down go between lines. One part of a menu may be a list that scrolls.
// A screen makes its items anew after every change, and the menu keeps the selection.
#pragma once

#include <upright/ui/item.hpp>
#include <upright/ui/pointer.hpp>
#include <vector>

namespace upright::ui {

/// What a key or a gamepad asks of a menu. The first four are in the order of Direction.
enum class Command : std::uint8_t { left, up, right, down, confirm, back, page_up, page_down, first, last };

class Menu {
public:
    static constexpr float row_height = 24;
    static constexpr float row_pitch = 26;

    explicit Menu(PlaySound play_sound) : play_sound_(std::move(play_sound)) {}

    /// Removes all items, calls `add_items` to make them anew, and keeps the selection.
    void rebuild(const std::function<void()>& add_items);
    /// Adds an item at its own `bounds`.
    void add(Item item) { entries_.push_back({std::move(item), false}); }
    /// Adds items that share a line equally.
    void add_line(Rect line, std::vector<Item> items, float gap = 2);
    /// Starts the list that scrolls. With several columns, its items are cards of that height, which fill each row in
    /// turn.
    void begin_list(Rect area, float height = row_height, int columns = 1);
    /// Adds an item to the list. `side` is a small button at the row's end.
    void add_row(Item item, std::optional<Item> side = {});

    /// Moves the selection, or works the selected item.
    void command(Command command);
    /// Follows the pointer, whose position is in the units of the items' bounds.
    void point(const Pointer& pointer);
    void draw(Painter& painter, Color accent) const;

    /// The selected item, or null in an empty menu.
    [[nodiscard]] const Item* selected() const;
    /// The selected item's label and value.
    [[nodiscard]] std::string caption() const;
    void select(std::string_view label);
    /// The next `rebuild` selects the preferred item.
    void forget_selection();

private:
    struct Entry {
        Item item;
        bool scrolls = false;
    };
    /// A press of the pointer that has not ended.
    struct Grip {
        enum class Kind : std::uint8_t { tap, slider, list, scroll_bar };

        Kind kind = Kind::tap;
        Vec2 start;
        float start_scroll = 0;
        std::optional<int> entry;
    };

    [[nodiscard]] int count() const { return static_cast<int>(entries_.size()); }
    [[nodiscard]] Rect bounds_of(int index) const;
    [[nodiscard]] std::optional<int> entry_at(Vec2 position) const;
    [[nodiscard]] bool same_line(int a, int b) const;
    [[nodiscard]] int neighbour_in_line(int step) const;
    [[nodiscard]] int neighbour_across_lines(int step) const;
    [[nodiscard]] int row_after(int rows) const;
    [[nodiscard]] float overflow() const;
    [[nodiscard]] Rect scroll_bar() const;

    void move_to(int index);
    void go_sideways(int step);
    void scroll_to(float scroll);
    void reveal_selection();
    void activate();
    void adjust(int step);
    void press(Vec2 position);
    void drag(Vec2 position);
    void tap(Vec2 position);

    PlaySound play_sound_;
    std::vector<Entry> entries_;
    std::optional<int> selected_;
    Rect list_area_;
    float list_pitch_ = row_pitch;
    int columns_ = 1;
    /// In the last row, from 0.
    int column_ = 0;
    int rows_ = 0;
    float scroll_ = 0;
    std::optional<Grip> grip_;
};

}  // namespace upright::ui
