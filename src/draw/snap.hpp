// Safe and quick ways from floats to pixels.
#pragma once

#include <bit>
#include <upright/math/vec.hpp>

namespace upright {

/// Further out than this, whole-number coordinates are clamped. Sums of a few of them cannot overflow.
inline constexpr int far_away = 1 << 28;

/// The nearest edge between pixels. NaN counts as far to the left.
inline int snap(double value) {
    // Made positive, it can be cut off rather than rounded down, which is quicker.
    const double shifted = value + (far_away + 0.5);
    const double positive = shifted > 0 ? shifted : 0;
    return static_cast<int>(positive < 2.0 * far_away ? positive : 2.0 * far_away) - far_away;
}

// Placing a small shape would cost more than its pixels, if x and y did not share a register. These are the compiler's
// own vectors, which need no choice of instruction set. Floats and ints use half of one: g++ 12 takes shorter vectors
// apart.
using TwoDoubles [[gnu::vector_size(16)]] = double;
using TwoFloats [[gnu::vector_size(16)]] = float;
using TwoInts [[gnu::vector_size(16)]] = int;

inline TwoFloats packed(Vec2 point) { return std::bit_cast<TwoFloats>(TwoDoubles{std::bit_cast<double>(point), 0}); }
inline TwoInts packed(Cell cell) { return std::bit_cast<TwoInts>(TwoDoubles{std::bit_cast<double>(cell), 0}); }
inline TwoFloats to_floats(TwoInts pair) { return __builtin_convertvector(pair, TwoFloats); }

template <class Pair>
TwoDoubles to_doubles(Pair pair) {
    using FourDoubles [[gnu::vector_size(32)]] = double;
    const FourDoubles all = __builtin_convertvector(pair, FourDoubles);
    return TwoDoubles{all[0], all[1]};
}

/// Snaps x and y, and keeps them between two whole numbers. NaN gives the lower.
inline Cell snap(TwoDoubles point, TwoDoubles low, TwoDoubles high) {
    using Both [[gnu::vector_size(8)]] = int;
    const TwoDoubles shifted = point + (far_away + 0.5);
    const TwoDoubles least = low + double{far_away};
    const TwoDoubles most = high + double{far_away};
    const TwoDoubles raised = shifted > least ? shifted : least;
    return std::bit_cast<Cell>(__builtin_convertvector(raised < most ? raised : most, Both) - far_away);
}

inline Cell snap(TwoFloats point) {
    constexpr TwoDoubles limit{far_away, far_away};
    return snap(to_doubles(point), -limit, limit);
}

inline Cell snap(Vec2 point) { return snap(packed(point)); }

}  // namespace upright
