// The tilesets and templates that a map uses, and which tile each of its numbers means.
#pragma once

#include <map>

#include "data/tiled/tile_data.hpp"

namespace upright::tiled {

struct Tileset {
    Element element;
    /// The tiles that have an element of their own, by their ids.
    std::map<int, Element> described;
    /// Whether a cell shows its tiles at the size of the map's grid.
    bool fits_grid = false;

    /// It is missing for a tile that has nothing but its picture.
    [[nodiscard]] Element description(int id) const;
    /// Which point of a tile object its position means, from (0, 0) at its top left to (1, 1).
    [[nodiscard]] Vec2 anchor(bool isometric) const;
};

/// The tilesets of a map or a template, by the number of their first tile.
using TilesetList = std::map<Gid, const Tileset*>;

/// What a global id means.
struct Tile {
    /// It is 0 for no tile.
    Gid number = 0;
    /// It is null for no tile, and for a number that comes before every tileset.
    const Tileset* tileset = nullptr;
    /// Within its tileset.
    int id = 0;
    Gid flips = 0;

    /// Its class.
    [[nodiscard]] std::string_view type() const { return tileset ? tileset->description(id).type() : ""; }
};

[[nodiscard]] Tile find_tile(const TilesetList& tilesets, Gid gid);

/// Reads each tileset once, however many templates name it.
class Library {
public:
    /// Gives the root of the file that an attribute of `user` names, and keeps that file for as long as the library
    /// lives. `kind` is "tileset" or "template".
    using Opener = std::function<Element(Element user, const char* attribute, const char* kind)>;

    explicit Library(Opener open) : open_(std::move(open)) {}

    /// The owner is a map or a template.
    TilesetList tilesets_of(Element owner);
    /// It is missing if the object has none.
    Element template_of(Element object);

    /// All that were read, by their elements.
    [[nodiscard]] const std::map<Element, Tileset>& tilesets() const { return tilesets_; }

private:
    Opener open_;
    std::map<Element, Tileset> tilesets_;
};

}  // namespace upright::tiled
