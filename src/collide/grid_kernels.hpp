// The inner loops of the broad phase, for the best instruction set at hand. Every array has `spare_lanes` to spare.
#pragma once

#include "collide/hash_grid.hpp"

namespace upright::detail {

struct GridKernels {
    /// From a list of that kind. A circle's are a little larger than it, whatever the rounding.
    void (*bound_rects)(ShapeList rects, Bounds* bounds);
    void (*bound_circles)(ShapeList circles, Bounds* bounds);
    /// The places where two lists differ. Stops soon after `most`, and gives their number.
    int (*find_changed)(const Bounds* now, const Bounds* before, int count, int most, int* places);
    /// A box that does not fit the cells gets the slot after the last.
    void (*find_slots)(const CellHash& hash, Bodies bodies, std::uint32_t* slots);
    /// The places of the bodies whose slots have their bits set. Gives their number.
    int (*find_marked)(const CellHash& hash, const std::uint32_t* marks, Bodies bodies, int* places);
    void (*pairs_within)(const Level& level, Hits& hits);
    void (*pairs_with)(const Level& level, Bodies others, Hits& hits);
};

[[nodiscard]] const GridKernels& grid_kernels();

}  // namespace upright::detail
