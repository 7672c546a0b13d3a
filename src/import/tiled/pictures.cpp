#include "import/tiled/pictures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <upright/data/text.hpp>

#include "import/tiled/map_files.hpp"
#include "import/tiled/values.hpp"

namespace upright::tiled {
namespace {

constexpr int max_side = TileMap::max_tile_side;
constexpr int max_milliseconds = (1 << 28) - 1;

Image flipped(const Image& image, Gid flips) {
    const bool swap = (flips & flip_diagonal) != 0;
    const Size size = swap ? Size{image.size().h, image.size().w} : image.size();
    Image result(size);
    for (const Cell cell : Cells(size)) {
        const int x = flips & flip_x ? size.w - 1 - cell.x : cell.x;
        const int y = flips & flip_y ? size.h - 1 - cell.y : cell.y;
        result[cell] = image[swap ? Cell{y, x} : Cell{x, y}];
    }
    return result;
}

/// For a tileset whose tiles are drawn at the size of the map's grid.
Image fitted(const Image& image, Size grid, bool keep_shape) {
    Vec2 scale = {Vec2(image.size()).x / grid.w, Vec2(image.size()).y / grid.h};
    if (keep_shape) scale.x = scale.y = std::max(scale.x, scale.y);
    Image result(grid);
    for (const Cell cell : Cells(grid)) {
        const Vec2 from_middle = Vec2(cell) + Vec2{0.5f, 0.5f} - Vec2(grid) / 2;
        const Vec2 source = Vec2(image.size()) / 2 + Vec2{from_middle.x * scale.x, from_middle.y * scale.y};
        result[cell] = image.at(cell_of(source), colors::clear);
    }
    return result;
}

/// Tiled writes an image without a source for a layer or tile that has no picture.
bool has_picture(Element image) { return !image.text("source").empty() || image.child("data"); }

}  // namespace

std::vector<std::filesystem::path> Pictures::paths(const Library& library) const {
    std::vector<std::filesystem::path> all;
    const auto add_path = [&](Element image) {
        if (!image.text("source").empty()) all.push_back(named_path(image, "source"));
    };
    for (const auto& image : images_) add_path(image.first);
    for (const auto& [element, tileset] : library.tilesets()) {
        add_path(element.child("image"));
        for (const auto& tile : tileset.described) add_path(tile.second.child("image"));
    }
    return all;
}

const Image& Pictures::load(Element image) {
    if (const auto found = images_.find(image); found != images_.end()) return found->second;
    const bool embedded = image.text("source").empty();
    const std::string name = embedded ? "the embedded image" : named_path(image, "source").string();
    const std::string bytes = embedded ? base64_content(image.child("data")) : read_named(image, "source", "image");
    Image pixels;
    try {
        pixels = decode_png({name, bytes});
    } catch (const Error& fault) {
        image.fail(fault.what());
    }
    budget_.charge(image, pixels.size().area() * sizeof(Color));
    if (!image.text("trans").empty()) {
        std::replace(pixels.begin(), pixels.end(), read_color(image, "trans", {}), colors::clear);
    }
    return images_[image] = std::move(pixels);
}

std::optional<Image> Pictures::cut(const Tileset& tileset, int id, Element user) {
    const Element set = tileset.element;
    const Element tile = tileset.description(id);
    const auto missing = [&] { return fmt::format("the tileset {} has no tile {}", in_quotes(set.text("name")), id); };
    if (has_picture(tile.child("image"))) {
        const Image& image = load(tile.child("image"));
        const Cell corner{tile.integer_or("x", 0, 0, image.size().w - 1),
                          tile.integer_or("y", 0, 0, image.size().h - 1)};
        const Size room{image.size().w - corner.x, image.size().h - corner.y};
        return cropped(image, corner,
                       {tile.integer_or("width", room.w, 1, room.w), tile.integer_or("height", room.h, 1, room.h)});
    }
    if (!has_picture(set.child("image"))) {
        if (!tile) user.fail(missing());
        return std::nullopt;
    }
    // Like Tiled, go by the image as it is now, not by the columns that the file remembers.
    const Image& sheet = load(set.child("image"));
    const Size size{set.integer("tilewidth", 1, max_side), set.integer("tileheight", 1, max_side)};
    const int margin = set.integer_or("margin", 0, 0, max_side);
    const int spacing = set.integer_or("spacing", 0, 0, max_side);
    const int columns = (sheet.size().w - margin + spacing) / (size.w + spacing);
    const int rows = (sheet.size().h - margin + spacing) / (size.h + spacing);
    if (columns <= 0 || id / columns >= rows) user.fail(missing());
    return cropped(sheet, {margin + id % columns * (size.w + spacing), margin + id / columns * (size.h + spacing)},
                   size);
}

MapTile Pictures::make_tile(const Tileset& tileset, int id, Gid flips, Element user) {
    const Element set = tileset.element;
    const Element described = tileset.description(id);
    MapTile tile{.tileset = std::string(set.text("name")),
                 .id = id,
                 .type = std::string(described.type()),
                 .properties = read_properties(described),
                 .has_collision = static_cast<bool>(described.child("objectgroup").child("object")),
                 .offset = {set.child("tileoffset").integer_or("x", 0, -max_side, max_side),
                            set.child("tileoffset").integer_or("y", 0, -max_side, max_side)}};
    budget_.charge(user, tile.properties);
    budget_.charge(user, tile.tileset.size() + tile.type.size());

    const auto add_frame = [&](int frame_id, int milliseconds, Element asker) {
        std::optional<Image> image = cut(tileset, frame_id, asker);
        if (!image) return;
        if (set.text("tilerendersize") == "grid") {
            image = fitted(*image, grid_, set.text("fillmode") == "preserve-aspect-fit");
        }
        budget_.charge(user, sizeof(MapTile) + image->size().area() * sizeof(Color));
        tile.frames.push_back({Sprite(flipped(*image, flips)), milliseconds});
    };
    const std::vector<Element> frames = described.child("animation").children("frame");
    for (const Element frame : frames) {
        add_frame(frame.integer("tileid", 0, number_bits), frame.integer("duration", 0, max_milliseconds), frame);
    }
    if (frames.empty()) add_frame(id, 0, user);
    return tile;
}

TileIndex Pictures::add(MapTile tile, Element user) {
    if (tiles_.size() > TileMap::max_tiles) {
        user.fail(fmt::format("the map uses more than {} different tiles", TileMap::max_tiles));
    }
    tiles_.push_back(std::move(tile));
    return static_cast<TileIndex>(tiles_.size() - 1);
}

TileIndex Pictures::index_of(const Tile& tile, Element user) {
    if (tile.number == 0) return 0;
    if (tile.tileset == nullptr) user.fail(fmt::format("no tileset has tile {}", tile.number));
    TileIndex& index = indices_[{tile.tileset, tile.id, tile.flips}];
    if (index == 0) index = add(make_tile(*tile.tileset, tile.id, tile.flips, user), user);
    return index;
}

TileIndex Pictures::add_image(Element image) {
    if (!has_picture(image)) return 0;
    MapTile tile;
    tile.frames.push_back({Sprite(load(image))});
    return add(std::move(tile), image);
}

}  // namespace upright::tiled
