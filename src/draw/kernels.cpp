#include "draw/kernels.hpp"

#include <algorithm>
#include <cstring>

#include "math/highway_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "draw/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace upright::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<Pixel, slack> pixels;
constexpr hn::RebindToSigned<decltype(pixels)> integers;
constexpr hn::RebindToFloat<decltype(pixels)> floats;
constexpr hn::Repartition<std::uint16_t, decltype(pixels)> halves;
constexpr hn::Repartition<std::int16_t, decltype(pixels)> signed_halves;
constexpr hn::Repartition<std::uint8_t, decltype(pixels)> bytes;
constexpr int lanes = hn::MaxLanes(pixels);

using Vector = hn::Vec<decltype(pixels)>;
using Halves = hn::Vec<decltype(halves)>;

// Arithmetic on channels.

/// Pixels with 16 bits for each channel.
struct Channels {
    Halves red_blue;
    Halves green_alpha;
};

HWY_INLINE Channels split(Vector colors) {
    const Halves pairs = BitCast(halves, colors);
    return {And(pairs, Set(halves, 0xff)), hn::ShiftRight<8>(pairs)};
}

HWY_INLINE Vector join(Channels channels) {
    return BitCast(pixels, Or(channels.red_blue, hn::ShiftLeft<8>(channels.green_alpha)));
}

/// Byte i of each pixel becomes the byte that byte i of `order` names.
HWY_INLINE Vector reordered(Vector colors, std::uint32_t order) {
    alignas(16) const std::uint32_t table[4] = {order, order + 0x04040404, order + 0x08080808, order + 0x0c0c0c0c};
    return TableLookupBytes(colors, LoadDup128(pixels, table));
}

HWY_INLINE Vector spread_alpha(Vector colors) { return reordered(colors, 0x03030303); }

/// A level in both bytes of a half is level * 257, and half of that is level / 255 in Q15.
HWY_INLINE Halves to_q15(Vector doubled_levels) { return hn::ShiftRight<1>(BitCast(halves, doubled_levels)); }

HWY_INLINE Channels factors(Pixel levels) {
    const Vector all = Set(pixels, levels);
    return {to_q15(reordered(all, 0x02020000)), to_q15(reordered(all, 0x03030101))};
}

HWY_INLINE Halves times(Halves values, Halves q15) {
    return BitCast(halves, MulFixedPoint15(BitCast(signed_halves, values), BitCast(signed_halves, q15)));
}

HWY_INLINE Vector times(Vector colors, Channels q15) {
    const Channels channels = split(colors);
    return join({times(channels.red_blue, q15.red_blue), times(channels.green_alpha, q15.green_alpha)});
}

HWY_INLINE Vector plus(Vector a, Vector b) {
    return BitCast(pixels, SaturatedAdd(BitCast(bytes, a), BitCast(bytes, b)));
}

HWY_INLINE Vector over(Vector source, Vector below) {
    const Halves uncovered = to_q15(spread_alpha(Not(source)));
    return plus(source, times(below, {uncovered, uncovered}));
}

// Blends, one for each Mode.

struct Solid {
    HWY_INLINE Vector operator()(Vector source, Vector /*below*/) const { return source; }
};

struct Hard {
    HWY_INLINE Vector operator()(Vector source, Vector below) const {
        return IfThenElse(Eq(source, Zero(pixels)), below, source);
    }
};

struct Soft {
    HWY_INLINE Vector operator()(Vector source, Vector below) const { return over(source, below); }
};

struct Additive {
    HWY_INLINE Vector operator()(Vector source, Vector below) const { return plus(source, below); }
};

struct Tinted {
    Channels multiply;
    HWY_INLINE Vector operator()(Vector source, Vector below) const { return over(times(source, multiply), below); }
};

struct Flashed {
    Channels multiply;
    Channels flat;
    HWY_INLINE Vector operator()(Vector source, Vector below) const {
        return over(plus(times(source, multiply), times(spread_alpha(source), flat)), below);
    }
};

struct Straight {
    HWY_INLINE Vector operator()(Vector source, Vector below) const {
        const Halves alpha = to_q15(spread_alpha(source));
        return over(times(Or(source, Set(pixels, alpha_bits)), {alpha, alpha}), below);
    }
};

// Sources: each gives the vector of pixels that starts at column x of row y.

struct Flat {
    Vector color;
    HWY_INLINE Vector operator()(int /*x*/, int /*y*/) const { return color; }
};

struct Stencil {
    Vector color;
    Vector bit;
    const std::uint32_t* columns;
    HWY_INLINE Vector operator()(int x, int /*y*/) const {
        return IfThenElseZero(TestBit(LoadU(pixels, columns + x), bit), color);
    }
};

/// White at (1 - distance^2)^2.
struct Falloff {
    Radial radial;
    HWY_INLINE Vector operator()(int x, int y) const {
        const auto columns = ConvertTo(floats, Add(Iota(integers, 0), Set(integers, x)));
        const auto across = Add(Mul(columns, Set(floats, radial.step)), Set(floats, radial.left));
        const float down = y * radial.step + radial.top;
        const auto near = Max(Sub(Set(floats, 1 - down * down), Mul(across, across)), Zero(floats));
        const auto level = ConvertTo(integers, Mul(Mul(near, near), Set(floats, 255)));
        return reordered(BitCast(pixels, level), 0);
    }
};

struct Rows {
    const Pixel* first;
    std::ptrdiff_t stride;
    HWY_INLINE Vector operator()(int x, int y) const { return LoadU(pixels, first + y * stride + x); }
};

struct MirroredRows {
    const Pixel* first;
    std::ptrdiff_t stride;
    HWY_INLINE Vector operator()(int x, int y) const {
        return Reverse(pixels, LoadU(pixels, first + y * stride - x - (lanes - 1)));
    }
};

// Loops.

template <class Source, class Blender>
HWY_INLINE void paint(const Block& block, Source source, Blender blend) {
    const Block to = block;
    const int last = (to.w - 1) / lanes * lanes;
    const auto inside = FirstN(pixels, to.w - last);
    Pixel* row = to.pixels;
    for (int y = 0; y < to.h; ++y, row += to.stride) {
        for (int x = 0; x < last; x += lanes) StoreU(blend(source(x, y), LoadU(pixels, row + x)), pixels, row + x);
        const Vector below = LoadU(pixels, row + last);
        StoreU(IfThenElse(inside, blend(source(last, y), below), below), pixels, row + last);
    }
}

template <class Source>
HWY_INLINE void paint(const Block& to, Source source, const Shade& shade) {
    switch (shade.mode) {
    case Mode::solid: return paint(to, source, Solid{});
    case Mode::hard: return paint(to, source, Hard{});
    case Mode::soft: return paint(to, source, Soft{});
    case Mode::add: return paint(to, source, Additive{});
    case Mode::tinted: return paint(to, source, Tinted{factors(shade.multiply)});
    case Mode::flashed: return paint(to, source, Flashed{factors(shade.multiply), factors(shade.flat)});
    case Mode::straight: return paint(to, source, Straight{});
    }
}

template <class Blender>
HWY_INLINE void paint_mapped(const Block& block, const Mapping& mapping, Blender blend) {
    const Block to = block;
    const Mapping from = mapping;
    const Vector lane = Iota(pixels, 0);
    const Vector u_ramp = Mul(lane, Set(pixels, from.u.across));
    const Vector v_ramp = Mul(lane, Set(pixels, from.v.across));
    for (int y = 0; y < to.h; ++y) {
        const Mapping::Span span = from.spans[y];
        Pixel* row = to.pixels + y * to.stride;
        for (int x = span.start; x < span.end; x += lanes) {
            const Vector u = Add(u_ramp, Set(pixels, from.u.start + y * from.u.down + x * from.u.across));
            const Vector v = Add(v_ramp, Set(pixels, from.v.start + y * from.v.down + x * from.v.across));
            const auto column = BitCast(integers, hn::ShiftRight<fixed_bits>(u));
            const auto line = BitCast(integers, hn::ShiftRight<fixed_bits>(v));
            const auto inside = And(And(Lt(column, Set(integers, from.w)), Lt(line, Set(integers, from.h))),
                                    Lt(BitCast(integers, lane), Set(integers, span.end - x)));
            const auto index =
                IfThenElse(inside, Add(Mul(line, Set(integers, from.stride)), column), Set(integers, -1));
            StoreU(blend(GatherIndex(pixels, from.pixels, index), LoadU(pixels, row + x)), pixels, row + x);
        }
    }
}

HWY_INLINE Channels add_weighted(Channels sum, Vector colors, Halves weight) {
    const Channels channels = split(colors);
    return {Add(sum.red_blue, Mul(channels.red_blue, weight)), Add(sum.green_alpha, Mul(channels.green_alpha, weight))};
}

/// The start of a weighted sum that rounds to nearest.
HWY_INLINE Channels half_weight() { return {Set(halves, whole_weight / 2), Set(halves, whole_weight / 2)}; }

HWY_INLINE Vector weighted_mean(Channels sum) {
    return join({hn::ShiftRight<8>(sum.red_blue), hn::ShiftRight<8>(sum.green_alpha)});
}

HWY_INLINE Vector load_up_to(const Pixel* from, int count) {
    if (count >= lanes) return LoadU(pixels, from);
    Pixel part[lanes] = {};
    std::memcpy(part, from, count * sizeof(Pixel));
    return LoadU(pixels, part);
}

// The kernels.

void fill(const Block& to, Pixel color) {
    const Flat source{Set(pixels, color)};
    if (color >= alpha_bits) return paint(to, source, Solid{});
    paint(to, source, Soft{});
}

void stamp(const Block& to, Pixel color, std::uint32_t bit, const std::uint32_t* columns) {
    const Stencil source{Set(pixels, color), Set(pixels, bit), columns};
    if (color >= alpha_bits) return paint(to, source, Hard{});
    paint(to, source, Soft{});
}

void glow(const Block& to, Pixel color, const Radial& radial) { paint(to, Falloff{radial}, Tinted{factors(color)}); }

void blit(const Block& to, const Pixel* from, int stride, const Shade& shade) { paint(to, Rows{from, stride}, shade); }

void blit_mirrored(const Block& to, const Pixel* from, int stride, const Shade& shade) {
    paint(to, MirroredRows{from, stride}, shade);
}

void blit_mapped(const Block& to, const Mapping& from, const Shade& shade) {
    switch (shade.mode) {
    case Mode::solid:
    case Mode::hard: return paint_mapped(to, from, Hard{});
    case Mode::soft: return paint_mapped(to, from, Soft{});
    default: return paint_mapped(to, from, Flashed{factors(shade.multiply), factors(shade.flat)});
    }
}

void mix_rows(Pixel* to, int width, const RowMix& mix) {
    const RowMix rows = mix;
    const std::uint32_t order = rows.swap_red_and_blue ? 0x03000102 : 0x03020100;
    for (int x = 0; x < width; x += lanes) {
        Channels sum = half_weight();
        for (int y = 0; y < rows.count; ++y) {
            const Vector colors = load_up_to(rows.first + y * rows.stride + x, width - x);
            sum = add_weighted(sum, colors, Set(halves, rows.weights[y]));
        }
        StoreU(Or(reordered(weighted_mean(sum), order), Set(pixels, alpha_bits)), pixels, to + x);
    }
}

void stretch_row(Pixel* to, int width, const Pixel* from, const std::int32_t* columns, const std::uint32_t* weights) {
    for (int x = 0; x < width; x += lanes) {
        // A vector of wide pixels comes from at most one vector of narrow ones, so a shuffle does for a gather.
        const int first = columns[x];
        const auto picks = IndicesFromVec(pixels, Sub(LoadU(integers, columns + x), Set(integers, first)));
        const Vector left = TableLookupLanes(LoadU(pixels, from + first), picks);
        const Vector right = TableLookupLanes(LoadU(pixels, from + first + 1), picks);
        const Halves weight = BitCast(halves, LoadU(pixels, weights + x));
        const Channels sum = add_weighted(half_weight(), left, Sub(Set(halves, whole_weight), weight));
        StoreU(weighted_mean(add_weighted(sum, right, weight)), pixels, to + x);
    }
}

const Kernels* target_kernels() {
    static constexpr Kernels table{fill, stamp, glow, blit, blit_mirrored, blit_mapped, mix_rows, stretch_row};
    return &table;
}

}  // namespace
}  // namespace upright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upright {

HWY_EXPORT(target_kernels);

const Kernels* best_kernels() { return HWY_DYNAMIC_DISPATCH(target_kernels)(); }

}  // namespace upright
#endif
