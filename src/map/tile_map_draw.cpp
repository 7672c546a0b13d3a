// Draws a map on a canvas.
#include "map/tile_pictures.hpp"

namespace upright {
namespace {

/// Draws one layer, whose corner lies at `shift`.
struct LayerPainter {
    Canvas& canvas;
    const TileMap& map;
    const MapLayer& layer;
    Rect view;
    Vec2 shift;
    Color tint;
    Blend blend;
    int tick;

    void tiles(Rect reach) const {
        const Style style{.tint = tint, .blend = blend};
        each_tile(map, layer, view + -shift, reach, tick,
                  [&](const Sprite& sprite, Cell at) { canvas.draw(sprite, shift + at, style); });
    }

    void objects() const {
        for (const MapObject& object : layer.objects) {
            const MapTile& tile = map.tiles()[object.tile];
            const Sprite* sprite = picture(tile, tick);
            if (!sprite || !object.visible) continue;
            const Placing placing = placing_of(object, tile, sprite->size());
            Color faded = tint;
            faded.a = static_cast<std::uint8_t>(tint.a * object.opacity);
            canvas.draw(
                *sprite, placing.center + shift - layer.offset,
                {.tint = faded, .blend = blend, .centered = true, .scale = placing.scale, .rotation = object.rotation});
        }
    }

    void image() const {
        const Sprite* sprite = picture(map.tiles()[layer.image], tick);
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
        for (const Cell copy : Cells(count))
            canvas.draw(*sprite, first + times(copy, size), {.tint = tint, .blend = blend});
    }
};

bool chosen(const MapLayer& layer, std::string_view name) {
    const bool in_group =
        layer.group.starts_with(name) && (layer.group.size() == name.size() || layer.group[name.size()] == '/');
    return name.empty() || layer.name == name || in_group;
}

/// The canvas's own blend for a mode, which is quicker than a layer. It is `alpha` if the canvas has none.
Blend blend_for(BlendMode mode) {
    if (mode == BlendMode::add) return Blend::add;
    if (mode == BlendMode::multiply) return Blend::multiply;
    return mode == BlendMode::screen ? Blend::screen : Blend::alpha;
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
        const Blend blend = blend_for(layer.blend);
        const bool needs_layer = layer.blend != BlendMode::normal && blend == Blend::alpha;
        const Canvas::Scope mixing = needs_layer ? canvas.layer(layer.blend) : canvas.shifted({});
        const LayerPainter painter{canvas, *this, layer, view + -moved, shift, tint, blend, options.tick};
        if (layer.kind == MapLayer::Kind::tiles) painter.tiles(reach_);
        if (layer.kind == MapLayer::Kind::image) painter.image();
        if (options.objects) painter.objects();
    }
}

}  // namespace upright
