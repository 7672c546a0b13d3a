// Text is broken into lines. Each line becomes a strip of columns of bits, which is stamped a row at a time.
#include <upright/text/catalogue.hpp>
#include <vector>

#include "draw/surface.hpp"
#include "draw/typeface.hpp"

namespace upright {
namespace {

constexpr int largest_scale = 64;
constexpr int widest_gap = 1000;
/// Longer text is cut, so that no width or height can overflow.
constexpr std::size_t longest_text = 1 << 20;

/// Chinese and Japanese have no spaces: a line may break on either side of any of their characters...
bool breaks_freely(char32_t character) { return character >= 0x2e80 && character != replacement_character; }
/// ...unless that would start a line with one of these...
bool clings_to_previous(char32_t character) {
    constexpr std::u32string_view closers =
        U",.!?:;)]%、。，．！？：；）」』】》〉”’…・ー々～％ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
    return closers.find(character) != std::u32string_view::npos;
}
/// ...or end one with one of these.
bool clings_to_next(char32_t character) {
    return std::u32string_view(U"([（「『【《〈“‘").find(character) != std::u32string_view::npos;
}

bool may_break(char32_t before, char32_t after) {
    if (after == ' ') return before != ' ';
    if (before == '-') return after >= 'a' && after <= 'z';
    if (before == ' ' || (!breaks_freely(before) && !breaks_freely(after))) return false;
    return !clings_to_previous(after) && !clings_to_next(before);
}

struct Line {
    std::string_view text;
    /// In font pixels, with the gap after the last glyph.
    int advance = 0;

    [[nodiscard]] int width() const { return std::max(advance - 1, 0); }
};

/// A text in a style: which font it gets, and where its lines break.
class Layout {
public:
    Layout(std::string_view text, const TextStyle& style, const Catalogue* catalogue)
        : face{style.font, catalogue != nullptr && catalogue->language().starts_with("ja")},
          scale(std::clamp(style.scale, 1, largest_scale)),
          asked_height(face.line_height()),
          rest_(text.substr(0, longest_text)),
          widest_(style.wrap > 0 ? style.wrap / scale : far_away) {
        if (face.font != Font::normal && !face.covers(rest_)) face.font = Font::normal;
        pitch = face.line_height() + std::clamp(style.line_gap, -face.line_height(), widest_gap);
    }

    std::optional<Line> next_line() {
        if (ended_) return std::nullopt;
        Line line{rest_.substr(0, 0)};
        Line at_last_break;
        char32_t before = ' ';
        for (std::string_view unread = rest_; !unread.empty();
             line.text = rest_.substr(0, rest_.size() - unread.size())) {
            const char32_t character = take_character(unread);
            if (character == '\n') {
                rest_ = unread;
                return line;
            }
            if (widest_ != far_away && may_break(before, character)) at_last_break = line;
            const int advance = face[character].advance;
            const bool overflows = line.advance + advance - 1 > widest_ && line.advance > 0 && advance > 0;
            if (overflows) return break_after(at_last_break.advance > 0 ? at_last_break : line);
            line.advance += advance;
            before = character;
        }
        ended_ = true;
        return line;
    }

    Typeface face;
    int scale;
    /// The line height of the font that was asked for, even if another stands in for it.
    int asked_height;
    /// From one line to the next, in font pixels.
    int pitch = 0;

private:
    Line break_after(Line line) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \r", line.text.size()), rest_.size()));
        ended_ = rest_.empty();
        if (rest_.starts_with('\n')) rest_.remove_prefix(1);
        return line;
    }

    std::string_view rest_;
    int widest_;
    bool ended_ = false;
};

/// Draws lines of one style.
class Printer {
public:
    Printer(const Surface& surface, const Layout& layout, const TextStyle& style)
        : surface_(surface), face_(layout.face), scale_(layout.scale), style_(style) {}

    /// `corner` is the line's top-left pixel.
    void print(const Line& line, Cell corner) {
        // The strip has a margin all round, for the outline and the shadow.
        corner_ = corner - Cell{margin, margin + Glyph::headroom} * scale_;
        const int columns = std::min(line.advance + 2 * margin, far_away / scale_);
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
        scaled.resize(width + largest_scale + slack);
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
            const Pixel pixel = premultiplied(fade_to ? mix(color, *fade_to, depth) : color);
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

int bounded(std::int64_t value) { return static_cast<int>(std::clamp<std::int64_t>(value, -far_away, far_away)); }

}  // namespace

void Canvas::text(std::string_view utf8, Vec2 top, const TextStyle& style) {
    if (!is_finite(top - origin())) return;
    Layout layout(utf8, style, catalogue_);
    const Surface target = surface();
    Printer printer(target, layout, style);
    const Cell anchor = snap(top - origin());
    const int lowest = target.clip.end.y + Glyph::rows * layout.scale;
    int y = anchor.y - (layout.face.line_height() - layout.asked_height) / 2 * layout.scale;
    for (; y < lowest; y += layout.pitch * layout.scale) {
        const std::optional<Line> line = layout.next_line();
        if (!line) break;
        const int width = bounded(std::int64_t{line->width()} * layout.scale);
        printer.print(*line, {anchor.x - width * static_cast<int>(style.align) / 2, y});
    }
}

Size Canvas::measure(std::string_view utf8, const TextStyle& style) const {
    Layout layout(utf8, style, catalogue_);
    std::int64_t width = 0;
    std::int64_t height = layout.asked_height - layout.pitch;
    while (const std::optional<Line> line = layout.next_line()) {
        width = std::max<std::int64_t>(width, line->width());
        height += layout.pitch;
    }
    return {bounded(width * layout.scale), bounded(height * layout.scale)};
}

}  // namespace upright
