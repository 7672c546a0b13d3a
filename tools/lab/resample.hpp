// Turning and resizing masks and tile grids, whose cells stay upright and so have to be sampled anew.
#pragma once

#include "lab/scene.hpp"

namespace upright::lab {

/// A body with a mask or a tile grid, scaled and then turned about its middle. It is always sampled from the cells that
/// it first had, so that errors never add up. Nothing, if it would get too many cells or lose all its solid ones.
[[nodiscard]] std::optional<Body> resampled(Body body, Vec2 scale, Angle turn);

}  // namespace upright::lab
