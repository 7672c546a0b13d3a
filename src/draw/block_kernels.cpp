// The kernels that paint a rectangle: fills, gradients, glows, letters and sprites at their own size.
#include <algorithm>

#include "draw/kernels.hpp"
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
    Radial radial;
    Pixel color;

    template <class D>
    HWY_INLINE auto operator()(D tag, int x, int y) const {
        const hn::RebindToSigned<D> whole;
        const hn::RebindToFloat<D> floats;
        const auto columns = ConvertTo(floats, Add(lane_numbers(tag), Set(whole, x)));
        const auto across = Add(Mul(columns, Set(floats, radial.step)), Set(floats, radial.left));
        const float down = y * radial.step + radial.top;
        const auto near = Max(Sub(Set(floats, 1 - down * down), Mul(across, across)), Zero(floats));
        const auto level = BitCast(tag, ConvertTo(whole, Mul(Mul(near, near), Set(floats, 255))));
        return times(reordered(level, 0), factors<hn::Vec<D>>(color));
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

void fill(Passed<Block> to, Ink ink) {
    with_blend_for(ink, [&](auto blend) HWY_ATTR { paint<Work::light>(to, Flat{ink.color()}, blend); });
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

void glow(Passed<Block> to, Ink ink, const Radial& radial) {
    const Pixel color = ink.color();
    if (ink.filters()) {
        paint<Work::heavy>(to, Falloff{radial, color}, filter_for(ink.blend()));
    } else if ((color & alpha_bits) == 0) {
        paint<Work::heavy>(to, Falloff{radial, color}, Blender<Mode::add>());
    } else {
        paint<Work::heavy>(to, Falloff{radial, color}, Blender<Mode::soft>());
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
