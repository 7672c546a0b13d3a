#include "draft.hpp"

#include "terrain.hpp"

namespace upright::tanks {

Stage& Draft::begin_change() {
    if (undos_.size() == most_undos) undos_.erase(undos_.begin());
    if (undos_.empty() || undos_.back() != stage_) undos_.push_back(stage_);
    redos_.clear();
    return stage_;
}

void Draft::paint(Cell cell, int side, Tile tile) {
    const bool mark = tile >= Tile::base;
    if (mark) side = 2;
    cell = {std::clamp(cell.x, 0, field_cells.w - side), std::clamp(cell.y, 0, field_cells.h - side)};
    for (const Cell other : Cells(field_cells)) {
        Tile& old = stage_.tiles[other];
        const bool covered = overlaps(cell_box(other, old >= Tile::base ? 2 : 1), cell_box(cell, side));
        if (covered || (tile == Tile::base && old == Tile::base)) old = Tile::ground;
    }
    for (const Cell part : Cells(mark ? Size{1, 1} : Size{side, side})) stage_.tiles[cell + part] = tile;
}

void Draft::move(std::vector<Stage>& from, std::vector<Stage>& to) {
    while (!from.empty() && from.back() == stage_) from.pop_back();
    if (from.empty()) return;
    to.push_back(std::exchange(stage_, std::move(from.back())));
    from.pop_back();
}

}  // namespace upright::tanks
