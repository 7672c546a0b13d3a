// Makes the tiles of a TileMap, each with its pictures. An image is read only if the map uses a tile of it.
#pragma once

#include <filesystem>
#include <tuple>

#include "data/tiled/tilesets.hpp"
#include "import/tiled/budget.hpp"

namespace upright::tiled {

class Pictures {
public:
    Pictures(Size grid, Budget& budget) : grid_(grid), budget_(budget) {}

    /// A tile is added to the map's tiles at its first use. `user` is the element that a message names.
    TileIndex index_of(const Tile& tile, Element user);
    /// Adds an image layer's picture as a tile.
    TileIndex add_image(Element image);

    [[nodiscard]] std::vector<MapTile>& tiles() { return tiles_; }
    /// The images that it has read, and those of the library's tiles that the map does not use.
    [[nodiscard]] std::vector<std::filesystem::path> paths(const Library& library) const;

private:
    const Image& load(Element image);
    std::optional<Image> cut(const Tileset& tileset, int id, Element user);
    MapTile make_tile(const Tileset& tileset, int id, Gid flips, Element user);
    TileIndex add(MapTile tile, Element user);

    Size grid_;
    Budget& budget_;
    std::map<Element, Image> images_;
    /// By tileset, id and flips.
    std::map<std::tuple<const Tileset*, int, Gid>, TileIndex> indices_;
    std::vector<MapTile> tiles_{MapTile{}};
};

}  // namespace upright::tiled
