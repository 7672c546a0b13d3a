#include <bit>
#include <string>
#include <upright/collide/overlap.hpp>
#include <upright/error.hpp>

#include "collide/lattice.hpp"

namespace upright {
namespace {

using detail::Convex;
using detail::Lattice;
using detail::Run;

/// The pixels of a row that a convex piece overlaps.
Run covered(const Lattice& lattice, int row, const Convex& piece) {
    const auto pixel = [&](int column) { return Convex::of(lattice.extent({column, column + 1}, {row, row + 1})); };
    const auto arrives = entry(piece, pixel(0), {1, 0});
    const auto leaves = entry(piece, pixel(0), {-1, 0});
    if (!arrives || !leaves) return {};
    const double start = lattice.columns.origin;
    Run run = lattice.columns.cells_near(start + arrives->time + 1, start - leaves->time);
    while (run.first < run.end && !overlap(piece, pixel(run.first))) ++run.first;
    while (run.first < run.end && !overlap(piece, pixel(run.end - 1))) --run.end;
    return run;
}

}  // namespace

Mask::Mask(Size size, bool solid) : size_(size.w > 0 && size.h > 0 ? size : Size{}) {
    if (size.w > max_side || size.h > max_side) {
        throw Error("a mask or tile grid may be " + std::to_string(max_side) + " across, and this one is " +
                    std::to_string(size.w) + " x " + std::to_string(size.h));
    }
    if (size_.w == 0) return;
    words_ = std::make_shared<std::uint32_t[]>(word_count());
    for (int y = 0; solid && y < size_.h; ++y) paint_row(y, 0, size_.w, true);
}

void Mask::set(Cell pixel, bool solid) {
    if (size_.contains(pixel)) paint_row(pixel.y, pixel.x, pixel.x + 1, solid);
}

int Mask::erase(ShapeView shape) { return paint(shape, false); }

int Mask::add(ShapeView shape) { return paint(shape, true); }

int Mask::count() const {
    int total = 0;
    for (int i = 0; i < word_count(); ++i) total += std::popcount(words_[i]);
    return total;
}

Rect Mask::tight_bounds() const {
    Cell least{size_.w, size_.h};
    Cell most;
    for (int index = 0; index < strips(); ++index) {
        for (int y = 0; y < size_.h; ++y) {
            const std::uint32_t word = strip(index)[y];
            if (word == 0) continue;
            const int left = index * strip_width;
            least = {std::min(least.x, left + std::countr_zero(word)), std::min(least.y, y)};
            most = {std::max(most.x, left + strip_width - std::countl_zero(word)), std::max(most.y, y + 1)};
        }
    }
    return most.x > 0 ? Rect{position + least, most - least} : Rect{position, {}};
}

int Mask::paint(ShapeView shape, bool solid) {
    if (is_empty(*this) || is_empty(shape)) return 0;
    if (shape.as<Mask>() == this) return paint(Mask(*this), solid);
    const Lattice lattice(*this);
    int changed = 0;
    detail::any_piece(shape, {detail::extent_of(*this)}, [&](const Convex& piece) {
        if (piece.thin() && piece.count == 1) {
            const Vec2 point = piece[0].rounded();
            const Cell pixel{lattice.columns.cell_at(point.x), lattice.rows.cell_at(point.y)};
            if (size_.contains(pixel)) changed += paint_row(pixel.y, pixel.x, pixel.x + 1, solid);
            return false;
        }
        const Run rows = lattice.rows_near({piece.extent()});
        for (int y = rows.first; y < rows.end; ++y) {
            const Run run = covered(lattice, y, piece);
            changed += paint_row(y, run.first, run.end, solid);
        }
        return false;
    });
    return changed;
}

void Mask::own_pixels() {
    if (words_.use_count() == 1) return;
    std::shared_ptr<std::uint32_t[]> copy(new std::uint32_t[word_count()]);
    std::copy_n(words_.get(), word_count(), copy.get());
    words_ = std::move(copy);
}

int Mask::paint_row(int y, int first, int end, bool solid) {
    int changed = 0;
    while (first < end) {
        const int skipped = first % strip_width;
        const int width = std::min(end - first, strip_width - skipped);
        const int index = first / strip_width * (size_.h + spare_rows) + y;
        const std::uint32_t flips =
            (~0U >> (strip_width - width) << skipped) & (solid ? ~words_[index] : words_[index]);
        if (flips != 0) {
            own_pixels();
            words_[index] ^= flips;
            changed += std::popcount(flips);
        }
        first += width;
    }
    return changed;
}

bool operator==(const Mask& a, const Mask& b) {
    return a.position == b.position && a.size_ == b.size_ &&
           (a.words_ == b.words_ || std::equal(a.words_.get(), a.words_.get() + a.word_count(), b.words_.get()));
}

bool is_empty(const Mask& mask) { return mask.size().w == 0 || is_empty(mask.position); }

}  // namespace upright
