// The board during play: rocks rise on it, locks open, spikes come and go, and in a battle it floods.
#pragma once

#include "snake/rules/level.hpp"

namespace upright::snake {

class Terrain {
public:
    Terrain(const Level& level, const Tuning& tuning);

    [[nodiscard]] const Board& board() const { return board_; }
    /// Whether a head may go onto this cell once so many beats have passed, bodies and items aside.
    [[nodiscard]] bool passable(Cell cell, Direction way, int beat) const;
    /// This is 0 while they are up.
    [[nodiscard]] int beats_until_spikes(Square spikes, int beat) const;
    /// The beat on which a battle floods this cell.
    [[nodiscard]] int flood_beat(Cell cell) const;
    /// Whether the last survey got to this cell.
    [[nodiscard]] bool reachable(Cell cell) const { return reachable_[cell]; }
    [[nodiscard]] int reachable_cells() const { return reachable_cells_; }

    /// Finds the cells that can be reached from this one. Call it after adding portals or rocks, or opening locks.
    void survey(Cell from);
    /// Puts one portal here, and its partner on the mirrored cell.
    void add_portals(std::uint8_t pair, Cell cell);
    void add_rock(Cell cell) { board_.squares[cell] = {Tile::rock}; }
    void open_locks(std::uint8_t shape);
    /// Floods the ring of cells that is due on this beat. Returns whether the water rises on this beat.
    bool flood(int beat);

private:
    Board board_;
    CellMap<bool> reachable_;
    int reachable_cells_ = 0;
    bool harmless_spikes_;
    int spike_beats_;
    int spikes_up_beats_;
    int flood_after_;
    int flood_every_;
};

}  // namespace upright::snake
