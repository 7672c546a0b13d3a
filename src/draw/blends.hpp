// What the kernels share: arithmetic on channels, and the blends.
// Each works on vectors of any length. A file of kernels includes this after Highway, once for each instruction set.
#include "math/highway_wasm.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <int count>
using Tag = hn::CappedTag<Pixel, count>;
template <class V>
using HalvesTag = hn::Repartition<std::uint16_t, hn::DFromV<V>>;
template <class V>
using Halves = hn::Vec<HalvesTag<V>>;

inline constexpr Tag<slack> pixels;
inline constexpr hn::RebindToSigned<Tag<slack>> integers;
inline constexpr int lanes = hn::MaxLanes(pixels);

using Vector = hn::Vec<Tag<slack>>;

/// 0, 1, 2... Highway's Iota writes them to memory and reads them back, which waits for every earlier store.
template <class D>
HWY_INLINE auto lane_numbers(D /*tag*/) {
    alignas(64) static constexpr std::int32_t numbers[slack]{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return Load(hn::RebindToSigned<D>(), numbers);
}

// Arithmetic on channels.

/// Pixels with 16 bits for each channel.
template <class V>
struct Channels {
    Halves<V> red_blue;
    Halves<V> green_alpha;
};

template <class V>
HWY_INLINE Channels<V> split(V colors) {
    const Halves<V> pairs = BitCast(HalvesTag<V>(), colors);
    return {And(pairs, Set(HalvesTag<V>(), 0xff)), hn::ShiftRight<8>(pairs)};
}

template <class V>
HWY_INLINE V join(Channels<V> channels) {
    return BitCast(hn::DFromV<V>(), Or(channels.red_blue, hn::ShiftLeft<8>(channels.green_alpha)));
}

/// Byte i of each pixel becomes the byte that byte i of `order` names.
template <class V>
HWY_INLINE V reordered(V colors, std::uint32_t order) {
    alignas(16) static constexpr std::uint32_t starts[4]{0, 0x04040404, 0x08080808, 0x0c0c0c0c};
    const hn::DFromV<V> tag;
    return TableLookupBytes(colors, Add(LoadDup128(tag, starts), Set(tag, order)));
}

template <class V>
HWY_INLINE V spread_alpha(V colors) {
    return reordered(colors, 0x03030303);
}

/// A level in both bytes of a half is level * 257, and half of that is level / 255 in Q15.
template <class V>
HWY_INLINE Halves<V> to_q15(V doubled_levels) {
    return hn::ShiftRight<1>(BitCast(HalvesTag<V>(), doubled_levels));
}

template <class V>
HWY_INLINE Channels<V> factors(Pixel levels) {
    const V all = Set(hn::DFromV<V>(), levels);
    return {to_q15(reordered(all, 0x02020000)), to_q15(reordered(all, 0x03030101))};
}

template <class H>
HWY_INLINE H times_q15(H values, H q15) {
    const hn::RebindToSigned<hn::DFromV<H>> with_sign;
    return BitCast(hn::DFromV<H>(), MulFixedPoint15(BitCast(with_sign, values), BitCast(with_sign, q15)));
}

template <class V>
HWY_INLINE V times(V colors, Channels<V> q15) {
    const Channels<V> channels = split(colors);
    return join<V>({times_q15(channels.red_blue, q15.red_blue), times_q15(channels.green_alpha, q15.green_alpha)});
}

template <class V>
HWY_INLINE V plus(V a, V b) {
    const hn::Repartition<std::uint8_t, hn::DFromV<V>> bytes;
    return BitCast(hn::DFromV<V>(), SaturatedAdd(BitCast(bytes, a), BitCast(bytes, b)));
}

template <class V>
HWY_INLINE V over(V source, V below) {
    const Halves<V> uncovered = to_q15(spread_alpha(Not(source)));
    return plus(source, times(below, Channels<V>{uncovered, uncovered}));
}

template <class V>
HWY_INLINE V minus(V a, V b) {
    const hn::Repartition<std::uint8_t, hn::DFromV<V>> bytes;
    return BitCast(hn::DFromV<V>(), SaturatedSub(BitCast(bytes, a), BitCast(bytes, b)));
}

// Blends.

template <class V>
HWY_INLINE V flashed(V source, Levels levels) {
    const V flat = times(spread_alpha(source), factors<V>(levels.flat & ~alpha_bits));
    return plus(times(source, factors<V>(levels.multiply)), flat);
}

/// Each filter takes a share of every channel away: `screen` the source, `erase` its alpha, and `multiply` the alpha
/// less the source. Only `screen` adds something. Masks choose among them, so that each loop is compiled only once.
template <class V>
HWY_INLINE V filtered(V source, V below, Blend blend) {
    const hn::DFromV<V> tag;
    const V screens = Set(tag, blend == Blend::screen ? ~Pixel{0} : 0);
    const V multiplies = Set(tag, blend == Blend::multiply ? ~Pixel{0} : 0);
    const V light = And(source, screens);
    const V taken = Or(light, minus(AndNot(screens, spread_alpha(source)), And(source, multiplies)));
    const V kept = Not(taken);
    return plus(light,
                times(below, Channels<V>{to_q15(reordered(kept, 0x02020000)), to_q15(reordered(kept, 0x03030101))}));
}

template <Mode way>
struct Blender {
    static constexpr Mode mode = way;

    Levels levels;

    template <class V>
    HWY_INLINE V operator()(V source, V below) const {
        const hn::DFromV<V> tag;
        if constexpr (way == Mode::solid) {
            return source;
        } else if constexpr (way == Mode::hard) {
            return IfThenElse(Eq(source, Zero(tag)), below, source);
        } else if constexpr (way == Mode::soft) {
            return over(source, below);
        } else if constexpr (way == Mode::add) {
            // Light covers nothing, which matters in a layer.
            return plus(And(source, Set(tag, ~alpha_bits)), below);
        } else if constexpr (way == Mode::tinted) {
            return over(times(source, factors<V>(levels.multiply)), below);
        } else if constexpr (way == Mode::flashed) {
            return over(flashed(source, levels), below);
        } else if constexpr (way == Mode::filtered) {
            return filtered(levels.change_colors() ? flashed(source, levels) : source, below, levels.filter());
        } else {
            const Halves<V> alpha = to_q15(spread_alpha(source));
            return over(times(Or(source, Set(tag, alpha_bits)), Channels<V>{alpha, alpha}), below);
        }
    }
};

/// Only processors with the widest vectors all have a quick masked store.
inline constexpr bool has_masked_store = lanes == slack;
/// In Highway 1.0.3, the masked store of a shorter vector also writes the pixels after it.
inline constexpr int least_lanes = 4;

template <class D>
HWY_INLINE hn::Vec<D> load_once(D tag, const Pixel* place) {
    const hn::Vec<D> below = LoadU(tag, place);
    // Or g++ would load it anew for each use, and most of these loads straddle two cache lines.
    std::atomic_signal_fence(std::memory_order_acq_rel);
    return below;
}

template <class D>
HWY_INLINE auto first_lanes(D tag, int count) {
    return RebindMask(tag, Lt(lane_numbers(tag), Set(hn::RebindToSigned<D>(), count)));
}

/// Changes only the pixels in the mask. It may read the others, and write them back.
template <class V, class Mask, Mode way>
HWY_INLINE void put(Pixel* place, V source, Mask inside, Blender<way> blend) {
    const hn::DFromV<V> tag;
    static_assert(MaxLanes(tag) >= least_lanes);
    if constexpr (has_masked_store && way == Mode::hard) {
        BlendedStore(source, And(inside, TestBit(source, Set(tag, alpha_bits))), tag, place);
    } else if constexpr (has_masked_store) {
        BlendedStore(blend(source, load_once(tag, place)), inside, tag, place);
    } else if constexpr (way == Mode::solid) {
        StoreU(IfThenElse(inside, source, LoadU(tag, place)), tag, place);
    } else {
        StoreU(blend(IfThenElseZero(inside, source), load_once(tag, place)), tag, place);
    }
}

template <class V, Mode way>
HWY_INLINE void put(Pixel* place, V source, Blender<way> blend) {
    const hn::DFromV<V> tag;
    if constexpr (has_masked_store && way == Mode::hard && MaxLanes(tag) >= least_lanes) {
        BlendedStore(source, TestBit(source, Set(tag, alpha_bits)), tag, place);
    } else {
        StoreU(blend(source, load_once(tag, place)), tag, place);
    }
}

HWY_INLINE Blender<Mode::filtered> filter_for(Blend blend) { return {Levels().with_filter(blend)}; }

/// Calls `draw` with the cheapest blend for a flat colour.
template <class Draw>
HWY_INLINE void with_blend_for(Ink ink, Draw draw) {
    if (ink.covers()) {
        draw(Blender<Mode::solid>());
    } else if (ink.filters()) {
        draw(filter_for(ink.blend()));
    } else if ((ink.color() & alpha_bits) == 0) {
        draw(Blender<Mode::add>());
    } else {
        draw(Blender<Mode::soft>());
    }
}

/// A kernel for each mode of a sprite. `pick(blend)` gives the one for that blend.
template <class Pick>
constexpr auto for_each_mode(Pick pick) {
    return ByMode<std::remove_pointer_t<decltype(pick(Blender<Mode::solid>()))>>{
        {pick(Blender<Mode::solid>()), pick(Blender<Mode::hard>()), pick(Blender<Mode::soft>()),
         pick(Blender<Mode::add>()), pick(Blender<Mode::tinted>()), pick(Blender<Mode::flashed>()),
         pick(Blender<Mode::filtered>())}};
}

}  // namespace
}  // namespace upright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
