// Reads what an object of a map and a shape in a tile's collision editor have in common.
#pragma once

#include "data/tiled/object.hpp"
#include "import/tiled/classes.hpp"
#include "import/tiled/layout.hpp"

namespace upright::tiled {

/// All but the index of its tile. `source` was read without an offset, since `offset` is added on the screen. `tile`
/// is the one that it shows, or the empty one.
[[nodiscard]] MapObject read_shape(Object source, const Projection& projection, Vec2 offset, const MapTile& tile,
                                   Classes& classes);

/// Moves each of its points. It keeps its kind of shape where it stays upright, and is given points where it does not.
void move_shape(MapObject& shape, bool stays_upright, FunctionRef<Vec2(Vec2)> move);

}  // namespace upright::tiled
