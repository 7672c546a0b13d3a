#include "draw/font/sized_font.hpp"

#include "draw/prepared.hpp"

namespace upright {

SizedFont::SizedFont(const GlyphSource& source, int size, bool crisp, bool japanese)
    : source_(&source), size_(size), crisp_(crisp), metrics_(source.metrics(size)), built_in_{Font::normal, japanese} {
    const int capital = built_in_.capital_height();
    built_in_scale_ =
        std::clamp((metrics_.capital_height + capital / 3) / capital, 1, longest_glyph_side / Glyph::rows);
    // The two share a baseline, as far as the line has room.
    const int room = metrics_.height - built_in_.line_height() * built_in_scale_;
    built_in_top_ = room < 0 ? room / 2 : std::clamp(metrics_.baseline - (capital + 1) * built_in_scale_, 0, room);
}

SizedFont::SizedFont(Typeface face)
    : metrics_{face.line_height(), face.capital_height() + 1, face.capital_height(), Typeface::gap()},
      built_in_(face) {}

int SizedFont::line_height(std::string_view utf8) {
    const int borrowed = built_in_.line_height() * built_in_scale_;
    while (borrowed > metrics_.height && !utf8.empty()) {
        const char32_t character = take_character(utf8);
        if (character > ' ' && (*this)[character].own == 0 && (*this)[character].advance > 0) return borrowed;
    }
    return metrics_.height;
}

SizedFont::Letter& SizedFont::look_up(char32_t character) {
    auto found = letters_.find(character);
    if (found == letters_.end()) {
        found = letters_.emplace(character, measured(character)).first;
        bytes_ += 2 * sizeof(Letter);
    }
    if (character < ascii_.size()) ascii_[character] = &found->second;
    return found->second;
}

SizedFont::Letter SizedFont::measured(char32_t character) const {
    constexpr char32_t no_break_space = 0xa0;
    const char32_t shown = character == '\t' || character == no_break_space ? ' ' : character;
    if (source_ != nullptr && !is_invisible(shown)) {
        if (const std::optional<int> advance = source_->advance(shown, size_)) return {*advance, shown};
    }
    return {built_in_[character].advance * built_in_scale_};
}

int SizedFont::find_kerning(char32_t left, char32_t right) {
    if (left == 0) return 0;
    const char32_t first = (*this)[left].own;
    const char32_t second = (*this)[right].own;
    return first != 0 && second != 0 ? source_->kerning(first, second, size_) : 0;
}

GlyphImage SizedFont::built_in_image(char32_t character) const {
    const Glyph glyph = built_in_[character];
    const int scale = built_in_scale_;
    GlyphImage result{Image({Glyph::max_width * scale, Glyph::rows * scale}, colors::clear),
                      {0, built_in_top_ - Glyph::headroom * scale}};
    for (const Cell cell : Cells(result.image.size())) {
        if ((glyph.columns[cell.x / scale] >> (cell.y / scale) & 1) != 0) result.image[cell] = rgb(0xffffff);
    }
    return result;
}

void SizedFont::draw(Letter& letter, char32_t character) {
    GlyphImage glyph = letter.own != 0 ? source_->image(letter.own, size_) : built_in_image(character);
    if (crisp_) {
        // A little under a half, so that a thin stem that lies across two pixels keeps one of them.
        constexpr int least_cover = 112;
        for (Color& color : glyph.image) color.a = color.a >= least_cover ? 255 : 0;
    }
    const detail::PreparedSprite prepared(glyph.image);
    const std::size_t area = prepared.tight.size().area();
    letter.box = {prepared.tight.start + glyph.offset, prepared.tight.end + glyph.offset};
    letter.storage.assign(prepared.pixels - slack, prepared.pixels + area + slack);
    bytes_ += letter.storage.size() * sizeof(Pixel);
}

}  // namespace upright
