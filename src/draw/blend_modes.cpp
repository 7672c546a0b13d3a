// The formulas are those of the W3C's "Compositing and Blending".
#include "draw/blend_modes.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

namespace upright {
namespace {

constexpr int full = 255;

int divided(int value, int by) { return (value + by / 2) / by; }

int screened(int above, int below) { return above + below - level_product(above, below); }

int hard_light(int light, int base) {
    return light < 128 ? level_product(2 * light, base) : screened(2 * light - full, base);
}

int soft_light(int above, int below) {
    const double light = above / double{full};
    const double base = below / double{full};
    const double brightest = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : std::sqrt(base);
    const double change = light <= 0.5 ? (2 * light - 1) * base * (1 - base) : (2 * light - 1) * (brightest - base);
    return static_cast<int>(std::floor((base + change) * full + 0.5));
}

int dodged(int above, int below) {
    if (below == 0) return 0;
    return above + below >= full ? full : divided(below * full, full - above);
}

const std::uint8_t* levels_of(BlendMode mode) {
    thread_local std::map<BlendMode, std::vector<std::uint8_t>> tables;
    std::vector<std::uint8_t>& levels = tables[mode];
    if (!levels.empty()) return levels.data();
    for (int above = 0; above <= full; ++above) {
        for (int below = 0; below <= full; ++below)
            levels.push_back(static_cast<std::uint8_t>(mixed_level(mode, above, below)));
    }
    return levels.data();
}

/// Light that was added to a layer can be brighter than its alpha allows.
int unmultiplied(int level, int alpha) {
    if (alpha == full || alpha == 0) return level;
    return std::min(divided(level * full, alpha), full);
}

}  // namespace

int mixed_level(BlendMode mode, int above, int below) {
    switch (mode) {
    case BlendMode::normal: break;
    case BlendMode::add: return std::min(above + below, full);
    case BlendMode::multiply: return level_product(above, below);
    case BlendMode::screen: return screened(above, below);
    case BlendMode::overlay: return hard_light(below, above);
    case BlendMode::darken: return std::min(above, below);
    case BlendMode::lighten: return std::max(above, below);
    case BlendMode::color_dodge: return dodged(above, below);
    case BlendMode::color_burn: return full - dodged(full - above, full - below);
    case BlendMode::hard_light: return hard_light(above, below);
    case BlendMode::soft_light: return soft_light(above, below);
    case BlendMode::difference: return std::abs(above - below);
    case BlendMode::exclusion: return above + below - 2 * level_product(above, below);
    }
    return above;
}

BlendTable::BlendTable(BlendMode mode, float opacity)
    : levels_(levels_of(mode)), adds_(mode == BlendMode::add), opacity_(upright::opacity(opacity).a) {}

Pixel BlendTable::blend(Pixel above, Pixel below) const {
    using Levels = std::array<std::uint8_t, 4>;
    const auto top = std::bit_cast<Levels>(above);
    auto result = std::bit_cast<Levels>(below);
    const int top_alpha = top[3];
    const int under_alpha = result[3];
    for (int channel = 0; channel < 4; ++channel) {
        const int under = result[channel];
        int level = top[channel] + under;
        if (!adds_) {
            // Where only one of them covers the pixel, it shows as it is.
            const int alone = top[channel] * (full - under_alpha) + under * (full - top_alpha);
            const int both =
                channel == 3 ? full : mixed(unmultiplied(top[channel], top_alpha), unmultiplied(under, under_alpha));
            level = divided(alone * full + both * top_alpha * under_alpha, full * full);
        }
        level = std::min(level, full);
        result[channel] = static_cast<std::uint8_t>(divided(level * opacity_ + under * (full - opacity_), full));
    }
    return std::bit_cast<Pixel>(result);
}

void BlendTable::blend_row(const Pixel* above, Pixel* below, int count, bool has_alpha) const {
    const Pixel cover = has_alpha ? 0 : alpha_bits;
    for (int x = 0; x < count; ++x) {
        if (above[x] == 0) continue;
        const Pixel under = below[x] | cover;
        if ((above[x] & under) < alpha_bits) {
            below[x] = blend(above[x], under);
            continue;
        }
        // Most pixels are solid, and need nothing but the table.
        Pixel result = alpha_bits;
        for (const int shift : {0, 8, 16}) {
            const int level = static_cast<int>(under >> shift & full);
            const int top = mixed(static_cast<int>(above[x] >> shift & full), level);
            result |= static_cast<Pixel>(divided(top * opacity_ + level * (full - opacity_), full)) << shift;
        }
        below[x] = result;
    }
}

Color straight(Pixel pixel) {
    const auto color = std::bit_cast<Color>(pixel);
    const auto level = [&](int value) { return static_cast<std::uint8_t>(unmultiplied(value, color.a)); };
    return {level(color.r), level(color.g), level(color.b), color.a};
}

}  // namespace upright
