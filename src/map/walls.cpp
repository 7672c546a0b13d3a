#include "map/walls.hpp"

#include <fmt/core.h>

#include <tuple>
#include <upright/data/text.hpp>

#include "map/solidity.hpp"

namespace upright {
namespace {

/// Of all the pieces that are put down. A tile may be far larger than its cell, so the cells alone are no bound.
constexpr std::int64_t max_placed = std::int64_t{4} * TileMap::max_cells;

using PlaceStamp = FunctionRef<void(Cell, const Stamp&)>;

std::optional<std::string_view> name_or_all(std::string_view layer) {
    return layer.empty() ? std::nullopt : std::optional(layer);
}

/// The offset of the first layer with solid tiles. A grid that starts there has the same cells as that layer.
Vec2 first_offset(const Solidity& solidity) {
    for (const Solidity::Layer& layer : solidity.layers()) {
        const auto is_solid = [&](TileIndex tile) { return solidity.is_solid(layer, tile); };
        if (std::ranges::any_of(layer.layer->cells, is_solid)) return layer.layer->offset;
    }
    return {};
}

class WallBuilder {
public:
    WallBuilder(const TileMap& map, const Solidity& solidity, Vec2 origin)
        : map_(map), solidity_(solidity), origin_(origin), cutter_(map.tile_size()) {
        for (const Solidity::Layer& layer : solidity.layers()) {
            for (const MapObject& object : layer.layer->objects) {
                std::vector<WallOutline> outlines = solidity.outlines_of(layer, object);
                if (!outlines.empty()) objects_.push_back(cut(std::move(outlines), -origin_));
            }
        }
    }

    [[nodiscard]] const std::vector<Stamp>& objects() const { return objects_; }

    Walls build() {
        const auto [first, size] = area_of_stamps();
        TileGrid grid(size, Vec2(map_.tile_size()));
        grid.position = origin_ + Vec2{first.x * grid.tile_size.x, first.y * grid.tile_size.y};
        each_stamp([&, first = first](Cell at, const Stamp& stamp) {
            for (const Stamp::Piece& piece : stamp.pieces) {
                const Cell cell = at + piece.cell - first;
                if (!grid.solid(cell)) {
                    grid.set(cell, piece.shape);
                    continue;
                }
                grid.set(cell, cutter_.joined(grid.shape(cell), piece.shape));
                note_simplified(grid.rect_of(cell).center());
            }
        });
        return {std::move(grid), simplified_};
    }

private:
    /// A kind of tile in one layer, with its foot at one place within a tile of the grid.
    using Key = std::tuple<const MapLayer*, TileIndex, int, int>;

    void note_simplified(Vec2 place) {
        if (!simplified_ && cutter_.has_simplified()) simplified_ = place;
    }

    Stamp cut(std::vector<WallOutline> outlines, Vec2 shift, Vec2 near = {}) {
        near += outlines.front().corners.front();
        for (WallOutline& outline : outlines) {
            for (Vec2& corner : outline.corners) corner += shift;
        }
        Stamp stamp = cutter_.cut(outlines);
        note_simplified(near);
        return stamp;
    }

    void each_stamp_of(const Solidity::Layer& layer, PlaceStamp place) {
        const Grid<TileIndex>& cells = layer.layer->cells;
        const Size tile = map_.tile_size();
        // Nearly every tile is at the same place within its cell as the last of its kind.
        std::vector<std::pair<Cell, const Stamp*>> latest(cells.size().area() > 0 ? map_.tiles().size() : 0);
        for (const Cell cell : Cells(cells.size())) {
            if (!solidity_.is_solid(layer, cells[cell])) continue;
            const Cell foot = map_.grid().foot_of(cell);
            const Cell within{foot.x % tile.w, foot.y % tile.h};
            auto& [latest_within, stamp] = latest[cells[cell]];
            if (stamp == nullptr || latest_within != within) {
                const auto [known, is_new] = tiles_.try_emplace({layer.layer, cells[cell], within.x, within.y});
                const Vec2 shift = layer.layer->offset - origin_ + within;
                if (is_new) known->second = cut(solidity_.outlines_of(layer, cell), shift, layer.layer->offset + foot);
                latest_within = within;
                stamp = &known->second;
            }
            place({foot.x / tile.w, foot.y / tile.h}, *stamp);
        }
    }

    void each_stamp(PlaceStamp place) {
        for (const Solidity::Layer& layer : solidity_.layers()) each_stamp_of(layer, place);
        for (const Stamp& stamp : objects_) place({}, stamp);
    }

    /// The first cell and the size of a grid that holds the map, and whatever reaches out of it.
    std::pair<Cell, Size> area_of_stamps() {
        const Size tile = map_.tile_size();
        Cell least;
        Cell most{(map_.pixel_size().w - 1) / tile.w, (map_.pixel_size().h - 1) / tile.h};
        std::int64_t placed = 0;
        each_stamp([&](Cell at, const Stamp& stamp) {
            placed += std::ssize(stamp.pieces);
            if (placed > max_placed) throw Error(fmt::format("the map's walls cover more than {} cells", max_placed));
            for (const Stamp::Piece& piece : stamp.pieces) {
                if (piece.is_sliver) continue;
                const Cell cell = at + piece.cell;
                least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
                most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
            }
        });
        const Size size{most.x - least.x + 1, most.y - least.y + 1};
        if (std::max(size.w, size.h) > Mask::max_side) {
            throw Error(fmt::format("the map's walls spread over {} x {} tiles, and the limit is {} a side", size.w,
                                    size.h, Mask::max_side));
        }
        return {least, size};
    }

    const TileMap& map_;
    const Solidity& solidity_;
    Vec2 origin_;
    TileCutter cutter_;
    std::map<Key, Stamp> tiles_;
    std::vector<Stamp> objects_;
    std::optional<Vec2> simplified_;
};

/// Marks the cell that holds the middle of each part.
void mark_stamp(const TileMap& map, const Stamp& stamp, Grid<std::uint8_t>& cells) {
    const Vec2 tile(map.tile_size());
    for (const Stamp::Piece& piece : stamp.pieces) {
        for (const detail::TilePart& part : piece.shape.parts()) {
            const Vec2 middle = Vec2(piece.cell) + (part.corners[0] + part.corners[1] + part.corners[2]) / 3;
            const Cell cell = map.grid().cell_at({middle.x * tile.x, middle.y * tile.y});
            if (!piece.is_sliver && cells.contains(cell)) cells[cell] = 1;
        }
    }
}

Grid<std::uint8_t> solid_cells(const TileMap& map, std::optional<std::string_view> layer_name) {
    const Solidity solidity(map, layer_name);
    Grid<std::uint8_t> cells(map.size());
    for (const Solidity::Layer& layer : solidity.layers()) {
        for (const Cell cell : Cells(layer.layer->cells.size())) {
            if (solidity.is_solid(layer, layer.layer->cells[cell])) cells[cell] = 1;
        }
    }
    if (map.parts().square_walls) return cells;
    const WallBuilder builder(map, solidity, {});
    for (const Stamp& stamp : builder.objects()) mark_stamp(map, stamp, cells);
    return cells;
}

}  // namespace

Grid<std::uint8_t> TileMap::solid() const { return solid_cells(*this, std::nullopt); }

Grid<std::uint8_t> TileMap::solid(std::string_view layer_name) const { return solid_cells(*this, layer_name); }

Walls walls_of(const TileMap& map, std::string_view layer) {
    if (map.parts().square_walls) {
        return {{solid_cells(map, name_or_all(layer)), Vec2(map.tile_size()), [](int solid) { return solid != 0; }}};
    }
    const Solidity solidity(map, name_or_all(layer));
    return WallBuilder(map, solidity, first_offset(solidity)).build();
}

TileGrid solid_tiles(const TileMap& map, std::string_view layer) { return walls_of(map, layer).grid; }

TileGrid detail::chosen_tiles(const TileMap& map, std::string_view layer,
                              FunctionRef<TileShape(const MapTile&)> shape_of) {
    const MapLayer& walls = map.layer(layer);
    if (walls.kind != MapLayer::Kind::tiles) throw Error(in_quotes(layer) + " is not a tile layer");
    if (!map.grid().is_orthogonal()) throw Error("only the tiles of an orthogonal map can be given shapes in code");
    std::vector<std::optional<TileShape>> shapes(map.tiles().size());
    TileGrid grid(map.size(), Vec2(map.tile_size()));
    if (!map.parts().square_walls) grid.position = walls.offset;
    for (const Cell cell : Cells(map.size())) {
        if (walls.cells[cell] == 0) continue;
        std::optional<TileShape>& shape = shapes[walls.cells[cell]];
        if (!shape) shape = shape_of(map.tiles()[walls.cells[cell]]);
        grid.set(cell, *shape);
    }
    return grid;
}

}  // namespace upright
