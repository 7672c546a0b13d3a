// The items on the board, and what each does by itself: gold fades, eggs run and hedgehogs pace.
// placement.hpp chooses the cells for new ones.
#pragma once

#include <utility>

#include "snake/rules/snakes.hpp"
#include "snake/rules/terrain.hpp"

namespace upright::snake {

class Items {
public:
    explicit Items(const Level& level);

    [[nodiscard]] const Item& operator[](Cell cell) const { return items_[cell]; }
    [[nodiscard]] int count(ItemKind kind) const;
    [[nodiscard]] int count_enemies() const;
    [[nodiscard]] std::optional<Cell> oldest(ItemKind kind) const;
    /// Whether this is plain floor that the player can reach, with no item or snake on it.
    [[nodiscard]] bool vacant(Cell cell, const Terrain& terrain, const Snakes& snakes) const {
        return terrain.board().at(cell).tile == Tile::floor && terrain.reachable(cell) &&
               items_[cell].kind == ItemKind::none && snakes.segments_on(cell) == 0;
    }

    void put(Cell cell, const Item& item) { items_[cell] = item; }
    /// Empties a cell, and returns what was in it.
    Item take(Cell cell) { return std::exchange(items_[cell], {}); }
    /// Unlocks the oldest locked egg, and returns its cell.
    std::optional<Cell> unlock_egg();
    /// Lets each item do what it does on this beat.
    void advance(int beat, const Terrain& terrain, const Snakes& snakes, const WorldTuning& tuning, Random& random);

private:
    void run_egg(Cell from, int beat, const Terrain& terrain, const Snakes& snakes, Random& random);
    void walk_hedgehog(Cell from, int beat, const Board& board, const Snakes& snakes);
    void move(Cell from, Cell to, int beat);

    CellMap<Item> items_;
    Size size_;
    bool eggs_run_;
};

}  // namespace upright::snake
