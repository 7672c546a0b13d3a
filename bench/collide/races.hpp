// The parts of the collision benchmark.
#pragma once

#include "report.hpp"

namespace upright::bench {

/// Every question about every two convex shapes.
void race_pairs(Report& report);
void race_masks(Report& report);
void race_queries(Report& report);
/// Many moving bodies: a whole frame, from new places to the list of pairs.
void race_frames(Report& report);

// These have no peers.

/// Concave polygons, masks and tile grids.
void time_concave(Report& report);
/// Sliding and walking through a level.
void time_moves(Report& report);

}  // namespace upright::bench
