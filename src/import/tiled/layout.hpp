// A map's orientation, and where it shows what its file places.
#pragma once

#include <upright/map/map_grid.hpp>

#include "data/tiled/map.hpp"

namespace upright::tiled {

/// From the positions of objects in a file to pixels on Tiled's screen. They differ in isometric and oblique maps.
struct Projection {
    /// A position's x and y are multiplied by these, and divided by `unit`.
    Vec2 across{1, 0};
    Vec2 down{0, 1};
    Vec2 unit{1, 1};
    Vec2 origin;
    bool is_isometric = false;

    [[nodiscard]] static Projection isometric(Size tile_size, int rows);
    [[nodiscard]] static Projection of(const Map& map, const MapLayout& layout);

    [[nodiscard]] bool slants() const { return across.y != 0 || down.x != 0; }
    /// For the way from one position to another.
    [[nodiscard]] Vec2 slanted(Vec2 way) const { return across * way.x / unit.x + down * way.y / unit.y; }
    [[nodiscard]] Vec2 operator()(Vec2 position) const { return origin + slanted(position); }
};

/// Fails unless the map's cells can be arranged so.
[[nodiscard]] MapLayout read_layout(const Map& map);

/// From Tiled's screen to pixels that are counted from the map's top-left corner.
[[nodiscard]] Vec2 shift_to_corner(const Map& map, const MapLayout& layout);

}  // namespace upright::tiled
