// A level: the board, what lies on it at the start, and the rules in force. The campaign's levels and the battle's
// arenas are text files, which docs/snake.md describes. Free play and the daily challenge make theirs.
#pragma once

#include <string>
#include <upright/data/file.hpp>
#include <upright/math/random.hpp>
#include <vector>

#include "snake/rules/board.hpp"
#include "snake/rules/item.hpp"
#include "snake/rules/modifiers.hpp"
#include "snake/rules/tuning.hpp"

namespace upright::snake {

enum class Theme : std::uint8_t { meadow, shore, temple, glacier, forest, volcano };
inline constexpr std::array<std::string_view, 6> theme_names{"meadow",  "shore",  "temple",
                                                             "glacier", "forest", "volcano"};

/// A snake's cells, head first.
using Start = std::vector<Cell>;

struct Level {
    std::string name;
    std::string hint;
    Theme theme = Theme::meadow;
    Modifiers modifiers;
    /// In cells a second.
    float speed = 7;
    /// The eggs to eat. With 0, play goes on until the board is full.
    int goal = 0;
    /// Eggs are laid at random while fewer than this lie on the board.
    int eggs = 1;
    /// The cells that a snake grows for each egg.
    int growth = 1;
    /// The seconds for three stars, or 0.
    int par = 0;
    Board board;
    CellMap<Item> items;
    /// The player's, then the rivals'.
    std::vector<Start> starts;
    /// If the level cannot be won, this is a message that names the place. A battle has no need to win it.
    std::string unwinnable;
    /// The same for a level that bad luck in the laying of eggs can make impossible.
    std::string caution;

    [[nodiscard]] bool has(Modifier modifier) const { return modifiers.has(modifier); }
};

/// Throws Error, naming the line and column.
[[nodiscard]] Level read_level(File file);
/// An empty board with one snake.
[[nodiscard]] Level open_level(Size size, Modifiers modifiers);
/// A board with random modifiers and obstacles.
[[nodiscard]] Level daily_level(const DailyTuning& daily, Random& random);

}  // namespace upright::snake
