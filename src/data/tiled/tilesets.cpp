#include "data/tiled/tilesets.hpp"

namespace upright::tiled {

Element Tileset::description(int id) const {
    const auto found = described.find(id);
    return found == described.end() ? Element{} : found->second;
}

Vec2 Tileset::anchor(bool isometric) const {
    std::string_view alignment = element.text("objectalignment", "unspecified");
    if (alignment == "unspecified") alignment = isometric ? "bottom" : "bottomleft";
    Vec2 anchor{0.5f, 0.5f};
    if (alignment.ends_with("left")) anchor.x = 0;
    if (alignment.ends_with("right")) anchor.x = 1;
    if (alignment.starts_with("top")) anchor.y = 0;
    if (alignment.starts_with("bottom")) anchor.y = 1;
    return anchor;
}

Tile find_tile(const TilesetList& tilesets, Gid gid) {
    Tile tile{.number = gid & number_bits, .flips = gid & ~Gid{number_bits}};
    const auto later = tilesets.upper_bound(tile.number);
    if (later == tilesets.begin()) return tile;
    const auto& [first_number, tileset] = *std::prev(later);
    tile.tileset = tileset;
    tile.id = static_cast<int>(tile.number - first_number);
    return tile;
}

TilesetList Library::tilesets_of(Element owner) {
    TilesetList list;
    for (const Element entry : owner.children("tileset")) {
        const Element element = entry.has("source") ? open_(entry, "source", "tileset") : entry;
        Tileset& tileset = tilesets_[element];
        if (!tileset.element) {
            tileset.element = element;
            tileset.fits_grid = element.text("tilerendersize") == "grid";
            for (const Element tile : element.children("tile")) {
                tileset.described[tile.integer("id", 0, number_bits)] = tile;
            }
        }
        list[entry.integer("firstgid", 1, number_bits)] = &tileset;
    }
    return list;
}

Element Library::template_of(Element object) {
    return object.has("template") ? open_(object, "template", "template") : Element{};
}

}  // namespace upright::tiled
