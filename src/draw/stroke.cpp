#include "draw/stroke.hpp"

#include <utility>
#include <vector>

namespace upright {
namespace {

constexpr int word_bits = 64;

Vec2 floored(Vec2 point) { return {std::floor(point.x), std::floor(point.y)}; }
Vec2 transposed(Vec2 point) { return {point.y, point.x}; }
Cell transposed(Cell cell) { return {cell.y, cell.x}; }
Area transposed(Area area) { return {transposed(area.start), transposed(area.end)}; }

struct PlannedLine : ThinLine {
    bool steep;
};

[[gnu::always_inline]] inline PlannedLine plan_line(const Surface& surface, Vec2 from, Vec2 to, LastPixel last) {
    if (!is_finite(from) || !is_finite(to)) return {};
    from = floored(from);
    to = floored(to);
    const bool steep = std::abs(double{to.y} - from.y) > std::abs(double{to.x} - from.x);
    const Area clip = steep ? transposed(surface.clip) : surface.clip;
    if (steep) {
        from = transposed(from);
        to = transposed(to);
    }
    // Always left to right, so that a line is the same from either end.
    const bool backwards = to.x < from.x;
    if (backwards) std::swap(from, to);
    Run columns{snap(from.x), snap(to.x) + 1};
    if (last == LastPixel::left_out && backwards) ++columns.start;
    if (last == LastPixel::left_out && !backwards) --columns.end;
    const double slope = to.x > from.x ? (double{to.y} - from.y) / (double{to.x} - from.x) : 0;
    return {{surface.pixels,
             steep ? surface.stride : 1,
             steep ? 1 : surface.stride,
             columns.within({clip.start.x, clip.end.x}),
             {clip.start.y, clip.end.y},
             from,
             slope},
            steep};
}

}  // namespace

void thin_line(const Surface& surface, Vec2 from, Vec2 to, LastPixel last, Ink ink) {
    const PlannedLine line = plan_line(surface, from, to, last);
    if (line.columns.length() <= 0) return;
    if (line.slope == 0) {
        const Area run{{line.columns.start, snap(line.from.y)}, {line.columns.end, snap(line.from.y) + 1}};
        surface.fill(line.steep ? transposed(run) : run, ink);
        return;
    }
    kernels().thin_line(line, ink);
}

Stroke::Stroke(const Surface& surface, Ink ink) : surface_(surface), ink_(ink) {
    if (ink.covers()) return;
    thread_local std::vector<std::uint64_t> marks;
    words_in_row_ = surface.clip.end.x / word_bits + 1;
    marks.resize(std::max<std::size_t>(marks.size(), words_in_row_ * surface.clip.end.y));
    marks_ = marks.data();
}

Stroke::~Stroke() {
    const Run rows = marked_rows_;
    if (rows.length() > 0) std::fill_n(marks_ + rows.start * words_in_row_, rows.length() * words_in_row_, 0);
}

void Stroke::add_run(int y, Run columns) {
    columns = columns.within({surface_.clip.start.x, surface_.clip.end.x});
    if (columns.length() <= 0) return;
    for (int word = columns.start / word_bits; word * word_bits < columns.end; ++word) {
        const Run part = columns.within({word * word_bits, (word + 1) * word_bits});
        std::uint64_t& marks = marks_[y * words_in_row_ + word];
        std::uint64_t fresh = (~std::uint64_t{0} >> (word_bits - part.length()) << part.start % word_bits) & ~marks;
        marks |= fresh;
        while (fresh != 0) {
            const int skipped = std::countr_zero(fresh);
            const Cell start{word * word_bits + skipped, y};
            kernels().fill(surface_.block(Area::of(start, {std::countr_one(fresh >> skipped), 1})), ink_);
            // Adding its lowest bit carries the run away.
            fresh &= fresh + (std::uint64_t{1} << skipped);
        }
    }
}

template <class Shape>
void Stroke::add_rows(const Shape& shape) {
    const Run rows = shape.rows(surface_.clip);
    marked_rows_ = hull(marked_rows_, rows);
    for (int y = rows.start; y < rows.end; ++y) add_run(y, shape.run(y));
}

void Stroke::add_thin_line(Vec2 from, Vec2 to, LastPixel last) {
    if (ink_.covers()) {
        thin_line(surface_, from, to, last, ink_);
        return;
    }
    const PlannedLine line = plan_line(surface_, from, to, last);
    if (line.columns.length() <= 0) return;
    const Run rows{snap(std::min(from.y, to.y)) - 1, snap(std::max(from.y, to.y)) + 1};
    const Run clip_rows{surface_.clip.start.y, surface_.clip.end.y};
    marked_rows_ = hull(marked_rows_, rows.within(clip_rows));
    const Run seen = line.steep ? line.rows : rows.within(clip_rows);

    // The line is drawn in parts, between the pixels that it has to leave out.
    ThinLine part = line;
    const auto draw_up_to = [&](int end) {
        part.columns.end = end;
        if (part.columns.length() > 0) kernels().thin_line(part, ink_);
        part.columns.start = end + 1;
    };
    for (int x = line.columns.start; x < line.columns.end; ++x) {
        const int y = line.row_at(x);
        if (y < seen.start || y >= seen.end) continue;
        const auto column = static_cast<unsigned>(line.steep ? y : x);
        std::uint64_t& marks = marks_[(line.steep ? x : y) * words_in_row_ + column / word_bits];
        const std::uint64_t bit = std::uint64_t{1} << column % word_bits;
        if ((marks & bit) != 0) draw_up_to(x);
        marks |= bit;
    }
    draw_up_to(line.columns.end);
}

void Stroke::add_convex(std::span<const Vec2> corners) {
    if (ink_.covers()) {
        fill_polygon(surface_, corners, {}, ink_);
    } else {
        add_rows(Convex(corners));
    }
}

void Stroke::add_disc(Circle circle) {
    if (ink_.covers()) {
        fill_ellipse(surface_, Ellipse::of(circle), ink_);
    } else {
        add_rows(Ellipse::of(circle));
    }
}

}  // namespace upright
