// The kernels that paint a rectangle: fills, gradients, glows, letters and sprites at their own size.
#include <algorithm>
#include <upright/draw/image.hpp>

#include "draw/kernels.hpp"
#include "draw/snap.hpp"
#include "math/highway_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "draw/block_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "draw/painting.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::HWY_NAMESPACE {
namespace {

struct Flat {
    Pixel color;

    template <class D>
    HWY_INLINE auto operator()(D tag, std::ptrdiff_t /*x*/, std::ptrdiff_t /*y*/) const {
        return Set(tag, color);
    }
};

struct Stripes {
    const Pixel* colors;

    template <class D>
    HWY_INLINE auto operator()(D tag, std::ptrdiff_t /*x*/, std::ptrdiff_t y) const {
        return Set(tag, colors[y]);
    }
};

struct Stencil {
    Pixel color;
    std::uint32_t bit;
    const std::uint32_t* columns;

    template <class D>
    HWY_INLINE auto operator()(D tag, std::ptrdiff_t x, std::ptrdiff_t /*y*/) const {
        return IfThenElseZero(TestBit(LoadU(tag, columns + x), Set(tag, bit)), Set(tag, color));
    }
};

/// The colour at (1 - distance^2)^2.
struct Falloff {
    /// The square of each column's distance from the middle.
    const float* columns;
    /// What each row's distance leaves of the radius: 1 less its square.
    const float* rows;
    Pixel color;

    template <class D>
    HWY_INLINE auto operator()(D tag, std::ptrdiff_t x, std::ptrdiff_t y) const {
        const hn::RebindToSigned<D> whole;
        const hn::RebindToFloat<D> floats;
        const auto near = Max(Sub(Set(floats, rows[y]), LoadU(floats, columns + x)), Zero(floats));
        const auto level = BitCast(tag, ConvertTo(whole, Mul(Mul(near, near), Set(floats, 255))));
        const auto both = BitCast(HalvesTag<hn::Vec<D>>(), reordered(level, 0x01000100));
        const auto q15 = factors<hn::Vec<D>>(color);
        return join<hn::Vec<D>>({times_q15(both, q15.red_blue), times_q15(both, q15.green_alpha)});
    }
};

struct Rows {
    const Pixel* first;
    std::ptrdiff_t stride;

    template <class D>
    HWY_INLINE auto operator()(D tag, std::ptrdiff_t x, std::ptrdiff_t y) const {
        return LoadU(tag, first + y * stride + x);
    }
};

struct MirroredRows {
    const Pixel* first;
    std::ptrdiff_t stride;

    template <class D>
    HWY_INLINE auto operator()(D tag, std::ptrdiff_t x, std::ptrdiff_t y) const {
        return Reverse(tag, LoadU(tag, first + y * stride - x - (MaxLanes(tag) - 1)));
    }
};

/// This stays out of line, or every fill would pay for the registers that it needs.
HWY_NOINLINE void fill_filtered(Passed<Block> to, Ink ink) {
    paint<Work::light>(to, Flat{ink.color()}, filter_for(ink.blend()));
}

void fill(Passed<Block> to, Ink ink) {
    with_blend_for(ink, [&](auto blend) HWY_ATTR {
        if constexpr (decltype(blend)::mode == Mode::filtered) {
            fill_filtered(to, ink);
        } else {
            paint<Work::light>(to, Flat{ink.color()}, blend);
        }
    });
}

/// What `mix` gives for a vector of rows.
HWY_INLINE Vector mixed_rows(const Ramp& ramp, int first_row) {
    const hn::RebindToFloat<Tag<slack>> floats;
    const HalvesTag<Vector> halves;
    const auto rows = ConvertTo(floats, Add(lane_numbers(pixels), Set(integers, first_row)));
    const auto part = Min(Div(rows, Set(floats, ramp.steps)), Set(floats, 1));
    const auto level = hn::ShiftRight<1>(Add(ConvertTo(integers, Mul(part, Set(floats, 510))), Set(integers, 1)));
    const auto weight = BitCast(halves, Or(level, hn::ShiftLeft<16>(level)));
    const auto channel = [&](Halves<Vector> from, Halves<Vector> to) HWY_ATTR {
        const auto sum = Add(Mul(from, Sub(Set(halves, 255), weight)), Mul(to, weight));
        // This is (sum + 127) / 255 for every sum that can occur.
        return MulHigh(Add(sum, Set(halves, 128)), Set(halves, 257));
    };
    const Channels top = split(Set(pixels, ramp.top));
    const Channels bottom = split(Set(pixels, ramp.bottom));
    return join<Vector>({channel(top.red_blue, bottom.red_blue), channel(top.green_alpha, bottom.green_alpha)});
}

void gradient(Passed<Block> to, const Ramp& ramp) {
    alignas(64) Pixel colors[band_height];
    for (int y = 0; y < to.h; y += lanes) Store(mixed_rows(ramp, ramp.first_row + y), pixels, colors + y);
    if (is_filter(ramp.blend)) {
        paint<Work::light>(to, Stripes{colors}, filter_for(ramp.blend));
    } else if ((ramp.top & ramp.bottom) >= alpha_bits) {
        paint<Work::light>(to, Stripes{colors}, Blender<Mode::solid>());
    } else {
        paint<Work::light>(to, Stripes{colors}, Blender<Mode::soft>());
    }
}

void stamp(Passed<Block> to, Pixel color, std::uint32_t bit, const std::uint32_t* columns) {
    if (color >= alpha_bits) {
        paint<Work::heavy>(to, Stencil{color, bit, columns}, Blender<Mode::hard>());
    } else {
        paint<Work::heavy>(to, Stencil{color, bit, columns}, Blender<Mode::soft>());
    }
}

HWY_NOINLINE void glow_band(Block to, Ink ink, const float* columns, const float* rows) {
    const Falloff light{columns, rows, ink.color()};
    if (ink.filters()) {
        paint<Work::heavy>(to, light, filter_for(ink.blend()));
    } else if ((ink.color() & alpha_bits) == 0) {
        paint<Work::heavy>(to, light, Blender<Mode::add>());
    } else {
        paint<Work::heavy>(to, light, Blender<Mode::soft>());
    }
}

/// The squares of `first`, `first + step` and so on, for the vector of them that starts at `index`.
HWY_INLINE auto squares(int index, float first, float step) {
    const hn::RebindToFloat<Tag<slack>> floats;
    const auto indexes = ConvertTo(floats, Add(lane_numbers(pixels), Set(integers, index)));
    const auto distances = Add(Mul(indexes, Set(floats, step)), Set(floats, first));
    return Mul(distances, distances);
}

/// It goes a few rows at a time, and leaves out the dark corners of each.
void glow(Passed<Block> to, Ink ink, const Radial& radial) {
    const hn::RebindToFloat<Tag<slack>> floats;
    alignas(64) float columns[max_image_side + slack];
    for (int x = 0; x < to.w + lanes; x += lanes) Store(squares(x, radial.left, radial.step), floats, columns + x);
    for (int top = 0; top < to.h; top += slack) {
        alignas(64) float rows[slack];
        for (int y = 0; y < slack; y += lanes)
            Store(Sub(Set(floats, 1), squares(top + y, radial.top, radial.step)), floats, rows + y);
        const int height = std::min(slack, to.h - top);
        // Only a band that lies to one side of the middle is narrower than the glow, and then one of its ends is
        // widest.
        const bool aside = (radial.top + top * radial.step) * (radial.top + (top + height) * radial.step) > 0;
        const float widest = aside ? std::max(rows[0], rows[height - 1]) : 1;
        // A little is added against rounding.
        const float reach = std::sqrt(std::max(widest, 0.f) + 1e-5f);
        const auto column_at = [&](float distance) { return snap((distance - radial.left) / radial.step); };
        const int start = std::max(column_at(-reach), 0);
        const int end = std::min<int>(column_at(reach) + 1, to.w);
        if (start >= end) continue;
        glow_band({to.pixels + top * to.stride + start, to.stride, end - start, height}, ink, columns + start, rows);
    }
}

template <class Source, class Blend>
void blit(Passed<Block> to, const Pixel* from, int stride, Passed<Levels> levels) {
    constexpr bool light = has_masked_store && (Blend::mode == Mode::solid || Blend::mode == Mode::add);
    paint<light ? Work::light : Work::heavy>(to, Source{from, stride}, Blend{levels});
}

void blit_straight(Passed<Block> to, const Pixel* from, int stride) {
    paint_within(to, Rows{from, stride}, Blender<Mode::straight>());
}

void list_block_kernels(Kernels& table) {
    table.fill = fill;
    table.gradient = gradient;
    table.stamp = stamp;
    table.glow = glow;
    table.blit = for_each_mode([](auto blend) { return &blit<Rows, decltype(blend)>; });
    table.blit_mirrored = for_each_mode([](auto blend) { return &blit<MirroredRows, decltype(blend)>; });
    table.blit_straight = blit_straight;
}

}  // namespace
}  // namespace upright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upright {

HWY_EXPORT(list_block_kernels);

void choose_block_kernels(Kernels& table) { HWY_DYNAMIC_DISPATCH(list_block_kernels)(table); }

}  // namespace upright
#endif
