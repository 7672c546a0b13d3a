#include "tanks_editor/stage_file.hpp"

#include "tanks/rules/stage_file.hpp"

namespace upright::tanks {
namespace {

std::string_view name_of(Tile tile) { return tile_names[static_cast<int>(tile)]; }

void change_properties(TiledFile& map, const Stage& from, const Stage& to) {
    if (to.name != from.name) map.set_property("name", to.name);
    if (to.hint != from.hint) map.set_property("hint", to.hint);
    if (to.theme != from.theme) map.set_property("theme", theme_names[to.theme]);
    if (to.enemies != from.enemies) map.set_property("enemies", to.enemies);
    if (to.boss != from.boss) map.set_property("boss", std::to_string(to.boss));
}

/// Changes a map's tiles and objects from those of one stage to those of another. Its cells are the map's own.
class CellChange {
public:
    CellChange(StageMap& map, const Stage& from, const Stage& to)
        : stage_map_(map), map_(map.tiled()), changed_(map_.size()), missing_(map_.size()) {
        for (const Cell cell : Cells(map_.size())) {
            const Tile wanted = to.tiles[map.corner() + cell];
            if (wanted == from.tiles[map.corner() + cell]) continue;
            changed_[cell] = 1;
            missing_[cell] = wanted;
        }
    }

    void apply() {
        move_marks();
        add_marks();
        set_tiles();
    }

private:
    [[nodiscard]] int layer_count() const { return static_cast<int>(map_.layers().size()); }
    [[nodiscard]] Tile tile_of(std::uint32_t gid) const { return stage_map_.tile_of(gid); }
    [[nodiscard]] Vec2 pixels(Cell cell) const { return {cell.x * map_.tile_size().w, cell.y * map_.tile_size().h}; }

    [[nodiscard]] std::optional<Cell> first_cell_missing(Tile tile) const {
        for (const Cell cell : Cells(missing_.size())) {
            if (missing_[cell] == tile) return cell;
        }
        return std::nullopt;
    }

    /// An object in a changed cell moves to where its mark is wanted, and so keeps its name and properties.
    void move_marks() {
        for (int layer = 0; layer < layer_count(); ++layer) {
            if (!map_.layers()[layer].visible) continue;
            for (int index = static_cast<int>(map_.layers()[layer].objects.size()) - 1; index >= 0; --index) {
                const std::optional<ObjectMark> mark = stage_map_.mark_of(map_.layers()[layer].objects[index]);
                if (!mark || changed_[mark->cell] == 0) continue;
                if (const std::optional<Cell> target = first_cell_missing(mark->tile)) {
                    missing_[*target] = Tile::ground;
                    map_.move_object(layer, index, pixels(*target - mark->cell));
                } else {
                    map_.remove_object(layer, index);
                }
            }
        }
    }

    /// The object layer for a new mark, or -1 if it is to be a tile. It joins the map's other objects of its kind.
    /// Without those, it is an object only if there is no tile for it.
    [[nodiscard]] int layer_for_object(Tile tile) const {
        for (int index = layer_count() - 1; index >= 0; --index) {
            const TiledFile::Layer& layer = map_.layers()[index];
            for (const TiledFile::Object& object : layer.objects) {
                const std::optional<ObjectMark> mark = stage_map_.mark_of(object);
                if (layer.visible && mark && mark->tile == tile) return index;
            }
        }
        if (map_.tile_of(name_of(tile)) != 0) return -1;
        for (int index = 0; index < layer_count(); ++index) {
            if (map_.layers()[index].visible && map_.layers()[index].gids.size().w == 0) return index;
        }
        return -1;
    }

    void add_marks() {
        for (const Cell cell : Cells(missing_.size())) {
            const Tile mark = missing_[cell];
            const int layer = mark >= Tile::base ? layer_for_object(mark) : -1;
            if (layer < 0) continue;
            map_.add_object(layer, name_of(mark), pixels(cell), pixels({mark_side, mark_side}));
            missing_[cell] = Tile::ground;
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

    void set_tiles() {
        std::vector<TiledFile::Layer> layers = map_.layers();
        std::array<std::vector<int>, tile_names.size()> scores;
        for (const Cell cell : Cells(changed_.size())) {
            if (changed_[cell] == 0) continue;
            for (TiledFile::Layer& layer : layers) {
                if (layer.visible && tile_of(layer.gids.at(cell)) != Tile::ground) layer.gids[cell] = 0;
            }
            const Tile tile = missing_[cell];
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

    const StageMap& stage_map_;
    TiledFile& map_;
    /// It is 1 in each cell where the two stages differ.
    Grid<char> changed_;
    /// What is still to be put in those cells.
    Grid<Tile> missing_;
};

}  // namespace

StageFile::StageFile(File file, FileLoader loader)
    : file_{std::string(file.name), std::string(file.bytes)}, loader_(std::move(loader)) {
    const StageMap map(file_, loader_);
    reading_ = map.checked_reading();
    corner_ = map.corner();
    size_ = map.tiled().size();
}

std::string StageFile::with(const Stage& stage) const {
    StageMap map(file_, loader_);
    change_properties(map.tiled(), reading_.stage, stage);
    CellChange(map, reading_.stage, stage).apply();
    // An infinite map, for one, would move on the field if its outer tiles were erased.
    if (map.reading().stage != stage) throw Error("This map cannot hold that change. Make it in Tiled.");
    return map.tiled().text();
}

}  // namespace upright::tanks
