#include "import/tiled/tiles.hpp"

#include <fmt/core.h>

#include <upright/data/text.hpp>

#include "import/tiled/shapes.hpp"

namespace upright::tiled {
namespace {

constexpr int max_side = TileMap::max_tile_side;
constexpr int max_milliseconds = (1 << 28) - 1;

std::string lack_of(const Tileset& tileset, int id) {
    return fmt::format("the tileset {} has no tile {}", in_quotes(tileset.element.text("name")), id);
}

}  // namespace

void Tiles::add_frames(MapTile& tile, const Tileset& tileset, const TilePose::Options& options, Element user) {
    const auto add_frame = [&](int id, int milliseconds) {
        const std::optional<Image> image = pictures_.cut(tileset, id);
        if (!image) return false;
        const TilePose pose(image->size(), options);
        if (std::max(pose.size().w, pose.size().h) > max_side) user.fail("a tile is too large to be turned");
        context_.budget.charge(user,
                               sizeof(MapTile) + std::max(image->size().area(), pose.size().area()) * sizeof(Color));
        tile.frames.push_back({Sprite(pose.moved(*image)), milliseconds});
        return true;
    };
    for (const Element frame : tileset.description(tile.id).child("animation").children("frame")) {
        const int id = frame.integer("tileid", 0, number_bits);
        if (add_frame(id, frame.integer("duration", 0, max_milliseconds))) continue;
        context_.notes.add(frame, lack_of(tileset, id) + ", so this frame is left out");
    }
    if (tile.frames.empty()) add_frame(tile.id, 0);
}

void Tiles::add_shapes(MapTile& tile, const Tileset& tileset, Size picture, const TilePose& pose) {
    const Element group = tileset.description(tile.id).child("objectgroup");
    Vec2 offset = group.point("offsetx", "offsety");
    Projection projection;
    if (const Element grid = tileset.element.child("grid"); grid.text("orientation") == "isometric") {
        // The collision editor then shows one isometric cell, at the foot of the picture.
        const Size cell{grid.integer("width", 1, max_side), grid.integer("height", 1, max_side)};
        projection = Projection::isometric(cell, 1);
        offset.y += static_cast<float>(picture.h - cell.h);
    }
    const std::vector<Element> elements = group.children("object");
    if (elements.size() > TileMap::max_objects) {
        group.fail(fmt::format("the tile has more than {} shapes", TileMap::max_objects));
    }
    for (const Element element : elements) {
        MapObject shape =
            read_shape(read_object(element, {}, {}, context_.library), projection, offset, {}, context_.classes);
        move_shape(shape, pose.stays_upright(), [&](Vec2 point) { return pose.moved(point); });
        context_.budget.charge(element, shape);
        tile.shapes.push_back(std::move(shape));
    }
    tile.has_collision = !tile.shapes.empty();
}

Tiles::Found Tiles::make_tile(const Tileset& tileset, int id, TilePose::Options options, Element user) {
    const Element set = tileset.element;
    const Element described = tileset.description(id);
    const std::optional<Image> picture = pictures_.cut(tileset, id);
    Found found;
    if (!picture && (!described || has_picture(set.child("image")))) found.fault = lack_of(tileset, id);
    if (!picture && !described) return found;

    options.keeps_proportions = set.text("fillmode") == "preserve-aspect-fit";
    const Size size = picture ? picture->size() : grid_;
    const TilePose pose(size, options);
    MapTile tile{
        .tileset = std::string(set.text("name")),
        .id = id,
        .type = std::string(described.type()),
        .properties = context_.classes.properties(described, context_.classes.defaults(described.type(), "tile")),
        .offset = pose.offset({set.child("tileoffset").integer_or("x", 0, -max_side, max_side),
                               set.child("tileoffset").integer_or("y", 0, -max_side, max_side)}),
        .keeps_proportions = options.keeps_proportions};
    context_.budget.charge(user, tile.properties);
    context_.budget.charge(user, tile.tileset.size() + tile.type.size());
    add_frames(tile, tileset, options, user);
    add_shapes(tile, tileset, size, pose);
    found.index = add(std::move(tile), user);
    return found;
}

TileIndex Tiles::add(MapTile tile, Element user) {
    if (tiles_.size() > TileMap::max_tiles) {
        user.fail(fmt::format("the map uses more than {} different tiles", TileMap::max_tiles));
    }
    tiles_.push_back(std::move(tile));
    return static_cast<TileIndex>(tiles_.size() - 1);
}

const Tiles::Found& Tiles::find(const Tile& tile, Use use, Element user) {
    static const Found nothing;
    if (tile.number == 0) return nothing;
    TilePose::Options options{.flips = are_hexagons_ ? tile.flips : tile.flips & ~turn_hexagon,
                              .is_hexagon = are_hexagons_};
    if (use == Use::cell && tile.tileset && tile.tileset->fits_grid) options.fit = grid_;
    const int id = tile.tileset ? tile.id : static_cast<int>(tile.number);
    const auto [known, is_new] = found_.try_emplace({tile.tileset, id, options.flips, options.fit.has_value()});
    if (!is_new) return known->second;
    if (found_.size() > std::size_t{2} * TileMap::max_tiles) {
        user.fail(fmt::format("the map uses more than {} tiles that its tilesets do not have", TileMap::max_tiles));
    }
    if (tile.tileset == nullptr) return known->second = {.fault = fmt::format("no tileset has tile {}", tile.number)};
    return known->second = make_tile(*tile.tileset, tile.id, options, user);
}

TileIndex Tiles::add_image(Element image) {
    if (!has_picture(image)) return 0;
    MapTile tile;
    tile.frames.push_back({Sprite(pictures_.load(image))});
    return add(std::move(tile), image);
}

}  // namespace upright::tiled
