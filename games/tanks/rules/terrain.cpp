#include "tanks/rules/terrain.hpp"

namespace upright::tanks {

Terrain::Terrain(const Stage& stage) {
    for (const Cell cell : Cells(field_cells)) build(cell, stage.terrain(cell));
}

bool Terrain::has(Rect box, Tile tile) const {
    const Cell first = cell_of(box.corner() / cell_side);
    for (int y = first.y; y * cell_side < box.bottom(); ++y) {
        for (int x = first.x; x * cell_side < box.right(); ++x) {
            if (at({x, y}) == tile) return true;
        }
    }
    return false;
}

void Terrain::build(Cell cell, Tile tile) {
    if (!tiles_.contains(cell)) return;
    tiles_[cell] = tile;
    for (const Cell piece : Cells({2, 2})) walls_.set(cell * 2 + piece, tile == Tile::brick || tile == Tile::steel);
}

bool Terrain::smash(Rect box, bool steel_too) {
    bool broke = false;
    walls_.for_each_overlap(box, [&](Cell piece) {
        const Cell cell{piece.x / 2, piece.y / 2};
        if (tiles_[cell] == Tile::steel && !steel_too) return;
        broke = true;
        walls_.set(piece, false);
        if (tiles_[cell] == Tile::steel || !overlaps(walls_, cell_box(cell))) build(cell, Tile::ground);
    });
    return broke;
}

}  // namespace upright::tanks
