#include "map/solidity.hpp"

#include <upright/data/text.hpp>

#include "map/tile_placing.hpp"

namespace upright {
namespace {

using Shape = MapObject::Shape;

/// Before Tiled 0.16 every property was a text, and many still are.
bool is_yes(std::string_view value) {
    constexpr std::array<std::string_view, 3> words{"true", "1", "yes"};
    return find_name(plain_name(value), words) >= 0;
}

/// A line has no inside, so it becomes a strip one pixel thick, below it or to its right.
void add_strips(const std::vector<Vec2>& line, bool one_way, std::vector<WallOutline>& outlines) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 way = line[i] - line[i - 1];
        const Vec2 depth = std::abs(way.x) >= std::abs(way.y) ? Vec2{0, 1} : Vec2{1, 0};
        outlines.push_back({{line[i - 1], line[i], line[i] + depth, line[i - 1] + depth}, one_way});
    }
}

bool has_extent(const MapObject& object) {
    return object.shape != Shape::point && object.shape != Shape::text && object.bounds.size() != Vec2{};
}

/// `place` moves each corner.
void add_outline(const MapObject& object, bool one_way, FunctionRef<Vec2(Vec2)> place,
                 std::vector<WallOutline>& outlines) {
    if (!has_extent(object)) return;
    std::vector<Vec2> corners = object.outline();
    for (Vec2& corner : corners) corner = place(corner);
    if (object.bounds.w == 0 || object.bounds.h == 0) {
        const auto [first, last] = std::ranges::minmax(corners, {}, [](Vec2 at) { return std::pair(at.x, at.y); });
        add_strips({first, last}, one_way, outlines);
    } else if (object.shape == Shape::polyline && corners.front() != corners.back()) {
        add_strips(corners, one_way, outlines);
    } else {
        outlines.push_back({std::move(corners), one_way});
    }
}

bool is_wall(const MapObject& shape) {
    return has_extent(shape) && Marks::of(shape.properties, shape.type).solid != false;
}

std::vector<WallOutline> tile_outlines(const MapTile& tile, Marks marks, FunctionRef<Vec2(Vec2)> place) {
    std::vector<WallOutline> outlines;
    for (const MapObject& shape : tile.shapes) {
        const bool one_way = Marks::of(shape.properties, shape.type).within(marks).one_way == true;
        if (is_wall(shape)) add_outline(shape, one_way, place, outlines);
    }
    return outlines;
}

}  // namespace

std::string plain_name(std::string_view name) {
    std::string plain = lowercase(name);
    std::erase_if(plain, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
    return plain;
}

Marks Marks::of(const Properties& properties, std::string_view type) {
    Marks marks;
    const auto note = [&](std::string_view name, std::string_view value) {
        const std::string plain = plain_name(name);
        if (plain == "solid") marks.solid = is_yes(value);
        if (plain == "oneway") marks.one_way = is_yes(value);
    };
    note(type, "true");
    for (const auto& [name, value] : properties.entries()) note(name, value);
    return marks;
}

Solidity::Solidity(const TileMap& map, std::optional<std::string_view> layer_name)
    : map_(map), is_named_(layer_name.has_value()) {
    const MapLayer* named = layer_name ? &map.layer(*layer_name) : nullptr;
    if (named && named->kind == MapLayer::Kind::image) {
        throw Error(in_quotes(named->name) + " is an image layer, which has no tiles or objects");
    }
    const bool is_square = map.parts().square_walls;
    const auto marks_of = [&](const Properties& properties, std::string_view type) {
        if (!is_square) return Marks::of(properties, type);
        return properties.flag("solid") ? Marks{.solid = true} : Marks{};
    };
    for (const MapLayer& layer : map.layers()) {
        Marks marks = marks_of(layer.properties, layer.type);
        if (named) marks.solid = &layer == named;
        if (marks.solid != false) layers_.push_back({&layer, marks});
    }
    std::map<std::string_view, Marks> tilesets;
    for (const MapTileset& set : map.parts().tilesets) tilesets[set.name] = marks_of(set.properties, set.type);
    for (const MapTile& tile : map.tiles()) {
        tiles_.push_back({marks_of(tile.properties, tile.type).within(tilesets[tile.tileset]),
                          tile.shapes.empty() ? tile.has_collision : std::ranges::any_of(tile.shapes, is_wall)});
    }
}

bool Solidity::is_solid(const Layer& layer, TileIndex tile) const {
    if (tile == 0) return false;
    return layer.marks.within(tiles_[tile].marks).solid.value_or(tiles_[tile].has_shape);
}

Size Solidity::picture_size(const MapTile& tile) const {
    return tile.frames.empty() ? map_.tile_size() : tile.frames.front().sprite.size();
}

std::vector<WallOutline> Solidity::outlines_of(const Layer& layer, Cell cell) const {
    const TileIndex index = layer.layer->cells[cell];
    const MapTile& tile = map_.tiles()[index];
    const Marks marks = tiles_[index].marks.within(layer.marks);
    const Vec2 corner = corner_from_foot(tile, picture_size(tile));
    std::vector<WallOutline> outlines = tile_outlines(tile, marks, [&](Vec2 point) { return corner + point; });
    if (!outlines.empty()) return outlines;
    std::vector<Vec2> whole = map_.grid().outline_of(cell);
    for (Vec2& point : whole) point -= map_.grid().foot_of(cell);
    return {{std::move(whole), marks.one_way == true}};
}

std::vector<WallOutline> Solidity::outlines_of(const Layer& layer, const MapObject& object) const {
    const Marks marks = Marks::of(object.properties, object.type).within(tiles_[object.tile].marks).within(layer.marks);
    if (!is_named_ && !marks.solid.value_or(tiles_[object.tile].has_shape)) return {};

    const MapTile& tile = map_.tiles()[object.tile];
    const Size picture = picture_size(tile);
    const Placing placing = placing_of(object, tile, picture);
    std::vector<WallOutline> outlines = tile_outlines(tile, marks, [&](Vec2 point) {
        return placing.center + rotated(times(point - Vec2(picture) / 2, placing.scale), object.rotation);
    });
    if (!outlines.empty()) return outlines;
    // A tileset's offset moves the picture, and so its wall.
    const Vec2 shift = object.tile != 0 ? placing.center - object.bounds.center() : Vec2{};
    add_outline(
        object, marks.one_way == true, [&](Vec2 point) { return point + shift; }, outlines);
    return outlines;
}

}  // namespace upright
