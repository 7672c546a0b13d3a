// A map as an image, exactly as Tiled draws it.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <upright/error.hpp>

#include "draw/blend_modes.hpp"
#include "map/tile_pictures.hpp"

namespace upright {
namespace {

// Tiled paints with Qt, which keeps pictures premultiplied in 8 bits and blends in 16. Matching it to the last bit
// means rounding at the same steps.
using Channels = std::array<std::uint32_t, 4>;
constexpr int alpha = 3;
constexpr std::uint32_t full8 = 255;
constexpr std::uint32_t full16 = 65'535;
constexpr std::uint32_t widen = full16 / full8;

std::uint32_t rescaled(std::uint32_t value, std::uint32_t factor, std::uint32_t full) {
    return (value * factor + full / 2) / full;
}

Channels channels_of(Color color, std::uint32_t full) {
    const std::uint32_t unit = full / full8;
    const std::uint32_t cover = color.a * unit;
    return {rescaled(color.r * unit, cover, full), rescaled(color.g * unit, cover, full),
            rescaled(color.b * unit, cover, full), cover};
}

/// Tiled multiplies by the opaque tint, which also covers what was clear, then puts both alphas back.
Channels tinted(Channels pixel, Color tint) {
    const Channels factors{tint.r, tint.g, tint.b, full8};
    const std::uint32_t cover = pixel[alpha];
    for (int channel = 0; channel <= alpha; ++channel) {
        const std::uint32_t product = rescaled(factors[channel], pixel[channel] + full8 - cover, full8);
        pixel[channel] = rescaled(rescaled(product, cover, full8), tint.a, full8);
    }
    return pixel;
}

Color blended(Color below, Channels above, std::uint32_t opacity) {
    Channels sum = channels_of(below, full16);
    for (std::uint32_t& channel : above) channel = rescaled(channel * widen, opacity * widen, full16);
    for (int channel = 0; channel <= alpha; ++channel) {
        sum[channel] = above[channel] + rescaled(sum[channel], full16 - above[alpha], full16);
    }
    if (sum[alpha] == 0) return below;
    const auto straight = [&](int channel) {
        return static_cast<std::uint8_t>(std::min(rescaled(sum[channel], full8, sum[alpha]), full8));
    };
    return {straight(0), straight(1), straight(2), static_cast<std::uint8_t>(rescaled(sum[alpha], 1, widen))};
}

Pixel packed(Channels pixel) { return pixel[0] | pixel[1] << 8 | pixel[2] << 16 | pixel[alpha] << 24; }

void paint(Image& image, const Image& tile, Cell at, const MapLayer& layer) {
    const std::uint32_t opacity = static_cast<std::uint32_t>(layer.opacity * 256) * full8 / 256;
    const bool plain = layer.tint == Color{255, 255, 255};
    std::optional<BlendTable> table;
    if (layer.blend != BlendMode::normal) table.emplace(layer.blend, layer.opacity);
    const Cell skipped{std::max(-at.x, 0), std::max(-at.y, 0)};
    const Size shown{std::min(tile.size().w, image.size().w - at.x) - skipped.x,
                     std::min(tile.size().h, image.size().h - at.y) - skipped.y};
    for (const Cell cell : Cells(shown)) {
        const Color color = tile[cell + skipped];
        Color& target = image[at + cell + skipped];
        if (plain && color.a == full8 && opacity == full8 && !table) {
            target = color;
        } else if (color.a != 0) {
            const Channels pixel = plain ? channels_of(color, full8) : tinted(channels_of(color, full8), layer.tint);
            target = table ? straight(table->blend(packed(pixel), packed(channels_of(target, full8))))
                           : blended(target, pixel, opacity);
        }
    }
}

}  // namespace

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
        each_tile(*this, layer, (Rect(size) + -layer.offset).grown(1), reach_, 0,
                  [&](const Sprite& sprite, Cell at) { paint(image, sprite.image(), at + shift, layer); });
    }
    return image;
}

}  // namespace upright
