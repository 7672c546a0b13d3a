// Stages as Tiled maps.
#include "stage.hpp"

namespace upright::tanks {
namespace {

[[noreturn]] void fail(File file, std::string_view cause) { throw Error(fmt::format("{}: {}", file.name, cause)); }

void set_property(Stage& stage, File file, const std::string& key, const std::string& value) {
    constexpr std::size_t longest_text = 200;
    const std::string name = lowercase(key);
    if (name == "name" || name == "hint") {
        if (value.size() > longest_text)
            fail(file, fmt::format("the property {} is longer than {} bytes", name, longest_text));
        (name == "name" ? stage.name : stage.hint) = value;
    } else if (name == "theme") {
        stage.theme = find_name(value, theme_names);
        if (stage.theme < 0) fail(file, unknown_name("theme", value, theme_names));
    } else if (name == "boss") {
        if (value.size() != 1 || value[0] < '0' || value[0] > '0' + boss_count)
            fail(file, "the property boss is not from 0 to 4");
        stage.boss = value[0] - '0';
    } else if (name == "enemies") {
        stage.enemies = lowercase(value);
        std::erase(stage.enemies, ' ');
        if (stage.enemies.empty() || stage.enemies.size() > Stage::most_enemies ||
            stage.enemies.find_first_not_of(enemy_letters) != std::string::npos) {
            fail(file, fmt::format("the property enemies needs from 1 to {} of the letters {}", Stage::most_enemies,
                                   enemy_letters));
        }
    }
}

/// A smaller map stands in the middle, with steel around it. Gives its corner.
Cell lay_out(Stage& stage, File file, Size size) {
    if (size.w > field_cells.w || size.h > field_cells.h) {
        fail(file, fmt::format("a stage has at most {} x {} tiles, and this map has {} x {}", field_cells.w,
                               field_cells.h, size.w, size.h));
    }
    const Cell corner{(field_cells.w - size.w) / 2, (field_cells.h - size.h) / 2};
    for (const Cell cell : Cells(field_cells))
        stage.tiles[cell] = size.contains(cell - corner) ? Tile::ground : Tile::steel;
    return corner;
}

Stage from_map(File file) {
    const TileMap map = TileMap::decode(file);
    Stage stage;
    for (const auto& [name, value] : map.properties().entries()) set_property(stage, file, name, value);
    const Cell corner = lay_out(stage, file, map.size());
    for (const MapLayer& layer : map.layers()) {
        for (const Cell cell : Cells(layer.cells.size())) {
            const int tile = find_name(map.tiles()[layer.cells[cell]].type, tile_names);
            if (tile > 0) stage.tiles[corner + cell] = static_cast<Tile>(tile);
        }
        for (const MapObject& object : layer.objects) {
            const int tile = find_name(object.type, tile_names);
            const Cell cell =
                cell_of({object.bounds.x / map.tile_size().w + 0.5f, object.bounds.y / map.tile_size().h + 0.5f});
            if (tile >= static_cast<int>(Tile::base) && map.size().contains(cell))
                stage.tiles[corner + cell] = static_cast<Tile>(tile);
        }
    }
    return stage;
}

/// The editor also runs where there is no importer, so it reads back what it wrote by itself.
Stage from_own_json(File file) {
    const Json map = Json::parse(file);
    Stage stage;
    for (const Json& property : map["properties"].items()) {
        const Json value = property["value"];
        set_property(stage, file, property["name"].text(),
                     value.is_text() ? value.text() : std::to_string(value.integer(0, 9)));
    }
    const Size size{map["width"].integer(1, TileMap::max_side), map["height"].integer(1, TileMap::max_side)};
    const Cell corner = lay_out(stage, file, size);
    const std::vector<Json> cells = map["layers"].items(1, 1)[0]["data"].items(size.area(), size.area());
    for (const Cell cell : Cells(size)) {
        stage.tiles[corner + cell] =
            static_cast<Tile>(cells[cell.y * size.w + cell.x].integer(0, tile_names.size() - 1));
    }
    return stage;
}

}  // namespace

Stage read_stage(File file) { return TileMap::recognises(file.bytes) ? from_map(file) : from_own_json(file); }

std::string write_stage(const Stage& stage) {
    constexpr int tile_count = tile_names.size() - 1;
    JsonWriter out;
    out.begin_object()
        .field("type", "map")
        .field("version", "1.8")
        .field("orientation", "orthogonal")
        .field("renderorder", "right-down");
    out.field("width", field_cells.w)
        .field("height", field_cells.h)
        .field("tilewidth", cell_side)
        .field("tileheight", cell_side);
    out.field("infinite", false).field("backgroundcolor", "#252442").field("nextlayerid", 2).field("nextobjectid", 1);

    out.key("properties").begin_list();
    const auto property = [&](const char* name, std::string_view value) {
        out.begin_object().field("name", name).field("type", "string").field("value", value).end_object();
    };
    property("boss", std::to_string(stage.boss));
    property("enemies", stage.enemies);
    property("hint", stage.hint);
    property("name", stage.name);
    property("theme", theme_names[stage.theme]);

    out.end_list()
        .key("tilesets")
        .begin_list()
        .begin_object()
        .field("firstgid", 1)
        .field("name", "tanks")
        .field("image", tileset_image);
    out.field("imagewidth", tile_count * cell_side)
        .field("imageheight", cell_side)
        .field("tilewidth", cell_side)
        .field("tileheight", cell_side);
    out.field("columns", tile_count)
        .field("tilecount", tile_count)
        .field("margin", 0)
        .field("spacing", 0)
        .key("tiles")
        .begin_list();
    for (int id = 0; id < tile_count; ++id)
        out.begin_object().field("id", id).field("type", tile_names[id + 1]).end_object();
    out.end_list().end_object().end_list();

    out.key("layers").begin_list().begin_object().field("id", 1).field("type", "tilelayer").field("name", "stage");
    out.field("x", 0)
        .field("y", 0)
        .field("width", field_cells.w)
        .field("height", field_cells.h)
        .field("opacity", 1)
        .field("visible", true);
    out.key("data").begin_list();
    for (const Tile tile : stage.tiles) out.value(static_cast<int>(tile));
    return out.end_list().end_object().end_list().end_object().text() + "\n";
}

}  // namespace upright::tanks
