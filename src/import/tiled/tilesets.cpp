#include "import/tiled/tilesets.hpp"

#include <fmt/core.h>

#include <limits>
#include <upright/data/text.hpp>
#include <upright/import.hpp>

#include "import/tiled/tile_data.hpp"

namespace upright::tiled {
namespace {

constexpr std::uint32_t flip_x = 0x8000'0000;
constexpr std::uint32_t flip_y = 0x4000'0000;
constexpr std::uint32_t flip_diagonal = 0x2000'0000;
constexpr int max_gid = 0x0fff'ffff;  // the bit above turns hexagons, and means nothing here
constexpr int max_side = TileMap::max_tile_side;

std::string read_named(Element user, const char* attribute, std::string_view kind) {
    try {
        return read_file(user.path(attribute));
    } catch (const Error& fault) {
        user.fail(fmt::format("cannot read the {} {}", kind, fault.what()));
    }
}

Image flipped(const Image& image, std::uint32_t flips) {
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

Vec2 anchor_of(Element tileset) {
    std::string_view alignment = tileset.text("objectalignment", "unspecified");
    if (alignment == "unspecified") alignment = "bottomleft";
    Vec2 anchor{0.5f, 0.5f};
    if (alignment.ends_with("left")) anchor.x = 0;
    if (alignment.ends_with("right")) anchor.x = 1;
    if (alignment.starts_with("top")) anchor.y = 0;
    if (alignment.starts_with("bottom")) anchor.y = 1;
    return anchor;
}

Element description(const Tileset& tileset, int id) {
    const auto found = tileset.described.find(id);
    return found == tileset.described.end() ? Element{} : found->second;
}

/// Tiled writes an image without a source for a layer or tile that has no picture.
bool has_picture(Element image) { return !image.text("source").empty() || image.child("data"); }

}  // namespace

void Library::charge(Element user, std::size_t bytes) {
    bytes_used_ += bytes;
    if (bytes_used_ > TileMap::max_bytes) {
        user.fail(fmt::format("the map and its files need more than the limit of {} MB", TileMap::max_bytes >> 20));
    }
}

void Library::charge(Element user, const Properties& properties) {
    for (const auto& entry : properties.entries()) charge(user, sizeof entry + entry.name.size() + entry.value.size());
}

std::vector<std::filesystem::path> Library::sources() const {
    std::vector<std::filesystem::path> paths;
    paths.reserve(documents_.size() + images_.size());
    for (const auto& document : documents_) paths.push_back(document.first.first);
    const auto add_image = [&](Element image) {
        if (!image.text("source").empty()) paths.push_back(image.path("source"));
    };
    for (const auto& image : images_) add_image(image.first);
    for (const auto& [element, tileset] : tilesets_) {
        add_image(element.child("image"));
        for (const auto& tile : tileset.described) add_image(tile.second.child("image"));
    }
    std::ranges::sort(paths);
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    return paths;
}

Element Library::open(Element user, const char* attribute, const char* kind) {
    const std::pair<std::filesystem::path, std::string_view> key{user.path(attribute), kind};
    auto found = documents_.find(key);
    if (found == documents_.end()) {
        const std::string bytes = read_named(user, attribute, kind);
        charge(user, bytes.size());
        found = documents_.try_emplace(key, key.first, bytes, kind).first;
    }
    return found->second.root();
}

TilesetList Library::tilesets_of(Element owner) {
    TilesetList list;
    for (const Element entry : owner.children("tileset")) {
        const Element element = entry.has("source") ? open(entry, "source", "tileset") : entry;
        Tileset& tileset = tilesets_[element];
        if (!tileset.element) {
            tileset.element = element;
            for (const Element tile : element.children("tile"))
                tileset.described[tile.integer("id", 0, max_gid)] = tile;
        }
        list[entry.integer("firstgid", 1, max_gid)] = &tileset;
    }
    return list;
}

const Image& Library::load(Element image) {
    if (const auto found = images_.find(image); found != images_.end()) return found->second;
    const bool embedded = image.text("source").empty();
    const std::string name = embedded ? "the embedded image" : image.path("source").string();
    const std::string bytes = embedded ? decode_base64(image.child("data")) : read_named(image, "source", "image");
    Image pixels;
    try {
        pixels = decode_png({name, bytes});
    } catch (const Error& fault) {
        image.fail(fault.what());
    }
    charge(image, pixels.size().area() * sizeof(Color));
    if (!image.text("trans").empty()) {
        std::replace(pixels.begin(), pixels.end(), image.color("trans", {}), colors::clear);
    }
    return images_[image] = std::move(pixels);
}

std::optional<Image> Library::cut(const Tileset& tileset, int id, Element user) {
    const Element set = tileset.element;
    const Element tile = description(tileset, id);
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

MapTile Library::make_tile(const Tileset& tileset, int id, std::uint32_t flips, Element user) {
    const Element set = tileset.element;
    const Element described = description(tileset, id);
    MapTile tile{.tileset = std::string(set.text("name")),
                 .id = id,
                 .type = std::string(described.type()),
                 .properties = described.properties(),
                 .has_collision = static_cast<bool>(described.child("objectgroup").child("object")),
                 .offset = {set.child("tileoffset").integer_or("x", 0, -max_side, max_side),
                            set.child("tileoffset").integer_or("y", 0, -max_side, max_side)}};
    charge(user, tile.properties);
    charge(user, tile.tileset.size() + tile.type.size());

    const auto add_frame = [&](int frame_id, int milliseconds, Element asker) {
        std::optional<Image> image = cut(tileset, frame_id, asker);
        if (!image) return;
        if (set.text("tilerendersize") == "grid") {
            image = fitted(*image, grid_, set.text("fillmode") == "preserve-aspect-fit");
        }
        charge(user, sizeof(MapTile) + image->size().area() * sizeof(Color));
        tile.frames.push_back({Sprite(flipped(*image, flips)), milliseconds});
    };
    const std::vector<Element> frames = described.child("animation").children("frame");
    for (const Element frame : frames) {
        add_frame(frame.integer("tileid", 0, max_gid), frame.integer("duration", 0, max_gid), frame);
    }
    if (frames.empty()) add_frame(id, 0, user);
    return tile;
}

TileIndex Library::add(MapTile tile, Vec2 anchor, Element user) {
    if (tiles_.size() > TileMap::max_tiles) {
        user.fail(fmt::format("the map uses more than {} different tiles", TileMap::max_tiles));
    }
    tiles_.push_back(std::move(tile));
    anchors_.push_back(anchor);
    return static_cast<TileIndex>(tiles_.size() - 1);
}

TileIndex Library::tile(const TilesetList& tilesets, std::uint32_t gid, Element user) {
    const std::uint32_t number = gid & max_gid;
    if (number == 0) return 0;
    auto owner = tilesets.upper_bound(number);
    if (owner == tilesets.begin()) user.fail(fmt::format("no tileset has tile {}", number));
    const Tileset& tileset = *(--owner)->second;
    const int id = static_cast<int>(number - owner->first);
    const std::uint32_t flips = gid & (flip_x | flip_y | flip_diagonal);
    TileIndex& index = indices_[{&tileset, id, flips}];
    if (index == 0) index = add(make_tile(tileset, id, flips, user), anchor_of(tileset.element), user);
    return index;
}

TileIndex Library::picture(Element image) {
    if (!has_picture(image)) return 0;
    MapTile tile;
    tile.frames.push_back({Sprite(load(image))});
    return add(std::move(tile), {}, image);
}

}  // namespace upright::tiled
