#include "draw/mapped_sprite.hpp"

#include "draw/geometry.hpp"

namespace upright {
namespace {

using detail::PreparedSprite;

/// A scaled or turned sprite. Each canvas pixel takes the sprite's pixel under its centre.
class MappedSprite {
public:
    MappedSprite(const PreparedSprite& sprite, const Style& style, Shade shade) : sprite_(sprite), shade_(shade) {
        const Vec2 scale{style.flip_x ? -style.scale.x : style.scale.x, style.flip_y ? -style.scale.y : style.scale.y};
        const Vec2 magnitude{std::abs(scale.x), std::abs(scale.y)};
        drawable_ = is_usable(magnitude.x) && is_usable(magnitude.y) && std::isfinite(style.rotation.degrees);
        if (!drawable_) return;
        const Vec2 axis = polar(style.rotation);
        half_size_ = {sprite.size.w * magnitude.x / 2, sprite.size.h * magnitude.y / 2};
        anchor_ = style.centered ? half_size_ : Vec2{};
        largest_scale_ = std::max(magnitude.x, magnitude.y);
        reach_ = sprite.reach * largest_scale_ + 1;
        enlarged_ = axis.y == 0 && magnitude.x >= 1 && reach_ <= most_drift;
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
            const Area band{{seen.start.x, top}, {seen.end.x, std::min(top + band_height, seen.end.y)}};
            if (enlarged_ && span_of(band) * largest_scale_ <= most_drift) {
                draw_enlarged(surface, band, center);
            } else {
                draw_band(surface, band, center);
            }
        }
    }

private:
    /// Over this many pixels times the scale, rounded steps stray by half a pixel. Beyond it, only the general kernel
    /// keeps a sprite inside its bounds.
    static constexpr float most_drift = 1 << fixed_bits;

    /// One of the sprite's coordinates, as a function of the offset from its centre on the canvas.
    struct Axis {
        double middle = 0;
        double across = 0;
        double down = 0;
        int length = 0;

        [[nodiscard]] double at(Vec2 offset) const { return middle + offset.x * across + offset.y * down; }
    };

    static int span_of(Area band) { return std::max(band.size().w, band_height); }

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
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(scaled + std::copysign(0.5, scaled)));
    }

    static Mapping::Axis to_fixed(const Axis& axis, Vec2 offset) {
        return {to_fixed(axis.at(offset)), to_fixed(axis.across), to_fixed(axis.down)};
    }

    void draw_band(const Surface& surface, Area band, Vec2 center) const {
        const Vec2 offset = Vec2(band.start) + Vec2{0.5f, 0.5f} - center;
        // Steps that stray by little leave most of the spare pixel unused.
        constexpr float least_spare = 0.125f;
        const bool tight = span_of(band) * largest_scale_ <= most_drift * least_spare / 4 && reach_ <= max_image_side;
        const Mapping mapping{.pixels = sprite_.pixels,
                              .w = u_.length,
                              .h = v_.length,
                              .u = to_fixed(u_, offset),
                              .v = to_fixed(v_, offset),
                              .u_slab = slab_of(u_, offset),
                              .v_slab = slab_of(v_, offset),
                              .circle = {-offset, tight ? reach_ - 1 + least_spare : reach_},
                              .overshoot = tight ? 1.f : 0.f};
        kernels().blit_mapped[shade_.mode](surface.block(band), mapping, shade_.levels);
    }

    /// The same pixels, for a sprite whose rows lie along the canvas's and that is at least as wide as it was made.
    void draw_enlarged(const Surface& surface, Area band, Vec2 center) const {
        const Vec2 offset = Vec2(band.start) + Vec2{0.5f, 0.5f} - center;
        std::array<std::int32_t, max_image_side> columns;
        std::array<std::int32_t, band_height> lines;
        const Run across = walk(to_fixed(u_.at(offset)), to_fixed(u_.across), u_.length, columns.data(), band.size().w);
        const Run down = walk(to_fixed(v_.at(offset)), to_fixed(v_.down), v_.length, lines.data(), band.size().h);
        const Area inside{band.start + Cell{across.start, down.start}, band.start + Cell{across.end, down.end}};
        if (inside.empty()) return;
        const Enlargement from{sprite_.pixels, u_.length, &lines[down.start], &columns[across.start], u_.across < 0};
        kernels().blit_enlarged[shade_.mode](surface.block(inside), from, shade_.levels);
    }

    /// Lists the sprite's pixel at each of `count` steps along one axis, and gives the steps that are inside it.
    static Run walk(std::uint32_t start, std::uint32_t step, int length, std::int32_t* places, int count) {
        for (int i = 0; i < count; ++i) places[i] = static_cast<std::int32_t>((start + i * step) >> fixed_bits);
        Run inside{0, count};
        while (inside.start < inside.end && places[inside.start] >= length) ++inside.start;
        while (inside.start < inside.end && places[inside.end - 1] >= length) --inside.end;
        return inside;
    }

    const PreparedSprite& sprite_;
    Shade shade_;
    bool drawable_ = false;
    bool enlarged_ = false;
    float largest_scale_ = 0;
    Vec2 half_size_;
    Vec2 anchor_;
    /// Half the bounding box, and the radius of the bounding circle, each with a pixel to spare.
    Vec2 extent_;
    float reach_ = 0;
    Axis u_;
    Axis v_;
};

}  // namespace

void draw_mapped(const detail::PreparedSprite& sprite, const Style& style, Shade shade, const Surface& surface,
                 std::span<const Vec2> places, Vec2 origin) {
    if (sprite.tight.empty()) return;
    const MappedSprite mapped(sprite, style, shade);
    for (const Vec2 place : places) mapped.draw(surface, place - origin);
}

}  // namespace upright
