#include <upright/collide/overlap.hpp>

#include "collide/lattice.hpp"

namespace upright {

Cell TileGrid::tile_at(Vec2 point) const {
    if (is_empty(*this)) return {-1, -1};
    const detail::Lattice lattice(*this);
    return {lattice.columns.cell_at(point.x), lattice.rows.cell_at(point.y)};
}

void TileGrid::for_each_overlap(ShapeView shape, FunctionRef<void(Cell)> visit) const {
    if (is_empty(*this) || is_empty(shape)) return;
    const detail::Lattice lattice(*this);
    const std::optional<detail::Convex> piece = detail::as_convex(shape);
    const detail::Probe probe = piece ? probe_over(*piece) : detail::Probe{detail::extent_of(shape)};
    const detail::Run rows = lattice.rows_near(probe);
    for (int y = rows.first; y < rows.end; ++y) {
        const detail::Run columns = lattice.columns_near(probe, y);
        for (int x = columns.first; x < columns.end; ++x) {
            if (solid({x, y}) && overlaps(shape, rect_of({x, y}))) visit({x, y});
        }
    }
}

bool is_empty(const TileGrid& grid) { return is_empty(bounds(grid)); }

}  // namespace upright
