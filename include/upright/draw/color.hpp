// Colours, and the 32-colour palette that all of Upright's art shares.
#pragma once

#include <cstdint>

namespace upright {

/// A colour in sRGB, with alpha that is not premultiplied.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    /// The same colour with its alpha set to `part`, from 0 (clear) to 1 (solid).
    [[nodiscard]] constexpr Color with_alpha(float part) const { return {r, g, b, level(part)}; }

    /// Turns 0..1 into 0..255. Values outside are clamped, and NaN gives 0.
    [[nodiscard]] static constexpr std::uint8_t level(float part) {
        if (part >= 1) return 255;
        return part > 0 ? static_cast<std::uint8_t>((static_cast<int>(part * 510) + 1) / 2) : 0;
    }

    friend constexpr bool operator==(Color, Color) = default;
};

/// Makes a solid colour from 0xRRGGBB.
[[nodiscard]] constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

/// Mixes two colours, alpha included. It gives `from` when `part` is 0, and `to` when it is 1.
[[nodiscard]] constexpr Color mix(Color from, Color to, float part) {
    const int weight = Color::level(part);
    const auto channel = [weight](int a, int b) {
        return static_cast<std::uint8_t>((a * (255 - weight) + b * weight + 127) / 255);
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

/// How a colour meets what is there already. With each of them, a lower alpha has less effect.
enum class Blend : std::uint8_t {
    alpha,     ///< Covers it.
    add,       ///< Adds light to it.
    multiply,  ///< Darkens it, as a shadow or tinted glass does. White changes nothing.
    screen,    ///< Lightens it, more gently than `add`. Black changes nothing.
    erase,     ///< Cuts a hole in a layer, whatever the colour. Outside a layer it paints black.
};

/// Beside each colour stands its letter in pixel art.
namespace colors {
inline constexpr Color clear{0, 0, 0, 0};  // .

inline constexpr Color black = rgb(0x0b0a14);   // k
inline constexpr Color night = rgb(0x171629);   // n
inline constexpr Color ink = rgb(0x252442);     // i
inline constexpr Color slate = rgb(0x3e4066);   // s
inline constexpr Color steel = rgb(0x666c94);   // S
inline constexpr Color silver = rgb(0x9ba3c2);  // v
inline constexpr Color mist = rgb(0xcdd3e6);    // w
inline constexpr Color white = rgb(0xf7f8ff);   // W

inline constexpr Color maroon = rgb(0x5c1a33);   // m
inline constexpr Color crimson = rgb(0xa8283f);  // r
inline constexpr Color red = rgb(0xee4450);      // R
inline constexpr Color salmon = rgb(0xff8f86);   // x

inline constexpr Color umber = rgb(0x4a2a26);   // u
inline constexpr Color brown = rgb(0x85492f);   // U
inline constexpr Color tan = rgb(0xd9a877);     // t
inline constexpr Color orange = rgb(0xe67e30);  // o
inline constexpr Color amber = rgb(0xffb83d);   // O
inline constexpr Color yellow = rgb(0xffe866);  // Y

inline constexpr Color pine = rgb(0x12403a);    // f
inline constexpr Color forest = rgb(0x1e7345);  // g
inline constexpr Color green = rgb(0x3fb950);   // G
inline constexpr Color lime = rgb(0xa6ec62);    // L

inline constexpr Color navy = rgb(0x16275e);    // N
inline constexpr Color cobalt = rgb(0x2550b5);  // b
inline constexpr Color blue = rgb(0x3b8cf0);    // B
inline constexpr Color sky = rgb(0x86d0ff);     // A
inline constexpr Color teal = rgb(0x178c96);    // c
inline constexpr Color cyan = rgb(0x4de8dc);    // C

inline constexpr Color plum = rgb(0x3d1f63);     // p
inline constexpr Color violet = rgb(0x7b3fc4);   // P
inline constexpr Color magenta = rgb(0xd04fc9);  // M
inline constexpr Color pink = rgb(0xffa3dc);     // K
}  // namespace colors

}  // namespace upright
