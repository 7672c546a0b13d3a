#include <upright/collide/overlap.hpp>

#include "collide/lattice.hpp"

namespace upright {
namespace {

using detail::Lattice;

template <class Kind>
bool lattice_overlaps(const Kind& cells, ShapeView other) {
    if (is_empty(cells)) return false;
    if (const auto* point = other.as<Vec2>()) return Lattice(cells).contains(*point);
    if (const auto* rect = other.as<Rect>()) return !is_empty(*rect) && Lattice(cells).overlaps(*rect);
    return detail::pieces_overlap(cells, other);
}

}  // namespace

bool contains(ShapeView shape, Vec2 point) { return overlaps(shape, ShapeView(point)); }

bool overlaps(ShapeView a, ShapeView b) {
    if (a.kind() < b.kind()) std::swap(a, b);
    if (const auto* rect = a.as<Rect>()) {
        if (b.as<Rect>()) return overlaps(*rect, *b.as<Rect>());
        if (b.as<Vec2>()) return contains(*rect, *b.as<Vec2>());
    } else if (const auto* circle = a.as<Circle>()) {
        if (b.as<Circle>()) return overlaps(*circle, *b.as<Circle>());
        if (b.as<Rect>()) return overlaps(*circle, *b.as<Rect>());
        if (b.as<Vec2>()) return contains(*circle, *b.as<Vec2>());
    } else if (const auto* mask = a.as<Mask>()) {
        return b.as<Mask>() ? overlaps(*mask, *b.as<Mask>()) : lattice_overlaps(*mask, b);
    } else if (const auto* grid = a.as<TileGrid>()) {
        return lattice_overlaps(*grid, b);
    } else if (a.as<Polygon>() && b.as<Polygon>()) {
        return overlaps(*a.as<Polygon>(), *b.as<Polygon>());
    }
    return detail::pieces_overlap(a, b);
}

}  // namespace upright
