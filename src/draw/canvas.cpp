#include <upright/data/bytes.hpp>
#include <upright/draw/art.hpp>
#include <upright/error.hpp>
#include <upright/text/catalogue.hpp>
#include <utility>

#include "draw/canvas_access.hpp"
#include "draw/lens.hpp"

namespace upright {
namespace {

thread_local const Art* default_art = nullptr;
thread_local const Catalogue* default_catalogue = nullptr;

const Catalogue& or_none(const Catalogue* catalogue) {
    static const Catalogue none;
    return catalogue != nullptr ? *catalogue : none;
}

/// The same pixels, but never inside out, so that an empty clip has a size of zero.
Area narrowed(Area area, Area limit) {
    const Area both = area.within(limit);
    return both.empty() ? Area{} : both;
}

/// A layer's pixels are premultiplied.
Color straightened(Pixel pixel) {
    const auto color = std::bit_cast<Color>(pixel);
    if (color.a == 255 || color.a == 0) return color;
    const auto channel = [&](int value) {
        return static_cast<std::uint8_t>(std::min((value * 255 + color.a / 2) / color.a, 255));
    };
    return {channel(color.r), channel(color.g), channel(color.b), color.a};
}

}  // namespace

Size checked_canvas_size(Size size) {
    if (std::min(size.w, size.h) < 1 || std::max(size.w, size.h) > max_image_side) {
        throw Error(
            fmt::format("a canvas cannot be {} x {}: its sides must be from 1 to {}", size.w, size.h, max_image_side));
    }
    return size;
}

Canvas::Canvas(Size size, const Art* art, const Catalogue* catalogue)
    : size_(checked_canvas_size(size)),
      pixels_(size.area() + 2 * margin, alpha_bits),
      art_(art),
      catalogue_(catalogue) {
    // As a Picture, it needs a clear pixel before its first.
    pixels_[margin - 1] = 0;
    prepare_kernels();
    reset();
}

Color Canvas::pixel(Cell cell) const {
    return size_.contains(cell) ? straightened(pixels().data[cell.y * size_.w + cell.x]) : colors::clear;
}

Image Canvas::image() const {
    Image copy(size_);
    std::transform(pixels().data, pixels().data + size_.area(), copy.begin(), straightened);
    return copy;
}

std::uint64_t Canvas::hash() const {
    return hash_bytes({reinterpret_cast<const char*>(pixels().data), size_.area() * sizeof(Pixel)}, size_.w);
}

Rect Canvas::clip() const { return {view_.clip_start, view_.clip_end - view_.clip_start}; }

void Canvas::set_clip(Rect pixels) {
    const Area area = narrowed(Area::of(pixels), Area::of({}, size_));
    view_.clip_start = area.start;
    view_.clip_end = area.end;
}

// Shake is left out, so that a shaking playfield stays inside its frame.
Canvas::Scope Canvas::clipped(Rect area) {
    View view = view_;
    view.shake = {};
    const Area both = narrowed(pixels_of(area, view), surface().clip);
    view.shake = view_.shake;
    view.clip_start = both.start;
    view.clip_end = both.end;
    // A clip is upright, so a turned one is drawn on a layer, of which only the turned part is kept.
    if (view.axis.x != 0 && view.axis.y != 0) return {*this, view, Scope::Ending::turned_clip, size_, area, {}};
    return {*this, view};
}

Canvas::Scope Canvas::shifted(Vec2 offset) {
    View view = view_;
    view.camera -= offset;
    return {*this, view};
}

Canvas::Scope Canvas::steady() {
    return {*this, {.clip_start = view_.clip_start, .clip_end = view_.clip_end, .in_layer = view_.in_layer}};
}

void Canvas::reset() { view_ = {.clip_end = {size_.w, size_.h}, .in_layer = view_.in_layer}; }

DefaultAssets::DefaultAssets(const Art* art, const Catalogue* catalogue)
    : outer_art_(std::exchange(default_art, art)), outer_catalogue_(std::exchange(default_catalogue, catalogue)) {}

DefaultAssets::~DefaultAssets() {
    default_art = outer_art_;
    default_catalogue = outer_catalogue_;
}

const Art* Canvas::known_art() const { return art_ != nullptr ? art_ : default_art; }
const Catalogue* Canvas::known_catalogue() const { return catalogue_ != nullptr ? catalogue_ : default_catalogue; }

const Sheet& Canvas::sheet(std::string_view art_name) const {
    const Art* art = known_art();
    if (art == nullptr) {
        throw Error(
            fmt::format("unknown sheet \"{}\": this canvas has no art. Draw on it in the game's draw, or use "
                        "canvas.layer(), or give it an Art when you make it",
                        art_name));
    }
    return (*art)[art_name];
}

std::string_view Canvas::tr(std::string_view english) const { return or_none(known_catalogue())(english); }

std::string Canvas::translate(std::string_view english, fmt::format_args arguments) const {
    return or_none(known_catalogue()).format(english, arguments);
}

}  // namespace upright
