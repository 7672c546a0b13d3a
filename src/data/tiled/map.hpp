// The structure of a Tiled map: its size, tilesets, layers and tiles. The importer adds pictures to this,
// and TiledFile adds edits.
#pragma once

#include "data/tiled/tilesets.hpp"

namespace upright::tiled {

struct Limits {
    /// In tiles, of a finite map, a layer or a chunk.
    int side = 0;
    /// In pixels.
    int tile_side = 0;
    /// Of all layers together.
    int cells = 0;
    /// Groups count as layers.
    int layers = 0;
    /// Otherwise only an orthogonal map is read.
    bool any_orientation = false;
};

/// A rectangle of a layer's tiles: all of them, or a chunk of an infinite map.
struct Patch {
    TileData data;
    /// Counted from the map's top-left cell. A patch may reach outside the map.
    Cell corner;
    Grid<Gid> gids;
};

struct Layer {
    enum class Kind : std::uint8_t { tiles, objects, image, group };

    Element element;
    Kind kind = Kind::tiles;
    /// The index among the map's layers of the group that holds it.
    std::optional<std::size_t> group;
    // These two have those of its groups worked in.
    bool visible = true;
    Vec2 offset;
    std::vector<Patch> patches;

    /// In the file's order. `read_object` reads each.
    [[nodiscard]] std::vector<Element> objects() const { return element.children("object"); }
};

struct Map {
    Element element;
    /// In tiles. An infinite map has the size of its painted part, which no limit has been applied to.
    Size size;
    Size tile_size;
    /// What Tiled calls the top-left cell of that part.
    Cell origin;
    bool infinite = false;
    TilesetList tilesets;
    /// From back to front. A group comes before the layers that it holds.
    std::vector<Layer> layers;

    /// The origin in pixels. The file's positions are counted from Tiled's (0, 0), and not from here.
    [[nodiscard]] Vec2 corner() const;
};

/// Throws Error, naming the place, for a map that is faulty or beyond the limits.
[[nodiscard]] Map read_map(Element map, const Limits& limits, Library& library, const ZstdUnpacker& unpack_zstd);

/// The size in tiles that a finite map states, or nothing for an infinite one.
[[nodiscard]] std::optional<Size> stated_size(Element map, int max_side);

/// Fails if a map's layers have more cells than the limit.
void check_cells(Element place, std::int64_t cells, const Limits& limits);

// These go by the words in a file, and not by parsing it, so that a damaged map is still reported as one.
[[nodiscard]] bool has_words_of_xml_map(std::string_view bytes);
/// `sure_word` is one that a file must have besides, to be taken for a map.
[[nodiscard]] bool has_words_of_json_map(std::string_view bytes, std::string_view sure_word = "\"layers\"");

}  // namespace upright::tiled
