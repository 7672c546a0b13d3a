#include "import/tiled/pictures.hpp"

#include <algorithm>
#include <upright/error.hpp>

#include "import/picture.hpp"
#include "import/tiled/map_files.hpp"
#include "import/tiled/values.hpp"

namespace upright::tiled {
namespace {

constexpr int max_side = TileMap::max_tile_side;

}  // namespace

bool has_picture(Element image) { return !image.text("source").empty() || image.child("data"); }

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
    const std::string bytes = embedded ? base64_content(image.child("data")) : read_for(image, name, "image");
    Image pixels;
    try {
        pixels = decode_picture({name, bytes});
    } catch (const Error& fault) {
        image.fail(fault.what());
    }
    budget_.charge(image, pixels.size().area() * sizeof(Color));
    if (!image.text("trans").empty()) {
        std::replace(pixels.begin(), pixels.end(), read_color(image, "trans", {}), colors::clear);
    }
    return images_[image] = std::move(pixels);
}

std::optional<Image> Pictures::cut(const Tileset& tileset, int id) {
    const Element set = tileset.element;
    const Element tile = tileset.description(id);
    if (has_picture(tile.child("image"))) {
        const Image& image = load(tile.child("image"));
        const Cell corner{tile.integer_or("x", 0, 0, image.size().w - 1),
                          tile.integer_or("y", 0, 0, image.size().h - 1)};
        const Size room{image.size().w - corner.x, image.size().h - corner.y};
        return cropped(image, corner,
                       {tile.integer_or("width", room.w, 1, room.w), tile.integer_or("height", room.h, 1, room.h)});
    }
    if (!has_picture(set.child("image"))) return std::nullopt;
    // Like Tiled, go by the image as it is now, not by the columns that the file remembers.
    const Image& sheet = load(set.child("image"));
    const Size size{set.integer("tilewidth", 1, max_side), set.integer("tileheight", 1, max_side)};
    const int margin = set.integer_or("margin", 0, 0, max_side);
    const int spacing = set.integer_or("spacing", 0, 0, max_side);
    const int columns = (sheet.size().w - margin + spacing) / (size.w + spacing);
    const int rows = (sheet.size().h - margin + spacing) / (size.h + spacing);
    if (columns <= 0 || id / columns >= rows) return std::nullopt;
    return cropped(sheet, {margin + id % columns * (size.w + spacing), margin + id / columns * (size.h + spacing)},
                   size);
}

}  // namespace upright::tiled
