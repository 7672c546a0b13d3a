// The loops that paint a block. `source(tag, x, y)` gives the vector of pixels that starts at column x of row y.
// A file of kernels includes this after Highway, once for each instruction set.
//
// Painting waits mostly for memory, so the loops touch few cache lines: a narrow block gets short vectors. A row of one
// or two vectors has no loop of its own, which would cost more than its pixels.
#include "draw/blends.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::HWY_NAMESPACE {
namespace {

enum class Vectors : std::uint8_t { one, two, more, any };

/// In a row of up to this many vectors, aligning them costs more than it saves, unless masks are free.
inline constexpr int short_row = 4;

/// How many pixels a place lies past a multiple of the vector's size.
HWY_INLINE int misalignment(const Pixel* place) {
    return static_cast<int>(reinterpret_cast<std::uintptr_t>(place) / sizeof(Pixel) % lanes);
}

/// Paints what lies between a row's first vector and its last.
template <Vectors in_row, class D, class Source, class Blend>
HWY_INLINE void paint_middle(D tag, Pixel* row, std::ptrdiff_t first, std::ptrdiff_t last, std::ptrdiff_t y,
                             Source source, Blend blend) {
    if constexpr (in_row == Vectors::more) {
        std::ptrdiff_t x = first + MaxLanes(tag);
        do {
            put(row + x, source(tag, x, y), blend);
            x += MaxLanes(tag);
        } while (x < last);
    } else if constexpr (in_row == Vectors::any) {
        for (std::ptrdiff_t x = first; x < last; x += MaxLanes(tag)) put(row + x, source(tag, x, y), blend);
    }
}

/// A row's last vector ends where the row does. It is read before the vector that it overlaps is written, so no pixel
/// is blended twice.
template <int count, Vectors in_row, class Source, class Blend>
HWY_INLINE void paint_overlapping(Block to, Source source, Blend blend) {
    const Tag<count> tag;
    const std::ptrdiff_t last = in_row == Vectors::one ? 0 : to.w - count;
    // Solid pixels may be written twice, so the middle of a long row can be aligned.
    const bool aligns = Blend::mode == Mode::solid && count > least_lanes && to.w > short_row * count;
    const std::ptrdiff_t first = aligns ? -misalignment(to.pixels) : 0;
    Pixel* row = to.pixels;
    std::ptrdiff_t y = 0;
    do {
        const auto end = blend(source(tag, last, y), load_once(tag, row + last));
        if constexpr (in_row != Vectors::one) put(row, source(tag, 0, y), blend);
        paint_middle<in_row>(tag, row, first, last, y, source, blend);
        StoreU(end, tag, row + last);
        row += to.stride;
        ++y;
    } while (y < to.h);
}

/// Touches nothing outside the block, and asks the source for nothing outside it.
template <int count = lanes, class Source, class Blend>
HWY_INLINE void paint_within(Block to, Source source, Blend blend) {
    if constexpr (count > 1) {
        if (to.w < count) {
            paint_within<count / 2>(to, source, blend);
            return;
        }
    }
    if (count == 1 || to.w == count) {
        paint_overlapping<count, Vectors::one>(to, source, blend);
    } else if (count < lanes || to.w <= 2 * count) {
        paint_overlapping<count, Vectors::two>(to, source, blend);
    } else {
        paint_overlapping<count, Vectors::more>(to, source, blend);
    }
}

/// A row's last vector is masked. So is its first if that starts `early`, before the block.
template <int count, Vectors in_row, bool may_start_early = false, class Source, class Blend>
HWY_INLINE void paint_masked(Block to, Source source, Blend blend, int early = 0) {
    const Tag<count> tag;
    const std::ptrdiff_t first = -early;
    std::ptrdiff_t last = first + (in_row == Vectors::two ? count : 0);
    if constexpr (in_row >= Vectors::more) last += (to.w + early - 1) & -count;
    const auto head = Not(first_lanes(tag, early));
    const auto tail = first_lanes(tag, static_cast<int>(to.w - last));
    Pixel* row = to.pixels;
    std::ptrdiff_t y = 0;
    do {
        if constexpr (may_start_early) {
            put(row + first, source(tag, first, y), head, blend);
        } else if constexpr (in_row == Vectors::two || in_row == Vectors::more) {
            put(row, source(tag, 0, y), blend);
        }
        paint_middle<in_row>(tag, row, first, last, y, source, blend);
        put(row + last, source(tag, last, y), tail, blend);
        row += to.stride;
        ++y;
    } while (y < to.h);
}

/// Starts each vector at a multiple of its size, so that none straddles two cache lines. That often takes one more.
template <class Source, class Blend>
HWY_INLINE void paint_aligned(Block to, Source source, Blend blend) {
    const int early = misalignment(to.pixels);
    if (to.w + early <= 2 * lanes) {
        paint_masked<lanes, Vectors::two, true>(to, source, blend, early);
    } else {
        paint_masked<lanes, Vectors::more, true>(to, source, blend, early);
    }
}

/// Uses the shortest vector that holds a row.
template <int count, class Source, class Blend>
HWY_INLINE void paint_narrow(Block to, Source source, Blend blend) {
    if constexpr (count > least_lanes) {
        if (to.w <= count / 2) {
            paint_narrow<count / 2>(to, source, blend);
            return;
        }
    }
    paint_masked<count, Vectors::one>(to, source, blend);
}

/// Whether a vector takes so little arithmetic that aligning it pays.
enum class Work : std::uint8_t { light, heavy };

/// Needs slack on both sides of the block and of the source.
template <Work work, class Source, class Blend>
HWY_INLINE void paint(Block to, Source source, Blend blend) {
    if constexpr (Blend::mode == Mode::solid && !has_masked_store) {
        // A mask would make it read the canvas.
        paint_within(to, source, blend);
    } else if constexpr (Blend::mode == Mode::filtered) {
        // The arithmetic outweighs the loop, so one loop serves rows of every length.
        paint_masked<lanes, Vectors::any>(to, source, blend);
    } else {
        if constexpr (work == Work::light && lanes > least_lanes) {
            constexpr int widest_unaligned = has_masked_store ? lanes : short_row * lanes;
            if (to.w > widest_unaligned) {
                paint_aligned(to, source, blend);
                return;
            }
        }
        if (to.w > 2 * lanes) {
            paint_masked<lanes, Vectors::more>(to, source, blend);
        } else if (to.w > lanes) {
            paint_masked<lanes, Vectors::two>(to, source, blend);
        } else {
            paint_narrow<lanes>(to, source, blend);
        }
    }
}

}  // namespace
}  // namespace upright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
