#include "draw/mapped_sprite.hpp"

#include "draw/geometry.hpp"
#include "draw/stretch.hpp"

namespace upright {
namespace {

/// A scaled or turned sprite. Each canvas pixel takes the sprite's pixel under its centre.
class MappedSprite {
public:
    /// The scale must be usable, and the axis finite.
    MappedSprite(const Picture& sprite, Vec2 scale, Vec2 axis, Shade shade) : sprite_(sprite), shade_(shade) {
        const Vec2 magnitude{std::abs(scale.x), std::abs(scale.y)};
        const Vec2 half_size{sprite.size.w * magnitude.x / 2, sprite.size.h * magnitude.y / 2};
        largest_scale_ = std::max(magnitude.x, magnitude.y);
        reach_ = sprite.reach * largest_scale_ + 1;
        enlarged_ = axis.y == 0 && magnitude.x >= 1 && reach_ <= most_drift;
        extent_ = {std::abs(axis.x) * half_size.x + std::abs(axis.y) * half_size.y + 1,
                   std::abs(axis.y) * half_size.x + std::abs(axis.x) * half_size.y + 1};
        const Vec2 middle = Vec2(sprite.size) / 2 - sprite.tight.start;
        const Size tight = sprite.tight.size();
        u_ = {middle.x, double{axis.x} / scale.x, double{axis.y} / scale.x, tight.w};
        v_ = {middle.y, double{-axis.y} / scale.y, double{axis.x} / scale.y, tight.h};
    }

    void draw(const Surface& surface, Vec2 center) const {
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

    const Picture& sprite_;
    Shade shade_;
    bool enlarged_ = false;
    float largest_scale_ = 0;
    /// Half the bounding box, and the radius of the bounding circle, each with a pixel to spare.
    Vec2 extent_;
    float reach_ = 0;
    Axis u_;
    Axis v_;
};

/// Whether rounded steps would get the sprite's size wrong. After a quarter turn, its edges may run exactly through
/// the centres of pixels. At a large scale, the steps stray.
bool needs_exact_steps(Vec2 size, Vec2 scale, Vec2 axis) {
    constexpr float most_drift = 1 << (fixed_bits - 1);
    if (axis.x != 0 && axis.y != 0) return false;
    if (std::max(size.x * std::abs(scale.x), size.y * std::abs(scale.y)) > most_drift) return true;
    return axis.x == 0 && size.x == std::floor(size.x) && size.y == std::floor(size.y);
}

}  // namespace

void draw_mapped(const Picture& sprite, const Style& style, Shade shade, const Surface& surface,
                 std::span<const Vec2> places, Vec2 origin) {
    const Vec2 scale = signed_scale(style);
    if (sprite.tight.empty() || !is_usable(scale) || !std::isfinite(style.rotation.degrees)) return;
    const Vec2 axis = polar(style.rotation);
    const Vec2 size{sprite.size.w * std::abs(scale.x), sprite.size.h * std::abs(scale.y)};
    // The corner snaps as an upright sprite's does, so that a quarter turn or a whole scale is exact.
    const auto center_at = [&](Vec2 place) {
        return Vec2(snap(place - origin - (style.centered ? size / 2 : Vec2{}))) + size / 2;
    };
    if (!needs_exact_steps(size, scale, axis)) {
        const MappedSprite mapped(sprite, scale, axis, shade);
        for (const Vec2 place : places) mapped.draw(surface, center_at(place));
        return;
    }
    const Point across = Point(axis) * std::copysign(size.x, scale.x);
    const Point down = Point(perpendicular(axis)) * std::copysign(size.y, scale.y);
    // A pixel whose centre is on the sprite's own left or top edge belongs to it.
    constexpr double tie = 1e-3;
    const Point to_corner = across * (-0.5 - tie / size.x) + down * (-0.5 - tie / size.y);
    for (const Vec2 place : places) {
        const Point corner = Point(center_at(place)) + to_corner;
        draw_stretched(sprite, shade, surface, corner, corner + across + down, axis.x == 0);
    }
}

void draw_turned(const Picture& sprite, Shade shade, const Surface& surface, Vec2 center, Vec2 scale, Vec2 axis) {
    // Each step through the picture is off by up to half of its last bit.
    const float widest = 2 * sprite.reach * std::max(std::abs(scale.x), std::abs(scale.y));
    const float steps = std::min<float>(widest, surface.clip.size().w) + band_height;
    const float spare = steps / (1 << fixed_bits);
    const Vec2 grown{scale.x * (1 + spare / sprite.size.w), scale.y * (1 + spare / sprite.size.h)};
    // At 45 degrees, whole rows of pixel centres would lie on an edge, and be drawn by both neighbours.
    constexpr Vec2 off_the_grid{1.f / 61, 0};
    if (is_usable(grown)) MappedSprite(sprite, grown, axis, shade).draw(surface, center + off_the_grid);
}

}  // namespace upright
