// Shows a small canvas in a window of any size, with crisp and even pixels. The scale is a whole number when that
// fills the window well. Otherwise every canvas pixel still gets the same area, by sharing the window pixel at its
// edge.
#pragma once

#include <cstdint>
#include <upright/math/vec.hpp>

namespace upright {

/// A view of opaque pixels whose bytes are red, green, blue, alpha. `stride` counts pixels.
struct Pixels {
    const std::uint32_t* data = nullptr;
    Size size;
    int stride = 0;
};

struct MutablePixels {
    std::uint32_t* data = nullptr;
    Size size;
    int stride = 0;
};

/// Where a canvas goes in a window.
struct Fit {
    Cell corner;
    Size size;

    friend constexpr bool operator==(Fit, Fit) = default;
};

/// Finds the place and size of a canvas in a window. One that is a smaller canvas, `enlarged` so many times, goes just
/// where that one would.
[[nodiscard]] Fit fit(Size canvas, Size window, int enlarged = 1);

/// The order of a pixel's bytes in memory. Browsers want `rgba`; SDL's XRGB8888 and ARGB8888 are `bgra`.
enum class ChannelOrder : std::uint8_t { rgba, bgra };

struct PresentOptions {
    /// Darkens the foot of each canvas row, at scales of 2 and more.
    bool scanlines = false;
    ChannelOrder order = ChannelOrder::rgba;
    /// As for `fit`.
    int enlarged = 1;
};

/// Writes every pixel of `to`: the picture where `fit` puts it, and black around it.
void present(Pixels from, MutablePixels to, const PresentOptions& options = {});

}  // namespace upright
