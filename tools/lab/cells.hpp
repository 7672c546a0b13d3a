// The `rows` of a mask or tile grid in a scene's file, with a letter for each cell.
#pragma once

#include <upright/collide.hpp>
#include <upright/data.hpp>

namespace upright::lab {

[[nodiscard]] Mask read_mask(const Json& json);
[[nodiscard]] TileGrid read_tiles(const Json& json, Vec2 tile_size);
void write_rows(JsonWriter& out, const Mask& mask);
/// A shape that has no letter is written as a whole tile.
void write_rows(JsonWriter& out, const TileGrid& grid);

/// Whether any tile is neither clear nor whole.
[[nodiscard]] bool has_shaped_tiles(const TileGrid& grid);

}  // namespace upright::lab
