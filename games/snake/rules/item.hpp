// The things that lie or walk on the board. A cell holds at most one.
#pragma once

#include <cstdint>
#include <upright/math/direction.hpp>

#include "snake/rules/limits.hpp"

namespace upright::snake {

enum class ItemKind : std::uint8_t { none, egg, locked_egg, gold, toadstool, key, hedgehog };

/// An enemy cannot be eaten and never leaves, so a full board has one cell fewer for each.
constexpr bool is_enemy(ItemKind kind) { return kind == ItemKind::hedgehog; }
/// Whether a snake crashes when it runs into this.
constexpr bool is_deadly(ItemKind kind) { return kind == ItemKind::locked_egg || is_enemy(kind); }

/// The shape of the keys that open locked eggs. It comes after the shapes that open locks.
inline constexpr std::uint8_t egg_key = lock_shapes;

struct Item {
    ItemKind kind = ItemKind::none;
    /// Only keys have a shape.
    std::uint8_t shape = 0;
    Direction way = Direction::right;
    /// The beat on which it appeared, or -1 if it was always there.
    int appeared_on = -1;
    /// The beat on which it last moved, or -1 if it never has.
    int moved_on = -1;
};

}  // namespace upright::snake
