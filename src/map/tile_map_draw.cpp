// Showing a map: quickly on a canvas, or exactly as an image.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <upright/error.hpp>
#include <upright/map/tile_map.hpp>

namespace upright {
namespace {

Vec2 times(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }

const Sprite* picture(const MapTile& tile, int tick) {
    if (tile.frames.empty()) return nullptr;
    std::int64_t cycle = 0;
    for (const MapTile::Frame& frame : tile.frames) cycle += frame.milliseconds;
    std::int64_t time = cycle > 0 ? std::int64_t{tick} * 1000 / 60 % cycle : 0;
    for (const MapTile::Frame& frame : tile.frames) {
        time -= frame.milliseconds;
        if (time < 0) return &frame.sprite;
    }
    return &tile.frames.front().sprite;
}

/// Calls `visit(sprite, top_left)`, in drawing order, for the tiles whose cells touch `area`.
template <class Visit>
void each_tile(const TileMap::Parts& map, const MapLayer& layer, Rect area, int tick, Visit visit) {
    const auto index = [](float pixel, int tile_side, int count) {
        return static_cast<int>(std::clamp(std::floor(pixel / tile_side), -1.f, static_cast<float>(count)));
    };
    const Size step = map.tile_size;
    const int left = std::max(index(area.x, step.w, map.size.w), 0);
    const int top = std::max(index(area.y, step.h, map.size.h), 0);
    const int right = std::min(index(area.right(), step.w, map.size.w), map.size.w - 1);
    const int bottom = std::min(index(area.bottom(), step.h, map.size.h), map.size.h - 1);
    for (int row = 0; row <= bottom - top; ++row) {
        for (int column = 0; column <= right - left; ++column) {
            const Cell cell{map.right_to_left ? right - column : left + column,
                            map.bottom_to_top ? bottom - row : top + row};
            const MapTile& tile = map.tiles[layer.cells[cell]];
            if (const Sprite* sprite = picture(tile, tick)) {
                visit(*sprite, Cell{cell.x * step.w, (cell.y + 1) * step.h - sprite->size().h} + tile.offset);
            }
        }
    }
}

/// Draws one layer, whose corner lies at `shift`.
struct LayerPainter {
    Canvas& canvas;
    const TileMap::Parts& map;
    const MapLayer& layer;
    Rect view;
    Vec2 shift;
    Color tint;
    int tick;

    void tiles(float overhang) const {
        const Style style{.tint = tint};
        each_tile(map, layer, (view + -shift).grown(overhang), tick,
                  [&](const Sprite& sprite, Cell at) { canvas.draw(sprite, shift + at, style); });
    }

    void objects() const {
        for (const MapObject& object : layer.objects) {
            const Sprite* sprite = picture(map.tiles[object.tile], tick);
            if (!sprite || !object.visible) continue;
            const Vec2 scale{object.bounds.w / sprite->size().w, object.bounds.h / sprite->size().h};
            const Vec2 offset = rotated(times(map.tiles[object.tile].offset, scale), object.rotation);
            canvas.draw(*sprite, object.bounds.center() + offset + shift - layer.offset,
                        {.tint = tint, .centered = true, .scale = scale, .rotation = object.rotation});
        }
    }

    void image() const {
        const Sprite* sprite = picture(map.tiles[layer.image], tick);
        if (!sprite) return;
        const Vec2 size(sprite->size());
        // Zoomed far out, a small picture would be repeated without end.
        constexpr float most_copies = 1 << 22;
        const bool few = (layer.repeat_x ? view.w / size.x : 1) * (layer.repeat_y ? view.h / size.y : 1) < most_copies;
        if (!few) return;
        Vec2 first = shift;
        Size count{1, 1};
        if (layer.repeat_x) {
            first.x += std::floor((view.x - shift.x) / size.x) * size.x;
            count.w = static_cast<int>(view.w / size.x) + 2;
        }
        if (layer.repeat_y) {
            first.y += std::floor((view.y - shift.y) / size.y) * size.y;
            count.h = static_cast<int>(view.h / size.y) + 2;
        }
        for (const Cell copy : Cells(count)) canvas.draw(*sprite, first + times(copy, size), {.tint = tint});
    }
};

bool chosen(const MapLayer& layer, std::string_view name) {
    const bool in_group =
        layer.group.starts_with(name) && (layer.group.size() == name.size() || layer.group[name.size()] == '/');
    return name.empty() || layer.name == name || in_group;
}

// Tiled paints with Qt, which keeps pictures premultiplied in 8 bits and blends in 16. Matching it to the last bit
// means rounding at the same steps.
using Channels = std::array<std::uint32_t, 4>;
constexpr int alpha = 3;
constexpr std::uint32_t full8 = 255;
constexpr std::uint32_t full16 = 65'535;
constexpr std::uint32_t widen = full16 / full8;

std::uint32_t scaled(std::uint32_t value, std::uint32_t factor, std::uint32_t full) {
    return (value * factor + full / 2) / full;
}

Channels premultiplied(Color color, std::uint32_t full) {
    const std::uint32_t unit = full / full8;
    const std::uint32_t cover = color.a * unit;
    return {scaled(color.r * unit, cover, full), scaled(color.g * unit, cover, full),
            scaled(color.b * unit, cover, full), cover};
}

/// Tiled multiplies by the opaque tint, which also covers what was clear, then puts both alphas back.
Channels tinted(Channels pixel, Color tint) {
    const Channels factors{tint.r, tint.g, tint.b, full8};
    const std::uint32_t cover = pixel[alpha];
    for (int channel = 0; channel <= alpha; ++channel) {
        const std::uint32_t product = scaled(factors[channel], pixel[channel] + full8 - cover, full8);
        pixel[channel] = scaled(scaled(product, cover, full8), tint.a, full8);
    }
    return pixel;
}

Color blended(Color below, Channels above, std::uint32_t opacity) {
    Channels sum = premultiplied(below, full16);
    for (std::uint32_t& channel : above) channel = scaled(channel * widen, opacity * widen, full16);
    for (int channel = 0; channel <= alpha; ++channel) {
        sum[channel] = above[channel] + scaled(sum[channel], full16 - above[alpha], full16);
    }
    if (sum[alpha] == 0) return below;
    const auto straight = [&](int channel) {
        return static_cast<std::uint8_t>(std::min(scaled(sum[channel], full8, sum[alpha]), full8));
    };
    return {straight(0), straight(1), straight(2), static_cast<std::uint8_t>(scaled(sum[alpha], 1, widen))};
}

void paint(Image& image, const Image& tile, Cell at, const MapLayer& layer) {
    const std::uint32_t opacity = static_cast<std::uint32_t>(layer.opacity * 256) * full8 / 256;
    const bool plain = layer.tint == Color{255, 255, 255};
    const Cell skipped{std::max(-at.x, 0), std::max(-at.y, 0)};
    const Size shown{std::min(tile.size().w, image.size().w - at.x) - skipped.x,
                     std::min(tile.size().h, image.size().h - at.y) - skipped.y};
    for (const Cell cell : Cells(shown)) {
        const Color color = tile[cell + skipped];
        Color& target = image[at + cell + skipped];
        if (plain && color.a == full8 && opacity == full8) {
            target = color;
        } else if (color.a != 0) {
            const Channels pixel = premultiplied(color, full8);
            target = blended(target, plain ? pixel : tinted(pixel, layer.tint), opacity);
        }
    }
}

}  // namespace

void TileMap::draw(Canvas& canvas, const MapDrawing& options) const {
    const Rect view = canvas.visible().grown(1);
    const Camera2D camera = canvas.view();
    const bool transformed = camera.zoom != 1 || camera.rotation != Angle{};
    const Vec2 eye = camera.to_world(canvas.bounds().center()) - parts_->parallax_origin;
    for (const MapLayer& layer : layers()) {
        if (!layer.visible || !chosen(layer, options.layer)) continue;
        const Vec2 place = layer.offset + times(Vec2{1, 1} - layer.parallax, eye);
        // Added to each tile's place, a fraction would be rounded differently for each, and a zoom would show the gaps.
        const Vec2 moved = transformed ? place : Vec2{};
        const Canvas::Scope scope = canvas.shifted(moved);
        const Vec2 shift = place - moved;
        Color tint = layer.tint;
        tint.a = static_cast<std::uint8_t>(tint.a * layer.opacity);
        const LayerPainter painter{canvas, *parts_, layer, view + -moved, shift, tint, options.tick};
        if (layer.kind == MapLayer::Kind::tiles) painter.tiles(overhang_);
        if (layer.kind == MapLayer::Kind::image) painter.image();
        if (options.objects) painter.objects();
    }
}

Image TileMap::image() const {
    const Size size = pixel_size();
    if (std::int64_t{size.w} * size.h > max_pixels) {
        throw Error(fmt::format("the map is {} x {} pixels, but a picture of it may have at most {} million", size.w,
                                size.h, max_pixels / 1'000'000));
    }
    Image image(size, Color{0, 0, 0, 0});
    for (const MapLayer& layer : layers()) {
        if (!layer.visible || layer.kind != MapLayer::Kind::tiles) continue;
        const Cell shift = cell_of(layer.offset + Vec2{0.5f, 0.5f});
        each_tile(*parts_, layer, (Rect(size) + -layer.offset).grown(overhang_), 0,
                  [&](const Sprite& sprite, Cell at) { paint(image, sprite.image(), at + shift, layer); });
    }
    return image;
}

}  // namespace upright
