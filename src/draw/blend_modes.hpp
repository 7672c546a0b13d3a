// The blend modes of paint programs. Each is a table of what one channel above makes of one below.
#pragma once

#include <upright/draw/style.hpp>

#include "draw/kernels.hpp"

namespace upright {

/// The product of two levels, where 255 stands for 1.
[[nodiscard]] constexpr int level_product(int a, int b) {
    const int product = a * b + 128;
    return ((product >> 8) + product) >> 8;
}

/// What one channel of a solid pixel makes of the one below it. Levels run from 0 to 255.
[[nodiscard]] int mixed_level(BlendMode mode, int above, int below);

class BlendTable {
public:
    /// The table of each mode is made once. `opacity` fades the result towards what lay below.
    BlendTable(BlendMode mode, float opacity);

    /// Both pixels are premultiplied, and so is the result.
    [[nodiscard]] Pixel blend(Pixel above, Pixel below) const;
    /// Unless `has_alpha`, what lies below is taken to be solid.
    void blend_row(const Pixel* above, Pixel* below, int count, bool has_alpha) const;

private:
    [[nodiscard]] int mixed(int above, int below) const { return levels_[above << 8 | below]; }

    const std::uint8_t* levels_;
    bool adds_;
    int opacity_;
};

/// The colour of a premultiplied pixel.
[[nodiscard]] Color straight(Pixel pixel);

}  // namespace upright
