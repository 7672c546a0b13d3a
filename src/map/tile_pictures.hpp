// Finds the pictures of a layer's tiles, for drawing them on a canvas or into an image.
#pragma once

#include "map/tile_placing.hpp"

namespace upright {

/// The frame that shows at that tick. It is null for a tile without a picture.
inline const Sprite* picture(const MapTile& tile, int tick) {
    if (tile.frames.empty()) return nullptr;
    std::int64_t cycle = 0;
    for (const MapTile::Frame& frame : tile.frames) cycle += frame.milliseconds;
    std::int64_t time = cycle > 0 ? std::int64_t{tick} * 1000 / 60 % cycle : 0;
    for (const MapTile::Frame& frame : tile.frames) {
        time -= frame.milliseconds;
        if (time < 0) return &frame.sprite;
    }
    return &tile.frames.front().sprite;
}

/// Calls `visit(sprite, top_left)`, in drawing order, for the tiles that may touch `area`. `reach` holds any of their
/// pictures, measured from its foot.
template <class Visit>
void each_tile(const TileMap& map, const MapLayer& layer, Rect area, Rect reach, int tick, Visit visit) {
    const Rect feet{area.corner() - reach.corner() - reach.size(), area.size() + reach.size()};
    map.grid().each_foot_in(feet, map.parts().right_to_left, map.parts().bottom_to_top, [&](Cell cell) {
        const MapTile& tile = map.tiles()[layer.cells[cell]];
        if (const Sprite* sprite = picture(tile, tick)) {
            visit(*sprite, map.grid().foot_of(cell) + corner_from_foot(tile, sprite->size()));
        }
    });
}

}  // namespace upright
