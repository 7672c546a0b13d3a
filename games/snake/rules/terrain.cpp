#include "snake/rules/terrain.hpp"

namespace upright::snake {

Terrain::Terrain(const Level& level, const Tuning& tuning)
    : board_(level.board),
      harmless_spikes_(level.has(Modifier::peaceful)),
      spike_beats_(tuning.world.spike_beats),
      spikes_up_beats_(tuning.world.spikes_up_beats),
      flood_after_(tuning.battle.flood_after),
      flood_every_(tuning.battle.flood_every) {}

bool Terrain::passable(Cell cell, Direction way, int beat) const {
    const Square square = board_.at(cell);
    if (square.tile == Tile::arrow) return square.way() != opposite(way);
    if (square.tile == Tile::spikes) return harmless_spikes_ || beats_until_spikes(square, beat) > 0;
    return !square.solid();
}

int Terrain::beats_until_spikes(Square spikes, int beat) const {
    // The second group is half a cycle ahead of the first.
    const int into_cycle = (beat + spikes.variant * spike_beats_ / 2) % spike_beats_;
    return std::max(spike_beats_ - spikes_up_beats_ - into_cycle, 0);
}

int Terrain::flood_beat(Cell cell) const {
    const Cell far = board_.mirrored(cell);
    const int ring = std::min({cell.x, cell.y, far.x, far.y});
    return flood_after_ + ring * flood_every_;
}

void Terrain::survey(Cell from) {
    reachable_ = board_.reachable_from(from);
    reachable_cells_ = std::ranges::count(reachable_, true);
}

void Terrain::add_portals(std::uint8_t pair, Cell cell) {
    board_.portals[pair] = {cell, board_.mirrored(cell)};
    for (const Cell end : board_.portals[pair]) board_.squares[end] = {Tile::portal, pair};
}

void Terrain::open_locks(std::uint8_t shape) {
    for (const Cell cell : Cells(board_.size)) {
        Square& square = board_.squares[cell];
        if (square.tile == Tile::lock && square.variant == shape) square = {Tile::path};
    }
}

bool Terrain::flood(int beat) {
    if (beat < flood_after_ || (beat - flood_after_) % flood_every_ != 0) return false;
    for (const Cell cell : Cells(board_.size)) {
        if (flood_beat(cell) == beat) board_.squares[cell] = {Tile::water};
    }
    return true;
}

}  // namespace upright::snake
