#include "draw/font/line_picture.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace upright {
namespace {

// Four pixels at a time, in the compiler's own vectors. Their channels are taken two by two, so that each has 16 bits.
constexpr int lanes = 4;
using Quad [[gnu::vector_size(16)]] = Pixel;
using Pairs [[gnu::vector_size(16)]] = std::uint16_t;

Quad load(const Pixel* from) {
    Quad quad;
    std::memcpy(&quad, from, sizeof(quad));
    return quad;
}

void store(Pixel* to, Quad quad) { std::memcpy(to, &quad, sizeof(quad)); }

Pairs as_pairs(Quad quad) { return std::bit_cast<Pairs>(quad); }
Quad as_quad(Pairs pairs) { return std::bit_cast<Quad>(pairs); }

/// Each pixel's alpha, in both of its halves.
Pairs cover_of(Quad pixels) { return as_pairs(pixels >> 24 | pixels >> 24 << 16); }

/// a * b / 255. It rounds down, so parts that make a whole never overflow.
Pairs times(Pairs a, Pairs b) {
    const Pairs product = a * b + 1;
    return (product + (product >> 8)) >> 8;
}

struct Channels {
    Pairs red_blue;
    Pairs green_alpha;

    explicit Channels(Quad pixels) : red_blue(as_pairs(pixels) & 255), green_alpha(as_pairs(pixels) >> 8) {}
    explicit Channels(Color color) : Channels(Quad{} + premultiplied(color)) {}

    [[nodiscard]] Quad by(Pairs first, Pairs second) const {
        return as_quad(times(red_blue, first) | times(green_alpha, second) << 8);
    }
    [[nodiscard]] Quad by(Pairs level) const { return by(level, level); }
    [[nodiscard]] Quad by(const Channels& tint) const { return by(tint.red_blue, tint.green_alpha); }
};

/// `assign` would fill it one pixel at a time.
void resize_clear(std::vector<Pixel>& pixels, std::size_t count) {
    pixels.resize(count);
    std::memset(pixels.data(), 0, count * sizeof(Pixel));
}

/// Each level becomes the greatest of itself and those `step` before and after it.
void spread(const Pixel* from, Pixel* to, std::size_t count, int step) {
    // SSE2 has a maximum only for signed numbers of this size.
    using Levels16 [[gnu::vector_size(16)]] = std::int16_t;
    const auto levels = [](const Pixel* place) { return std::bit_cast<Levels16>(load(place)); };
    const auto greater = [](Levels16 a, Levels16 b) { return a > b ? a : b; };
    for (const Pixel* end = from + count; from < end; from += lanes, to += lanes) {
        store(to, std::bit_cast<Quad>(greater(levels(from), greater(levels(from - step), levels(from + step)))));
    }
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
    area_.end.x += wrap(-area_.size().w, lanes);

    resize_clear(pixels_, area_.size().area() + 2 * slack);
    for (const PlacedLetter& placed : letters) set_letter(placed);
    find_shape(style.outline.a != 0);
    const int capitals_top = metrics.baseline - metrics.capital_height;
    for (int y = 0; y < area_.size().h; ++y) {
        const float depth = (area_.start.y + y - capitals_top) / std::max(metrics.capital_height - 1.f, 1.f);
        const Color color = style.fade_to.a != 0 ? mix(style.color, style.fade_to, depth) : style.color;
        color_row(y, color, style);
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
        for (int x = 0; x < width; x += lanes) {
            const Quad inside = std::bit_cast<Quad>(Quad{0, 1, 2, 3} < static_cast<Pixel>(width - x));
            const Quad over = load(from + x) & inside;
            store(to + x, over + Channels(load(to + x)).by(255 - cover_of(over)));
        }
    }
}

// The rows are treated as one long row. Nothing spills into the next, because the margin holds no letters.
void LinePicture::find_shape(bool outlined) {
    const std::size_t count = area_.size().area();
    const int border = area_.size().w + 1;
    resize_clear(shape_, count + 2 * border);
    for (std::size_t i = 0; i < count; i += lanes) store(&shape_[border + i], as_quad(cover_of(load(pixels() + i))));
    if (!outlined) return;
    resize_clear(scratch_, shape_.size());
    spread(&shape_[border], &scratch_[border], count, 1);
    spread(&scratch_[border], &shape_[border], count, area_.size().w);
}

void LinePicture::color_row(int y, Color color, const TextStyle& style) {
    const int width = area_.size().w;
    const Channels tint(color);
    const Channels outline(style.outline);
    const Channels shadow(style.shadow);
    Pixel* row = &pixels_[slack + y * width];
    const Pixel* casters = &shape_[y * width];
    const Pixel* shapes = casters + width + 1;
    for (int x = 0; x < width; x += lanes) {
        const Quad letters = load(row + x);
        const Pairs shape = as_pairs(load(shapes + x));
        store(row + x, Channels(letters).by(tint) + outline.by(shape - cover_of(letters)) +
                           shadow.by(times(as_pairs(load(casters + x)), 255 - shape)));
    }
}

}  // namespace upright
