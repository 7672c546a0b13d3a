#include "gif/palette.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <unordered_map>
#include <upright/draw/color.hpp>

namespace upright {
namespace {

constexpr std::size_t max_colours = 255;

struct Shade {
    Color color;
    int pixels = 0;
    /// The nearest colour in the palette so far, and the square of the distance to it.
    std::uint8_t index = 0;
    int error = 3 * 256 * 256;

    [[nodiscard]] std::int64_t harm() const { return std::int64_t{error} * pixels; }
};

int squared_distance(Color a, Color b) {
    const auto square = [](int value) { return value * value; };
    return square(a.r - b.r) + square(a.g - b.g) + square(a.b - b.b);
}

/// Takes, time after time, the shade whose absence does most harm. Large flat areas and small bright ones so stay
/// exact, and gradients get evenly spaced steps. The first colour only holds the place of `unchanged`.
std::vector<Color> choose_colours(std::span<Shade> shades) {
    std::vector<Color> chosen(1);
    while (chosen.size() <= std::min(max_colours, shades.size())) {
        const auto less_harm = [](const Shade& a, const Shade& b) { return a.harm() < b.harm(); };
        const Color color = std::max_element(shades.begin(), shades.end(), less_harm)->color;
        for (Shade& shade : shades) {
            const int error = squared_distance(shade.color, color);
            if (error >= shade.error) continue;
            shade.error = error;
            shade.index = static_cast<std::uint8_t>(chosen.size());
        }
        chosen.push_back(color);
    }
    return chosen;
}

}  // namespace

IndexedPicture Indexer::next(Pixels picture) {
    const std::span<const std::uint32_t> pixels(picture.data, picture.size.area());
    // Pictures are opaque, so at first no pixel equals what is shown.
    shown_.resize(pixels.size());

    struct Change {
        std::uint32_t pixel;
        std::uint32_t shade;
    };
    std::vector<Change> changes;
    std::vector<Shade> shades;
    std::unordered_map<std::uint32_t, std::uint32_t> shade_of;
    for (std::uint32_t at = 0; at < pixels.size(); ++at) {
        if (pixels[at] == shown_[at]) continue;
        const auto [known, is_new] = shade_of.try_emplace(pixels[at], shades.size());
        if (is_new) shades.push_back({std::bit_cast<Color>(pixels[at])});
        ++shades[known->second].pixels;
        changes.push_back({at, known->second});
    }

    const std::vector<Color> colours = choose_colours(shades);
    IndexedPicture indexed{.indices = std::vector<std::uint8_t>(pixels.size(), IndexedPicture::unchanged)};
    for (const Color color : colours) indexed.palette.insert(indexed.palette.end(), {color.r, color.g, color.b});
    for (const Change change : changes) {
        const Shade& shade = shades[change.shade];
        std::uint32_t& shown = shown_[change.pixel];
        if (shown != 0 && squared_distance(std::bit_cast<Color>(shown), shade.color) <= shade.error) continue;
        indexed.indices[change.pixel] = shade.index;
        shown = std::bit_cast<std::uint32_t>(colours[shade.index]);
    }
    return indexed;
}

}  // namespace upright
