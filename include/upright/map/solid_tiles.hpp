// Turns a tile map into a shape for collision.
#pragma once

#include <optional>
#include <upright/collide/tile_grid.hpp>
#include <upright/map/tile_map.hpp>

namespace upright {

/// A map's walls as one shape: the tiles that are marked solid, or else every tile of the layer named.
[[nodiscard]] inline TileGrid solid_tiles(const TileMap& map, std::string_view layer = {}) {
    return {layer.empty() ? map.solid() : map.solid(layer), Vec2(map.tile_size()),
            [](int solid) { return solid != 0; }};
}

/// The tiles of a layer, each with the shape that `shape_of` gives it. It is asked once about each kind of tile there.
template <class Choice>
[[nodiscard]] TileGrid solid_tiles(const TileMap& map, std::string_view layer, Choice shape_of) {
    const Grid<std::uint8_t> used = map.solid(layer);
    const Grid<TileIndex>& cells = map.layer(layer).cells;
    std::vector<std::optional<TileShape>> shapes(map.tiles().size());
    TileGrid grid(map.size(), Vec2(map.tile_size()));
    for (const Cell cell : Cells(map.size())) {
        if (used[cell] == 0) continue;
        std::optional<TileShape>& shape = shapes[cells[cell]];
        if (!shape) shape = shape_of(map.tiles()[cells[cell]]);
        grid.set(cell, *shape);
    }
    return grid;
}

}  // namespace upright
