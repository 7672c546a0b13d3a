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

/// Calls `visit` with a very thin diamond over each line along which two parts touch. `step` leads to b's tile.
bool any_seam_between(const TilePart& a, const TilePart& b, Point step, const Extent& area, PieceVisitor visit) {
    for (int i = 0; i < a.count; ++i) {
        const Point start = a.corners[i];
        const Point edge = Point(a.corners[(i + 1) % a.count]) - start;
        for (int j = 0; j < b.count; ++j) {
            const Point last = step + b.corners[j];
            const Point first = step + b.corners[(j + 1) % b.count];
            if (cross(edge, first - start) != 0 || cross(edge, last - start) != 0) continue;
            const Point from = dot(first - start, edge) > 0 ? first : start;
            const Point to = dot(last - start, edge) < dot(edge, edge) ? last : start + edge;
            if (dot(to - from, edge) <= 0) continue;
            const Point tail = placed(from, area);
            const Point tip = placed(to, area);
            const Point middle = (tail + tip) * 0.5;
            const Point aside = Point{tip.y - tail.y, tail.x - tip.x} * 0x1p-30;
            if (visit({.corners = {tail, middle + aside, tip, middle - aside}, .count = 4, .seam = true})) return true;
        }
    }
    return false;
}

/// The seams between a shaped tile and the one that is `step` away, which may be itself.
bool any_seam(const Lattice& lattice, Cell tile, Cell step, PieceVisitor visit) {
    static constexpr TilePart square{{Vec2{0, 0}, {1, 0}, {1, 1}, {0, 1}}, 4};
    std::span<const TilePart> others;
    if (lattice.cells.solid(tile + step)) others = {&square, 1};
    if (lattice.shapes->shaped().solid(tile + step)) others = lattice.shapes->shape(tile + step).parts();
    for (const TilePart& part : lattice.shapes->shape(tile).parts()) {
        for (const TilePart& other : others) {
            if (part.one_way || other.one_way || (step == Cell{} && &part <= &other)) continue;
            if (any_seam_between(part, other, Vec2(step), area_of(lattice, tile), visit)) return true;
        }
    }
    return false;
}

}  // namespace

bool Lattice::shape_contains(Cell cell, Vec2 point) const {
    const auto holds = [&](const Convex& piece) { return overlap(piece, Convex{{point}, 1}); };
    return shapes->shaped().solid(cell) && any_part(*this, cell, false, holds);
}

bool Lattice::any_shaped_piece(Run range, int row, const Probe& probe, PieceVisitor visit) const {
    static constexpr std::array<Cell, 5> steps{{{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    return any_shaped_tile(shapes->shaped(), range, row, [&](Cell tile) {
        const auto has_seam = [&](Cell step) { return any_seam(*this, tile, step, visit); };
        return any_part(*this, tile, false, visit) ||
               (probe.seams && std::any_of(steps.begin(), steps.end(), has_seam));
    });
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
    return any_part(lattice, tile, false, overlaps_shape) || any_part(lattice, tile, true, overlaps_shape) ||
           (shape.as<Segment>() && any_seam(lattice, tile, {}, overlaps_shape));
}

}  // namespace upright::detail
