#include "tanks/rules/stage_file.hpp"

#include <upright/data/file_name.hpp>
#include <upright/data/utf8.hpp>

#include "tanks/rules/stage_notes.hpp"

namespace upright::tanks {
namespace {

[[noreturn]] void fail(std::string_view file, std::string_view cause) {
    throw Error(fmt::format("{}: {}", file, cause));
}

Tile tile_named(std::string_view type) { return static_cast<Tile>(std::max(find_name(type, tile_names), 0)); }

/// A map that is smaller than the field stands in the middle of it.
Cell corner_of(Size size) { return {(field_cells.w - size.w) / 2, (field_cells.h - size.h) / 2}; }

/// An object marks the cell whose corner is nearest to its own.
std::optional<ObjectMark> mark_at(std::string_view type, Vec2 corner, Size map_size, Size tile_size) {
    const ObjectMark mark{tile_named(type), cell_of({corner.x / tile_size.w + 0.5f, corner.y / tile_size.h + 0.5f})};
    if (mark.tile < Tile::base || !map_size.contains(mark.cell)) return std::nullopt;
    return mark;
}

/// Makes a stage from the parts of a map, whether that was imported or is text. What is put later covers the rest.
class StageBuilder {
public:
    /// `origin` is what Tiled calls the map's top-left cell.
    StageBuilder(std::string_view file, Cell origin) : file_(file), notes_(file), origin_(origin) {}

    void set_property(std::string_view key, const std::string& value) {
        const std::string name = lowercase(key);
        if (name == "name") stage_.name = short_text(name, value);
        if (name == "hint") stage_.hint = short_text(name, value);
        if (name == "theme") stage_.theme = theme_of(value);
        if (name == "boss") stage_.boss = boss_of(value);
        if (name == "enemies") stage_.enemies = enemies_of(value);
        if (std::ranges::count(property_names, name) == 0) notes_.unknown_map_property(key);
    }

    /// Call it before the layers. Steel fills the field around the map.
    void set_size(Size size, Size tile_size) {
        if (size.w > field_cells.w || size.h > field_cells.h) {
            fail(file_, fmt::format("a stage has at most {} x {} tiles, and this map has {} x {}", field_cells.w,
                                    field_cells.h, size.w, size.h));
        }
        size_ = size;
        tile_size_ = tile_size;
        corner_ = corner_of(size);
        for (const Cell cell : Cells(field_cells)) {
            stage_.tiles[cell] = size.contains(cell - corner_) ? Tile::ground : Tile::steel;
        }
    }

    /// Takes a layer of either kind of map, whose members have the same names.
    template <class Layer>
    void begin_layer(const Layer& layer, bool has_tiles) {
        layer_ = "layer " + in_quotes(layer.name);
        if (!layer.type.empty())
            notes_.add(layer_, fmt::format("the class {} of a layer is not used", in_quotes(layer.type)));
        if (has_tiles && layer.offset != Vec2()) notes_.add(layer_, "the offset of a tile layer is not used");
        note_properties(layer_, layer.properties);
    }

    void add_image_layer(std::string_view name) {
        notes_.add("layer " + in_quotes(name), "an image layer is not drawn");
    }

    /// The cell is counted from the map's corner.
    void put_tile(Cell cell, std::string_view type, const Properties& properties = {}) {
        if (find_name(type, tile_names) < 0) notes_.plain_tile(place_of(cell), type);
        if (!properties.entries().empty()) note_properties(place_of(cell), properties);
        put(cell, tile_named(type));
    }

    template <class Object>
    void put_object(const Object& object, Vec2 corner) {
        const std::string place =
            fmt::format("{}, object {}{}", layer_, object.id, object.name.empty() ? "" : " " + in_quotes(object.name));
        const std::optional<ObjectMark> mark = mark_at(object.type, corner, size_, tile_size_);
        if (!mark) {
            notes_.plain_object(place, object.type);
            return;
        }
        note_properties(place, object.properties);
        put(mark->cell, mark->tile);
    }

    [[nodiscard]] StageReading reading() const { return {stage_, corner_ - origin_, notes_.all()}; }

private:
    [[nodiscard]] std::string place_of(Cell cell) const {
        return fmt::format("{}, {}", layer_, cell_text(origin_ + cell));
    }

    void note_properties(std::string_view place, const Properties& properties) {
        for (const auto& [name, value] : properties.entries()) notes_.misplaced_property(place, name);
    }

    void note_properties(std::string_view place, std::span<const TiledFile::Property> properties) {
        for (const auto& [name, value] : properties) notes_.misplaced_property(place, name);
    }

    /// Ground covers nothing.
    void put(Cell cell, Tile tile) {
        if (tile == Tile::ground) return;
        const Tile under = std::exchange(stage_.tiles[corner_ + cell], tile);
        if (under < Tile::base || under == tile) return;
        notes_.add(place_of(cell), fmt::format("this covers a mark of the class {}, which is not used",
                                               tile_names[static_cast<int>(under)]));
    }

    [[nodiscard]] std::string short_text(std::string_view name, const std::string& value) const {
        constexpr std::size_t longest_text = 200;
        if (value.size() > longest_text) {
            fail(file_, fmt::format("the property {} is longer than {} bytes", name, longest_text));
        }
        return value;
    }

    [[nodiscard]] int theme_of(std::string_view value) const {
        const int theme = find_name(value, theme_names);
        if (theme < 0) fail(file_, unknown_name("theme", value, theme_names));
        return theme;
    }

    [[nodiscard]] int boss_of(std::string_view value) const {
        if (value.size() != 1 || value[0] < '0' || value[0] > '0' + boss_count) {
            fail(file_, fmt::format("the property boss is not from 0 to {}", boss_count));
        }
        return value[0] - '0';
    }

    [[nodiscard]] std::string enemies_of(std::string_view value) const {
        std::string letters = lowercase(value);
        std::erase(letters, ' ');
        if (letters.empty() || letters.size() > Stage::most_enemies ||
            letters.find_first_not_of(enemy_letters) != std::string::npos) {
            fail(file_, fmt::format("the property enemies needs from 1 to {} of the letters {}", Stage::most_enemies,
                                    enemy_letters));
        }
        return letters;
    }

    std::string_view file_;
    StageNotes notes_;
    Cell origin_;
    Stage stage_;
    Size size_;
    Size tile_size_;
    Cell corner_;
    /// The present layer, as messages name it.
    std::string layer_;
};

void add_layer(StageBuilder& builder, const TileMap& map, const MapLayer& layer, bool plays_hidden) {
    if (layer.kind == MapLayer::Kind::image) {
        builder.add_image_layer(layer.name);
        return;
    }
    builder.begin_layer(layer, layer.kind == MapLayer::Kind::tiles);
    for (const Cell cell : Cells(layer.cells.size())) {
        const MapTile& tile = map.tiles()[layer.cells[cell]];
        if (layer.cells[cell] != 0) builder.put_tile(cell, tile.type, tile.properties);
    }
    for (const MapObject& object : layer.objects) {
        if (object.visible || plays_hidden) builder.put_object(object, object.bounds.corner());
    }
}

StageReading read_imported(File file, bool plays_hidden) {
    const TileMap map = TileMap::decode(file);
    if (!map.grid().is_orthogonal()) fail(file.name, "a stage must be an orthogonal map");
    StageBuilder builder(file.name, map.parts().origin);
    for (const auto& [name, value] : map.properties().entries()) {
        if (!file.recorded && !encoding_fault({"", value}).empty() && find_name(name, property_names) >= 0) {
            fail(file.name, fmt::format("the property {} is not UTF-8 text; save the file as UTF-8", name));
        }
        builder.set_property(name, value);
    }
    builder.set_size(map.size(), map.tile_size());
    for (const MapLayer& layer : map.layers()) {
        if (layer.visible || plays_hidden) add_layer(builder, map, layer, plays_hidden);
    }
    return builder.reading();
}

void write_tileset(JsonWriter& out) {
    constexpr int tile_count = tile_names.size() - 1;
    out.field("name", "tanks").field("image", tileset_image);
    out.field("imagewidth", tile_count * cell_side).field("imageheight", cell_side);
    out.field("tilewidth", cell_side).field("tileheight", cell_side);
    out.field("columns", tile_count).field("tilecount", tile_count).field("margin", 0).field("spacing", 0);
    out.key("tiles").begin_list();
    for (int id = 0; id < tile_count; ++id)
        out.begin_object().field("id", id).field("type", tile_names[id + 1]).end_object();
    out.end_list();
}

/// Tanks' own tileset is known without its file, so that a map which names it opens anywhere.
FileLoader knowing_own_tileset(FileLoader loader) {
    loader.read = [read = loader.read](std::string_view path) {
        try {
            if (!read) throw Error(fmt::format("{} is a file of its own: embed it in the map", in_quotes(path)));
            return read(path);
        } catch (const Error&) {
            if (file_name(path) != "tanks.tsx") throw;
        }
        JsonWriter out;
        write_tileset(out.begin_object());
        return out.end_object().text();
    };
    return loader;
}

}  // namespace

StageMap::StageMap(File file, FileLoader loader)
    : name_(file.name), tiled_(file, knowing_own_tileset(std::move(loader)), field_cells) {}

Cell StageMap::corner() const { return corner_of(tiled_.size()); }

Tile StageMap::tile_of(std::uint32_t gid) const { return tile_named(tiled_.class_of(gid)); }

std::optional<ObjectMark> StageMap::mark_of(const TiledFile::Object& object) const {
    if (!object.visible) return std::nullopt;
    return mark_at(object.type, object.corner, tiled_.size(), tiled_.tile_size());
}

StageReading StageMap::reading() const {
    StageBuilder builder(name_, tiled_.origin());
    for (const auto& [name, value] : tiled_.properties()) builder.set_property(name, value);
    builder.set_size(tiled_.size(), tiled_.tile_size());
    for (const TiledFile::Layer& layer : tiled_.layers()) {
        if (!layer.visible) continue;
        builder.begin_layer(layer, layer.gids.size().w > 0);
        for (const Cell cell : Cells(layer.gids.size())) {
            const std::uint32_t gid = layer.gids[cell];
            if (gid != 0 && gid != TiledFile::no_cell) builder.put_tile(cell, tiled_.class_of(gid));
        }
        for (const TiledFile::Object& object : layer.objects) {
            if (object.visible) builder.put_object(object, object.corner);
        }
    }
    for (const std::string& name : tiled_.image_layers()) builder.add_image_layer(name);
    return builder.reading();
}

StageReading StageMap::checked_reading() const {
    StageReading read = reading();
    if (!has_game_classes()) fail(name_, "is no stage: none of its tiles or objects has a class such as brick or base");
    if (!tiled_.type().empty()) {
        read.notes.push_back(fmt::format("{}: the map: the defaults of its class {} count only with --level, not here",
                                         name_, in_quotes(tiled_.type())));
    }
    // A stage that the editor has stored must open, whatever its encoding.
    if (std::string fault = encoding_fault({name_, tiled_.text()}); !fault.empty())
        read.notes.insert(read.notes.begin(), std::move(fault));
    return read;
}

bool StageMap::has_game_classes() const {
    for (const TiledFile::Layer& layer : tiled_.layers()) {
        for (const TiledFile::Object& object : layer.objects) {
            if (layer.visible && mark_of(object)) return true;
        }
    }
    const auto has_tile = [&](std::string_view type) { return tiled_.tile_of(type) != 0; };
    return std::any_of(tile_names.begin() + 1, tile_names.end(), has_tile);
}

StageReading read_stage_with_notes(File file, bool plays_hidden) {
    return TileMap::recognises(file.bytes) ? read_imported(file, plays_hidden) : StageMap(file, {}).checked_reading();
}

std::string write_stage(const Stage& stage) {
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

    write_tileset(out.end_list().key("tilesets").begin_list().begin_object().field("firstgid", 1));
    out.end_object().end_list();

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
