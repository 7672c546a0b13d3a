// Layers. The canvas swaps its pixels for spare ones, so every drawing call works on a layer as it is.
#include <utility>

#include "draw/blend_modes.hpp"
#include "draw/geometry.hpp"
#include "draw/placing.hpp"
#include "draw/shade.hpp"

namespace upright {
namespace {

/// The pixels of finished layers. The next frame asks for them in the same order, so it allocates nothing.
std::vector<std::vector<Pixel>>& spare_pixels() {
    thread_local std::vector<std::vector<Pixel>> spare;
    return spare;
}

/// What they hold is left over from their last use, except that the margin before them is clear.
std::vector<Pixel> take_pixels(std::size_t count) {
    std::vector<Pixel> pixels;
    if (!spare_pixels().empty()) {
        pixels = std::move(spare_pixels().back());
        spare_pixels().pop_back();
    }
    if (pixels.size() < count) pixels.resize(count);
    return pixels;
}

/// Replaces the pixels of the clip, alpha included.
void overwrite(const Surface& surface, Pixel color) {
    if (Ink(color).covers()) {
        surface.fill(surface.clip, color);
        return;
    }
    for (int y = surface.clip.start.y; y < surface.clip.end.y; ++y) {
        Pixel* row = surface.pixels + y * surface.stride + surface.clip.start.x;
        std::fill_n(row, surface.clip.size().w, 0);
    }
    if (color != 0) surface.fill(surface.clip, color);
}

/// Copies a run of one row between two pictures of the same size.
void copy_run(const Pixel* from, const Surface& to, int y, Run columns) {
    const Run seen = columns.within({to.clip.start.x, to.clip.end.x});
    const int first = y * to.stride + seen.start;
    if (seen.length() > 0) std::copy_n(from + first, seen.length(), to.pixels + first);
}

Style style_of(const LayerStyle& layer) {
    return {.tint = opacity(layer.opacity), .flash = layer.flash, .blend = layer.blend};
}

/// The whole pixels that a length needs, within what a canvas may have.
int side_for(float length) { return std::clamp(snap(length), 1, max_image_side); }

}  // namespace

Canvas::Scope::Scope(Canvas& canvas, const View& view, Ending ending, Size size, Rect area, const LayerStyle& style,
                     BlendMode mode)
    : canvas_(canvas),
      saved_(canvas.view_),
      ending_(ending),
      under_(std::exchange(canvas.pixels_, take_pixels(size.area() + 2 * margin))),
      under_size_(std::exchange(canvas.size_, size)),
      area_(area),
      style_(style),
      mode_(mode) {
    canvas.view_ = view;
    Surface whole = canvas.surface();
    whole.clip = Area::of({}, size);
    if (ending == Ending::turned_clip) {
        std::copy_n(under_.data() + margin, size.area(), whole.pixels);
        return;
    }
    canvas.view_.in_layer = true;
    overwrite(whole, premultiplied(style.background));
}

void Canvas::Scope::finish() {
    const Picture layer = Picture::of(canvas_.pixels(), Mode::soft);
    std::swap(canvas_.pixels_, under_);
    canvas_.size_ = under_size_;
    canvas_.view_ = saved_;
    const Surface target = canvas_.surface();
    const Shade shade = shade_for(layer, style_of(style_), saved_);
    if (ending_ == Ending::placed_layer) {
        draw_into(layer, shade, target, saved_, area_);
    } else if (ending_ == Ending::turned_clip) {
        View unshaken = saved_;
        unshaken.shake = {};
        const Convex kept(corners_of(area_, unshaken));
        const Run rows = kept.rows(target.clip);
        for (int y = rows.start; y < rows.end; ++y) copy_run(layer.pixels, target, y, kept.run(y));
    } else if (mode_ != BlendMode::normal) {
        const BlendTable table(mode_, style_.opacity);
        for (int y = target.clip.start.y; y < target.clip.end.y; ++y) {
            const int first = y * target.stride + target.clip.start.x;
            table.blend_row(layer.pixels + first, target.pixels + first, target.clip.size().w, saved_.in_layer);
        }
    } else if (!target.clip.empty()) {
        const Pixel* first = layer.pixels + target.clip.start.y * target.stride + target.clip.start.x;
        kernels().blit[shade.mode](target.block(target.clip), first, target.stride, shade.levels);
    }
    spare_pixels().push_back(std::move(under_));
}

Canvas::Scope Canvas::layer(const LayerStyle& style) {
    return {*this, view_, Scope::Ending::whole_layer, size_, {}, style};
}

Canvas::Scope Canvas::layer(BlendMode mode, float opacity) {
    return {*this, view_, Scope::Ending::whole_layer, size_, {}, {.opacity = opacity}, mode};
}

Canvas::Scope Canvas::layer_at(Rect into, const LayerStyle& style) {
    const bool exists = is_finite(into.size());
    return layer_at(exists ? Size{side_for(into.w), side_for(into.h)} : Size{1, 1}, into, style);
}

Canvas::Scope Canvas::layer_at(Size size, Rect into, const LayerStyle& style) {
    return {*this, {.clip_end = {size.w, size.h}}, Scope::Ending::placed_layer, checked_canvas_size(size), into, style};
}

Canvas::Scope Canvas::unzoomed(Rect bounds, Blend blend) {
    // Only what can be seen is drawn. Whole pixels are cut off, so that the rest stays where it was.
    const Area seen = Area::of(visible().grown(2) + -bounds.corner()).within({{}, snap(bounds.size())});
    const Size size = seen.empty() ? Size{1, 1} : Size{side_for(seen.size().w), side_for(seen.size().h)};
    const Rect into = seen.empty() ? Rect{} : Rect{bounds.corner() + seen.start, Vec2(size)};
    const View view{.camera = into.corner(), .clip_end = seen.empty() ? Cell{} : Cell{size.w, size.h}};
    return {*this, view, Scope::Ending::placed_layer, size, into, {.blend = blend}};
}

void Canvas::clear(Color color) { overwrite(surface(), premultiplied(view_.in_layer ? color : color.with_alpha(1))); }

void Canvas::draw(const Canvas& other, Rect into, Blend blend, float opacity) {
    if (&other == this) {
        draw(Canvas(other), into, blend, opacity);
        return;
    }
    const Picture picture = Picture::of(other.pixels(), other.view_.in_layer ? Mode::soft : Mode::solid);
    draw_into(picture, shade_for(picture, style_of({.blend = blend, .opacity = opacity}), view_), surface(), view_,
              into);
}

}  // namespace upright
