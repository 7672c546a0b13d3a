// The kernels that turn and scale pictures.
#include <algorithm>

#include "draw/kernels.hpp"
#include "math/highway_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "draw/scale_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "draw/painting.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::HWY_NAMESPACE {
namespace {

constexpr hn::RebindToFloat<Tag<slack>> floats;

/// The columns of each row that are worth visiting.
struct Spans {
    std::int32_t starts[band_height];
    std::int32_t ends[band_height];

    HWY_INLINE Spans(Block block, const Mapping& from) {
        const auto all = [](float value) HWY_ATTR { return Set(floats, value); };
        const auto [center, radius] = from.circle;
        for (int first = 0; first < block.h; first += lanes) {
            const auto y = ConvertTo(floats, Add(lane_numbers(pixels), Set(integers, first)));
            const auto height = Sub(y, all(center.y));
            const auto chord = Sqrt(Max(Sub(all(radius * radius), Mul(height, height)), Zero(floats)));
            auto start = Max(Sub(all(1 + center.x), chord), Zero(floats));
            auto end = Min(Add(chord, all(center.x + from.overshoot)), all(block.w));
            for (const Mapping::Slab& slab : {from.u_slab, from.v_slab}) {
                start = Max(start, Add(all(slab.start), Mul(y, all(slab.shift))));
                end = Min(end, Add(all(slab.end), Mul(y, all(slab.shift))));
            }
            StoreU(ConvertTo(integers, Min(start, all(block.w))), integers, starts + first);
            StoreU(ConvertTo(integers, Max(end, Zero(floats))), integers, ends + first);
        }
    }
};

/// Vector gathers are slow on many processors. So the places of many pixels are listed first, then all are fetched in
/// one plain loop, and then all are blended.
struct Gathering {
    static constexpr int most_pieces = 2048 / lanes;

    /// Up to a vector of pixels on the canvas.
    struct Piece {
        Pixel* place;
        std::ptrdiff_t width;
    };

    Piece pieces[most_pieces];
    alignas(64) std::int32_t indexes[most_pieces * lanes + lanes];
    alignas(64) Pixel fetched[most_pieces * lanes + lanes];

    HWY_INLINE void fetch(const Pixel* sprite, std::ptrdiff_t count) {
        StoreU(Set(integers, -1), integers, indexes + count);
        for (std::ptrdiff_t first = 0; first < count; first += lanes) {
#pragma GCC unroll 16
            for (int i = 0; i < lanes; ++i) {
                fetched[first + i] = sprite[indexes[first + i]];
                // Or g++ would put them together in a vector, which is slower.
                std::atomic_signal_fence(std::memory_order_acq_rel);
            }
        }
    }

    template <class Blend>
    HWY_INLINE void paint(const Piece* end, Blend blend) const {
        const Pixel* next = fetched;
        for (const Piece* piece = pieces; piece != end; ++piece) {
            put(piece->place, LoadU(pixels, next), first_lanes(pixels, static_cast<int>(piece->width)), blend);
            next += piece->width;
        }
    }
};

template <class Blend>
void blit_mapped(Passed<Block> to, const Mapping& from, Passed<Levels> levels) {
    const Spans spans(to, from);
    const Vector lane = BitCast(pixels, lane_numbers(pixels));
    const Vector u_across = Set(pixels, from.u.across);
    const Vector v_across = Set(pixels, from.v.across);
    const Vector u_down = Set(pixels, from.u.down);
    const Vector v_down = Set(pixels, from.v.down);
    const Vector u_step = Set(pixels, from.u.across * lanes);
    const Vector v_step = Set(pixels, from.v.across * lanes);
    const auto width = Set(integers, from.w);
    const auto height = Set(integers, from.h);
    Vector u_row = Add(Mul(lane, u_across), Set(pixels, from.u.start));
    Vector v_row = Add(Mul(lane, v_across), Set(pixels, from.v.start));
    Pixel* row = to.pixels;
    Gathering batch;
    Gathering::Piece* piece = batch.pieces;
    std::ptrdiff_t count = 0;
    for (int y = 0; y < to.h; ++y, row += to.stride) {
        const Vector start = Set(pixels, spans.starts[y]);
        Vector u = Add(u_row, Mul(start, u_across));
        Vector v = Add(v_row, Mul(start, v_across));
        const std::ptrdiff_t end = spans.ends[y];
        for (std::ptrdiff_t x = spans.starts[y]; x < end; x += lanes) {
            const auto column = BitCast(integers, hn::ShiftRight<fixed_bits>(u));
            const auto line = BitCast(integers, hn::ShiftRight<fixed_bits>(v));
            const auto inside = And(Lt(column, width), Lt(line, height));
            StoreU(IfThenElse(inside, Add(Mul(line, width), column), Set(integers, -1)), integers,
                   batch.indexes + count);
            *piece = {row + x, std::min<std::ptrdiff_t>(lanes, end - x)};
            // The canvas's pixels arrive while the sprite's are fetched.
            __builtin_prefetch(row + x);
            __builtin_prefetch(row + x + piece->width - 1);
            count += piece->width;
            ++piece;
            u = Add(u, u_step);
            v = Add(v, v_step);
            if (HWY_LIKELY(piece != std::end(batch.pieces))) continue;
            batch.fetch(from.pixels, count);
            batch.paint(piece, Blend{levels});
            piece = batch.pieces;
            count = 0;
        }
        u_row = Add(u_row, u_down);
        v_row = Add(v_row, v_down);
    }
    batch.fetch(from.pixels, count);
    batch.paint(piece, Blend{levels});
}

/// A vector of enlarged pixels comes from at most one vector of the picture's, so a shuffle does for a gather.
struct Enlarged {
    Enlargement picture;

    template <class D>
    HWY_INLINE auto operator()(D tag, std::ptrdiff_t x, std::ptrdiff_t y) const {
        const hn::RebindToSigned<D> whole;
        const std::int32_t* leftmost = picture.columns + (picture.mirrored ? MaxLanes(tag) - 1 : 0);
        const auto picks = IndicesFromVec(tag, Sub(LoadU(whole, picture.columns + x), Set(whole, leftmost[x])));
        return TableLookupLanes(LoadU(tag, picture.pixels + picture.rows[y] * picture.stride + leftmost[x]), picks);
    }
};

template <class Blend>
void blit_enlarged(Passed<Block> to, const Enlargement& from, Passed<Levels> levels) {
    paint_within(to, Enlarged{from}, Blend{levels});
}

template <class V>
struct WeightedSum {
    /// It starts at a half, so that the mean is rounded to the nearest.
    Channels<V> sum;

    HWY_INLINE WeightedSum() : sum{Set(HalvesTag<V>(), whole_weight / 2), Set(HalvesTag<V>(), whole_weight / 2)} {}

    HWY_INLINE void add(V colors, Halves<V> weight) {
        const Channels<V> channels = split(colors);
        sum.red_blue = Add(sum.red_blue, Mul(channels.red_blue, weight));
        sum.green_alpha = Add(sum.green_alpha, Mul(channels.green_alpha, weight));
    }

    [[nodiscard]] HWY_INLINE V mean() const {
        return join<V>({hn::ShiftRight<8>(sum.red_blue), hn::ShiftRight<8>(sum.green_alpha)});
    }
};

struct Mixed {
    RowMix rows;

    template <class D>
    HWY_INLINE auto operator()(D tag, std::ptrdiff_t x, std::ptrdiff_t /*y*/) const {
        WeightedSum<hn::Vec<D>> sum;
        for (std::ptrdiff_t y = 0; y < rows.count; ++y) {
            sum.add(LoadU(tag, rows.first + y * rows.stride + x), Set(HalvesTag<hn::Vec<D>>(), rows.weights[y]));
        }
        return Or(reordered(sum.mean(), rows.swap_red_and_blue ? 0x03000102 : 0x03020100), Set(tag, alpha_bits));
    }
};

void mix_rows(Pixel* to, int width, const RowMix& rows) {
    // A picture may be wider than a block.
    constexpr int widest = 1 << 15;
    for (int x = 0; x < width; x += widest) {
        Mixed mixed{rows};
        mixed.rows.first += x;
        paint_within({to + x, 0, std::min(widest, width - x), 1}, mixed, Blender<Mode::solid>());
    }
}

/// Each turn makes as many new pixels as start within one vector of old ones, so here too a shuffle does for a gather.
void mix_columns(Pixel* to, int width, const Pixel* from, const ColumnMix& mix) {
    const ColumnMix columns = mix;
    const int step = std::min(lanes, static_cast<int>((lanes - 1) * columns.scale) + 1);
    for (int x = 0; x < width; x += step) {
        const int first = columns.firsts[x];
        const auto offsets = Sub(LoadU(integers, columns.firsts + x), Set(integers, first));
        const auto picks = IndicesFromVec(pixels, And(offsets, Set(integers, lanes - 1)));
        WeightedSum<Vector> sum;
        for (std::ptrdiff_t i = 0; i < columns.count; ++i) {
            const Vector weight = LoadU(pixels, columns.weights + i * width + x);
            sum.add(TableLookupLanes(LoadU(pixels, from + first + i), picks), BitCast(HalvesTag<Vector>(), weight));
        }
        StoreU(sum.mean(), pixels, to + x);
    }
}

void list_scale_kernels(Kernels& table) {
    table.blit_mapped = for_each_mode([](auto blend) { return &blit_mapped<decltype(blend)>; });
    // What lies outside even a solid sprite is clear.
    table.blit_mapped[Mode::solid] = table.blit_mapped[Mode::hard];
    table.blit_enlarged = for_each_mode([](auto blend) { return &blit_enlarged<decltype(blend)>; });
    table.mix_rows = mix_rows;
    table.mix_columns = mix_columns;
}

}  // namespace
}  // namespace upright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upright {

HWY_EXPORT(list_scale_kernels);

void choose_scale_kernels(Kernels& table) { HWY_DYNAMIC_DISPATCH(list_scale_kernels)(table); }

}  // namespace upright
#endif
