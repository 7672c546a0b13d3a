// Where a text's lines break and stand, in any font.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "draw/characters.hpp"
#include "draw/snap.hpp"

namespace upright {

inline constexpr int largest_text_scale = 64;
/// Longer text is cut, so that no width or height can overflow.
inline constexpr std::size_t longest_text = 1 << 20;

bool may_break(char32_t before, char32_t after);

struct TextLine {
    std::string_view text;
    /// In font pixels, with the gap after the last glyph.
    std::int64_t advance = 0;
};

/// A face has `advance(before, character)`, which includes kerning, and `gap()`, which a line's end leaves out.
template <class Face>
class TextLayout {
public:
    /// `asked_height` is the line height of the font that was asked for, even if a higher one stands in for it.
    TextLayout(std::string_view text, const TextStyle& style, Face& face, int asked_height, int line_height)
        : scale(std::clamp(style.scale, 1, largest_text_scale)),
          face_(face),
          style_(style),
          asked_height_(asked_height),
          pitch_(line_height + std::clamp(style.line_gap, -line_height, widest_gap)),
          rest_(text),
          widest_(style.wrap > 0 ? style.wrap / scale : far_away) {}

    /// Calls `print(line, corner)` for each line that starts above `lowest`, with the part of its text that shows.
    template <class Print>
    void place_lines(Cell anchor, int lowest, Print print) {
        const std::string_view shown = revealed(rest_, style_.reveal);
        for (int y = anchor.y; y < lowest; y += pitch_ * scale) {
            std::optional<TextLine> line = next_line();
            const std::ptrdiff_t left = line ? shown.data() + shown.size() - line->text.data() : -1;
            if (left < 0) break;
            line->text = line->text.substr(0, left);
            print(*line, Cell{anchor.x - bounded(width_of(*line) * scale) * static_cast<int>(style_.align) / 2, y});
        }
    }

    Size measure() {
        std::int64_t width = 0;
        std::int64_t height = asked_height_ - pitch_;
        while (const std::optional<TextLine> line = next_line()) {
            width = std::max(width, width_of(*line));
            height += pitch_;
        }
        return {bounded(width * scale), bounded(height * scale)};
    }

    const int scale;

private:
    static constexpr int widest_gap = 1000;

    static int bounded(std::int64_t value) {
        return static_cast<int>(std::clamp<std::int64_t>(value, -far_away, far_away));
    }

    [[nodiscard]] std::int64_t width_of(const TextLine& line) const {
        return line.advance > 0 ? std::max<std::int64_t>(line.advance - face_.gap(), 0) : 0;
    }

    std::optional<TextLine> next_line() {
        if (ended_) return std::nullopt;
        TextLine line{rest_.substr(0, 0)};
        TextLine at_last_break;
        char32_t before = 0;
        for (std::string_view unread = rest_; !unread.empty();
             line.text = rest_.substr(0, rest_.size() - unread.size())) {
            const char32_t character = take_character(unread);
            if (character == '\n') {
                rest_ = unread;
                return line;
            }
            if (widest_ != far_away && may_break(before, character)) at_last_break = line;
            const int advance = face_.advance(before, character);
            const bool overflows = line.advance + advance - face_.gap() > widest_ && line.advance > 0 && advance > 0;
            if (overflows) return break_after(at_last_break.advance > 0 ? at_last_break : line);
            line.advance += advance;
            before = character;
        }
        ended_ = true;
        return line;
    }

    TextLine break_after(TextLine line) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \r", line.text.size()), rest_.size()));
        ended_ = rest_.empty();
        if (rest_.starts_with('\n')) rest_.remove_prefix(1);
        return line;
    }

    Face& face_;
    const TextStyle& style_;
    int asked_height_;
    /// From one line to the next, in font pixels.
    int pitch_;
    std::string_view rest_;
    int widest_;
    bool ended_ = false;
};

}  // namespace upright
