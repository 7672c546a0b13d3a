// The formulas are those of the W3C's "Compositing and Blending".
#include "draw/sheets/layer_blend.hpp"

#include <algorithm>
#include <cmath>

namespace upright::sheets {
namespace {

using Rgb = std::array<double, 3>;

constexpr std::uint8_t byte(int level) { return static_cast<std::uint8_t>(level); }

/// The quotient of two levels, which stops at 255.
int ratio(int a, int b) {
    if (a == 0) return 0;
    return a >= b ? 255 : (a * 255 + b / 2) / b;
}

int screen(int under, int over) { return under + over - times(under, over); }
int hard_light(int base, int light) { return light < 128 ? times(base, 2 * light) : screen(base, 2 * light - 255); }

int soft_light(int under, int over) {
    const double base = under / 255.0;
    const double light = over / 255.0;
    const double brightest = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : std::sqrt(base);
    const double change = light <= 0.5 ? (2 * light - 1) * base * (1 - base) : (2 * light - 1) * (brightest - base);
    return static_cast<int>(std::floor((base + change) * 255 + 0.5));
}

int mixed_channel(int under, int over, LayerBlend blend) {
    switch (blend) {
    case LayerBlend::multiply: return times(under, over);
    case LayerBlend::screen: return screen(under, over);
    case LayerBlend::overlay: return hard_light(over, under);
    case LayerBlend::darken: return std::min(under, over);
    case LayerBlend::lighten: return std::max(under, over);
    case LayerBlend::color_dodge: return ratio(under, 255 - over);
    case LayerBlend::color_burn: return 255 - ratio(255 - under, over);
    case LayerBlend::hard_light: return hard_light(under, over);
    case LayerBlend::soft_light: return soft_light(under, over);
    case LayerBlend::difference: return std::abs(under - over);
    case LayerBlend::exclusion: return under + over - 2 * times(under, over);
    case LayerBlend::addition: return std::min(under + over, 255);
    case LayerBlend::subtract: return std::max(under - over, 0);
    case LayerBlend::divide: return ratio(under, over);
    default: return over;
    }
}

double luminosity(Rgb color) { return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2]; }
double saturation(Rgb color) { return std::ranges::max(color) - std::ranges::min(color); }

Rgb with_saturation(Rgb color, double wanted) {
    const double least = std::ranges::min(color);
    const double range = saturation(color);
    for (double& channel : color) channel = range > 0 ? (channel - least) * wanted / range : 0;
    return color;
}

Rgb with_luminosity(Rgb color, double wanted) {
    const double change = wanted - luminosity(color);
    for (double& channel : color) channel += change;
    const double grey = luminosity(color);
    const auto [least, most] = std::ranges::minmax(color);
    for (double& channel : color) {
        if (least < 0 && least < grey) channel = grey + (channel - grey) * grey / (grey - least);
        if (most > 1 && most > grey) channel = grey + (channel - grey) * (1 - grey) / (most - grey);
    }
    return color;
}

Rgb mixed_as_a_whole(Rgb under, Rgb over, LayerBlend blend) {
    if (blend == LayerBlend::luminosity) return with_luminosity(under, luminosity(over));
    if (blend == LayerBlend::hue) over = with_saturation(over, saturation(under));
    if (blend == LayerBlend::saturation) over = with_saturation(under, saturation(over));
    return with_luminosity(over, luminosity(under));
}

/// The colour that `over` takes where `under` is solid.
Color mixed(Color under, Color over, LayerBlend blend) {
    if (blend < LayerBlend::hue || blend > LayerBlend::luminosity) {
        return {byte(mixed_channel(under.r, over.r, blend)), byte(mixed_channel(under.g, over.g, blend)),
                byte(mixed_channel(under.b, over.b, blend)), over.a};
    }
    const auto parts = [](Color color) { return Rgb{color.r / 255.0, color.g / 255.0, color.b / 255.0}; };
    const auto level = [](double part) { return byte(std::clamp(static_cast<int>(255 * part), 0, 255)); };
    const Rgb color = mixed_as_a_whole(parts(under), parts(over), blend);
    return {level(color[0]), level(color[1]), level(color[2]), over.a};
}

Color covered(Color under, Color over) {
    const int alpha = over.a + under.a - times(under.a, over.a);
    const auto channel = [&](int from, int to) { return byte(from + (to - from) * over.a / alpha); };
    return {channel(under.r, over.r), channel(under.g, over.g), channel(under.b, over.b), byte(alpha)};
}

Color between(Color from, Color to, int part) {
    const auto channel = [part](int a, int b) { return byte(a + times(b - a, part)); };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

}  // namespace

Color blended(Color under, Color over, LayerBlend blend, int opacity) {
    over.a = byte(times(over.a, opacity));
    if (over.a == 0) return under;
    if (under.a == 0 || (over.a == 255 && blend == LayerBlend::normal)) return over;
    const Color plain = covered(under, over);
    if (blend == LayerBlend::normal) return plain;
    // A blend counts for less where there is less under it.
    const Color full = covered(under, mixed(under, over, blend));
    return between(between(plain, full, under.a), full, times(under.a, over.a));
}

}  // namespace upright::sheets
