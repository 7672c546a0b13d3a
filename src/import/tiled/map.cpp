#include "import/tiled/map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <upright/data/text.hpp>
#include <upright/import.hpp>

#include "import/tiled/map_files.hpp"
#include "import/tiled/objects.hpp"
#include "import/tiled/values.hpp"

namespace upright::tiled {
namespace {

constexpr Limits limits{.side = TileMap::max_side,
                        .tile_side = TileMap::max_tile_side,
                        .cells = TileMap::max_cells,
                        .layers = TileMap::max_layers};
static_assert(Element::max_number <= TileMap::max_position / 64);

Color multiplied(Color a, Color b) {
    const auto product = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {product(a.r, b.r), product(a.g, b.g), product(a.b, b.b), product(a.a, b.a)};
}

/// What every kind of layer has, combined with the same of the group that holds it.
MapLayer inherit(const Layer& layer, const MapLayer& group) {
    const Element element = layer.element;
    const Vec2 parallax = element.point("parallaxx", "parallaxy", 1);
    const auto bounded = [](float factor) { return std::clamp(factor, -1000.f, 1000.f); };
    return {.name = std::string(element.text("name")),
            .group = group.group.empty() ? group.name : group.group + "/" + group.name,
            .type = std::string(element.text("class")),
            .visible = layer.visible,
            .opacity = group.opacity * std::clamp(element.number("opacity", 1), 0.f, 1.f),
            .tint = multiplied(group.tint, read_color(element, "tintcolor", {255, 255, 255})),
            .offset = layer.offset,
            .parallax = {bounded(group.parallax.x * parallax.x), bounded(group.parallax.y * parallax.y)},
            .properties = read_properties(element, group.properties)};
}

class MapImporter {
public:
    explicit MapImporter(Element root)
        : files_(budget_),
          library_([this](Element user, const char* name, const char* kind) { return files_.open(user, name, kind); }),
          map_(read_map(root, limits, library_, unpack_zstd)),
          pictures_(map_.tile_size, budget_) {}

    [[nodiscard]] std::vector<std::filesystem::path> sources() const {
        std::vector<std::filesystem::path> paths = files_.paths();
        std::ranges::copy(pictures_.paths(library_), std::back_inserter(paths));
        std::ranges::sort(paths);
        paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
        return paths;
    }

    TileMap make_map() {
        check_size();
        const Element root = map_.element;
        TileMap::Parts parts{.size = map_.size,
                             .tile_size = map_.tile_size,
                             .origin = map_.origin,
                             .background = read_color(root, "backgroundcolor", colors::clear),
                             .parallax_origin = root.point("parallaxoriginx", "parallaxoriginy"),
                             .right_to_left = root.text("renderorder").starts_with("left"),
                             .bottom_to_top = root.text("renderorder").ends_with("up"),
                             .properties = read_properties(root)};
        budget_.charge(root, parts.properties);
        parts.layers = import_layers();
        if (map_.infinite) move_all_but_tiles(parts, -map_.corner());
        parts.tiles = std::move(pictures_.tiles());
        return TileMap(std::move(parts));
    }

private:
    void check_size() const {
        if (std::max(map_.size.w, map_.size.h) > TileMap::max_side) {
            map_.element.fail(
                fmt::format("the map is too large: its tiles spread over {} x {} cells, and the limit is {} a side",
                            map_.size.w, map_.size.h, TileMap::max_side));
        }
        if (length(map_.corner()) > TileMap::max_position / 4) {
            map_.element.fail("the map's tiles are too far from its origin");
        }
        // Each tile layer gets the map's size, however few cells its file holds.
        const std::int64_t tile_layers = std::ranges::count(map_.layers, Layer::Kind::tiles, &Layer::kind);
        check_cells(map_.element, tile_layers * map_.size.area(), limits);
    }

    std::vector<MapLayer> import_layers() {
        std::vector<MapLayer> layers;
        const MapLayer no_group;
        std::map<std::size_t, MapLayer> groups;
        for (std::size_t index = 0; index < map_.layers.size(); ++index) {
            Layer& source = map_.layers[index];
            MapLayer layer = inherit(source, source.group ? groups.at(*source.group) : no_group);
            budget_.charge(source.element, layer.properties);
            budget_.charge(source.element, layer.name.size() + layer.group.size() + layer.type.size());
            switch (source.kind) {
            case Layer::Kind::group: groups[index] = std::move(layer); continue;
            case Layer::Kind::tiles: layer.cells = import_cells(std::move(source.patches)); break;
            case Layer::Kind::objects:
                layer.kind = MapLayer::Kind::objects;
                layer.objects = import_objects(source, map_.tilesets, library_, pictures_, budget_);
                break;
            case Layer::Kind::image:
                layer.kind = MapLayer::Kind::image;
                layer.image = pictures_.add_image(source.element.child("image"));
                layer.repeat_x = source.element.flag("repeatx", false);
                layer.repeat_y = source.element.flag("repeaty", false);
                break;
            }
            layers.push_back(std::move(layer));
        }
        return layers;
    }

    /// It takes the patches, so that their memory is free for the next layer.
    Grid<TileIndex> import_cells(std::vector<Patch>&& taken) {
        const std::vector<Patch> patches = std::move(taken);
        budget_.charge(map_.element, map_.size.area() * sizeof(TileIndex));
        Grid<TileIndex> cells(map_.size);
        for (const Patch& patch : patches) {
            for (const Cell cell : Cells(patch.gids.size())) {
                const Tile tile = find_tile(map_.tilesets, patch.gids[cell]);
                const TileIndex index = pictures_.index_of(tile, patch.data.holder);
                if (cells.contains(patch.corner + cell)) cells[patch.corner + cell] = index;
            }
        }
        return cells;
    }

    static void move_all_but_tiles(TileMap::Parts& parts, Vec2 shift) {
        parts.parallax_origin += shift;
        for (MapLayer& layer : parts.layers) {
            if (layer.kind == MapLayer::Kind::image) layer.offset += shift;
            for (MapObject& object : layer.objects) {
                object.bounds += shift;
                for (Vec2& point : object.points) point += shift;
            }
        }
    }

    Budget budget_;
    MapFiles files_;
    Library library_;
    Map map_;
    Pictures pictures_;
};

}  // namespace

bool is_map(const std::filesystem::path& path, std::string_view bytes) {
    const std::string ending = lowercase(path.extension().string());
    if (ending == ".xml") return has_words_of_xml_map(bytes);
    if (ending == ".json") return has_words_of_json_map(bytes);
    return ending == ".tmx" || ending == ".tmj";
}

TileMap import_map(const std::filesystem::path& path, std::string_view bytes,
                   std::vector<std::filesystem::path>* sources) {
    const std::unique_ptr<Document> document = parse_document({path.string(), bytes}, "map");
    MapImporter importer(document->root());
    TileMap map = importer.make_map();
    if (sources != nullptr) *sources = importer.sources();
    return map;
}

}  // namespace upright::tiled
