// Draws lines in a built-in font. Each line becomes a strip of columns of bits, which is stamped a row at a time.
#pragma once

#include <vector>

#include "draw/surface.hpp"
#include "draw/text_layout.hpp"
#include "draw/typeface.hpp"

namespace upright {

class BitPrinter {
public:
    BitPrinter(const Surface& surface, Typeface face, int scale, const TextStyle& style)
        : surface_(surface), face_(face), scale_(scale), style_(style) {}

    /// `corner` is the line's top-left pixel.
    void print(const TextLine& line, Cell corner) {
        // The strip has a margin all round, for the outline and the shadow.
        corner_ = corner - Cell{margin, margin + Glyph::headroom} * scale_;
        const int columns = std::min(static_cast<int>(line.advance) + 2 * margin, far_away / scale_);
        seen_ = Area::of(corner_, {columns * scale_, strip_rows * scale_}).within(surface_.clip);
        if (seen_.empty()) return;
        first_column_ = (seen_.start.x - corner_.x) / scale_ - margin;
        set_letters(line.text, seen_.size().w / scale_ + 2 + 2 * margin);

        const Columns& letters = buffers_.letters;
        const bool outlined = style_.outline.a != 0;
        const auto shape = [&](int x) {
            if (!outlined) return letters[x];
            const std::uint32_t wide = letters[x - 1] | letters[x] | letters[x + 1];
            return wide | wide << 1 | wide >> 1;
        };
        // No pixel is drawn twice, so translucent colours stay even.
        if (style_.shadow.a != 0) stamp(style_.shadow, {}, [&](int x) { return shape(x - 1) << 1 & ~shape(x); });
        if (outlined) stamp(style_.outline, {}, [&](int x) { return shape(x) & ~letters[x]; });
        stamp(style_.color, style_.fade_to.a != 0 ? std::optional(style_.fade_to) : std::nullopt,
              [&](int x) { return letters[x]; });
    }

private:
    using Columns = std::vector<std::uint32_t>;

    static constexpr int margin = 2;
    static constexpr int strip_rows = Glyph::rows + 2 * margin;

    struct Buffers {
        /// One for each font pixel, from `first_column_` on.
        Columns letters;
        /// One for each canvas pixel that is seen.
        Columns scaled;
    };

    static Buffers& this_threads_buffers() {
        thread_local Buffers buffers;
        return buffers;
    }

    void set_letters(std::string_view text, int count) {
        // With room for a glyph that hangs over either end.
        Columns& letters = buffers_.letters;
        letters.assign(count + 2 * Glyph::max_width, 0);
        first_column_ -= Glyph::max_width;
        for (int x = margin - first_column_; !text.empty() && x <= count + Glyph::max_width;) {
            const Glyph glyph = face_[take_character(text)];
            if (x >= 0) {
                for (int i = 0; i < Glyph::max_width; ++i) letters[x + i] |= glyph.columns[i] << margin;
            }
            x += glyph.advance;
        }
    }

    template <class Column>
    void stamp(Color color, std::optional<Color> fade_to, Column column_at) {
        const int width = seen_.size().w;
        Columns& scaled = buffers_.scaled;
        scaled.resize(width + largest_text_scale + slack);
        const int cut = seen_.start.x - corner_.x;
        std::uint32_t inked_rows = 0;
        for (int x = 0, column = cut / scale_ - first_column_, run = scale_ - cut % scale_; x < width; run = scale_) {
            const std::uint32_t bits = column_at(column++);
            inked_rows |= bits;
            for (; run > 0; --run) scaled[x++] = bits;
        }
        for (; inked_rows != 0; inked_rows &= inked_rows - 1) {
            const int row = std::countr_zero(inked_rows);
            const int top = corner_.y + row * scale_;
            const Area band = Area{{seen_.start.x, top}, {seen_.end.x, top + scale_}}.within(seen_);
            if (band.empty()) continue;
            const float depth = (row - margin - Glyph::headroom - 1.f) / (face_.capital_height() - 1.f);
            const Pixel pixel = premultiplied(fade_to ? mix(color, *fade_to, depth) : color, style_.blend);
            kernels().stamp(surface_.block(band), pixel, 1U << row, scaled.data());
        }
    }

    Surface surface_;
    Typeface face_;
    int scale_;
    const TextStyle& style_;
    Buffers& buffers_ = this_threads_buffers();
    Cell corner_;
    Area seen_;
    int first_column_ = 0;
};

}  // namespace upright
