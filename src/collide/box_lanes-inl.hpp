// Boxes with one in each vector lane, for the kernels of the broad phase. Highway includes this once for each target.
#if defined(UPRIGHT_BOX_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef UPRIGHT_BOX_LANES
#undef UPRIGHT_BOX_LANES
#else
#define UPRIGHT_BOX_LANES
#endif

#include <hwy/highway.h>

#include <bit>

#include "collide/hash_grid.hpp"
#include "math/highway_wasm.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE::broad {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<float, spare_lanes> floats;
inline constexpr hn::RebindToSigned<decltype(floats)> integers;
inline constexpr hn::RebindToUnsigned<decltype(floats)> words;
inline constexpr int lanes = hn::MaxLanes(floats);

using Floats = hn::Vec<decltype(floats)>;
using Integers = hn::Vec<decltype(integers)>;
using Words = hn::Vec<decltype(words)>;
using Choice = hn::Mask<decltype(floats)>;

struct Boxes {
    Floats left;
    Floats top;
    Floats right;
    Floats bottom;
};

HWY_INLINE Boxes load(const Bounds* bounds) {
    Boxes boxes;
    LoadInterleaved4(floats, &bounds->left, boxes.left, boxes.top, boxes.right, boxes.bottom);
    return boxes;
}

HWY_INLINE Boxes in_every_lane(const Bounds& box) {
    return {Set(floats, box.left), Set(floats, box.top), Set(floats, box.right), Set(floats, box.bottom)};
}

HWY_INLINE Choice overlap(const Boxes& a, const Boxes& b) {
    return And(And(Lt(a.left, b.right), Gt(a.right, b.left)), And(Lt(a.top, b.bottom), Gt(a.bottom, b.top)));
}

/// Counts up from `first`. Highway's Iota would write the numbers to memory and wait to read them back.
HWY_INLINE Integers numbers_from(int first) { return Add(Iota(integers, 0), Set(integers, first)); }

/// The lanes that hold some of `count` items. The count may be negative.
HWY_INLINE Choice first_lanes(int count) { return RebindMask(floats, Lt(Iota(integers, 0), Set(integers, count))); }

/// For each choice of lanes, as bits, the numbers of those lanes.
template <int Lanes>
inline constexpr auto chosen_lanes = [] {
    std::array<std::array<std::uint8_t, Lanes>, 1 << Lanes> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
        int place = 0;
        for (unsigned rest = bits; rest != 0; rest &= rest - 1) table[bits][place++] = std::countr_zero(rest);
    }
    return table;
}();

/// Moves the chosen lanes to the front. Where that is not one instruction, Highway 1.0.3's `Compress` has a table that
/// GCC copies to the stack in every call, so that a search takes half as long again.
template <class Vector>
HWY_INLINE Vector compressed(Vector items, Choice chosen) {
    constexpr hn::DFromV<Vector> tag;
    constexpr int count = hn::MaxLanes(tag);
    if constexpr (count > 8) {
        return Compress(items, RebindMask(tag, chosen));
    } else {
        std::uint8_t bits[8];
        StoreMaskBits(floats, chosen, bits);
        const auto order = LoadU(hn::Rebind<std::uint8_t, decltype(tag)>(), chosen_lanes<count>[bits[0]].data());
        return TableLookupLanes(items, IndicesFromVec(tag, PromoteTo(integers, order)));
    }
}

/// Writes the chosen lanes side by side, and gives their number. It overwrites a whole vector.
HWY_INLINE int append(Integers items, Choice chosen, int* to) {
    StoreU(compressed(items, chosen), integers, to);
    return static_cast<int>(CountTrue(floats, chosen));
}

HWY_INLINE float least_of(Floats values) { return GetLane(MinOfLanes(floats, values)); }
HWY_INLINE float most_of(Floats values) { return GetLane(MaxOfLanes(floats, values)); }

}  // namespace upright::detail::HWY_NAMESPACE::broad
HWY_AFTER_NAMESPACE();

#endif
