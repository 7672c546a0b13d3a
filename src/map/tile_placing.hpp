// Where a tile's picture lies. Drawing and collision share this, so that a wall is where it is seen.
#pragma once

#include <algorithm>
#include <upright/map/tile_map.hpp>

namespace upright {

[[nodiscard]] inline Vec2 times(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }

/// From the foot of a cell to the top-left corner of a picture of that size.
[[nodiscard]] inline Cell corner_from_foot(const MapTile& tile, Size picture) {
    return tile.offset - Cell{0, picture.h};
}

/// A picture that is scaled, and then turned, about its centre.
struct Placing {
    Vec2 center;
    Vec2 scale;
};

[[nodiscard]] inline Placing placing_of(const MapObject& object, const MapTile& tile, Size picture) {
    Vec2 scale{object.bounds.w / static_cast<float>(picture.w), object.bounds.h / static_cast<float>(picture.h)};
    if (tile.keeps_proportions) scale.x = scale.y = std::min(scale.x, scale.y);
    return {object.bounds.center() + rotated(times(tile.offset, scale), object.rotation), scale};
}

}  // namespace upright
