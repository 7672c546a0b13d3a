// The files around a map, and the tiles that it takes from them. Each file is read once, and only if it is needed.
#pragma once

#include <tuple>

#include "import/tiled/document.hpp"

namespace upright::tiled {

struct Tileset {
    Element element;
    std::map<int, Element> described;  ///< the tiles that have an element of their own
};

/// The tilesets of a map or a template, by the number of their first tile.
using TilesetList = std::map<std::uint32_t, const Tileset*>;

class Library {
public:
    explicit Library(Size grid) : grid_(grid) {}

    /// The root of the file that an attribute of `user` names.
    Element open(Element user, const char* attribute, const char* kind);
    TilesetList tilesets_of(Element owner);

    /// The tile with that number, added to the map's tiles at its first use.
    TileIndex tile(const TilesetList& tilesets, std::uint32_t gid, Element user);
    /// An image layer's picture, as a tile.
    TileIndex picture(Element image);
    /// Which point of a tile object its position means, from (0, 0) at its top left to (1, 1).
    [[nodiscard]] Vec2 anchor(TileIndex tile) const { return anchors_[tile]; }
    [[nodiscard]] std::vector<MapTile>& tiles() { return tiles_; }
    /// The files that it has read, and the images of tiles that the map does not use.
    [[nodiscard]] std::vector<std::filesystem::path> sources() const;

    /// Counts memory against the limit for a map, since one template or picture may be used many times over.
    void charge(Element user, std::size_t bytes);
    void charge(Element user, const Properties& properties);

private:
    const Image& load(Element image);
    std::optional<Image> cut(const Tileset& tileset, int id, Element user);
    MapTile make_tile(const Tileset& tileset, int id, std::uint32_t flips, Element user);
    TileIndex add(MapTile tile, Vec2 anchor, Element user);

    Size grid_;
    std::size_t bytes_used_ = 0;
    std::map<std::pair<std::filesystem::path, std::string_view>, Document> documents_;
    std::map<Element, Tileset> tilesets_;
    std::map<Element, Image> images_;
    std::map<std::tuple<const Tileset*, int, std::uint32_t>, TileIndex> indices_;
    std::vector<MapTile> tiles_{MapTile{}};
    std::vector<Vec2> anchors_{Vec2{}};
};

}  // namespace upright::tiled
