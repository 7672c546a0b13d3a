// A convex polygon as the fast path reads it, with one edge for each vector lane. It is made once, before any turning
// or moving, and shared by all copies.
#pragma once

#include <array>
#include <span>
#include <upright/math/vec.hpp>
#include <vector>

namespace upright::detail {

/// Eight edges. Edge i runs from corner i to the next, and the last edge repeats to fill the arrays. Lengths are
/// measured from the polygon's first corner, which keeps them small and so precise.
struct alignas(32) EdgeLanes {
    static constexpr int width = 8;
    /// Two polygons cost the product of their corners here, and the sum in the general code.
    static constexpr int most_corners = 64;
    using Floats = std::array<float, width>;

    // These three describe the whole polygon.
    /// No corner is further from the first, counting across and then down.
    float size = 0;
    /// The same from the polygon's origin to its first corner.
    float remoteness = 0;
    /// Whether `is_round` holds for every corner.
    bool round = false;

    /// Of length 1, pointing out.
    alignas(32) Floats normal_x{};
    Floats normal_y{};
    /// Where the edge lies along its normal.
    Floats offset{};
    /// Where the edge starts and ends along its own direction.
    Floats from{};
    Floats to{};
    Floats x{};
    Floats y{};
};

/// The lanes of a convex outline that runs clockwise. There are none if it has too many corners.
[[nodiscard]] std::vector<EdgeLanes> edge_lanes_of(std::span<const Vec2> corners);

/// The length of a vector counted across and then down, which is never less than its true length.
[[nodiscard]] inline float span_of(Vec2 v) { return std::abs(v.x) + std::abs(v.y); }

/// Whether it is a whole number of sixteenths. Sums of such numbers are exact up to 2^17.
[[nodiscard]] inline bool is_round(float value) {
    constexpr float drops_finer_bits = 0x1.8p19f;
    return value + drops_finer_bits - drops_finer_bits == value;
}
[[nodiscard]] inline bool is_round(Vec2 v) { return is_round(v.x) && is_round(v.y); }

}  // namespace upright::detail
