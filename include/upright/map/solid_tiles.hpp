// Turns a tile map into a shape for collision.
#pragma once

#include <upright/collide/tile_grid.hpp>
#include <upright/map/tile_map.hpp>

namespace upright {

/// A map's walls as one shape: the tiles that are marked solid, or else every tile of the layer named.
[[nodiscard]] inline TileGrid solid_tiles(const TileMap& map, std::string_view layer = {}) {
    return {layer.empty() ? map.solid() : map.solid(layer), Vec2(map.tile_size()),
            [](int solid) { return solid != 0; }};
}

}  // namespace upright
