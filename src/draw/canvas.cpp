#include <upright/data/bytes.hpp>
#include <upright/draw/art.hpp>
#include <upright/error.hpp>
#include <upright/text/catalogue.hpp>

#include "draw/surface.hpp"

namespace upright {
namespace {

Size checked(Size size) {
    if (std::min(size.w, size.h) < 1 || std::max(size.w, size.h) > max_image_side) {
        throw Error(
            fmt::format("a canvas cannot be {} x {}: its sides must be from 1 to {}", size.w, size.h, max_image_side));
    }
    return size;
}

/// The same pixels, but never inside out, so that an empty clip has a size of zero.
Area narrowed(Area area, Area limit) {
    const Area both = area.within(limit);
    return both.empty() ? Area{} : both;
}

}  // namespace

Canvas::Canvas(Size size, const Art* art, const Catalogue* catalogue)
    : size_(checked(size)), pixels_(size.area() + 2 * margin, alpha_bits), art_(art), catalogue_(catalogue) {
    prepare_kernels();
    reset();
}

Color Canvas::pixel(Cell cell) const {
    return size_.contains(cell) ? std::bit_cast<Color>(pixels().data[cell.y * size_.w + cell.x]) : colors::clear;
}

Image Canvas::image() const {
    Image copy(size_);
    std::transform(pixels().data, pixels().data + size_.area(), copy.begin(),
                   [](Pixel pixel) { return std::bit_cast<Color>(pixel); });
    return copy;
}

std::uint64_t Canvas::hash() const {
    return hash_bytes({reinterpret_cast<const char*>(pixels().data), size_.area() * sizeof(Pixel)}, size_.w);
}

void Canvas::follow(Vec2 point, Rect world) {
    const Vec2 wanted = point - Vec2(size_) / 2;
    const Vec2 last{world.right() - size_.w, world.bottom() - size_.h};
    // Whole pixels, or what is followed would jitter against the ground.
    set_camera({std::max(std::min(std::round(wanted.x), last.x), world.x),
                std::max(std::min(std::round(wanted.y), last.y), world.y)});
}

Rect Canvas::clip() const { return {view_.clip_start, view_.clip_end - view_.clip_start}; }

void Canvas::set_clip(Rect pixels) {
    const Area area = narrowed(Area::of(pixels), Area::of({}, size_));
    view_.clip_start = area.start;
    view_.clip_end = area.end;
}

// Shake is left out, so that a shaking playfield stays inside its frame.
Canvas::Scope Canvas::clipped(Rect area) {
    const Area both = narrowed(Area::of(area + -view_.camera), surface().clip);
    return {*this, {view_.camera, view_.shake, both.start, both.end}};
}

Canvas::Scope Canvas::shifted(Vec2 offset) {
    return {*this, {view_.camera - offset, view_.shake, view_.clip_start, view_.clip_end}};
}

Canvas::Scope Canvas::steady() { return {*this, {{}, {}, view_.clip_start, view_.clip_end}}; }

void Canvas::reset() { view_ = {.clip_end = {size_.w, size_.h}}; }

const Sheet& Canvas::sheet(std::string_view art_name) const {
    static const Art none;
    return (art_ != nullptr ? *art_ : none)[art_name];
}

std::string_view Canvas::tr(std::string_view english) const {
    return catalogue_ != nullptr ? (*catalogue_)(english) : english;
}

std::string Canvas::translate(std::string_view english, fmt::format_args arguments) const {
    static const Catalogue none;
    return (catalogue_ != nullptr ? *catalogue_ : none).format(english, arguments);
}

}  // namespace upright
