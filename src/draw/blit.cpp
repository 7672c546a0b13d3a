// Sprites and images onto the canvas.
#include <cstring>

#include "draw/prepared.hpp"

namespace upright {
namespace {

using detail::PreparedSprite;

constexpr Color no_tint = rgb(0xffffff);

bool keeps_colors(const Style& style) {
    return style.flash.a == 0 && std::bit_cast<Pixel>(style.tint) == std::bit_cast<Pixel>(no_tint);
}

Mode plain_mode(const PreparedSprite& sprite, const Style& style) {
    return style.blend == Blend::add ? Mode::add : sprite.mode;
}

Shade shade_for(const PreparedSprite& sprite, const Style& style) {
    if (keeps_colors(style)) return {plain_mode(sprite, style)};
    const Pixel tint = premultiplied(style.tint, style.blend);
    if (style.flash.a != 0) {
        const Color kept = style.tint;
        const Color flat = style.flash;
        return {
            Mode::flashed,
            (premultiplied({kept.r, kept.g, kept.b, scaled(kept.a, 255 - flat.a)}, Blend::add)) | (tint & alpha_bits),
            premultiplied({flat.r, flat.g, flat.b, scaled(kept.a, flat.a)}, Blend::add)};
    }
    return {Mode::tinted, tint};
}

bool is_upright(const Style& style) { return style.rotation.degrees == 0 && style.scale == Vec2{1, 1}; }

bool is_plain(const Style& style) { return is_upright(style) && keeps_colors(style) && !style.flip_x && !style.flip_y; }

/// The commonest case by far, kept clear of the stack.
[[gnu::always_inline]] inline void draw_plain(const PreparedSprite& sprite, const Style& style, const Surface& surface,
                                              Vec2 at) {
    if (style.centered) at -= Vec2(sprite.size) / 2;
    const Area area = Area::of(snap(at) + sprite.tight.start, sprite.tight.size());
    const Area seen = area.within(surface.clip);
    if (seen.empty()) return;
    const Block to = surface.block(seen);
    const Cell cut = seen.start - area.start;
    const int stride = area.size().w;
    kernels()->blit_plain[static_cast<int>(plain_mode(sprite, style))](to.pixels, to.stride, to.w, to.h,
                                                                       sprite.pixels + cut.y * stride + cut.x, stride);
}

/// A sprite at its own size, perhaps flipped.
class UprightSprite {
public:
    UprightSprite(const PreparedSprite& sprite, const Style& style)
        : size_(sprite.tight.size()),
          offset_(sprite.tight.start),
          anchor_(style.centered ? Vec2(sprite.size) / 2 : Vec2{}),
          first_(sprite.pixels),
          down_(size_.w),
          shade_(shade_for(sprite, style)) {
        if (style.flip_x) {
            offset_.x = sprite.size.w - sprite.tight.end.x;
            first_ += size_.w - 1;
            across_ = -1;
        }
        if (style.flip_y) {
            offset_.y = sprite.size.h - sprite.tight.end.y;
            first_ += (size_.h - 1) * size_.w;
            down_ = -size_.w;
        }
    }

    void draw(const Surface& surface, Vec2 at) const {
        const Area area = Area::of(snap(at - anchor_) + offset_, size_);
        const Area seen = area.within(surface.clip);
        if (seen.empty()) return;
        const Cell cut = seen.start - area.start;
        const auto blit = across_ > 0 ? kernels()->blit : kernels()->blit_mirrored;
        blit(surface.block(seen), first_ + cut.y * down_ + cut.x * across_, down_, shade_);
    }

private:
    Size size_;
    Cell offset_;
    Vec2 anchor_;
    const Pixel* first_;
    int across_ = 1;
    int down_;
    Shade shade_;
};

/// A scaled or turned sprite. Each canvas pixel takes the sprite's pixel under its centre.
class MappedSprite {
public:
    MappedSprite(const PreparedSprite& sprite, const Style& style) : sprite_(sprite), shade_(shade_for(sprite, style)) {
        const Vec2 scale{style.flip_x ? -style.scale.x : style.scale.x, style.flip_y ? -style.scale.y : style.scale.y};
        const Vec2 magnitude{std::abs(scale.x), std::abs(scale.y)};
        drawable_ = is_usable(magnitude.x) && is_usable(magnitude.y) && std::isfinite(style.rotation.degrees);
        if (!drawable_) return;
        const Vec2 axis = polar(style.rotation);
        half_size_ = {sprite.size.w * magnitude.x / 2, sprite.size.h * magnitude.y / 2};
        anchor_ = style.centered ? half_size_ : Vec2{};
        reach_ = sprite.reach * std::max(magnitude.x, magnitude.y) + 1;
        extent_ = {std::abs(axis.x) * half_size_.x + std::abs(axis.y) * half_size_.y + 1,
                   std::abs(axis.y) * half_size_.x + std::abs(axis.x) * half_size_.y + 1};
        const Vec2 middle = Vec2(sprite.size) / 2 - sprite.tight.start;
        const Size tight = sprite.tight.size();
        u_ = {middle.x, double{axis.x} / scale.x, double{axis.y} / scale.x, tight.w};
        v_ = {middle.y, double{-axis.y} / scale.y, double{axis.x} / scale.y, tight.h};
    }

    void draw(const Surface& surface, Vec2 at) const {
        if (!drawable_) return;
        // The corner snaps as an upright sprite's does, so that a quarter turn or a whole scale is exact.
        const Cell corner = snap(at - anchor_);
        const Vec2 center = Vec2(corner) + half_size_;
        const Vec2 extent{std::min(extent_.x, reach_), std::min(extent_.y, reach_)};
        const Area seen = Area::of(Rect::around(center, extent * 2)).within(surface.clip);
        if (seen.empty()) return;
        for (int top = seen.start.y; top < seen.end.y; top += band_height) {
            draw_band(surface, {{seen.start.x, top}, {seen.end.x, std::min(top + band_height, seen.end.y)}}, center);
        }
    }

private:
    static constexpr int band_height = Mapping::band_height;

    /// One of the sprite's coordinates, as a function of the offset from its centre on the canvas.
    struct Axis {
        double middle = 0;
        double across = 0;
        double down = 0;
        int length = 0;

        [[nodiscard]] double at(Vec2 offset) const { return middle + offset.x * across + offset.y * down; }
    };

    /// With a little to spare.
    static Mapping::Slab slab_of(const Axis& axis, Vec2 offset) {
        // An edge that runs almost along the rows is left to the bounding box.
        if (std::abs(axis.across) * 64 <= std::abs(axis.down)) return {0, max_image_side, 0};
        const double columns_per_pixel = 1 / axis.across;
        const double enters = -axis.at(offset) * columns_per_pixel;
        const double leaves = enters + axis.length * columns_per_pixel;
        return {static_cast<float>(std::min(enters, leaves)), static_cast<float>(std::max(enters, leaves) + 2),
                static_cast<float>(-axis.down * columns_per_pixel)};
    }

    /// Outside these scales, steps through the sprite would not fit in fixed point.
    static bool is_usable(float scale) { return scale >= 1.f / 1024 && scale <= 4096; }

    static std::uint32_t to_fixed(double value) {
        const double scaled = value * (1 << fixed_bits);
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(scaled + (scaled < 0 ? -0.5 : 0.5)));
    }

    static Mapping::Axis to_fixed(const Axis& axis, Vec2 offset) {
        return {to_fixed(axis.at(offset)), to_fixed(axis.across), to_fixed(axis.down)};
    }

    void draw_band(const Surface& surface, Area band, Vec2 center) const {
        const Vec2 offset = Vec2(band.start) + Vec2{0.5f, 0.5f} - center;
        const Mapping mapping{.pixels = sprite_.pixels,
                              .stride = u_.length,
                              .w = u_.length,
                              .h = v_.length,
                              .u = to_fixed(u_, offset),
                              .v = to_fixed(v_, offset),
                              .u_slab = slab_of(u_, offset),
                              .v_slab = slab_of(v_, offset),
                              .circle = {-offset, reach_}};
        kernels()->blit_mapped(surface.block(band), mapping, shade_);
    }

    const PreparedSprite& sprite_;
    Shade shade_;
    bool drawable_ = false;
    Vec2 half_size_;
    Vec2 anchor_;
    /// Half the bounding box, and the radius of the bounding circle, each with a pixel to spare.
    Vec2 extent_;
    float reach_ = 0;
    Axis u_;
    Axis v_;
};

[[gnu::noinline]] void draw_mapped(const PreparedSprite& sprite, const Style& style, const Surface& surface,
                                   std::span<const Vec2> places, Vec2 origin) {
    if (sprite.tight.empty()) return;
    const MappedSprite mapped(sprite, style);
    for (const Vec2 place : places) mapped.draw(surface, place - origin);
}

[[gnu::noinline, gnu::flatten]] void draw_styled(const PreparedSprite& sprite, const Style& style,
                                                 const Surface& surface, Vec2 at) {
    if (!is_upright(style)) {
        draw_mapped(sprite, style, surface, {&at, 1}, {});
        return;
    }
    UprightSprite(sprite, style).draw(surface, at);
}

}  // namespace

void Canvas::draw(const Sprite& sprite, Vec2 at, const Style& style) {
    if (is_plain(style)) {
        draw_plain(*sprite.prepared_, style, surface(), at - origin());
        return;
    }
    draw_styled(*sprite.prepared_, style, surface(), at - origin());
}

void Canvas::draw(const Sprite& sprite, std::span<const Vec2> places, const Style& style) {
    const Surface target = surface();
    const Vec2 camera = origin();
    if (is_plain(style)) {
        for (const Vec2 place : places) draw_plain(*sprite.prepared_, style, target, place - camera);
    } else if (is_upright(style)) {
        const UprightSprite upright(*sprite.prepared_, style);
        for (const Vec2 place : places) upright.draw(target, place - camera);
    } else {
        draw_mapped(*sprite.prepared_, style, target, places, camera);
    }
}

void Canvas::draw(const Sheet& sheet, Vec2 at, const Style& style) { draw(sheet[0], at, style); }

void Canvas::draw(std::string_view art_name, Vec2 at, const Style& style) { draw(sheet(art_name), at, style); }

void Canvas::draw(const Image& image, Vec2 at) {
    const Surface target = surface();
    const Area area = Area::of(snap(at - origin()), image.size());
    const Area seen = area.within(target.clip);
    if (seen.empty()) return;
    // An Image has no slack after it, so each row goes by way of a buffer that has.
    thread_local std::vector<Pixel> row;
    row.resize(seen.size().w + slack);
    for (int y = seen.start.y; y < seen.end.y; ++y) {
        std::memcpy(row.data(), &image[Cell{seen.start.x, y} - area.start], seen.size().w * sizeof(Pixel));
        kernels()->blit(target.block({{seen.start.x, y}, {seen.end.x, y + 1}}), row.data(), 0, {Mode::straight});
    }
}

}  // namespace upright
