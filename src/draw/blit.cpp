// Sprites and images onto the canvas.
#include "draw/mapped_sprite.hpp"
#include "draw/placing.hpp"
#include "draw/shade.hpp"

namespace upright {
namespace {

bool is_flipped(const Style& style) { return style.flip_x || style.flip_y; }

bool is_upright(const Style& style) {
    return style.rotation.degrees == 0 &&
           std::bit_cast<std::uint64_t>(Vec2(style.scale)) == std::bit_cast<std::uint64_t>(Vec2{1, 1});
}

/// A sprite at its own size. This is the commonest case by far, so it is kept clear of the stack.
[[gnu::always_inline]] inline void draw_upright(const Picture& sprite, Shade shade, const Surface& surface,
                                                Cell corner) {
    const Area area{corner + sprite.tight.start, corner + sprite.tight.end};
    const Area seen = area.within(surface.clip);
    if (seen.empty()) return;
    const Cell cut = seen.start - area.start;
    const int stride = area.size().w;
    kernels().blit[shade.mode](surface.block(seen), sprite.pixels + cut.y * stride + cut.x, stride, shade.levels);
}

[[gnu::always_inline]] inline void draw_flipped(const Picture& sprite, const Style& style, Shade shade,
                                                const Surface& surface, Cell corner) {
    const Size size = sprite.tight.size();
    Cell offset = sprite.tight.start;
    const Pixel* first = sprite.pixels;
    Cell step{1, size.w};
    if (style.flip_x) {
        offset.x = sprite.size.w - sprite.tight.end.x;
        first += size.w - 1;
        step.x = -1;
    }
    if (style.flip_y) {
        offset.y = sprite.size.h - sprite.tight.end.y;
        first += (size.h - 1) * size.w;
        step.y = -size.w;
    }
    const Area area = Area::of(corner + offset, size);
    const Area seen = area.within(surface.clip);
    if (seen.empty()) return;
    const Cell cut = seen.start - area.start;
    const auto blit = (style.flip_x ? kernels().blit_mirrored : kernels().blit)[shade.mode];
    blit(surface.block(seen), first + cut.y * step.y + cut.x * step.x, step.y, shade.levels);
}

[[gnu::always_inline]] inline Cell corner_of(const Picture& sprite, const Style& style, TwoFloats at) {
    return snap(style.centered ? at - packed(sprite.middle) : at);
}

/// Whether it lands on the canvas by its corner or centre, with nothing but the camera's place to take off.
bool is_plainly_placed(const Style& style, const detail::CanvasView& view) {
    return !view.transformed && !style.pivot.given;
}

[[gnu::always_inline]] inline void draw_unscaled(const Picture& sprite, const Style& style, Shade shade,
                                                 const Surface& surface, TwoFloats at) {
    if (is_flipped(style)) {
        draw_flipped(sprite, style, shade, surface, corner_of(sprite, style, at));
    } else {
        draw_upright(sprite, shade, surface, corner_of(sprite, style, at));
    }
}

/// This stays out of line, or a plain sprite would pay for the registers that it needs.
[[gnu::noinline]] void draw_styled(const Picture& sprite, const Style& style, const Surface& surface,
                                   const detail::CanvasView& view, Vec2 at) {
    const Shade shade = shade_for(sprite, style, view);
    if (!is_plainly_placed(style, view)) {
        draw_placed(sprite, style, shade, surface, view, {&at, 1});
    } else if (is_upright(style)) {
        draw_unscaled(sprite, style, shade, surface, on_canvas(at, view));
    } else {
        draw_mapped(sprite, style, shade, surface, {&at, 1}, view.camera + view.shake);
    }
}

}  // namespace

void Canvas::draw(const Sprite& sprite, Vec2 at, const Style& style) {
    const Picture& prepared = *sprite.prepared_;
    if (is_upright(style) && keeps_colors(style) && !is_flipped(style) && is_plainly_placed(style, view_)) {
        draw_upright(prepared, {plain_mode(prepared, style)}, surface(),
                     corner_of(prepared, style, on_canvas(at, view_)));
    } else {
        draw_styled(prepared, style, surface(), view_, at);
    }
}

void Canvas::draw(const Sprite& sprite, std::span<const Vec2> places, const Style& style) {
    const Picture& prepared = *sprite.prepared_;
    const Surface target = surface();
    const Shade shade = shade_for(prepared, style, view_);
    if (!is_plainly_placed(style, view_)) {
        draw_placed(prepared, style, shade, target, view_, places);
        return;
    }
    if (!is_upright(style)) {
        draw_mapped(prepared, style, shade, target, places, origin());
        return;
    }
    const TwoFloats camera = packed(origin());
    for (const Vec2 place : places) draw_unscaled(prepared, style, shade, target, packed(place) - camera);
}

void Canvas::draw(const Sheet& sheet, Vec2 at, const Style& style) { draw(sheet[style.frame], at, style); }

void Canvas::draw(std::string_view art_name, Vec2 at, const Style& style) { draw(sheet(art_name), at, style); }

void Canvas::draw(const Image& image, Vec2 at) {
    if (view_.transformed) {
        const Scope scope = unzoomed({at, Vec2(image.size())});
        draw(image, at);
        return;
    }
    const Surface target = surface();
    const Area area = Area::of(snap(at - origin()), image.size());
    const Area seen = area.within(target.clip);
    if (seen.empty()) return;
    const auto* first = reinterpret_cast<const Pixel*>(&image[seen.start - area.start]);
    kernels().blit_straight(target.block(seen), first, image.size().w);
}

}  // namespace upright
