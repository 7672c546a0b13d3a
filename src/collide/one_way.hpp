// One-way platforms, as sweeps and `move_and_slide` meet them. A platform stops only a mover that comes down on a
// surface no steeper than 45 degrees, and never one that is already passing through it.
#pragma once

#include "collide/pieces.hpp"

namespace upright::detail {

/// Calls `visit` with the one-way pieces of a solid that the probe reaches: all of them if it is `all_one_way`, and
/// otherwise those of a grid's one-way tiles. Pieces with the same `group` make up one platform.
bool any_platform(ShapeView solid, bool all_one_way, const Probe& probe,
                  FunctionRef<bool(const Convex&, int group)> visit);

/// The first landing on a one-way piece of `fixed`, if it is before `first`.
void find_landing(ShapeView fixed, bool all_one_way, ShapeView mover, Point motion, Impact& first);

/// The same for the one-way tiles of either shape.
void find_tile_landing(ShapeView fixed, ShapeView mover, Point motion, Impact& first);

}  // namespace upright::detail
