// The inner loops of drawing, compiled once for each instruction set. All of them give the same bits.
//
// A pixel's bytes are red, green, blue, alpha. Sources are premultiplied, so one with no alpha adds light.
// Unless it says otherwise, a kernel may read, and write back unchanged, up to `slack` pixels on each side of a row.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <span>
#include <upright/draw/color.hpp>
#include <upright/math/rect.hpp>

namespace upright {

using Pixel = std::uint32_t;

static_assert(std::endian::native == std::endian::little);

/// The pixels in the widest vector.
inline constexpr int slack = 16;
/// The most rows that a kernel with tables for its rows takes at once.
inline constexpr int band_height = 64;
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
    if (color.a == 255) return std::bit_cast<Pixel>(color) & (blend == Blend::add ? ~alpha_bits : ~Pixel{0});
    const std::uint8_t cover = blend == Blend::add ? 0 : color.a;
    return std::bit_cast<Pixel>(
        Color{scaled(color.r, color.a), scaled(color.g, color.a), scaled(color.b, color.a), cover});
}

/// The blends that scale each channel of what lies below by its own amount. The others need only a premultiplied
/// colour.
constexpr bool is_filter(Blend blend) { return blend > Blend::add; }

/// A premultiplied colour and its blend. They share one word, which WebAssembly too passes in a register.
class Ink {
public:
    constexpr Ink(Pixel color) : bits_(color) {}
    constexpr Ink(Pixel color, Blend blend)
        : bits_(color | (is_filter(blend) ? static_cast<std::uint64_t>(blend) << 32 : 0)) {}

    [[nodiscard]] constexpr Pixel color() const { return static_cast<Pixel>(bits_); }
    /// `alpha`, unless it is a filter.
    [[nodiscard]] constexpr Blend blend() const { return static_cast<Blend>(bits_ >> 32); }
    [[nodiscard]] constexpr bool filters() const { return bits_ >> 32 != 0; }
    /// Whether it hides what lies below, so that drawing a pixel twice does no harm.
    [[nodiscard]] constexpr bool covers() const { return bits_ >> 24 == 0xff; }

private:
    std::uint64_t bits_;
};

/// A rectangle of pixels to draw on. Never empty. It is small enough to be passed in registers.
struct Block {
    Pixel* pixels;
    int stride;
    std::uint16_t w;
    std::uint16_t h;

    constexpr Block(Pixel* pixels, int stride, int w, int h) : pixels(pixels), stride(stride), w(w), h(h) {}
};

/// How a source meets the canvas. Each of the first five is a cheaper case of `flashed`.
enum class Mode : std::uint8_t {
    solid,     ///< Every source pixel is opaque.
    hard,      ///< Every source pixel is opaque or clear.
    soft,      ///< Any alpha.
    add,       ///< Adds light.
    tinted,    ///< source * multiply
    flashed,   ///< source * multiply + source's alpha * flat
    filtered,  ///< As `flashed`, but with one of the blends that filter.
    straight,  ///< The source is not premultiplied yet.
};

/// The colours that `tinted`, `flashed` and `filtered` use.
struct Levels {
    Pixel multiply = 0xffffffff;
    /// It has no alpha. `filtered` keeps its blend in that byte, so that the levels fit in one register.
    Pixel flat = 0;

    [[nodiscard]] constexpr Levels with_filter(Blend blend) const {
        return {multiply, flat | static_cast<Pixel>(blend) << 24};
    }
    [[nodiscard]] constexpr Blend filter() const { return static_cast<Blend>(flat >> 24); }
    [[nodiscard]] constexpr bool change_colors() const { return (~multiply | flat << 8) != 0; }
};

struct Shade {
    Mode mode;
    Levels levels;
};

/// A kernel for each mode but `straight`.
template <class Kernel>
struct ByMode : std::array<Kernel*, static_cast<int>(Mode::straight)> {
    Kernel*& operator[](Mode mode) { return this->data()[static_cast<int>(mode)]; }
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

    /// The pixel before the first must be clear.
    const Pixel* pixels;
    int w;
    int h;
    Axis u;
    Axis v;
    /// Only pixels in both slabs and in the circle are visited. Its centre is counted from the block's first pixel.
    Slab u_slab;
    Slab v_slab;
    Circle circle;
    /// Added to the circle's right edge before that is rounded down.
    float overshoot;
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

/// The old pixels that make each new pixel x of a row: `count` of them, from firsts[x] on.
struct ColumnMix {
    /// Slack follows both arrays.
    const std::int32_t* firsts;
    /// A row of weights for each of the `count`. Each weight fills both halves of its word.
    const std::uint32_t* weights;
    int count;
    /// The new width over the old.
    double scale;
};

/// A picture that is drawn at least as wide as it is. Pixel (x, y) of the block is the picture's (columns[x], rows[y]).
struct Enlargement {
    const Pixel* pixels;
    std::ptrdiff_t stride;
    const std::int32_t* rows;
    /// They rise by 0 or 1 at a time, or fall so if the picture is mirrored.
    const std::int32_t* columns;
    bool mirrored;
};

/// A gradient's colours, and the block's place in it.
struct Ramp {
    Pixel top;
    Pixel bottom;
    int first_row;
    float steps;
    Blend blend;
};

/// A small argument. Processors take it in registers, but WebAssembly would copy it in memory, and the copy would wait
/// for the stores of the last thing drawn.
template <class T>
#ifdef __EMSCRIPTEN__
using Passed = const T&;
#else
using Passed = T;
#endif

struct Edge;
struct Ellipse;
struct Run;
struct Surface;
struct ThinLine;

struct Kernels {
    using Blit = void(Passed<Block> to, const Pixel* from, int stride, Passed<Levels> levels);

    void (*fill)(Passed<Block> to, Ink ink);
    /// Fills each column x for which `bit & columns[x]` is not zero.
    void (*stamp)(Passed<Block> to, Pixel color, std::uint32_t bit, const std::uint32_t* columns);
    void (*glow)(Passed<Block> to, Ink ink, const Radial& radial);
    ByMode<Blit> blit;
    /// Reads each row leftwards, starting at `from`.
    ByMode<Blit> blit_mirrored;
    /// Reads nothing beyond the source's rows.
    void (*blit_straight)(Passed<Block> to, const Pixel* from, int stride);
    ByMode<void(Passed<Block> to, const Enlargement& from, Passed<Levels> levels)> blit_enlarged;
    void (*thin_line)(const ThinLine& line, Ink ink);

    // These take one band.
    void (*gradient)(Passed<Block> to, const Ramp& ramp);
    ByMode<void(Passed<Block> to, const Mapping& from, Passed<Levels> levels)> blit_mapped;
    void (*fill_ellipse)(const Surface& surface, Run rows, const Ellipse& ellipse, Ink ink);
    /// Without an inner ellipse, the outline is one pixel thick.
    void (*outline_ellipse)(const Surface& surface, Run rows, const Ellipse& outer, const Ellipse* inner, Ink ink);
    /// No row may cross more edges than `layers`, which is even and at most `most_layers`.
    void (*fill_polygon)(const Surface& surface, Run rows, std::span<const Edge> edges, int layers, Ink ink);

    /// Gives opaque pixels, and touches nothing beyond its rows.
    void (*mix_rows)(Pixel* to, int width, const RowMix& rows);
    /// Overwrites the slack.
    void (*mix_columns)(Pixel* to, int width, const Pixel* from, const ColumnMix& columns);
};

/// The best that Highway allows at this moment.
Kernels best_kernels();
void choose_block_kernels(Kernels& table);
void choose_shape_kernels(Kernels& table);
void choose_scale_kernels(Kernels& table);

/// Chooses the kernels on its first call. Making a canvas calls it, so that drawing need not ask.
void prepare_kernels();

/// The kernels in use. Tests swap them, to compare instruction sets.
inline Kernels& kernels() {
    static constinit Kernels chosen{};
    return chosen;
}

}  // namespace upright
