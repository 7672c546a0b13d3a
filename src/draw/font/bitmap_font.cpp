#include "draw/font/bitmap_font.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <string_view>

namespace upright {
namespace {

bool is_grey(Color color) { return color.r == color.g && color.g == color.b; }

int floor_divided(int value, int divisor) { return (value - wrap(value, divisor)) / divisor; }

/// A change of size by `to / from`. Places are counted in steps of which an old pixel has `to` and a new one `from`.
struct Resizing {
    int from;
    int to;

    [[nodiscard]] int operator()(int length) const { return floor_divided(2 * length * to + from, 2 * from); }

    /// How much of the old pixel lies in the new one, along one axis.
    [[nodiscard]] int overlap(int old_pixel, int new_pixel) const {
        return std::min((old_pixel + 1) * to, (new_pixel + 1) * from) - std::max(old_pixel * to, new_pixel * from);
    }

    /// The mean of the old pixels that a new one covers. So a whole multiple of the size stays crisp.
    [[nodiscard]] Color pixel(const GlyphImage& old, Cell place) const {
        std::int64_t red = 0;
        std::int64_t green = 0;
        std::int64_t blue = 0;
        std::int64_t cover = 0;
        for (int y = floor_divided(place.y * from, to); overlap(y, place.y) > 0; ++y) {
            for (int x = floor_divided(place.x * from, to); overlap(x, place.x) > 0; ++x) {
                const Color color = old.image.at(Cell{x, y} - old.offset, colors::clear);
                const std::int64_t weight = std::int64_t{overlap(x, place.x)} * overlap(y, place.y) * color.a;
                red += color.r * weight;
                green += color.g * weight;
                blue += color.b * weight;
                cover += weight;
            }
        }
        if (cover == 0) return colors::clear;
        const auto level = [](std::int64_t sum, std::int64_t whole) {
            return static_cast<std::uint8_t>((sum + whole / 2) / whole);
        };
        return {level(red, cover), level(green, cover), level(blue, cover), level(cover, from * from)};
    }

    [[nodiscard]] GlyphImage operator()(const GlyphImage& old) const {
        if (from == to || old.image.size().area() == 0) return old;
        const Cell start{floor_divided(old.offset.x * to, from), floor_divided(old.offset.y * to, from)};
        const auto side = [this](int length) { return std::min(length * to / from + 2, longest_glyph_side); };
        GlyphImage result{Image({side(old.image.size().w), side(old.image.size().h)}), start};
        for (const Cell cell : Cells(result.image.size())) result.image[cell] = pixel(old, start + cell);
        return result;
    }
};

class BitmapSource final : public GlyphSource {
public:
    explicit BitmapSource(BitmapFont font) : font_(std::move(font)), has_colors_(!is_one_color()) {
        find_capitals();
        if (has_colors_) return;
        for (auto& [character, glyph] : font_.glyphs) {
            for (Color& color : glyph.picture.image) color = {255, 255, 255, color.a};
        }
    }

    [[nodiscard]] int own_size() const override { return font_.size; }
    [[nodiscard]] bool has_colors() const override { return has_colors_; }

    [[nodiscard]] LineMetrics metrics(int size) const override {
        const Resizing resized{font_.size, size};
        return {std::max(resized(font_.line_height), 1), resized(font_.baseline), resized(capital_height_),
                resized(font_.gap)};
    }

    [[nodiscard]] std::optional<int> advance(char32_t character, int size) const override {
        const auto found = font_.glyphs.find(character);
        if (found == font_.glyphs.end()) return std::nullopt;
        return Resizing{font_.size, size}(found->second.advance);
    }

    [[nodiscard]] int kerning(char32_t left, char32_t right, int size) const override {
        const auto found = font_.kerning.find({left, right});
        return found == font_.kerning.end() ? 0 : Resizing{font_.size, size}(found->second);
    }

    [[nodiscard]] GlyphImage image(char32_t character, int size) const override {
        return Resizing{font_.size, size}(font_.glyphs.at(character).picture);
    }

private:
    [[nodiscard]] bool is_one_color() const {
        std::optional<Color> first;
        for (const auto& [character, glyph] : font_.glyphs) {
            for (const Color color : glyph.picture.image) {
                if (color.a == 0) continue;
                if (!first) first = color.with_alpha(1);
                if (color.with_alpha(1) != *first) return false;
            }
        }
        return true;
    }

    /// The pictures know better than the file where the letters stand, and a sheet has no other way to tell.
    void find_capitals() {
        capital_height_ = std::clamp(font_.baseline, 1, font_.line_height);
        for (const char32_t character : std::u32string_view(U"HETA10")) {
            const auto found = font_.glyphs.find(character);
            if (found == font_.glyphs.end()) continue;
            const GlyphImage& picture = found->second.picture;
            int top = -1;
            for (const Cell cell : Cells(picture.image.size())) {
                if (picture.image[cell].a < 128) continue;
                if (top < 0) top = cell.y;
                capital_height_ = cell.y + 1 - top;
                font_.baseline = picture.offset.y + cell.y + 1;
            }
            if (top >= 0) return;
        }
    }

    BitmapFont font_;
    bool has_colors_;
    int capital_height_ = 1;
};

}  // namespace

std::unique_ptr<GlyphSource> source_of(BitmapFont font) { return std::make_unique<BitmapSource>(std::move(font)); }

void clear_background(std::span<Image> pictures) {
    const auto every_pixel = [&](auto test) {
        return std::ranges::all_of(pictures, [&](const Image& picture) { return std::ranges::all_of(picture, test); });
    };
    if (!every_pixel([](Color color) { return color.a == 255; })) return;
    std::map<std::uint32_t, int> counts;
    for (const Image& picture : pictures) {
        // Bold letters may fill more than half of a picture, but not of its rim.
        const Size size = picture.size();
        for (const Cell cell : Cells(size)) {
            if (cell.x == size.w - 1 || cell.y == size.h - 1) ++counts[std::bit_cast<std::uint32_t>(picture[cell])];
        }
    }
    if (counts.empty()) return;
    const auto commonest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    const auto background = std::bit_cast<Color>(commonest->first);
    if (every_pixel([&](Color color) { return color == background; })) return;
    // On black or white, shades of grey are smooth edges.
    const bool is_shaded = (background == rgb(0) || background == rgb(0xffffff)) && every_pixel(is_grey);
    for (Image& picture : pictures) {
        for (Color& color : picture) {
            if (is_shaded) {
                color = {255, 255, 255, static_cast<std::uint8_t>(std::abs(color.r - background.r))};
            } else if (color == background) {
                color = colors::clear;
            }
        }
    }
}

}  // namespace upright
