// The formulas are those of the W3C's "Compositing and Blending".
#include "draw/sheets/layer_blend.hpp"

#include <algorithm>

#include "draw/blend_modes.hpp"

namespace upright::sheets {
namespace {

using Rgb = std::array<double, 3>;

constexpr std::uint8_t byte(int level) { return static_cast<std::uint8_t>(level); }

/// The first twelve layer blends, in their order.
constexpr std::array shared_modes{BlendMode::normal,      BlendMode::multiply,   BlendMode::screen,
                                  BlendMode::overlay,     BlendMode::darken,     BlendMode::lighten,
                                  BlendMode::color_dodge, BlendMode::color_burn, BlendMode::hard_light,
                                  BlendMode::soft_light,  BlendMode::difference, BlendMode::exclusion};

int mixed_channel(int under, int over, LayerBlend blend) {
    if (blend == LayerBlend::addition) return mixed_level(BlendMode::add, over, under);
    if (blend == LayerBlend::subtract) return std::max(under - over, 0);
    if (blend == LayerBlend::divide) return mixed_level(BlendMode::color_dodge, 255 - over, under);
    return mixed_level(shared_modes.at(static_cast<std::size_t>(blend)), over, under);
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
    const int alpha = over.a + under.a - level_product(under.a, over.a);
    const auto channel = [&](int from, int to) { return byte(from + (to - from) * over.a / alpha); };
    return {channel(under.r, over.r), channel(under.g, over.g), channel(under.b, over.b), byte(alpha)};
}

Color between(Color from, Color to, int part) {
    const auto channel = [part](int a, int b) { return byte(a + level_product(b - a, part)); };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

}  // namespace

Color blended(Color under, Color over, LayerBlend blend, int opacity) {
    over.a = byte(level_product(over.a, opacity));
    if (over.a == 0) return under;
    if (under.a == 0 || (over.a == 255 && blend == LayerBlend::normal)) return over;
    const Color plain = covered(under, over);
    if (blend == LayerBlend::normal) return plain;
    // A blend counts for less where there is less under it.
    const Color full = covered(under, mixed(under, over, blend));
    return between(between(plain, full, under.a), full, level_product(under.a, over.a));
}

}  // namespace upright::sheets
