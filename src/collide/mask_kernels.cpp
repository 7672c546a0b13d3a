// Whether two masks overlap, with one row of a strip in each vector lane.
#include "collide/cells_overlap.hpp"
#include "collide/convex.hpp"
#include "collide/layouts.hpp"
#include "collide/polygon_lanes.hpp"
#include "math/highway_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "collide/mask_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Whether two strips share a pixel, with b's `across` to the right of a's: less than a strip's width either way.
HWY_INLINE bool strips_meet(const std::uint32_t* a, const std::uint32_t* b, int across, int height) {
    constexpr hn::CappedTag<std::uint32_t, MaskLayout::spare_rows> rows;
    // From std::max, g++ makes a branch that is mispredicted half the time.
    const int a_shift = (std::abs(across) + across) / 2;
    const int b_shift = a_shift - across;
    auto shared = Zero(rows);
    // The clear rows after a strip stand in for a loop's tail.
    for (int block = 0; block < height; block += MaskLayout::spare_rows) {
        for (int y = 0; y < MaskLayout::spare_rows; y += hn::MaxLanes(rows)) {
            shared = OrAnd(shared, ShiftRightSame(LoadU(rows, a + block + y), a_shift),
                           ShiftRightSame(LoadU(rows, b + block + y), b_shift));
        }
    }
    return !AllTrue(rows, Eq(shared, Zero(rows)));
}

/// With b's corner that many whole pixels from a's.
HWY_INLINE bool pixels_meet(const Mask& a, int own, const Mask& b, int other, Cell offset) {
    const int top = std::max(offset.y, 0);
    const int across = offset.x + (other - own) * MaskLayout::strip_width;
    return std::abs(across) < MaskLayout::strip_width &&
           strips_meet(MaskLayout::strip(a, own) + top, MaskLayout::strip(b, other) + top - offset.y, across,
                       std::min(a.size().h, offset.y + b.size().h) - top);
}

HWY_NOINLINE bool any_masks_overlap(const Mask& a, const Mask& b) {
    constexpr int step = MaskLayout::strip_width;
    const Point offset = Point(b.position) - a.position;
    if (!(offset.x < a.size().w && offset.y < a.size().h && -offset.x < b.size().w && -offset.y < b.size().h))
        return false;
    // Between whole places, each pixel lies across its neighbours too.
    for (auto y = static_cast<int>(std::floor(offset.y)); y < offset.y + 1; ++y) {
        for (auto x = static_cast<int>(std::floor(offset.x)); x < offset.x + 1; ++x) {
            for (int own = std::max(x, 0) / step; own < MaskLayout::strips(a) && own * step < x + b.size().w; ++own) {
                const int first = std::max(own * step - x, 0) / step;
                for (int other = first; other < std::min(first + 2, MaskLayout::strips(b)); ++other) {
                    if (pixels_meet(a, own, b, other, {x, y})) return true;
                }
            }
        }
    }
    return false;
}

bool masks_meet(ShapeView first, ShapeView second) {
    const Mask& a = ViewLayout::get<Mask>(first);
    const Mask& b = ViewLayout::get<Mask>(second);
    const Vec2 offset = b.position - a.position;
    const bool narrow = static_cast<unsigned>((a.size().w - 1) | (b.size().w - 1)) < MaskLayout::strip_width;
    if (narrow && span_of(offset) < Mask::max_side) {
        const Cell whole{static_cast<int>(offset.x), static_cast<int>(offset.y)};
        if (HWY_LIKELY(Vec2(whole) == offset && a.position + offset == b.position))
            return pixels_meet(a, 0, b, 0, whole);
    }
    return any_masks_overlap(a, b);
}

OverlapTest* mask_test() { return masks_meet; }

}  // namespace
}  // namespace upright::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upright::detail {

HWY_EXPORT(mask_test);

OverlapTest* best_mask_test() { return HWY_DYNAMIC_DISPATCH(mask_test)(); }

}  // namespace upright::detail
#endif
