#include "data/tiled/object.hpp"

#include <cmath>

namespace upright::tiled {

Rect Object::bounds(Vec2 tile_size, bool isometric) const {
    Vec2 size{std::abs(with("width").number("width")), std::abs(with("height").number("height"))};
    if (size == Vec2{}) size = tile_size;
    const Vec2 anchor = tile.tileset ? tile.tileset->anchor(isometric) : Vec2{};
    const Vec2 to_corner{-size.x * anchor.x, -size.y * anchor.y};
    const Vec2 to_center = to_corner + size / 2;
    return {position + to_corner + (rotated(to_center, rotation) - to_center), size};
}

Object read_object(Element element, Vec2 offset, const TilesetList& tilesets, Library& library) {
    const Element file = library.template_of(element);
    Object object{.own = element, .templated = file.child("object")};
    object.rotation = degrees(object.with("rotation").number("rotation"));
    object.visible = object.with("visible").flag("visible", true);
    object.position = element.point("x", "y") + offset;

    // A template numbers its tile by a list of tilesets of its own.
    if (element.has("gid")) {
        object.tile = find_tile(tilesets, gid_of(element));
    } else if (object.templated.has("gid")) {
        object.tile = find_tile(library.tilesets_of(file), gid_of(object.templated));
    }

    object.type = element.type();
    if (object.type.empty()) object.type = object.templated.type();
    if (object.type.empty()) object.type = object.tile.type();
    return object;
}

}  // namespace upright::tiled
