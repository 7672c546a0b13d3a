// Two lattices with cells of one size are apart at some whole offsets, and anywhere between neighbours among those.
// The search tries 32 offsets of a row at once: each run of the mover's cells blocks those that put it on a solid cell.
#include <bit>

#include "collide/bearing.hpp"
#include "collide/cell_search.hpp"
#include "collide/layouts.hpp"

namespace upright::detail {
namespace {

constexpr int width = MaskLayout::strip_width;
constexpr int steps_per_batch = 12;
constexpr int steps_per_run = 3;

/// 64 columns of a mask, which may reach off it.
class Columns {
public:
    Columns(const Mask& mask, int first) : skipped_(first & (width - 1)) {
        for (int i = 0; i < 3; ++i) {
            const int strip = (first - skipped_) / width + i;
            const bool is_on_mask = strip >= 0 && strip < MaskLayout::strips(mask);
            strips_[i] = MaskLayout::strip(mask, is_on_mask ? strip : 0);
            kept_[i] = is_on_mask ? ~0U : 0;
        }
    }

    std::uint64_t operator[](int row) const {
        const auto word = [&](int i) -> std::uint64_t { return strips_[i][row] & kept_[i]; };
        return (word(0) | word(1) << width) >> skipped_ | word(2) << width << (width - skipped_);
    }

private:
    int skipped_;
    std::array<const std::uint32_t*, 3> strips_;
    std::array<std::uint32_t, 3> kept_;
};

/// The shifts that put some cell of `runs` on one of `solid`.
std::uint32_t shifts_that_meet(std::uint32_t runs, std::uint64_t solid, std::uint32_t wanted, Effort& effort) {
    std::uint32_t blocked = 0;
    while (solid != 0 && runs != 0 && (wanted & ~blocked) != 0) {
        const int first = std::countr_zero(runs);
        const int length = std::countr_one(runs >> first);
        std::uint64_t smeared = solid >> first;
        for (int done = 1; done < length; done *= 2) smeared |= smeared >> std::min(done, length - done);
        blocked |= static_cast<std::uint32_t>(smeared);
        runs &= runs + (1U << first);
        effort.spend(steps_per_run);
    }
    return blocked;
}

class OffsetSearch {
public:
    OffsetSearch(const Lattice& fixed, const Lattice& mover, double margin, Effort& effort)
        : fixed_(fixed.cells),
          mover_(mover.cells),
          effort_(effort),
          cell_(fixed.columns.step, fixed.rows.step),
          start_(Point(mover.columns.origin, mover.rows.origin) - Point(fixed.columns.origin, fixed.rows.origin)),
          margin_(margin),
          home_{static_cast<int>(std::floor(start_.x / cell_.x)), static_cast<int>(std::floor(start_.y / cell_.y))} {}

    std::optional<Point> run() {
        for (double radius = 2 * std::min(cell_.x, cell_.y); !best_ && !effort_.is_spent(); radius *= 2) {
            limit_squared_ = radius * radius;
            for (int rows = 0; !effort_.is_spent(); ++rows) {
                const bool above = try_row(home_.y - rows);
                const bool below = try_row(home_.y + 1 + rows);
                if (!above && !below) break;
            }
            if (margin_ == 0) try_along_row(home_.y, {0, 1});
        }
        return effort_.is_spent() ? std::nullopt : best_;
    }

private:
    /// The shortest move to the offsets from `offset` to `offset + span`.
    [[nodiscard]] Point move_to(Cell offset, Cell span) const {
        const auto along = [&](int first, int count, double step, double start) {
            return std::min(std::max(0.0, first * step - start + margin_), (first + count) * step - start - margin_);
        };
        return {along(offset.x, span.x, cell_.x, start_.x), along(offset.y, span.y, cell_.y, start_.y)};
    }

    /// False if the row is too far away to matter. A margin needs room, so then only whole squares of offsets count.
    bool try_row(int row) {
        const Cell span = margin_ > 0 ? Cell{1, 1} : Cell{0, 0};
        const Point straight = move_to({home_.x, row}, {1, span.y});
        if (straight.y * straight.y > limit_squared_) return false;
        if (margin_ == 0 && open_offsets({home_.x, row}, {1, 0}, 1, hints_[0]) != 0) offer(straight);
        try_along_row(row, span);
        return true;
    }

    void try_along_row(int row, Cell span) {
        const double down = move_to({0, row}, span).y;
        const double reach = std::sqrt(std::max(0.0, limit_squared_ - down * down)) + cell_.x * 0x1p-20;
        const auto column_at = [](double column) { return static_cast<int>(std::clamp(column, -0x1p20, 0x1p20)); };
        const int first = column_at(std::ceil((start_.x - reach) / cell_.x)) - span.x;
        const int end = column_at(std::floor((start_.x + reach) / cell_.x)) + 1;
        const int side = row > home_.y ? 2 : 0;
        for (int x = home_.x + 1; x < end && !effort_.is_spent(); x += width) {
            const std::uint32_t wanted = ~0U >> std::max(0, width - (end - x));
            const std::uint32_t open = open_offsets({x, row}, span, wanted, hints_[side]);
            if (open == 0) continue;
            offer(move_to({x + std::countr_zero(open), row}, span));
            break;
        }
        for (int x = home_.x + 1; x > first && !effort_.is_spent(); x -= width) {
            const std::uint32_t wanted = ~0U << std::max(0, width - (x - first));
            const std::uint32_t open = open_offsets({x - width, row}, span, wanted, hints_[side + 1]);
            if (open == 0) continue;
            offer(move_to({x - 1 - std::countl_zero(open), row}, span));
            break;
        }
    }

    void offer(Point move) {
        const double squared = dot(move, move);
        if (squared > limit_squared_) return;
        if (best_ && squared == limit_squared_ && bearing_of(move) >= bearing_of(*best_)) return;
        best_ = move;
        limit_squared_ = squared;
    }

    /// Those of the `wanted` offsets, counted rightwards from `offset`, that are open together with their span.
    std::uint32_t open_offsets(Cell offset, Cell span, std::uint32_t wanted, Cell& hint) {
        for (int down = 0; down <= span.y; ++down) {
            for (int across = 0; across <= span.x && wanted != 0; ++across)
                wanted = open_offsets(offset + Cell{across, down}, wanted, hint);
        }
        return wanted;
    }

    /// The strip and row that blocked the last batch are likely to block this one, so the scan starts at that hint.
    std::uint32_t open_offsets(Cell offset, std::uint32_t wanted, Cell& hint) {
        effort_.spend(steps_per_batch);
        const Run rows{std::max(0, -offset.y), std::min(mover_.size().h, fixed_.size().h - offset.y)};
        const int left = std::max(0, -offset.x - (width - 1 - std::countl_zero(wanted)));
        const int right = std::min(mover_.size().w, fixed_.size().w - offset.x - std::countr_zero(wanted));
        if (rows.first >= rows.end || left >= right) return wanted;
        const Run strips{left / width, (right + width - 1) / width};
        const Cell from{std::clamp(hint.x, strips.first, strips.end - 1), std::clamp(hint.y, rows.first, rows.end - 1)};
        const auto next = [](int index, Run run) { return index + 1 < run.end ? index + 1 : run.first; };
        Effort effort = effort_;
        hint = from;
        do {
            const std::uint32_t* words = MaskLayout::strip(mover_, hint.x);
            const Columns solid(fixed_, hint.x * width + offset.x);
            int row = from.y;
            do {
                effort.spend(1);
                if (words[row] != 0) wanted &= ~shifts_that_meet(words[row], solid[row + offset.y], wanted, effort);
                if (wanted == 0) break;
                row = next(row, rows);
            } while (row != from.y);
            hint = {wanted == 0 ? hint.x : next(hint.x, strips), row};
        } while (wanted != 0 && hint.x != from.x && !effort.is_spent());
        effort_ = effort;
        return wanted;
    }

    const Mask& fixed_;
    const Mask& mover_;
    Effort& effort_;
    Point cell_;
    /// From the fixed lattice's corner to the mover's.
    Point start_;
    double margin_;
    /// The whole offset at or before the start.
    Cell home_;
    /// One for each quarter of the plane.
    std::array<Cell, 4> hints_{};
    std::optional<Point> best_;
    double limit_squared_ = 0;
};

}  // namespace

std::optional<Point> shortest_cell_move(const Lattice& fixed, const Lattice& mover, double margin, Effort& effort) {
    const bool alike = fixed.columns.step == mover.columns.step && fixed.rows.step == mover.rows.step;
    const double finest = std::min(fixed.columns.step, fixed.rows.step);
    // Far from the origin, rounding moves the lines between small cells out of step.
    const double place = std::max(std::abs(fixed.columns.origin), std::abs(fixed.rows.origin));
    if (!alike || fixed.shapes || mover.shapes || 2 * std::max(margin, rounding_error(place)) >= finest)
        return std::nullopt;
    return OffsetSearch(fixed, mover, margin, effort).run();
}

}  // namespace upright::detail
