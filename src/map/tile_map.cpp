// What a map holds, and the questions that rules ask of it.
#include <fmt/core.h>

#include <algorithm>
#include <upright/data/text.hpp>
#include <upright/map/tile_map.hpp>

namespace upright {

Properties::Properties(std::vector<Entry> entries) {
    std::stable_sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) { return a.name < b.name; });
    for (Entry& entry : entries) {
        if (!entries_.empty() && entries_.back().name == entry.name) entries_.pop_back();
        entries_.push_back(std::move(entry));
    }
}

const std::string* Properties::find(std::string_view name) const {
    const auto found =
        std::partition_point(entries_.begin(), entries_.end(), [&](const Entry& entry) { return entry.name < name; });
    return found != entries_.end() && found->name == name ? &found->value : nullptr;
}

std::string_view Properties::text(std::string_view name, std::string_view fallback) const {
    const std::string* value = find(name);
    return value ? *value : fallback;
}

float Properties::number(std::string_view name, float fallback) const {
    const std::string* value = find(name);
    if (!value) return fallback;
    try {
        return SourceText{*value}.number(-3e38f, 3e38f);
    } catch (const Error&) {
        throw Error(fmt::format("the property {} is {}, which is not a number", in_quotes(name), in_quotes(*value)));
    }
}

namespace {

bool fits(Size size, int most) { return size.w >= 1 && size.h >= 1 && size.w <= most && size.h <= most; }

void check(const TileMap::Parts& parts) {
    if (!fits(parts.size, TileMap::max_side) || !fits(parts.tile_size, TileMap::max_tile_side)) {
        throw Error("a map's size or tile size is out of range");
    }
    const auto check_tile = [&](TileIndex tile) {
        if (tile >= parts.tiles.size()) throw Error(fmt::format("a map uses tile {}, which it does not have", tile));
    };
    for (const MapLayer& layer : parts.layers) {
        if (layer.cells.size() != (layer.kind == MapLayer::Kind::tiles ? parts.size : Size{})) {
            throw Error(fmt::format("the layer {} is not the size of its map", in_quotes(layer.name)));
        }
        check_tile(layer.image);
        for (const TileIndex tile : layer.cells) check_tile(tile);
        for (const MapObject& object : layer.objects) check_tile(object.tile);
    }
}

int overhang_of(const TileMap::Parts& parts) {
    std::vector<bool> in_a_cell(parts.tiles.size());
    for (const MapLayer& layer : parts.layers) {
        for (const TileIndex tile : layer.cells) in_a_cell[tile] = true;
    }
    int most = 0;
    for (std::size_t index = 0; index < parts.tiles.size(); ++index) {
        if (!in_a_cell[index]) continue;
        const MapTile& tile = parts.tiles[index];
        for (const MapTile::Frame& frame : tile.frames) {
            const Size size = frame.sprite.size();
            most = std::max({most, -tile.offset.x, tile.offset.y, size.w - parts.tile_size.w + tile.offset.x,
                             size.h - parts.tile_size.h - tile.offset.y});
        }
    }
    return most;
}

}  // namespace

TileMap::TileMap(Parts parts) {
    check(parts);
    overhang_ = static_cast<float>(overhang_of(parts));
    parts_ = std::make_shared<const Parts>(std::move(parts));
}

const MapLayer& TileMap::layer(std::string_view name) const {
    std::vector<std::string_view> names;
    for (const MapLayer& layer : layers()) {
        if (layer.name == name) return layer;
        names.emplace_back(layer.name);
    }
    throw Error(unknown_name("layer", name, names));
}

const MapObject& TileMap::object(std::string_view name) const {
    for (const MapLayer& layer : layers()) {
        for (const MapObject& object : layer.objects) {
            if (object.name == name) return object;
        }
    }
    std::vector<std::string_view> names;
    for (const MapLayer& layer : layers()) {
        for (const MapObject& object : layer.objects) {
            if (!object.name.empty()) names.emplace_back(object.name);
        }
    }
    throw Error(unknown_name("object", name, names));
}

std::vector<const MapObject*> TileMap::objects_of_type(std::string_view type) const {
    std::vector<const MapObject*> found;
    for (const MapLayer& layer : layers()) {
        for (const MapObject& object : layer.objects) {
            if (object.type == type) found.push_back(&object);
        }
    }
    return found;
}

Grid<std::uint8_t> TileMap::solid() const {
    std::vector<bool> solid_tiles;
    for (const MapTile& tile : tiles()) solid_tiles.push_back(tile.has_collision || tile.properties.flag("solid"));
    Grid<std::uint8_t> grid(size());
    for (const MapLayer& layer : layers()) {
        const bool whole_layer = layer.properties.flag("solid");
        for (const Cell cell : Cells(layer.cells.size())) {
            const TileIndex tile = layer.cells[cell];
            if (tile != 0 && (whole_layer || solid_tiles[tile])) grid[cell] = 1;
        }
    }
    return grid;
}

Grid<std::uint8_t> TileMap::solid(std::string_view layer_name) const {
    const MapLayer& walls = layer(layer_name);
    if (walls.kind != MapLayer::Kind::tiles) throw Error(in_quotes(layer_name) + " is not a tile layer");
    Grid<std::uint8_t> grid(size());
    for (const Cell cell : Cells(size())) grid[cell] = walls.cells[cell] != 0;
    return grid;
}

}  // namespace upright
