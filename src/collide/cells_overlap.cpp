#include "collide/cells_overlap.hpp"

#include "collide/lattice.hpp"

namespace upright::detail {
namespace {

template <class Kind>
bool lattice_overlaps(const Kind& cells, ShapeView other) {
    if (is_empty(cells)) return false;
    if (const auto* point = other.as<Vec2>()) return Lattice(cells).contains(*point);
    if (const auto* rect = other.as<Rect>()) return !is_empty(*rect) && Lattice(cells).overlaps(*rect);
    return pieces_overlap(cells, other);
}

}  // namespace

bool cells_overlap(ShapeView a, ShapeView b) {
    if (a.kind() < b.kind()) std::swap(a, b);
    if (const auto* grid = a.as<TileGrid>()) return lattice_overlaps(*grid, b);
    return b.as<Mask>() ? best_mask_test()(a, b) : lattice_overlaps(*a.as<Mask>(), b);
}

}  // namespace upright::detail
