#include <upright/collide/overlap.hpp>

#include "collide/lattice.hpp"

namespace upright {

void TileGrid::set(Cell tile, bool solid) {
    const bool changes = shapes_ && (shapes_->shaped().solid(tile) || tiles_.solid(tile) != solid);
    if (changes && size().contains(tile)) own_shapes().set_plain(tile, solid);
    tiles_.set(tile, solid);
}

void TileGrid::set(Cell tile, const TileShape& shape) {
    if (shape.is_clear() || shape.is_whole()) {
        set(tile, shape.is_whole());
    } else if (size().contains(tile) && shape != this->shape(tile)) {
        own_shapes().set_shape(tile, shape);
        tiles_.set(tile, true);
    }
}

TileShape TileGrid::shape(Cell tile) const {
    if (shapes_ && shapes_->shaped().solid(tile)) return shapes_->shape(tile);
    return solid(tile) ? TileShape::whole() : TileShape();
}

detail::ShapedTiles& TileGrid::own_shapes() {
    if (!shapes_) shapes_ = std::make_shared<detail::ShapedTiles>(tiles_);
    if (shapes_.use_count() > 1) shapes_ = std::make_shared<detail::ShapedTiles>(*shapes_);
    return *shapes_;
}

bool operator==(const TileGrid& a, const TileGrid& b) {
    if (a.position != b.position || a.tile_size != b.tile_size || a.tiles_ != b.tiles_) return false;
    if (a.shapes_ == b.shapes_) return true;
    if (a.shapes_ && b.shapes_) return *a.shapes_ == *b.shapes_;
    return (a.shapes_ ? a : b).shapes_->shaped().count() == 0;
}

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
            const Cell tile{x, y};
            if (!solid(tile)) continue;
            // An edit may have replaced the shapes that the lattice refers to.
            const bool shaped = shapes_ && shapes_->shaped().solid(tile);
            if (shaped ? overlaps_tile(detail::Lattice(*this), tile, shape) : overlaps(shape, rect_of(tile))) {
                visit(tile);
            }
        }
    }
}

bool is_empty(const TileGrid& grid) { return is_empty(bounds(grid)); }

}  // namespace upright
