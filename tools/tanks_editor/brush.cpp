#include "tanks_editor/brush.hpp"

namespace upright::tanks {
namespace {

/// In pixels. A stroke is stamped this often along its way, so that a quick one leaves no gaps.
constexpr int stroke_step = cell_side / 2;

/// In cells.
Rect square(Cell corner, int side) { return {corner.x, corner.y, side, side}; }

}  // namespace

void Brush::choose_next() { tile_ = static_cast<Tile>((static_cast<int>(tile_) + 1) % tile_names.size()); }

Cell Brush::cell_under(Vec2 point) const {
    return cell_of((keep_inside(point, board) - board.corner()) / (cell_side * side())) * side();
}

bool Brush::starts_stroke(const Pointer& pointer) {
    return (pointer.left.pressed || pointer.right.pressed) && contains(board, pointer.position);
}

void Brush::paint(const Pointer& pointer, const StageFile& file, Stage& stage) {
    if (starts_stroke(pointer)) stroke_ = pointer.position;
    if (!pointer.left.held && !pointer.right.held) end_stroke();
    if (!stroke_) return;
    const Tile tile = pointer.right.held ? Tile::ground : tile_;
    stamp(cell_under(*stroke_), tile, file, stage);
    while (*stroke_ != pointer.position) {
        stroke_ = approach(*stroke_, pointer.position, stroke_step);
        stamp(cell_under(*stroke_), tile, file, stage);
    }
    if (tile >= Tile::base) end_stroke();
}

/// `cell` is the brush's top-left. A mark goes if any of its cells is painted over.
void Brush::stamp(Cell cell, Tile tile, const StageFile& file, Stage& stage) const {
    const bool mark = tile >= Tile::base;
    const int side = side_for(tile);
    cell = {std::min(cell.x, field_cells.w - side), std::min(cell.y, field_cells.h - side)};
    if (mark && !(file.covers(cell) && file.covers(cell + Cell{1, 1}))) return;
    for (const Cell other : Cells(field_cells)) {
        if (!file.covers(other)) continue;
        Tile& old = stage.tiles[other];
        const bool covered = overlaps(square(other, old >= Tile::base ? mark_side : 1), square(cell, side));
        if (covered || (tile == Tile::base && old == Tile::base)) old = Tile::ground;
    }
    for (const Cell part : Cells(mark ? Size{1, 1} : Size{side, side})) {
        if (file.covers(cell + part)) stage.tiles[cell + part] = tile;
    }
}

}  // namespace upright::tanks
