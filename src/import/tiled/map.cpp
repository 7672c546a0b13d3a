#include "import/tiled/map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <upright/data/text.hpp>

#include "import/tiled/objects.hpp"
#include "import/tiled/unknown_parts.hpp"
#include "import/tiled/values.hpp"
#include "map/walls.hpp"

namespace upright::tiled {
namespace {

constexpr Limits limits{.side = TileMap::max_side,
                        .tile_side = TileMap::max_tile_side,
                        .cells = TileMap::max_cells,
                        .layers = TileMap::max_layers,
                        .any_orientation = true};
static_assert(Element::max_number <= TileMap::max_position / 64);

Color multiplied(Color a, Color b) {
    const auto product = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {product(a.r, b.r), product(a.g, b.g), product(a.b, b.b), product(a.a, b.a)};
}

/// An unknown mode is drawn as a normal one, as in Tiled.
BlendMode blend_of(Element layer, Notes& notes) {
    const std::string_view name = layer.text("mode", "normal");
    const int index = find_name(name, blend_mode_names);
    if (index < 0) notes.add(layer, unknown_name("blend mode", name, blend_mode_names));
    if (index > 0 && layer.tag() == "group")
        notes.add(layer, "a group's blend mode has no effect, here or in Tiled: set it on the layers inside");
    return static_cast<BlendMode>(std::max(index, 0));
}

/// What every kind of layer has, combined with the same of the group that holds it.
MapLayer inherit(const Layer& layer, const MapLayer& group, Context& context) {
    const Element element = layer.element;
    const Vec2 parallax = element.point("parallaxx", "parallaxy", 1);
    const auto bounded = [](float factor) { return std::clamp(factor, -1000.f, 1000.f); };
    const Properties& defaults = context.classes.defaults(element.text("class"), "layer");
    return {.name = std::string(element.text("name")),
            .group = group.group.empty() ? group.name : group.group + "/" + group.name,
            .type = std::string(element.text("class")),
            .visible = layer.visible,
            .opacity = group.opacity * std::clamp(element.number("opacity", 1), 0.f, 1.f),
            .tint = multiplied(group.tint, read_color(element, "tintcolor", {255, 255, 255})),
            .offset = layer.offset,
            .parallax = {bounded(group.parallax.x * parallax.x), bounded(group.parallax.y * parallax.y)},
            .properties = context.classes.properties(element, merged(group.properties, defaults)),
            .blend = blend_of(element, context.notes)};
}

class MapImporter {
public:
    explicit MapImporter(Element root)
        : context_(root),
          map_(checked(read_map(root, limits, context_.library, unpack_zstd))),
          layout_(read_layout(map_)),
          tiles_(map_.tile_size, layout_.orientation == MapLayout::Orientation::hexagonal, context_) {}

    [[nodiscard]] std::vector<std::string> notes() const { return context_.notes.messages(map_.element.file()); }

    [[nodiscard]] std::vector<std::filesystem::path> sources() const {
        std::vector<std::filesystem::path> paths = context_.files.paths();
        std::ranges::copy(tiles_.pictures().paths(context_.library), std::back_inserter(paths));
        std::ranges::sort(paths);
        paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
        return paths;
    }

    TileMap make_map() {
        const Element root = map_.element;
        note_unknown_parts(root, context_.notes);
        TileMap::Parts parts{.size = map_.size,
                             .tile_size = map_.tile_size,
                             .origin = map_.origin,
                             .background = read_color(root, "backgroundcolor", colors::clear),
                             .parallax_origin = root.point("parallaxoriginx", "parallaxoriginy"),
                             .right_to_left = root.text("renderorder").starts_with("left"),
                             .bottom_to_top = root.text("renderorder").ends_with("up"),
                             .properties = properties_of(root),
                             .layers = import_layers(),
                             .layout = layout_,
                             .type = std::string(root.text("class"))};
        for (const auto& [first_number, tileset] : map_.tilesets) {
            const Element set = tileset->element;
            parts.tilesets.push_back(
                {std::string(set.text("name")), std::string(set.text("class")), properties_of(set)});
            context_.budget.charge(set, parts.tilesets.back().name.size() + parts.tilesets.back().type.size());
        }
        move_all_but_tiles(parts);
        parts.tiles = std::move(tiles_.all());
        TileMap map(std::move(parts));
        check_walls(map);
        return map;
    }

private:
    static Map checked(Map map) {
        if (std::max(map.size.w, map.size.h) > TileMap::max_side) {
            map.element.fail(
                fmt::format("the map is too large: its tiles spread over {} x {} cells, and the limit is {} a side",
                            map.size.w, map.size.h, TileMap::max_side));
        }
        // Each tile layer gets the map's size, however few cells its file holds.
        const std::int64_t tile_layers = std::ranges::count(map.layers, Layer::Kind::tiles, &Layer::kind);
        check_cells(map.element, tile_layers * map.size.area(), limits);
        return map;
    }

    /// For the map or a tileset.
    Properties properties_of(Element element) {
        Properties properties =
            context_.classes.properties(element, context_.classes.defaults(element.text("class"), element.tag()));
        context_.budget.charge(element, properties);
        return properties;
    }

    /// A game may never ask for the walls, so a fault in them is only noted here.
    void check_walls(const TileMap& map) {
        const auto has_objects = [](const MapLayer& layer) { return !layer.objects.empty(); };
        if (std::ranges::none_of(map.tiles(), &MapTile::has_collision) &&
            std::ranges::none_of(map.layers(), has_objects))
            return;
        try {
            const std::optional<Vec2> place = walls_of(map).simplified;
            if (!place) return;
            const Cell cell = map.grid().cell_at(*place) + map_.origin;
            context_.notes.add(map_.element,
                               fmt::format("near cell ({}, {}), the collision shapes in one tile need more than {} "
                                           "convex parts, so the rectangle round them is solid",
                                           cell.x, cell.y, TileShape::max_parts));
        } catch (const Error& fault) {
            context_.notes.add(map_.element, fmt::format("{}, so solid_tiles will fail", fault.what()));
        }
    }

    std::vector<MapLayer> import_layers() {
        std::vector<MapLayer> layers;
        const MapLayer no_group;
        std::map<std::size_t, MapLayer> groups;
        for (std::size_t index = 0; index < map_.layers.size(); ++index) {
            Layer& source = map_.layers[index];
            MapLayer layer = inherit(source, source.group ? groups.at(*source.group) : no_group, context_);
            context_.budget.charge(source.element, layer.properties);
            context_.budget.charge(source.element, layer.name.size() + layer.group.size() + layer.type.size());
            switch (source.kind) {
            case Layer::Kind::group: groups[index] = std::move(layer); continue;
            case Layer::Kind::tiles: layer.cells = import_cells(source); break;
            case Layer::Kind::objects:
                layer.kind = MapLayer::Kind::objects;
                layer.objects = import_objects(source, map_.tilesets, Projection::of(map_, layout_), tiles_, context_);
                break;
            case Layer::Kind::image:
                layer.kind = MapLayer::Kind::image;
                layer.image = tiles_.add_image(source.element.child("image"));
                // Before Tiled 0.15, an image layer had a position in place of an offset.
                if (!source.element.has("offsetx") && !source.element.has("offsety"))
                    layer.offset += source.element.point("x", "y");
                layer.repeat_x = source.element.flag("repeatx", false);
                layer.repeat_y = source.element.flag("repeaty", false);
                break;
            }
            layers.push_back(std::move(layer));
        }
        return layers;
    }

    /// It takes the layer's patches, so that their memory is free for the next layer.
    Grid<TileIndex> import_cells(Layer& layer) {
        const std::vector<Patch> patches = std::move(layer.patches);
        context_.budget.charge(map_.element, map_.size.area() * sizeof(TileIndex));
        const std::string name = in_quotes(layer.element.text("name"));
        if (layer.element.point("x", "y") != Vec2{}) {
            context_.notes.add(layer.element,
                               fmt::format("the layer {} has an x or y, which is left out: give it an offset", name));
        }
        Grid<TileIndex> cells(map_.size);
        std::set<const Tiles::Found*> told;
        bool is_cut = false;
        for (const Patch& patch : patches) {
            for (const Cell cell : Cells(patch.gids.size())) {
                const Tiles::Found& tile =
                    tiles_.find(find_tile(map_.tilesets, patch.gids[cell]), Tiles::Use::cell, patch.data.holder);
                const Cell place = patch.corner + cell;
                if (!cells.contains(place)) {
                    is_cut = is_cut || tile.index != 0;
                    continue;
                }
                cells[place] = tile.index;
                if (tile.fault.empty() || !told.insert(&tile).second) continue;
                context_.notes.add(layer.element,
                                   fmt::format("cell ({}, {}) of the layer {}: {}, so no cell shows it",
                                               place.x + map_.origin.x, place.y + map_.origin.y, name, tile.fault));
            }
        }
        if (is_cut)
            context_.notes.add(layer.element,
                               fmt::format("the layer {} has tiles outside the map, which are left out", name));
        return cells;
    }

    void move_all_but_tiles(TileMap::Parts& parts) const {
        const Vec2 shift = shift_to_corner(map_, layout_);
        if (length(shift) > TileMap::max_position / 4) map_.element.fail("the map's tiles are too far from its origin");
        parts.parallax_origin += shift;
        for (MapLayer& layer : parts.layers) {
            if (layer.kind == MapLayer::Kind::image) layer.offset += shift;
            for (MapObject& object : layer.objects) {
                object.bounds += shift;
                for (Vec2& point : object.points) point += shift;
            }
        }
    }

    Context context_;
    Map map_;
    MapLayout layout_;
    Tiles tiles_;
};

}  // namespace

TileMap import_map(File file, ImportReport& report) {
    const std::unique_ptr<Document> document = parse_document(file, "map");
    MapImporter importer(document->root());
    TileMap map = importer.make_map();
    report = {importer.sources(), importer.notes()};
    return map;
}

}  // namespace upright::tiled
