// Whether a mask or a tile grid overlaps another shape.
#pragma once

#include <upright/collide/shape.hpp>

namespace upright::detail {

using OverlapTest = bool(ShapeView, ShapeView);

/// At least one of the two is a mask or a tile grid.
[[nodiscard]] bool cells_overlap(ShapeView a, ShapeView b);
/// The same test for two masks, in the best instruction set at hand.
[[nodiscard]] OverlapTest* best_mask_test();

}  // namespace upright::detail
