#include "draw/kernels.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>

#include "math/highway_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "draw/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "math/highway_wasm.hpp"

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

/// 0, 1, 2... Highway's Iota writes them to memory and reads them back, which waits for every earlier store.
HWY_INLINE hn::Vec<decltype(integers)> lane_numbers() {
    alignas(64) static constexpr std::int32_t numbers[slack]{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return Load(integers, numbers);
}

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
    alignas(16) static constexpr std::uint32_t starts[4]{0, 0x04040404, 0x08080808, 0x0c0c0c0c};
    return TableLookupBytes(colors, Add(LoadDup128(pixels, starts), Set(pixels, order)));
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
        const auto columns = ConvertTo(floats, Add(lane_numbers(), Set(integers, x)));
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

template <class Blender, class Lanes>
HWY_INLINE void put(Pixel* place, Vector source, Lanes inside, Blender blend) {
    // Only the widest vectors have a masked store that is quick on every processor.
    if constexpr (std::is_same_v<Blender, Hard> && lanes == slack) {
        BlendedStore(source, AndNot(Eq(source, Zero(pixels)), inside), pixels, place);
    } else {
        const Vector below = LoadU(pixels, place);
        // Or g++ would load it anew for each use, and most of these loads straddle two cache lines.
        std::atomic_signal_fence(std::memory_order_acq_rel);
        StoreU(IfThenElse(inside, blend(source, below), below), pixels, place);
    }
}

/// `last` is the column of each row's last vector: an int, or a constant for which the loop unrolls.
template <class Column, class Source, class Blender>
HWY_INLINE void paint_rows(const Block& block, Column last, Source source, Blender blend) {
    Pixel* row = block.pixels;
    const std::ptrdiff_t stride = block.stride;
    const int height = block.h;
    const auto all = Eq(Zero(pixels), Zero(pixels));
    const auto inside = RebindMask(pixels, Lt(lane_numbers(), Set(integers, block.w - last)));
    if constexpr (std::is_same_v<Column, int>) {
        for (int y = 0; y < height; ++y, row += stride) {
            for (int x = 0; x < last; x += lanes) put(row + x, source(x, y), all, blend);
            put(row + last, source(last, y), inside, blend);
        }
    } else {
#pragma GCC unroll 2
        for (int y = 0; y < height; ++y, row += stride) {
#pragma GCC unroll 3
            for (int x = 0; x < Column::value; x += lanes) put(row + x, source(x, y), all, blend);
            put(row + last, source(last, y), inside, blend);
        }
    }
}

template <class Source, class Blender>
HWY_INLINE void paint(const Block& block, Source source, Blender blend) {
    const int last = (block.w - 1) & -lanes;
    // Most sprites are one, two or four vectors wide, and a loop along the row would cost them more than their pixels.
    if (last == 0) return paint_rows(block, std::integral_constant<int, 0>(), source, blend);
    if (last == lanes) return paint_rows(block, std::integral_constant<int, lanes>(), source, blend);
    if constexpr (lanes == slack / 2) {
        if (last == 3 * lanes) return paint_rows(block, std::integral_constant<int, 3 * lanes>(), source, blend);
    }
    paint_rows(block, last, source, blend);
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

/// The columns of each row that are worth visiting.
struct Spans {
    std::int32_t starts[Mapping::band_height];
    std::int32_t ends[Mapping::band_height];

    HWY_INLINE Spans(const Block& block, const Mapping& from) {
        const auto all = [](float value) HWY_ATTR { return Set(floats, value); };
        const auto [center, radius] = from.circle;
        for (int first = 0; first < block.h; first += lanes) {
            const auto y = ConvertTo(floats, Add(lane_numbers(), Set(integers, first)));
            const auto height = Sub(y, all(center.y));
            const auto chord = Sqrt(Max(Sub(all(radius * radius), Mul(height, height)), Zero(floats)));
            auto start = Max(Sub(all(1 + center.x), chord), Zero(floats));
            auto end = Min(Add(chord, all(center.x)), all(block.w));
            for (const Mapping::Slab& slab : {from.u_slab, from.v_slab}) {
                start = Max(start, Add(all(slab.start), Mul(y, all(slab.shift))));
                end = Min(end, Add(all(slab.end), Mul(y, all(slab.shift))));
            }
            StoreU(ConvertTo(integers, Min(start, all(block.w))), integers, starts + first);
            StoreU(ConvertTo(integers, Max(end, Zero(floats))), integers, ends + first);
        }
    }
};

/// Vector gathers are slow on many processors. So the places of many pixels are worked out first, then all are fetched
/// in one plain loop, and then all are blended.
template <class Blender>
HWY_INLINE void paint_mapped(const Block& block, const Mapping& mapping, Blender blend) {
    constexpr int most_pieces = 2048 / lanes;
    struct Piece {
        Pixel* place;
        int width;
    };
    Piece pieces[most_pieces];
    std::int32_t indexes[most_pieces * lanes + lanes];
    Pixel fetched[most_pieces * lanes + lanes];
    int piece_count = 0;
    int pixel_count = 0;
    const Block to = block;
    const Mapping from = mapping;
    const auto lane = lane_numbers();

    const auto flush = [&]() HWY_ATTR {
        StoreU(Set(integers, -1), integers, indexes + pixel_count);
        for (int i = 0; i < pixel_count; i += lanes) {
#pragma GCC unroll 16
            for (int j = 0; j < lanes; ++j) {
                fetched[i + j] = from.pixels[indexes[i + j]];
                // Or g++ would put them together in a vector, which is slower.
                std::atomic_signal_fence(std::memory_order_acq_rel);
            }
        }
        const Pixel* next = fetched;
        for (const Piece* piece = pieces; piece != pieces + piece_count; next += piece++->width) {
            put(piece->place, LoadU(pixels, next), RebindMask(pixels, Lt(lane, Set(integers, piece->width))), blend);
        }
        piece_count = pixel_count = 0;
    };

    const Vector u_ramp = Mul(BitCast(pixels, lane), Set(pixels, from.u.across));
    const Vector v_ramp = Mul(BitCast(pixels, lane), Set(pixels, from.v.across));
    const Spans spans(to, from);
    for (int y = 0; y < to.h; ++y) {
        const int end = spans.ends[y];
        for (int x = spans.starts[y]; x < end; x += lanes) {
            const Vector u = Add(u_ramp, Set(pixels, from.u.start + y * from.u.down + x * from.u.across));
            const Vector v = Add(v_ramp, Set(pixels, from.v.start + y * from.v.down + x * from.v.across));
            const auto column = BitCast(integers, hn::ShiftRight<fixed_bits>(u));
            const auto line = BitCast(integers, hn::ShiftRight<fixed_bits>(v));
            const auto inside = And(Lt(column, Set(integers, from.w)), Lt(line, Set(integers, from.h)));
            StoreU(IfThenElse(inside, Add(Mul(line, Set(integers, from.stride)), column), Set(integers, -1)), integers,
                   indexes + pixel_count);
            const int width = std::min(lanes, end - x);
            pieces[piece_count++] = {to.pixels + y * to.stride + x, width};
            pixel_count += width;
            if (piece_count == most_pieces) flush();
        }
    }
    flush();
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
    if (color >= alpha_bits) {
        paint(to, source, Solid{});
        return;
    }
    paint(to, source, Soft{});
}

void stamp(const Block& to, Pixel color, std::uint32_t bit, const std::uint32_t* columns) {
    const Stencil source{Set(pixels, color), Set(pixels, bit), columns};
    if (color >= alpha_bits) {
        paint(to, source, Hard{});
        return;
    }
    paint(to, source, Soft{});
}

void glow(const Block& to, Pixel color, const Radial& radial) { paint(to, Falloff{radial}, Tinted{factors(color)}); }

void blit(const Block& to, const Pixel* from, int stride, const Shade& shade) { paint(to, Rows{from, stride}, shade); }

template <class Blender>
void blit_plain(Pixel* to, int to_stride, int w, int h, const Pixel* from, int from_stride) {
    paint({to, to_stride, w, h}, Rows{from, from_stride}, Blender{});
}

void blit_mirrored(const Block& to, const Pixel* from, int stride, const Shade& shade) {
    paint(to, MirroredRows{from, stride}, shade);
}

void blit_mapped(const Block& to, const Mapping& from, const Shade& shade) {
    switch (shade.mode) {
    case Mode::solid:
    case Mode::hard: return paint_mapped(to, from, Hard{});
    case Mode::soft: return paint_mapped(to, from, Soft{});
    case Mode::add: return paint_mapped(to, from, Additive{});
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
    static constexpr Kernels table{fill,
                                   stamp,
                                   glow,
                                   blit,
                                   {blit_plain<Solid>, blit_plain<Hard>, blit_plain<Soft>, blit_plain<Additive>},
                                   blit_mirrored,
                                   blit_mapped,
                                   mix_rows,
                                   stretch_row};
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
