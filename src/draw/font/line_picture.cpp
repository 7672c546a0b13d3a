#include "draw/font/line_picture.hpp"

#include <algorithm>

namespace upright {
namespace {

constexpr int cover_of(Pixel pixel) { return static_cast<int>(pixel >> 24); }

/// Each channel times level / 255, two at a time. It rounds down, so parts that make a whole never overflow.
constexpr Pixel dimmed(Pixel pixel, int level) {
    const auto halves = [level](Pixel pair) {
        const Pixel product = (pair & 0x00ff00ff) * level + 0x00010001;
        return (product + (product >> 8 & 0x00ff00ff)) & 0xff00ff00;
    };
    return halves(pixel) >> 8 | halves(pixel >> 8);
}

constexpr Pixel multiplied(Pixel pixel, Pixel tint) {
    const bool is_white = pixel == cover_of(pixel) * Pixel{0x01010101};
    if (is_white) return dimmed(tint, cover_of(pixel));
    Pixel result = 0;
    for (int shift = 0; shift < 32; shift += 8) result |= (pixel >> shift & 255) * (tint >> shift & 255) / 255 << shift;
    return result;
}

/// Each level becomes the greatest of itself and those `step` before and after it.
void spread(const std::uint8_t* __restrict from, std::uint8_t* __restrict to, std::size_t count, int step) {
    for (std::size_t i = 0; i < count; ++i) to[i] = std::max(std::max(from[i], (from - step)[i]), from[i + step]);
}

}  // namespace

void LinePicture::paint(std::span<const PlacedLetter> letters, const LineMetrics& metrics, const TextStyle& style,
                        Area wanted) {
    Area inked{{far_away, far_away}, {-far_away, -far_away}};
    for (const PlacedLetter& placed : letters) {
        const Area box = placed.box();
        inked = {{std::min(inked.start.x, box.start.x), std::min(inked.start.y, box.start.y)},
                 {std::max(inked.end.x, box.end.x), std::max(inked.end.y, box.end.y)}};
    }
    area_ = Area{inked.start - Cell{margin, margin}, inked.end + Cell{margin, margin}}.within(wanted);
    if (area_.empty()) return;
    area_ = area_.within(Area::of(area_.start, {max_image_side, max_image_side}));

    pixels_.assign(area_.size().area() + 2 * slack, 0);
    for (const PlacedLetter& placed : letters) set_letter(placed);
    find_shape(style.outline.a != 0);
    const int capitals_top = metrics.baseline - metrics.capital_height;
    for (int y = 0; y < area_.size().h; ++y) {
        const float depth = (area_.start.y + y - capitals_top) / std::max(metrics.capital_height - 1.f, 1.f);
        const Color color = style.fade_to.a != 0 ? mix(style.color, style.fade_to, depth) : style.color;
        color_row(y, premultiplied(color), premultiplied(style.outline), premultiplied(style.shadow));
    }
}

void LinePicture::set_letter(const PlacedLetter& placed) {
    const Area box = placed.box();
    const Area seen = box.within({area_.start + Cell{margin, margin}, area_.end - Cell{margin, margin}});
    if (seen.empty()) return;
    const int width = seen.size().w;
    for (int y = seen.start.y; y < seen.end.y; ++y) {
        const Pixel* from = placed.letter->pixels() + (y - box.start.y) * box.size().w + (seen.start.x - box.start.x);
        Pixel* to = &pixels_[slack + (y - area_.start.y) * area_.size().w + (seen.start.x - area_.start.x)];
        for (int x = 0; x < width; ++x) to[x] = to[x] == 0 ? from[x] : from[x] + dimmed(to[x], 255 - cover_of(from[x]));
    }
}

// The rows are treated as one long row. Nothing spills into the next, because the margin holds no letters.
void LinePicture::find_shape(bool outlined) {
    const std::size_t count = area_.size().area();
    const int border = area_.size().w + 1;
    shape_.assign(count + 2 * border, 0);
    std::transform(pixels(), pixels() + count, shape_.begin() + border, [](Pixel pixel) { return cover_of(pixel); });
    if (!outlined) return;
    scratch_.assign(shape_.size(), 0);
    spread(&shape_[border], &scratch_[border], count, 1);
    spread(&scratch_[border], &shape_[border], count, area_.size().w);
}

void LinePicture::color_row(int y, Pixel color, Pixel outline, Pixel shadow) {
    const int width = area_.size().w;
    Pixel* row = &pixels_[slack + y * width];
    const std::uint8_t* caster = &shape_[y * width];
    const std::uint8_t* shape = caster + width + 1;
    for (int x = 0; x < width; ++x) {
        if ((shape[x] | caster[x]) == 0) continue;
        Pixel pixel = multiplied(row[x], color);
        if (outline != 0) pixel += dimmed(outline, shape[x] - cover_of(row[x]));
        if (shadow != 0) pixel += dimmed(shadow, caster[x] * (255 - shape[x]) / 255);
        row[x] = pixel;
    }
}

}  // namespace upright
