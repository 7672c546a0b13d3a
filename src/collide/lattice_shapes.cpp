// The pieces of the tiles that are neither clear nor whole.
#include "collide/lattice.hpp"

namespace upright::detail {
namespace {

using PieceVisitor = FunctionRef<bool(const Convex&)>;

Extent area_of(const Lattice& lattice, Cell tile) { return lattice.extent({tile.x, tile.x + 1}, {tile.y, tile.y + 1}); }

/// A point on a tile's side comes out the same for both tiles that share the side.
Point placed(Point point, const Extent& area) {
    return {area.least.x + (area.most.x - area.least.x) * point.x,
            area.least.y + (area.most.y - area.least.y) * point.y};
}

/// Calls `visit` with the solid parts of a shaped tile, or with the one-way ones.
template <class Visit>
bool any_part(const Lattice& lattice, Cell tile, bool one_way, const Visit& visit) {
    const Extent area = area_of(lattice, tile);
    if (!(area.least.x < area.most.x && area.least.y < area.most.y)) return false;
    for (const TilePart& part : lattice.shapes->shape(tile).parts()) {
        if (part.one_way != one_way) continue;
        Convex piece{.count = part.count};
        for (int i = 0; i < part.count; ++i) piece.corners[i] = placed(part.corners[i], area);
        if (visit(piece)) return true;
    }
    return false;
}

template <class Visit>
bool any_shaped_tile(const Mask& shaped, Run range, int row, const Visit& visit) {
    for (Run run = solid_run(shaped, range, row, row); run.first < run.end;
         run = solid_run(shaped, {run.end, range.end}, row, row)) {
        for (int x = run.first; x < run.end; ++x) {
            if (visit(Cell{x, row})) return true;
        }
    }
    return false;
}

}  // namespace

bool Lattice::shape_contains(Cell cell, Vec2 point) const {
    const auto holds = [&](const Convex& piece) { return overlap(piece, Convex{{point}, 1}); };
    return shapes->shaped().solid(cell) && any_part(*this, cell, false, holds);
}

bool Lattice::any_shaped_piece(Run range, int row, PieceVisitor visit) const {
    return any_shaped_tile(shapes->shaped(), range, row,
                           [&](Cell tile) { return any_part(*this, tile, false, visit); });
}

bool Lattice::any_platform(const Probe& probe, FunctionRef<bool(const Convex&, Cell)> visit) const {
    if (!shapes || !shapes->may_have_platforms()) return false;
    const auto in_tile = [&](Cell tile) {
        return any_part(*this, tile, true, [&](const Convex& piece) { return visit(piece, tile); });
    };
    const Run down = rows_near(probe);
    for (int row = down.first; row < down.end; ++row) {
        if (any_shaped_tile(shapes->shaped(), columns_near(probe, row), row, in_tile)) return true;
    }
    return false;
}

bool overlaps_tile(const Lattice& lattice, Cell tile, ShapeView shape) {
    const auto overlaps_shape = [&](const Convex& piece) {
        return any_piece(shape, {piece.extent()}, [&](const Convex& other) { return overlap(piece, other); });
    };
    return any_part(lattice, tile, false, overlaps_shape) || any_part(lattice, tile, true, overlaps_shape);
}

}  // namespace upright::detail
