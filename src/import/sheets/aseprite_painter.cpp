#include "import/sheets/aseprite_painter.hpp"

#include <fmt/core.h>

#include <upright/data/text.hpp>

#include "draw/blend_modes.hpp"

namespace upright::aseprite {
namespace {

using sheets::LayerBlend;

std::int64_t area_of(Size size) { return std::int64_t{size.w} * size.h; }

/// The part of a rectangle that lies on the image: its first cell, from the rectangle's corner, and its size.
std::pair<Cell, Size> part_on(const Image& image, Cell corner, Size size) {
    const Cell start{std::max(-corner.x, 0), std::max(-corner.y, 0)};
    const Cell end{std::min(size.w, image.size().w - corner.x), std::min(size.h, image.size().h - corner.y)};
    return {start, {std::max(end.x - start.x, 0), std::max(end.y - start.y, 0)}};
}

}  // namespace

Painter::Painter(const Document& document, std::string_view file, sheets::Notes& notes)
    : document_(document), file_(file), notes_(notes) {
    for (int index = 0; const Layer& layer : document.layers) {
        if (document.composes_groups && layer.is_group && layer.is_shown) groups_[layer.group].push_back(index);
        ++index;
    }
}

Image Painter::paint(int frame) {
    frame_ = frame;
    cels_.clear();
    for (const auto& [index, cel] : document_.frames[frame].cels) {
        const Layer& layer = document_.layers[index];
        if (layer.is_shown) cels_[document_.composes_groups ? layer.group : Layer::no_group].push_back(&cel);
    }
    spend(document_.size.area());
    Image image(document_.size, colors::clear);
    paint_group(image, Layer::no_group);
    return image;
}

void Painter::paint_group(Image& image, int group) {
    struct Member {
        /// Its place in the stack.
        int layer;
        int z_index;
        int index;
        const Cel* cel;
    };
    std::vector<Member> members;
    for (const int inner : groups_[group]) members.push_back({inner, 0, inner, nullptr});
    for (const Cel* cel : cels_[group]) members.push_back({cel->layer, cel->z_index, cel->layer, cel});
    // Where groups are drawn by themselves, a z-index counts only the layers that share one.
    if (document_.composes_groups && std::ranges::any_of(members, &Member::z_index)) {
        spend(std::ssize(members) * std::ssize(document_.layers));
        for (Member& member : members) {
            const auto below = std::span(document_.layers).first(member.index);
            member.layer = static_cast<int>(std::ranges::count(below, group, &Layer::group));
        }
    }
    sheets::sort_cels(members);
    std::stable_partition(members.begin(), members.end(),
                          [&](const Member& member) { return document_.layers[member.index].is_background; });

    for (const Member& member : members) {
        if (member.cel != nullptr) {
            paint_cel(image, *member.cel);
            continue;
        }
        // A group costs something however small the sprite is.
        spend(std::max(image.size().area(), 256));
        Image inner(image.size(), colors::clear);
        paint_group(inner, member.index);
        const Layer& layer = document_.layers[member.index];
        for (const Cell cell : Cells(image.size()))
            image[cell] = blended(image[cell], inner[cell], layer.blend, layer.opacity);
    }
}

void Painter::paint_cel(Image& image, const Cel& cel) {
    if (area_of(cel.size) == 0) return;
    const Layer& layer = document_.layers[cel.layer];
    Brush brush{layer.blend, level_product(cel.opacity, layer.opacity), layer.is_background};
    const bool needs_color = brush.blend >= LayerBlend::hue && brush.blend <= LayerBlend::luminosity;
    if (needs_color && document_.mode == ColorMode::grayscale) brush.blend = LayerBlend::normal;

    auto& [origin, bytes] = last_cels_[cel.layer];
    if (origin != cel.data.bytes.data()) {
        bytes = unpacked(cel.data, area_of(cel.size), cel.tiles ? cel.tiles->bytes : pixel_bytes(), cel.layer);
        origin = cel.data.bytes.data();
    }
    if (cel.tiles) {
        paint_tiles(image, cel, brush);
        return;
    }
    const auto [start, size] = part_on(image, cel.corner, cel.size);
    spend(size.area());
    for (const Cell step : Cells(size)) {
        const Cell cell = start + step;
        paint_pixel(image[cel.corner + cell], bytes, cell.y * cel.size.w + cell.x, brush);
    }
}

void Painter::paint_tiles(Image& image, const Cel& cel, Brush brush) {
    const std::optional<std::uint32_t> id = document_.layers[cel.layer].tileset;
    const auto found = id ? document_.tilesets.find(*id) : document_.tilesets.end();
    if (found == document_.tilesets.end()) throw Error(place(cel.layer) + ": its tileset is missing");
    const Tileset& tileset = found->second;
    if (!tileset.pixels) return;
    std::string& pixels = tilesets_[*id];
    if (pixels.empty())
        pixels = unpacked(*tileset.pixels, area_of(tileset.tile) * tileset.count, pixel_bytes(), cel.layer);

    const std::string& tiles = last_cels_[cel.layer].second;
    const TileFormat& format = *cel.tiles;
    const std::size_t tile_bytes = pixels.size() / tileset.count;
    const Size room{(image.size().w - cel.corner.x + tileset.tile.w - 1) / tileset.tile.w,
                    (image.size().h - cel.corner.y + tileset.tile.h - 1) / tileset.tile.h};
    spend(area_of(cel.size) + image.size().area());
    for (const Cell cell : Cells({std::min(cel.size.w, room.w), std::min(cel.size.h, room.h)})) {
        const std::size_t first_byte = static_cast<std::size_t>(cell.y * cel.size.w + cell.x) * format.bytes;
        std::uint32_t tile = 0;
        for (int i = 0; i < format.bytes; ++i)
            tile |= std::uint32_t{static_cast<std::uint8_t>(tiles[first_byte + i])} << 8 * i;
        const std::uint32_t number = tile & format.id;
        if (tileset.first_is_empty ? number == 0 : tile == UINT32_MAX) continue;
        if (number < static_cast<std::uint32_t>(tileset.count)) {
            paint_tile(image, cel.corner + Cell{cell.x * tileset.tile.w, cell.y * tileset.tile.h}, tileset.tile,
                       std::string_view(pixels).substr(number * tile_bytes), tile, format, brush);
        } else if (layers_with_stray_tiles_.insert(cel.layer).second) {
            notes_.push_back(
                fmt::format("{}: its tileset has no tile {}, which is left out", place(cel.layer), number));
        }
    }
}

void Painter::paint_tile(Image& image, Cell corner, Size size, std::string_view pixels, std::uint32_t tile,
                         const TileFormat& format, Brush brush) const {
    const auto [start, seen] = part_on(image, corner, size);
    for (const Cell step : Cells(seen)) {
        Cell from = start + step;
        if ((tile & format.flip_x) != 0) from.x = size.w - 1 - from.x;
        if ((tile & format.flip_y) != 0) from.y = size.h - 1 - from.y;
        if ((tile & format.flip_diagonal) != 0) std::swap(from.x, from.y);
        if (size.contains(from)) paint_pixel(image[corner + start + step], pixels, from.y * size.w + from.x, brush);
    }
}

void Painter::paint_pixel(Color& pixel, std::string_view pixels, std::size_t index, Brush brush) const {
    const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(pixels[index * pixel_bytes() + at]); };
    Color color = colors::clear;
    if (document_.mode == ColorMode::rgba) {
        color = {byte(0), byte(1), byte(2), byte(3)};
    } else if (document_.mode == ColorMode::grayscale) {
        color = {byte(0), byte(0), byte(0), byte(1)};
    } else if (brush.is_background || byte(0) != document_.clear_index) {
        color = document_.palettes[document_.frames[frame_].palette][byte(0)];
    }
    if (color.a != 0) pixel = blended(pixel, color, brush.blend, brush.opacity);
}

std::string Painter::unpacked(Packed data, std::int64_t items, int item_bytes, int layer) {
    if (items > sheets::max_pixels) {
        throw Error(fmt::format("{}: has more than {} pixels", place(layer), sheets::max_pixels));
    }
    // What is unpacked may be kept, so it counts for more than drawing does.
    spend(2 * items);
    const auto size = static_cast<std::size_t>(items * item_bytes);
    if (data.is_compressed) return inflate({place(layer), data.bytes}, size);
    if (data.bytes.size() < size) throw Error(place(layer) + ": its pixels are cut short");
    return std::string(data.bytes.substr(0, size));
}

void Painter::spend(std::int64_t pixels) {
    work_ += pixels;
    if (work_ <= sheets::max_pixels_drawn) return;
    throw Error(fmt::format("{}: frame {}: its layers are too large to draw; hide or merge some, or split the file",
                            file_, frame_ + 1));
}

std::string Painter::place(int layer) const {
    return fmt::format("{}: frame {}, layer {}", file_, frame_ + 1, in_quotes(document_.layers[layer].name));
}

}  // namespace upright::aseprite
