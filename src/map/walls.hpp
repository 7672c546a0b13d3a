// Makes one TileGrid of a map's walls.
#pragma once

#include <optional>
#include <upright/map/solid_tiles.hpp>

namespace upright {

struct Walls {
    TileGrid grid;
    /// The middle of the first tile in which too many shapes meet, so that the rectangle round them stands for them.
    std::optional<Vec2> simplified;
};

/// As `solid_tiles`.
[[nodiscard]] Walls walls_of(const TileMap& map, std::string_view layer = {});

}  // namespace upright
