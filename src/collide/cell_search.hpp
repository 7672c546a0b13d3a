// The parts of the search for a way out that work on the bits of masks and tile grids.
#pragma once

#include "collide/lattice.hpp"

namespace upright::detail {

/// Empty unless it is a mask or a tile grid.
[[nodiscard]] std::optional<Lattice> lattice_of(ShapeView shape);

/// The shortest move that parts two lattices by `margin`. It is empty unless they have whole cells of one size, and
/// when the effort runs out.
[[nodiscard]] std::optional<Point> shortest_cell_move(const Lattice& fixed, const Lattice& mover, double margin,
                                                      Effort& effort);

/// A piece that is a run of whole cells, grown by up to `spread` on each side as far as the cells are solid. Any other
/// piece stays as it is.
[[nodiscard]] Convex grown_block(const Lattice& lattice, const Convex& piece, double spread, Effort& effort);

}  // namespace upright::detail
