#include "draw/font/truetype.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <upright/error.hpp>

#include "draw/font/outlines.hpp"

namespace upright {
namespace {

constexpr std::size_t most_bytes = std::size_t{128} << 20;
constexpr int usual_size = 16;
/// A font that lies on a grid with a number of steps to the em in this range is a pixel font.
constexpr int smallest_pixel_font = 4;
constexpr int largest_pixel_font = 64;

int rounded(float value) { return static_cast<int>(std::floor(value + 0.5f)); }

class TrueTypeSource final : public GlyphSource {
public:
    explicit TrueTypeSource(File file) : name_(file.name), bytes_(file.bytes) {
        if (em_ < 16) directory_["head"].fail();
        if (wide_glyphs_ == 0) header_.fail();
        int grid = 0;
        for (const char character : std::string_view("HOSaegx02")) grid = std::gcd(grid, shape_of(character).grid);
        const int steps = grid > 1 ? rounded(em_ / grid) : 0;
        if (steps >= smallest_pixel_font && steps <= largest_pixel_font) {
            own_size_ = steps;
            is_pixel_font_ = true;
            // The em is often a round number that the pixels do not divide.
            em_ = steps * grid;
        }
    }

    [[nodiscard]] int own_size() const override { return own_size_; }
    [[nodiscard]] bool has_colors() const override { return false; }

    [[nodiscard]] LineMetrics metrics(int size) const override {
        const int capital = capital_top_ > 0 ? rounded(capital_top_ * vertical_scale(size)) : rounded(size * 0.7f);
        const int ascent = std::max(pixels(header_.i16(4), size), capital);
        const int descent = std::abs(pixels(header_.i16(6), size));
        const int leading = std::max(pixels(header_.i16(8), size), 0);
        return {std::max(ascent + descent + leading, 1), ascent + leading / 2, capital};
    }

    [[nodiscard]] std::optional<int> advance(char32_t character, int size) const override {
        const int glyph = glyph_of(character);
        if (glyph == 0) return std::nullopt;
        return pixels(advances_.u16(4 * std::min(glyph, wide_glyphs_ - 1)), size);
    }

    [[nodiscard]] int kerning(char32_t left, char32_t right, int size) const override {
        return pixels(kerning_.between(glyph_of(left), glyph_of(right)), size);
    }

    [[nodiscard]] GlyphImage image(char32_t character, int size) const override {
        GlyphImage image = outlines_.fill(glyph_of(character), {size / em_, vertical_scale(size)});
        image.offset.y += metrics(size).baseline;
        return image;
    }

private:
    [[nodiscard]] int pixels(int units, int size) const {
        return rounded(std::clamp<float>(units * (size / em_), -4 * longest_glyph_side, 4 * longest_glyph_side));
    }

    /// Letters are stretched a little, so that the tops of small ones lie on an edge between pixels and look sharp.
    [[nodiscard]] float vertical_scale(int size) const {
        const float scale = size / em_;
        const float x_height = x_top_ * scale;
        return x_height < 3 || is_pixel_font_ ? scale : scale * rounded(x_height) / x_height;
    }

    [[nodiscard]] int glyph_of(char32_t character) const {
        const int glyph = characters_.glyph(character);
        return glyph < outlines_.count() ? glyph : 0;
    }

    [[nodiscard]] sfnt::Outlines::Shape shape_of(char32_t character) const {
        const int glyph = glyph_of(character);
        return glyph == 0 ? sfnt::Outlines::Shape{} : outlines_.shape(glyph);
    }

    std::string name_;
    std::string bytes_;
    sfnt::Directory directory_{{name_, bytes_}};
    sfnt::Table header_ = directory_["hhea"].part(0, 36);
    sfnt::Table advances_ = directory_["hmtx"];
    sfnt::CharacterMap characters_{directory_};
    sfnt::Kerning kerning_{directory_};
    sfnt::Outlines outlines_{directory_};
    float em_ = directory_["head"].u16(18);
    /// So many glyphs have an advance of their own. The rest share the last.
    int wide_glyphs_ = header_.u16(34);
    int capital_top_ = shape_of('H').top;
    int x_top_ = shape_of('x').top;
    int own_size_ = usual_size;
    bool is_pixel_font_ = false;
};

}  // namespace

std::unique_ptr<GlyphSource> read_truetype(File file) {
    if (file.bytes.size() > most_bytes) throw Error(fmt::format("{}: larger than {} MB", file.name, most_bytes >> 20));
    return std::make_unique<TrueTypeSource>(file);
}

}  // namespace upright
