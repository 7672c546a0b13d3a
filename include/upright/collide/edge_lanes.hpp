// For the library's own use. A convex polygon as the fast path reads it, with one edge for each vector lane. It is made
// once, before any turning or moving.
#pragma once

#include <array>

namespace upright::detail {

/// Eight edges. Edge i runs from corner i to the next, and the edges repeat to fill the arrays.
struct EdgeLanes {
    static constexpr int width = 8;
    /// Two polygons cost the product of their corners here, and the sum in the general code.
    static constexpr int most_corners = 128;

    std::array<float, width> x{};
    std::array<float, width> y{};
    /// Where the edge lies along its normal. A repeated edge lies very far out, so that it is never chosen.
    std::array<float, width> offset{};
    /// Of length 1, pointing out.
    std::array<float, width> normal_x{};
    std::array<float, width> normal_y{};
    /// The normal of the edge before.
    std::array<float, width> before_x{};
    std::array<float, width> before_y{};
};

}  // namespace upright::detail
