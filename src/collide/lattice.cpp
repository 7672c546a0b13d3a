#include "collide/lattice.hpp"

#include <bit>

#include "collide/layouts.hpp"

namespace upright::detail {
namespace {

/// Only the cells that share some length with the stretch.
Run cells_within(const Ruler& ruler, double least, double most) {
    Run run = ruler.cells_near(least, most);
    while (run.first < run.end && ruler.line(run.first + 1) <= least) ++run.first;
    while (run.first < run.end && ruler.line(run.end - 1) >= most) --run.end;
    return run;
}

}  // namespace

int Ruler::cell_at(float coordinate) const {
    if (!(coordinate >= origin)) return -1;
    int cell = cells_near(coordinate, coordinate).first;
    while (cell < cells && line(cell + 1) <= coordinate) ++cell;
    return cell;
}

Run Lattice::rows_near(const Probe& probe) const {
    const Interval times = probe.times_at(extent({0, columns.cells}, {0, rows.cells}));
    if (times.first > times.last) return {};
    const double early = probe.motion.y * times.first;
    const double late = probe.motion.y * times.last;
    return rows.cells_near(probe.box.least.y + std::min(early, late), probe.box.most.y + std::max(early, late));
}

Run Lattice::columns_near(const Probe& probe, int row) const {
    const Interval times = probe.times_at(extent({0, columns.cells}, {row, row + 1}));
    if (times.first > times.last) return {};
    const double early = probe.motion.x * times.first;
    const double late = probe.motion.x * times.last;
    return columns.cells_near(probe.box.least.x + std::min(early, late), probe.box.most.x + std::max(early, late));
}

Run solid_run(const Mask& cells, Run range, int row, int other_row) {
    const auto find = [&](int from, std::uint32_t flip) {
        while (from < range.end) {
            const std::uint32_t* strip = MaskLayout::strip(cells, from / MaskLayout::strip_width);
            const int skipped = from % MaskLayout::strip_width;
            const std::uint32_t bits = ((strip[row] & strip[other_row]) ^ flip) >> skipped;
            if (bits != 0) return std::min(from + std::countr_zero(bits), range.end);
            from += MaskLayout::strip_width - skipped;
        }
        return range.end;
    };
    const int first = find(range.first, 0);
    return {first, find(first, ~0U)};
}

bool Lattice::any_piece(const Probe& probe, FunctionRef<bool(const Convex&)> visit) const {
    const auto any_run = [&](Run range, int top, int bottom) {
        for (Run run = solid_run(range, top, bottom); run.first < run.end;
             run = solid_run({run.end, range.end}, top, bottom)) {
            const Extent box = extent(run, {top, bottom + 1});
            const bool has_area = box.least.x < box.most.x && box.least.y < box.most.y;
            if (has_area && probe.reaches(box) && visit(Convex::of(box))) return true;
        }
        return false;
    };
    // Rows come in the order of the motion, so that an early hit saves looking at the rest.
    const Run down = rows_near(probe);
    bool reached = false;
    for (int i = 0; i < down.end - down.first; ++i) {
        const int row = probe.motion.y < 0 ? down.end - 1 - i : down.first + i;
        const Run range = columns_near(probe, row);
        if (range.first >= range.end) {
            if (reached) break;
            continue;
        }
        reached = true;
        if (any_run(range, row, row)) return true;
        if (probe.seams && row + 1 < down.end && any_run(range, row, row + 1)) return true;
        if (shapes && any_shaped_piece(range, row, visit)) return true;
    }
    return false;
}

bool Lattice::overlaps(Rect rect) const {
    const Run across = cells_within(columns, rect.x, rect.right());
    const Run down = cells_within(rows, rect.y, rect.bottom());
    for (int row = down.first; row < down.end; ++row) {
        if (solid_run(across, row, row).first < across.end) return true;
    }
    if (!shapes) return false;
    const Extent box{rect.corner(), {rect.right(), rect.bottom()}};
    const auto overlaps_rect = [&](const Convex& piece) { return overlap(piece, Convex::of(box)); };
    for (int row = down.first; row < down.end; ++row) {
        if (any_shaped_piece(across, row, overlaps_rect)) return true;
    }
    return false;
}

}  // namespace upright::detail
