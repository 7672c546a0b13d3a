// Turns a tile map into a shape for collision. docs/maps.md has the whole rules.
#pragma once

#include <upright/collide/tile_grid.hpp>
#include <upright/map/tile_map.hpp>

namespace upright {

namespace detail {
[[nodiscard]] TileGrid chosen_tiles(const TileMap& map, std::string_view layer,
                                    FunctionRef<TileShape(const MapTile&)> shape_of);
}

/// A map's walls as one shape. Without a layer's name, they are the tiles and objects that have a collision shape or
/// are marked `solid`. With one, they are all that the layer holds. Each has the shapes that were drawn for it in
/// Tiled, or else fills its cell or its outline, and is a platform if it is marked `one_way`.
[[nodiscard]] TileGrid solid_tiles(const TileMap& map, std::string_view layer = {});

/// The tiles of a layer, each with the shape that `shape_of` gives it. It is asked once about each kind of tile there.
/// Throws Error unless the map is orthogonal.
template <class Choice>
[[nodiscard]] TileGrid solid_tiles(const TileMap& map, std::string_view layer, Choice shape_of) {
    return detail::chosen_tiles(map, layer, [&](const MapTile& tile) -> TileShape { return shape_of(tile); });
}

}  // namespace upright
