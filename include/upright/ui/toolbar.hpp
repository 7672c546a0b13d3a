// Compact buttons around a tool's work. They are the same items as in a Menu, but none is selected: each acts as soon
// as the pointer goes down on it, which leaves the keys free for the tool.
#pragma once

#include <upright/ui/item.hpp>
#include <upright/ui/pointer.hpp>
#include <vector>

namespace upright::ui {

class Toolbar {
public:
    /// Removes every item. A tool adds them anew after a change, but not from inside an item's `activate`.
    void clear() { items_.clear(); }
    /// Adds an item at its own `bounds`. Its label is in English, and is translated when it is drawn.
    void add(Item item) { items_.push_back(std::move(item)); }

    /// The item at that place, or null.
    [[nodiscard]] const Item* item_at(Vec2 position) const;
    /// Activates the item under a pointer that has just gone down. Returns whether the pointer is on an item.
    bool point(const Pointer& pointer, const PlaySound& play_sound) const;
    /// Draws the items, and lights the one under the pointer.
    void draw(Canvas& canvas, Vec2 pointer) const;

private:
    std::vector<Item> items_;
};

}  // namespace upright::ui
