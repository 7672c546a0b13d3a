// Finds the pieces of two shapes that are near each other. Both shapes are halved again and again, nearest halves
// first, and halves that are too far apart are left whole. No shape may be empty, and the two must not overlap,
// because a polygon gives only its edges.
#pragma once

#include <upright/collide/distance.hpp>

#include "collide/pieces.hpp"

namespace upright::detail {

struct NearestPair {
    Convex a;
    Convex b;
    /// From a towards b.
    Point normal;
    /// It is endless if a shape has no pieces, and rounding may leave it just below zero.
    double gap = endless;
};

[[nodiscard]] NearestPair nearest_pair(ShapeView a, ShapeView b);

/// Calls `visit` with at least the pairs that are nearer than `reach`.
void for_each_pair_within(ShapeView a, ShapeView b, double reach,
                          FunctionRef<void(const Convex&, const Convex&)> visit);

// The general answers, for any two shapes, to which the fast path leaves its doubtful cases.
[[nodiscard]] ClosestPoints closest_points_of_pieces(ShapeView a, ShapeView b);
[[nodiscard]] float distance_of_pieces(ShapeView a, ShapeView b);

}  // namespace upright::detail
