// A font at one size. It keeps each glyph that it has made, and takes those that it lacks from the built-in font.
#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "draw/font/glyph_source.hpp"
#include "draw/surface.hpp"
#include "draw/typeface.hpp"

namespace upright {

class SizedFont {
public:
    struct Letter {
        int advance = 0;
        /// The character that the source draws for it, or 0 if the built-in font does.
        char32_t own = 0;
        /// Its pixels, counted from the pen at the top of the line.
        Area box;
        /// Premultiplied, with slack before and after. It is empty until the letter is first drawn.
        std::vector<Pixel> storage;

        [[nodiscard]] const Pixel* pixels() const { return storage.data() + slack; }
    };

    /// The source must outlive it.
    SizedFont(const GlyphSource& source, int size, bool crisp, bool japanese);
    /// A built-in font alone.
    explicit SizedFont(Typeface face);

    [[nodiscard]] const LineMetrics& metrics() const { return metrics_; }
    /// This is more than the font's own if the text needs letters of the built-in font that are higher.
    [[nodiscard]] int line_height(std::string_view utf8);
    [[nodiscard]] bool has_colors() const { return source_ != nullptr && source_->has_colors(); }
    /// Roughly how much memory it holds.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    /// The letter with its pixels. It stays valid as long as the font.
    const Letter& drawn(char32_t character) {
        Letter& letter = (*this)[character];
        if (letter.storage.empty()) draw(letter, character);
        return letter;
    }

    // What Layout asks of a font.
    [[nodiscard]] int advance(char32_t before, char32_t character) {
        return kerning(before, character) + (*this)[character].advance;
    }
    [[nodiscard]] int gap() const { return metrics_.gap; }

private:
    struct Pair {
        char32_t left = 0;
        char32_t right = 0;
        int kerning = 0;
    };

    Letter& operator[](char32_t character) {
        Letter* known = character < ascii_.size() ? ascii_[character] : nullptr;
        return known != nullptr ? *known : look_up(character);
    }

    int kerning(char32_t left, char32_t right) {
        Pair& pair = pairs_[(left * 97 + right) % pairs_.size()];
        if (pair.left != left || pair.right != right) pair = {left, right, find_kerning(left, right)};
        return pair.kerning;
    }

    Letter& look_up(char32_t character);
    [[nodiscard]] Letter measured(char32_t character) const;
    int find_kerning(char32_t left, char32_t right);
    void draw(Letter& letter, char32_t character);
    [[nodiscard]] GlyphImage built_in_image(char32_t character) const;

    const GlyphSource* source_ = nullptr;
    int size_ = 0;
    bool crisp_ = false;
    LineMetrics metrics_;
    Typeface built_in_;
    /// How many times the built-in font is enlarged, and the row at which its line starts.
    int built_in_scale_ = 1;
    int built_in_top_ = 0;

    std::unordered_map<char32_t, Letter> letters_;
    std::array<Letter*, 128> ascii_{};
    /// Each pair has one place, which it shares with others. So new pairs need no memory.
    std::array<Pair, 2048> pairs_{};
    std::size_t bytes_ = sizeof(pairs_);
};

}  // namespace upright
