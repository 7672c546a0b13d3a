#include "import/tiled/map.hpp"

#include <fmt/core.h>

#include <upright/data/text.hpp>

#include "data/painted_area.hpp"
#include "import/tiled/objects.hpp"
#include "import/tiled/tile_data.hpp"

namespace upright::tiled {
namespace {

constexpr int max_group_depth = 32;
constexpr int max_chunk_place = 1 << 20;

/// A rectangle of a layer's tiles: all of them, or a chunk of an infinite map.
struct Patch {
    std::size_t layer;
    Cell corner;
    Grid<TileIndex> cells;
};

Color multiplied(Color a, Color b) {
    const auto product = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {product(a.r, b.r), product(a.g, b.g), product(a.b, b.b), product(a.a, b.a)};
}

/// What every kind of layer has, combined with the same of the group that holds it.
MapLayer inherit(Element element, const MapLayer& group) {
    const Vec2 parallax = element.point("parallaxx", "parallaxy", 1);
    const auto bounded = [](float factor) { return std::clamp(factor, -1000.f, 1000.f); };
    return {.name = std::string(element.text("name")),
            .group = group.group.empty() ? group.name : group.group + "/" + group.name,
            .type = std::string(element.text("class")),
            .visible = group.visible && element.flag("visible", true),
            .opacity = group.opacity * std::clamp(element.number("opacity", 1), 0.f, 1.f),
            .tint = multiplied(group.tint, element.color("tintcolor", {255, 255, 255})),
            .offset = group.offset + element.point("offsetx", "offsety"),
            .parallax = {bounded(group.parallax.x * parallax.x), bounded(group.parallax.y * parallax.y)},
            .properties = element.properties(group.properties)};
}

Size tile_size_of(Element map) {
    const std::string_view orientation = map.text("orientation", "orthogonal");
    if (orientation != "orthogonal") {
        map.fail(
            fmt::format("the map's orientation is {}, but only orthogonal maps are supported", in_quotes(orientation)));
    }
    return {map.integer("tilewidth", 1, TileMap::max_tile_side), map.integer("tileheight", 1, TileMap::max_tile_side)};
}

Size size_of(Element element) {
    return {element.integer("width", 1, TileMap::max_side), element.integer("height", 1, TileMap::max_side)};
}

class MapReader {
public:
    explicit MapReader(Element map) : map_(map), parts_{.tile_size = tile_size_of(map)}, library_(parts_.tile_size) {}

    [[nodiscard]] std::vector<std::filesystem::path> sources() const { return library_.sources(); }

    TileMap read() {
        const bool infinite = map_.flag("infinite", false);
        if (!infinite) parts_.size = size_of(map_);
        parts_.background = map_.color("backgroundcolor", colors::clear);
        parts_.parallax_origin = map_.point("parallaxoriginx", "parallaxoriginy");
        parts_.right_to_left = map_.text("renderorder").starts_with("left");
        parts_.bottom_to_top = map_.text("renderorder").ends_with("up");
        parts_.properties = map_.properties();
        library_.charge(map_, parts_.properties);
        tilesets_ = library_.tilesets_of(map_);
        read_layers(map_, {}, 0);
        if (infinite) fit_to_patches();
        lay_patches();
        parts_.tiles = std::move(library_.tiles());
        return TileMap(std::move(parts_));
    }

private:
    void read_layers(Element parent, const MapLayer& group, int depth) {
        if (depth > max_group_depth) parent.fail(fmt::format("groups nest more than {} deep", max_group_depth));
        for (const Element element : parent.children()) {
            const std::string_view tag = element.tag();
            if (tag != "layer" && tag != "objectgroup" && tag != "imagelayer" && tag != "group") continue;
            if (++layer_count_ > TileMap::max_layers) {
                element.fail(fmt::format("the map has more than {} layers", TileMap::max_layers));
            }
            MapLayer layer = inherit(element, group);
            library_.charge(element, layer.properties);
            library_.charge(element, layer.name.size() + layer.group.size() + layer.type.size());
            if (tag == "group") {
                read_layers(element, layer, depth + 1);
                continue;
            }
            if (tag == "layer") {
                read_tiles(element);
            } else if (tag == "objectgroup") {
                layer.kind = MapLayer::Kind::objects;
                layer.objects = read_objects(element, layer.offset, tilesets_, library_);
            } else {
                layer.kind = MapLayer::Kind::image;
                layer.image = library_.picture(element.child("image"));
                layer.repeat_x = element.flag("repeatx", false);
                layer.repeat_y = element.flag("repeaty", false);
            }
            parts_.layers.push_back(std::move(layer));
        }
    }

    void read_tiles(Element layer) {
        const Element data = layer.child("data");
        for (const Element chunk : data.children("chunk")) {
            const Cell corner{chunk.integer("x", -max_chunk_place, max_chunk_place),
                              chunk.integer("y", -max_chunk_place, max_chunk_place)};
            read_patch(data, chunk, corner, size_of(chunk));
        }
        if (!data.content().empty() || data.child("tile")) {
            read_patch(data, data, {}, layer.has("width") ? size_of(layer) : size_of(map_));
        }
    }

    void read_patch(Element data, Element holder, Cell corner, Size size) {
        cells_read_ += size.area();
        check_cells(holder, cells_read_);
        const Grid<std::uint32_t> gids = read_gids(data, holder, size);
        Patch patch{parts_.layers.size(), corner, Grid<TileIndex>(size)};
        for (const Cell cell : Cells(size)) patch.cells[cell] = library_.tile(tilesets_, gids[cell], holder);
        patches_.push_back(std::move(patch));
    }

    static void check_cells(Element place, std::int64_t cells) {
        if (cells > TileMap::max_cells) {
            place.fail(fmt::format("the map is too large: its layers may have {} cells in all", TileMap::max_cells));
        }
    }

    /// Gives an infinite map the size of what is painted, and moves that to (0, 0).
    void fit_to_patches() {
        PaintedArea painted;
        for (const Patch& patch : patches_) painted.add(patch.corner, patch.cells);
        parts_.origin = painted.origin();
        parts_.size = painted.size();
        if (std::max(parts_.size.w, parts_.size.h) > TileMap::max_side) {
            map_.fail(
                fmt::format("the map is too large: its tiles spread over {} x {} cells, and the limit is {} a side",
                            parts_.size.w, parts_.size.h, TileMap::max_side));
        }
        const Vec2 origin(parts_.origin);
        move_all_but_tiles({-origin.x * parts_.tile_size.w, -origin.y * parts_.tile_size.h});
    }

    void move_all_but_tiles(Vec2 shift) {
        if (length(shift) > TileMap::max_position / 4) map_.fail("the map's tiles are too far from its origin");
        parts_.parallax_origin += shift;
        for (MapLayer& layer : parts_.layers) {
            if (layer.kind == MapLayer::Kind::image) layer.offset += shift;
            for (MapObject& object : layer.objects) {
                object.bounds += shift;
                for (Vec2& point : object.points) point += shift;
            }
        }
    }

    void lay_patches() {
        std::int64_t cells = 0;
        for (MapLayer& layer : parts_.layers) {
            if (layer.kind != MapLayer::Kind::tiles) continue;
            check_cells(map_, cells += parts_.size.area());
            library_.charge(map_, parts_.size.area() * sizeof(TileIndex));
            layer.cells = Grid<TileIndex>(parts_.size);
        }
        for (const Patch& patch : patches_) {
            Grid<TileIndex>& grid = parts_.layers[patch.layer].cells;
            for (const Cell cell : Cells(patch.cells.size())) {
                const Cell target = patch.corner + cell - parts_.origin;
                if (grid.contains(target)) grid[target] = patch.cells[cell];
            }
        }
    }

    Element map_;
    TileMap::Parts parts_;
    Library library_;
    TilesetList tilesets_;
    std::vector<Patch> patches_;
    int layer_count_ = 0;
    std::int64_t cells_read_ = 0;
};

}  // namespace

bool is_map(const std::filesystem::path& path, std::string_view bytes) {
    const std::string ending = lowercase(path.extension().string());
    if (ending == ".tmx" || ending == ".tmj") return true;
    // Not by parsing, so that a damaged map is still reported as one.
    const auto mentions = [&](std::string_view word) { return bytes.find(word) != std::string_view::npos; };
    if (ending == ".xml") return mentions("<map") && mentions("tilewidth");
    return ending == ".json" && (mentions("\"orientation\"") || mentions("\"tilesets\"")) && mentions("\"layers\"");
}

TileMap read_map(const std::filesystem::path& path, std::string_view bytes,
                 std::vector<std::filesystem::path>* sources) {
    const Document document(path, bytes, "map");
    MapReader reader(document.root());
    TileMap map = reader.read();
    if (sources != nullptr) *sources = reader.sources();
    return map;
}

}  // namespace upright::tiled
