// An object of a map, with its template and its tile worked in.
#pragma once

#include <upright/math/angle.hpp>
#include <upright/math/rect.hpp>

#include "data/tiled/tilesets.hpp"

namespace upright::tiled {

struct Object {
    Element own;
    /// The template's object, which supplies whatever `own` leaves out. It is missing if there is no template.
    Element templated;
    /// Its class, or else that of its template or its tile.
    std::string_view type;
    bool visible = true;
    Tile tile;
    /// Tiled turns an object about this point. It includes the offset of the layer.
    Vec2 position;
    Angle rotation;

    /// Whichever of `own` and `templated` gives that attribute.
    [[nodiscard]] Element with(const char* attribute) const { return own.has(attribute) ? own : templated; }
    /// Its rectangle, to be turned about its centre. If it states no size, it has that of its tile.
    [[nodiscard]] Rect bounds(Vec2 tile_size, bool isometric = false) const;
};

/// `tilesets` are those of the map, and `offset` is that of the layer.
[[nodiscard]] Object read_object(Element element, Vec2 offset, const TilesetList& tilesets, Library& library);

}  // namespace upright::tiled
