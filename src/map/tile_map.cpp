// What a map holds, and the questions that rules ask of it.
#include <fmt/core.h>

#include <algorithm>
#include <upright/data/text.hpp>
#include <upright/map/tile_map.hpp>

#include "map/tile_placing.hpp"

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

std::vector<std::string_view> Properties::list(std::string_view name) const {
    std::vector<std::string_view> items;
    while (const std::string* item = find(fmt::format("{}[{}]", name, items.size()))) items.emplace_back(*item);
    return items;
}

namespace {

bool fits(Size size, int most) { return size.w >= 1 && size.h >= 1 && size.w <= most && size.h <= most; }

const TileMap::Parts& checked(const TileMap::Parts& parts) {
    if (!fits(parts.size, TileMap::max_side) || !fits(parts.tile_size, TileMap::max_tile_side)) {
        throw Error("a map's size or tile size is out of range");
    }
    const Cell skew = parts.layout.skew;
    if (std::min(skew.x, skew.y) < -TileMap::max_tile_side || std::max(skew.x, skew.y) > TileMap::max_tile_side) {
        throw Error("a map's skew is out of range");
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
    return parts;
}

Rect reach_of(const TileMap::Parts& parts) {
    std::vector<bool> in_a_cell(parts.tiles.size());
    for (const MapLayer& layer : parts.layers) {
        for (const TileIndex tile : layer.cells) in_a_cell[tile] = true;
    }
    Cell least;
    Cell most;
    for (std::size_t index = 0; index < parts.tiles.size(); ++index) {
        if (!in_a_cell[index]) continue;
        for (const MapTile::Frame& frame : parts.tiles[index].frames) {
            const Size size = frame.sprite.size();
            const Cell corner = corner_from_foot(parts.tiles[index], size);
            least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
            most = {std::max(most.x, corner.x + size.w), std::max(most.y, corner.y + size.h)};
        }
    }
    return {least, most - least};
}

}  // namespace

TileMap::TileMap(Parts parts)
    : parts_(std::make_shared<const Parts>(std::move(parts))),
      grid_(checked(*parts_).size, parts_->tile_size, parts_->layout),
      reach_(reach_of(*parts_)) {}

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

const MapObject* TileMap::find_object(int id) const {
    for (const MapLayer& layer : layers()) {
        const auto found = std::ranges::find(layer.objects, id, &MapObject::id);
        if (id != 0 && found != layer.objects.end()) return &*found;
    }
    return nullptr;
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

}  // namespace upright
