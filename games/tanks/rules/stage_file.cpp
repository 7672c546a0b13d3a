#include "tanks/rules/stage_file.hpp"

#include <upright/data/tiled_file.hpp>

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

Cell corner_of(Size size) { return {(field_cells.w - size.w) / 2, (field_cells.h - size.h) / 2}; }

/// A smaller map stands in the middle, with steel around it. Gives its corner.
Cell lay_out(Stage& stage, File file, Size size) {
    if (size.w > field_cells.w || size.h > field_cells.h) {
        fail(file, fmt::format("a stage has at most {} x {} tiles, and this map has {} x {}", field_cells.w,
                               field_cells.h, size.w, size.h));
    }
    const Cell corner = corner_of(size);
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
            if (path.substr(path.find_last_of("/\\") + 1) != "tanks.tsx") throw;
        }
        JsonWriter out;
        write_tileset(out.begin_object());
        return out.end_object().text();
    };
    return loader;
}

Tile tile_named(std::string_view type) { return static_cast<Tile>(std::max(find_name(type, tile_names), 0)); }
std::string_view name_of(Tile tile) { return tile_names[static_cast<int>(tile)]; }

/// A map as a stage. Cells are the map's own, unless they are said to be the field's.
class StageMap {
public:
    StageMap(File file, const FileLoader& loader) : file_(file), map_(file, loader, field_cells) {}

    [[nodiscard]] const TiledFile& map() const { return map_; }
    [[nodiscard]] Cell corner() const { return corner_of(map_.size()); }

    [[nodiscard]] Stage read() const {
        Stage stage;
        for (const auto& [name, value] : map_.properties()) set_property(stage, file_, name, value);
        lay_out(stage, file_, map_.size());
        for (const TiledFile::Layer& layer : map_.layers()) {
            if (!layer.visible) continue;
            for (const Cell cell : Cells(layer.gids.size())) {
                const Tile tile = tile_of(layer.gids[cell]);
                if (tile != Tile::ground) stage.tiles[corner() + cell] = tile;
            }
            for (const TiledFile::Object& object : layer.objects) {
                const Tile mark = mark_of(object);
                if (mark != Tile::ground) stage.tiles[corner() + cell_under(object)] = mark;
            }
        }
        return stage;
    }

    /// Whether any tile or object has one of the game's classes.
    [[nodiscard]] bool is_for_tanks() const {
        const auto in_use = [&](std::string_view type) {
            return map_.tile_of(type) != 0 || layer_with_marks(tile_named(type)) >= 0;
        };
        return std::any_of(tile_names.begin() + 1, tile_names.end(), in_use);
    }

    void change(const Stage& from, const Stage& to) {
        if (to.name != from.name) map_.set_property("name", to.name);
        if (to.hint != from.hint) map_.set_property("hint", to.hint);
        if (to.theme != from.theme) map_.set_property("theme", theme_names[to.theme]);
        if (to.enemies != from.enemies) map_.set_property("enemies", to.enemies);
        if (to.boss != from.boss) map_.set_property("boss", std::to_string(to.boss));

        // What is still to be put in each cell that has changed.
        Grid<Tile> missing(map_.size());
        Grid<char> changed(map_.size());
        for (const Cell cell : Cells(map_.size())) {
            changed[cell] = static_cast<char>(to.tiles[corner() + cell] != from.tiles[corner() + cell]);
            if (changed[cell] != 0) missing[cell] = to.tiles[corner() + cell];
        }
        move_marks(changed, missing);
        add_marks(missing);
        set_tiles(changed, missing);
    }

private:
    [[nodiscard]] int layer_count() const { return static_cast<int>(map_.layers().size()); }
    [[nodiscard]] Tile tile_of(std::uint32_t gid) const { return tile_named(map_.class_of(gid)); }
    [[nodiscard]] Vec2 pixels(Cell cell) const { return {cell.x * map_.tile_size().w, cell.y * map_.tile_size().h}; }

    [[nodiscard]] Cell cell_under(const TiledFile::Object& object) const {
        return cell_of({object.corner.x / map_.tile_size().w + 0.5f, object.corner.y / map_.tile_size().h + 0.5f});
    }

    /// Ground, for an object that marks nothing.
    [[nodiscard]] Tile mark_of(const TiledFile::Object& object) const {
        const Tile tile = tile_named(object.type);
        return tile >= Tile::base && object.visible && map_.size().contains(cell_under(object)) ? tile : Tile::ground;
    }

    /// The front visible layer that has objects for that mark, or -1.
    [[nodiscard]] int layer_with_marks(Tile mark) const {
        for (int index = layer_count() - 1; index >= 0; --index) {
            const TiledFile::Layer& layer = map_.layers()[index];
            for (const TiledFile::Object& object : layer.objects) {
                if (layer.visible && mark_of(object) == mark) return index;
            }
        }
        return -1;
    }

    /// An object in a changed cell moves to where its mark is wanted, and so keeps its name and properties.
    void move_marks(const Grid<char>& changed, Grid<Tile>& missing) {
        for (int layer = 0; layer < layer_count(); ++layer) {
            if (!map_.layers()[layer].visible) continue;
            for (int index = static_cast<int>(map_.layers()[layer].objects.size()) - 1; index >= 0; --index) {
                const TiledFile::Object object = map_.layers()[layer].objects[index];
                if (mark_of(object) == Tile::ground || changed[cell_under(object)] == 0) continue;
                const int place = static_cast<int>(std::ranges::find(missing, mark_of(object)) - missing.begin());
                const Cell target{place % missing.size().w, place / missing.size().w};
                if (!missing.contains(target)) {
                    map_.remove_object(layer, index);
                    continue;
                }
                missing[target] = Tile::ground;
                map_.move_object(layer, index, pixels(target - cell_under(object)));
            }
        }
    }

    /// A new mark is an object where the map's others are, or where there is no tile for it.
    void add_marks(Grid<Tile>& missing) {
        for (const Cell cell : Cells(missing.size())) {
            const Tile mark = missing[cell];
            if (mark < Tile::base) continue;
            int layer = layer_with_marks(mark);
            for (int other = 0; layer < 0 && map_.tile_of(name_of(mark)) == 0 && other < layer_count(); ++other) {
                if (map_.layers()[other].visible && map_.layers()[other].gids.size().w == 0) layer = other;
            }
            if (layer < 0) continue;
            map_.add_object(layer, name_of(mark), pixels(cell), pixels({2, 2}));
            missing[cell] = Tile::ground;
        }
    }

    /// The visible layer that a new tile belongs in, or -1. It is the one with most tiles of its kind, or else with
    /// most of any kind. A cell that holds decoration is the last choice.
    [[nodiscard]] int layer_for(Cell cell, std::span<const int> scores) const {
        int best = -1;
        std::array<int, 3> best_rank{};
        for (int index = 0; index < layer_count(); ++index) {
            const TiledFile::Layer& layer = map_.layers()[index];
            const std::uint32_t gid = layer.gids.at(cell, TiledFile::no_cell);
            if (!layer.visible || gid == TiledFile::no_cell) continue;
            const std::array rank{gid == 0 || tile_of(gid) != Tile::ground ? 1 : 0, scores[index], index};
            if (best >= 0 && rank < best_rank) continue;
            best = index;
            best_rank = rank;
        }
        return best;
    }

    [[nodiscard]] std::vector<int> layer_scores(Tile tile) const {
        std::vector<int> scores;
        for (const TiledFile::Layer& layer : map_.layers()) {
            int& score = scores.emplace_back();
            for (const std::uint32_t gid : layer.gids) {
                if (tile_of(gid) != Tile::ground) score += tile_of(gid) == tile ? field_cells.area() : 1;
            }
        }
        return scores;
    }

    void set_tiles(const Grid<char>& changed, const Grid<Tile>& missing) {
        std::vector<TiledFile::Layer> layers = map_.layers();
        std::array<std::vector<int>, tile_names.size()> scores;
        for (const Cell cell : Cells(changed.size())) {
            if (changed[cell] == 0) continue;
            for (TiledFile::Layer& layer : layers) {
                if (layer.visible && tile_of(layer.gids.at(cell)) != Tile::ground) layer.gids[cell] = 0;
            }
            const Tile tile = missing[cell];
            if (tile == Tile::ground) continue;
            std::vector<int>& own_scores = scores[static_cast<int>(tile)];
            if (own_scores.empty()) own_scores = layer_scores(tile);
            const int layer = layer_for(cell, own_scores);
            if (layer < 0) throw Error("No visible tile layer of this map reaches there.");
            layers[layer].gids[cell] = map_.tile_of(name_of(tile));
            if (layers[layer].gids[cell] == 0) throw Error("This map's tilesets have no tile of that class.");
        }
        for (int layer = 0; layer < layer_count(); ++layer) map_.set_tiles(layer, layers[layer].gids);
    }

    File file_;
    TiledFile map_;
};

}  // namespace

StageFile::StageFile(File file, FileLoader loader)
    : file_{std::string(file.name), std::string(file.bytes)}, loader_(knowing_own_tileset(std::move(loader))) {
    const StageMap map(file_, loader_);
    stage_ = map.read();
    if (!map.is_for_tanks()) fail(file, "is no stage: none of its tiles or objects has a class such as brick or base");
    corner_ = map.corner();
    size_ = map.map().size();
}

std::string StageFile::with(const Stage& stage) const {
    StageMap map(file_, loader_);
    map.change(stage_, stage);
    // An infinite map, for one, would move on the field if its outer tiles were erased.
    if (map.read() != stage) throw Error("This map cannot hold that change. Make it in Tiled.");
    return map.map().text();
}

Stage read_stage(File file) { return TileMap::recognises(file.bytes) ? from_map(file) : StageFile(file).stage(); }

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
