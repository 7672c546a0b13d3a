#include "collide/cell_search.hpp"
#include "collide/layouts.hpp"

namespace upright::detail {
namespace {

bool all_solid(const Mask& cells, Run across, Run down, Effort& effort) {
    constexpr int width = MaskLayout::strip_width;
    constexpr int words_per_step = 4;
    for (int x = across.first; x < across.end; x += width - x % width) {
        const int count = std::min(across.end - x, width - x % width);
        const std::uint32_t wanted = ~0U >> (width - count) << (x % width);
        const std::uint32_t* strip = MaskLayout::strip(cells, x / width);
        std::uint32_t solid = wanted;
        for (int y = down.first; y < down.end; ++y) solid &= strip[y];
        effort.spend(2 + (down.end - down.first) / words_per_step);
        if (solid != wanted) return false;
    }
    return true;
}

/// The cells between two lines, or none if those are not lines of the ruler.
Run cells_between(const Ruler& ruler, double least, double most) {
    const Run run{ruler.cell_at(static_cast<float>(least)), ruler.cell_at(static_cast<float>(most))};
    return run.first >= 0 && ruler.line(run.first) == least && ruler.line(run.end) == most ? run : Run{};
}

}  // namespace

Convex grown_block(const Lattice& lattice, const Convex& piece, double spread, Effort& effort) {
    const Extent box = piece.extent();
    std::array block{cells_between(lattice.columns, box.least.x, box.most.x),
                     cells_between(lattice.rows, box.least.y, box.most.y)};
    if (block[0].first >= block[0].end || block[1].first >= block[1].end) return piece;
    if (!all_solid(lattice.cells, block[0], block[1], effort)) return piece;

    const std::array limits{lattice.columns.cells_near(box.least.x - spread, box.most.x + spread),
                            lattice.rows.cells_near(box.least.y - spread, box.most.y + spread)};
    // The four sides take turns. A side's stride doubles while it meets only solid cells, and halves when it does not.
    std::array strides{1, 1, 1, 1};
    while (strides != std::array{0, 0, 0, 0} && !effort.is_spent()) {
        for (int side = 0; side < 4; ++side) {
            Run& run = block[side % 2];
            const Run limit = limits[side % 2];
            std::array added = block;
            Run& slice = added[side % 2];
            slice = side < 2 ? Run{std::max(limit.first, run.first - strides[side]), run.first}
                             : Run{run.end, std::min(limit.end, run.end + strides[side])};
            strides[side] = std::max(0, slice.end - slice.first);
            if (strides[side] > 0 && all_solid(lattice.cells, added[0], added[1], effort)) {
                run = {std::min(run.first, slice.first), std::max(run.end, slice.end)};
                strides[side] *= 2;
            } else {
                strides[side] /= 2;
            }
        }
    }
    return Convex::of(lattice.extent(block[0], block[1]));
}

}  // namespace upright::detail
