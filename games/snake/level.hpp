// A level: the board, what lies on it at the start, and the rules in force. The campaign's levels and the battle's
// arenas are text files, which docs/snake.md describes. Free play and the daily challenge make theirs.
#pragma once

#include <cstdint>
#include <string>
#include <upright/data/file.hpp>
#include <upright/math/direction.hpp>
#include <upright/math/random.hpp>
#include <vector>

#include "fixed.hpp"

namespace upright::snake {

struct Tuning;

inline constexpr int max_snakes = 4;
inline constexpr int max_eggs = 5;
inline constexpr int portal_pairs = 4;
inline constexpr int lock_shapes = 3;
/// In cells a second.
inline constexpr float least_speed = 1;
inline constexpr float most_speed = 20;

enum class Theme : std::uint8_t { meadow, shore, temple, glacier, forest, volcano };
inline constexpr std::array<std::string_view, 6> theme_names{"meadow",  "shore",  "temple",
                                                             "glacier", "forest", "volcano"};

enum class Modifier : std::uint8_t {
    wrap,
    walls,
    portals,
    poison,
    runners,
    keys,
    swap,
    twin,
    hedgehogs,
    night,
    rush,
    peaceful
};

struct ModifierWords {
    std::string_view id;
    std::string_view label;
    std::string_view help;
};

inline constexpr std::array<ModifierWords, 12> modifier_words{{
    {"wrap", "Wrap around", "Leave by one edge and come back by the other."},
    {"walls", "Growing walls", "A rock rises for every second egg."},
    {"portals", "Portals", "Go into one and come out of its partner."},
    {"poison", "Poison", "Toadstools shrink you and reverse your controls."},
    {"runners", "Running eggs", "The eggs have legs."},
    {"keys", "Keys and locks", "Every egg is locked up until you fetch a key."},
    {"swap", "Head and tail", "Each egg swaps your head and your tail."},
    {"twin", "Twin", "A second snake mirrors every move."},
    {"hedgehogs", "Hedgehogs", "Prickly neighbours pace the board."},
    {"night", "Night", "You see only what is near."},
    {"rush", "Rush", "Every egg makes you faster."},
    {"peaceful", "Peaceful", "Nothing can hurt you."},
}};

class Modifiers {
public:
    void add(Modifier modifier) { bits_ |= 1 << static_cast<int>(modifier); }
    [[nodiscard]] bool has(Modifier modifier) const { return (bits_ >> static_cast<int>(modifier) & 1) != 0; }
    [[nodiscard]] FixedList<Modifier, modifier_words.size()> list() const;

private:
    int bits_ = 0;
};

enum class Tile : std::uint8_t { floor, path, ice, arrow, spikes, burrow, portal, wall, rock, water, lock };

struct Square {
    Tile tile = Tile::floor;
    /// An arrow's direction, a portal's pair, a lock's shape, or which of two shifts spikes belong to.
    std::uint8_t kind = 0;

    [[nodiscard]] bool solid() const { return tile >= Tile::portal; }
    [[nodiscard]] Direction way() const { return static_cast<Direction>(kind); }
};

struct Board {
    Size size;
    bool wraps = false;
    CellMap<Square> squares;
    std::array<std::array<Cell, 2>, portal_pairs> portals{};

    /// A wall for any cell off the board.
    [[nodiscard]] Square at(Cell cell) const { return size.contains(cell) ? squares[cell] : Square{Tile::wall}; }
    /// Where one step leads, round the edge and through a portal.
    [[nodiscard]] Cell next(Cell from, Direction way) const {
        const Cell to = beside(from, way);
        if (at(to).tile != Tile::portal) return to;
        const auto& pair = portals[squares[to].kind];
        return beside(pair[0] == to ? pair[1] : pair[0], way);
    }
    [[nodiscard]] Cell beside(Cell from, Direction way) const {
        const Cell to = from + offset(way);
        return wraps && !size.contains(to) ? Cell{wrap(to.x, size.w), wrap(to.y, size.h)} : to;
    }
    /// The cell that half a turn of the board puts here.
    [[nodiscard]] Cell across(Cell cell) const { return {size.w - 1 - cell.x, size.h - 1 - cell.y}; }
    /// How many steps from this cell meet nothing solid.
    [[nodiscard]] int ways_out(Cell cell) const;
    [[nodiscard]] CellMap<bool> reachable_from(Cell start) const;
};

enum class Thing : std::uint8_t { none, egg, locked_egg, gold, toadstool, key, hedgehog };

/// The shape of the keys that open locked eggs, after those that open locks.
inline constexpr std::uint8_t egg_key = lock_shapes;

struct Item {
    Thing thing = Thing::none;
    std::uint8_t shape = 0;
    Direction way = Direction::right;
    /// The beats on which it appeared and last moved. -1 for one that was always there, or never moved.
    int born = -1;
    int moved = -1;
};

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
    /// Cells for each egg.
    int growth = 1;
    /// The seconds for three stars, or 0.
    int par = 0;
    Board board;
    CellMap<Item> items;
    /// The player's, then the rivals'.
    std::vector<Start> starts;

    [[nodiscard]] bool has(Modifier modifier) const { return modifiers.has(modifier); }
};

/// Throws Error, naming the line and column.
[[nodiscard]] Level read_level(File file);
/// An empty board with one snake.
[[nodiscard]] Level open_level(Size size, Modifiers modifiers);
[[nodiscard]] Level daily_level(const Tuning& tuning, Random& random);

}  // namespace upright::snake
