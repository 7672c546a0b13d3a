// The inner loops of drawing, compiled once for each instruction set. All of them give the same bits.
//
// A pixel's bytes are red, green, blue, alpha. Sources are premultiplied, so one with no alpha adds light.
// Kernels work in whole vectors: they may read, and write back unchanged, up to `slack` pixels beyond a row.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <upright/draw/color.hpp>
#include <upright/math/rect.hpp>

namespace upright {

using Pixel = std::uint32_t;

static_assert(std::endian::native == std::endian::little);

/// The pixels in the widest vector.
inline constexpr int slack = 16;
inline constexpr Pixel alpha_bits = 0xff000000;
/// The fraction bits of a place in a sprite.
inline constexpr int fixed_bits = 16;
/// What the weights of a mix add up to.
inline constexpr int whole_weight = 256;

/// value * level / 255, rounded as the vector code's Q15 multiplication does it. Exact at levels 0 and 255.
constexpr std::uint8_t scaled(int value, int level) {
    return static_cast<std::uint8_t>((value * (level * 257 / 2) + (1 << 14)) >> 15);
}

constexpr Pixel premultiplied(Color color, Blend blend = Blend::alpha) {
    const std::uint8_t cover = blend == Blend::add ? 0 : color.a;
    return std::bit_cast<Pixel>(
        Color{scaled(color.r, color.a), scaled(color.g, color.a), scaled(color.b, color.a), cover});
}

/// A rectangle of pixels to draw on. Never empty.
struct Block {
    Pixel* pixels;
    int stride;
    int w;
    int h;
};

/// How a source meets the canvas. Each of the first five is a cheaper case of `flashed`.
enum class Mode : std::uint8_t {
    solid,     ///< Every source pixel is opaque.
    hard,      ///< Every source pixel is opaque or clear.
    soft,      ///< Any alpha.
    add,       ///< Adds light.
    tinted,    ///< source * multiply
    flashed,   ///< source * multiply + source's alpha * flat
    straight,  ///< The source is not premultiplied yet.
};

struct Shade {
    Mode mode = Mode::soft;
    Pixel multiply = 0xffffffff;
    Pixel flat = 0;
};

/// A sprite seen through a turn and a scale. (u, v) is the place in the sprite, in fixed point, that wraps round.
struct Mapping {
    struct Axis {
        std::uint32_t start;
        std::uint32_t across;
        std::uint32_t down;
    };
    /// The columns in which one coordinate is inside the sprite: those of the first row, and their shift for each next.
    struct Slab {
        float start;
        float end;
        float shift;
    };
    /// The most rows of a block.
    static constexpr int band_height = 64;

    /// The pixel before the first must be clear.
    const Pixel* pixels;
    int stride;
    int w;
    int h;
    Axis u;
    Axis v;
    /// Only pixels in both slabs and in the circle are visited. Its centre is counted from the block's first pixel.
    Slab u_slab;
    Slab v_slab;
    Circle circle;
};

/// Distances from a glow's middle, in radii.
struct Radial {
    float left;
    float top;
    float step;
};

/// Rows to be mixed into one.
struct RowMix {
    const Pixel* first;
    int stride;
    const std::uint16_t* weights;
    int count;
    bool swap_red_and_blue;
};

struct Kernels {
    void (*fill)(const Block& to, Pixel color);
    /// Fills each column x for which `bit & columns[x]` is not zero.
    void (*stamp)(const Block& to, Pixel color, std::uint32_t bit, const std::uint32_t* columns);
    void (*glow)(const Block& to, Pixel color, const Radial& radial);
    void (*blit)(const Block& to, const Pixel* from, int stride, const Shade& shade);
    /// The same for the first four modes. With every argument in a register, one sprite's cache misses overlap the
    /// next's.
    std::array<void (*)(Pixel* to, int to_stride, int w, int h, const Pixel* from, int from_stride), 4> blit_plain;
    /// Reads each row leftwards, starting at `from`.
    void (*blit_mirrored)(const Block& to, const Pixel* from, int stride, const Shade& shade);
    void (*blit_mapped)(const Block& to, const Mapping& from, const Shade& shade);
    /// Gives opaque pixels. Reads nothing beyond its rows, but overwrites the slack.
    void (*mix_rows)(Pixel* to, int width, const RowMix& rows);
    /// Mixes from[columns[x]] with the pixel after it, which gets weights[x]. Columns rise by 0 or 1 at a time, and
    /// each weight fills both halves of its word. Overwrites the slack.
    void (*stretch_row)(Pixel* to, int width, const Pixel* from, const std::int32_t* columns,
                        const std::uint32_t* weights);
};

/// The best that Highway allows at this moment.
const Kernels* best_kernels();

/// The kernels in use. Tests swap them, to compare instruction sets.
inline const Kernels*& kernels() {
    static const Kernels* chosen = best_kernels();
    return chosen;
}

}  // namespace upright
