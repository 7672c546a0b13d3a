// Makes the tiles of a TileMap, each with its pictures, properties and collision shapes.
#pragma once

#include <tuple>

#include "import/tiled/context.hpp"
#include "import/tiled/pictures.hpp"
#include "import/tiled/tile_pose.hpp"

namespace upright::tiled {

class Tiles {
public:
    /// A tileset may draw its tiles at the size of the grid, but only in a cell.
    enum class Use : std::uint8_t { cell, object };

    struct Found {
        TileIndex index = 0;
        /// Why the tile has no picture, if it should have one. A tileset that has shrunk leaves such tiles in a map.
        std::string fault;
    };

    Tiles(Size grid, bool are_hexagons, Context& context)
        : grid_(grid), are_hexagons_(are_hexagons), context_(context), pictures_(context.budget) {}

    /// A tile is added to the map's tiles at its first use. `user` is the element that a message names.
    const Found& find(const Tile& tile, Use use, Element user);
    /// Adds an image layer's picture as a tile.
    TileIndex add_image(Element image);

    [[nodiscard]] std::vector<MapTile>& all() { return tiles_; }
    [[nodiscard]] const Pictures& pictures() const { return pictures_; }

private:
    Found make_tile(const Tileset& tileset, int id, TilePose::Options options, Element user);
    void add_frames(MapTile& tile, const Tileset& tileset, const TilePose::Options& options, Element user);
    void add_shapes(MapTile& tile, const Tileset& tileset, Size picture, const TilePose& pose);
    TileIndex add(MapTile tile, Element user);

    Size grid_;
    bool are_hexagons_;
    Context& context_;
    Pictures pictures_;
    /// By tileset, id, flips, and whether it is fitted to the grid.
    std::map<std::tuple<const Tileset*, int, Gid, bool>, Found> found_;
    std::vector<MapTile> tiles_{MapTile{}};
};

}  // namespace upright::tiled
