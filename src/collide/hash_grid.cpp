#include "collide/hash_grid.hpp"

#include <bit>
#include <numeric>
#include <optional>
#include <string>
#include <upright/error.hpp>

#include "collide/grid_kernels.hpp"

namespace upright::detail {
namespace {

/// So few are quicker to test one against all.
constexpr int handful = 32;
/// Each level takes about half of what is left at the least. The last takes all.
constexpr std::size_t most_levels = 32;

/// For 2^5 slots, 2^6, and so on. Each is near the golden ratio of its size, and was picked by its continued fraction
/// so that rows N apart are always more than a fifth of size / N slots apart.
constexpr std::array<std::uint32_t, 22> row_steps{7,      19,      47,      75,      149,      275,     791,    1557,
                                                  2431,   6229,    12031,   25015,   50687,    101683,  203121, 398823,
                                                  800401, 1602511, 3200525, 6411193, 12817129, 25633433};

bool is_valid(const Bounds& box) { return box.left <= box.right; }

/// The cell's side along one axis: that of the largest box that is not far above the median.
float side_for(std::span<float> sizes, std::span<float> distances) {
    const std::size_t middle = sizes.size() / 2;
    std::nth_element(sizes.begin(), sizes.begin() + middle, sizes.end());
    std::nth_element(distances.begin(), distances.begin() + middle, distances.end());
    float side = 0;
    for (const float size : sizes) side = std::max(side, size <= 4 * sizes[middle] ? size : 0);
    // Specks far from the origin must not run out of cells.
    return std::max({side * 1.125f, distances[middle] * 0x1p-20f, 1e-20f});
}

/// The rows that a look at a level with these boxes would go through.
double rows_to_search(const Level& level, Bodies boxes) {
    double rows = 0;
    for (int i = 0; i < boxes.count; ++i) {
        const double height = double{boxes.bounds[i].bottom} - boxes.bounds[i].top;
        rows += std::min(height * level.hash.scale.y + 2, level.count / 8.0);
    }
    return rows;
}

Rect around_all(const Level& level) {
    const auto least = [&](const Buffer<float>& sides) {
        return *std::min_element(sides.begin(), sides.begin() + level.count);
    };
    const auto most = [&](const Buffer<float>& sides) {
        return *std::max_element(sides.begin(), sides.begin() + level.count);
    };
    const Vec2 corner{least(level.left), least(level.top)};
    return {corner, Vec2{most(level.right), most(level.bottom)} - corner};
}

}  // namespace

void Hits::make_room(int more) {
    if (count > PairFinder::max_pairs) {
        throw Error("more than " + std::to_string(PairFinder::max_pairs) + " pairs of bodies overlap");
    }
    if (count + more <= first.size()) return;
    first.resize(count + more + count / 2 + 256);
    second.resize(first.size());
}

CellHash CellHash::fitting(Bodies bodies, int slots) {
    constexpr int most_samples = 31;
    std::array<std::array<float, most_samples>, 4> samples;
    std::size_t taken = 0;
    // The steps are uneven, so that a pattern in the list cannot mislead it.
    for (std::uint64_t tries = 1; tries <= 8 * most_samples && taken < most_samples && bodies.count > 0; ++tries) {
        const Bounds& box = bodies.bounds[(tries * 0x9e37'79b9 & 0xffff'ffff) * bodies.count >> 32];
        if (!is_valid(box)) continue;
        samples[0][taken] = box.right - box.left;
        samples[1][taken] = std::abs(box.left);
        samples[2][taken] = box.bottom - box.top;
        samples[3][taken++] = std::abs(box.top);
    }
    const std::size_t bits = std::min<std::size_t>(std::bit_width(std::max(slots, 32) - 1U), row_steps.size() + 4);
    CellHash hash{.scale = {1, 1}, .mask = (1U << bits) - 1, .row_step = row_steps[bits - 5]};
    const auto part = [&](int index) { return std::span(samples[index]).first(taken); };
    if (taken > 0) hash.scale = {1 / side_for(part(0), part(1)), 1 / side_for(part(2), part(3))};
    return hash;
}

void HashGrid::assign(Bodies bodies) {
    for (used_ = 0; bodies.count > 0; bodies = levels_[used_++].rest.bodies()) {
        if (used_ == levels_.size()) levels_.emplace_back();
        Level& level = levels_[used_];
        const bool last = bodies.count <= handful || used_ + 1 == most_levels;
        level.hash = last ? CellHash{.mask = 31, .row_step = 7} : CellHash::fitting(bodies, bodies.count / 2);
        fill(level, bodies);
    }
}

void HashGrid::fill(Level& level, Bodies bodies) {
    const int slot_count = static_cast<int>(level.hash.mask) + 1;
    std::uint32_t* slots = slots_.resize(bodies.count);
    grid_kernels().find_slots(level.hash, bodies, slots);

    // A counting sort. Those that do not fit are in one further slot.
    int* starts = level.starts.resize(slot_count + 3);
    std::fill_n(starts, slot_count + 1, 0);
    for (int i = 0; i < bodies.count; ++i) ++starts[slots[i]];
    std::partial_sum(starts, starts + slot_count + 1, starts);
    int* order = order_.resize(bodies.count);
    for (int i = bodies.count - 1; i >= 0; --i) order[--starts[slots[i]]] = i;

    level.count = starts[slot_count];
    level.rest.clear();
    for (int i = level.count; i < bodies.count; ++i) {
        if (is_valid(bodies.bounds[order[i]])) level.rest.add(bodies.bounds[order[i]], bodies.ids[order[i]]);
    }

    starts[slot_count + 1] = level.count + starts[1];
    const int stored = starts[slot_count + 2] = level.count + starts[2];
    float* left = level.left.resize(stored);
    float* top = level.top.resize(stored);
    float* right = level.right.resize(stored);
    float* bottom = level.bottom.resize(stored);
    int* ids = level.ids.resize(stored);
    std::uint32_t* sorted_slots = level.slots.resize(stored);
    const auto store = [&](int place, int body) {
        const Bounds box = bodies.bounds[body];
        left[place] = box.left;
        top[place] = box.top;
        right[place] = box.right;
        bottom[place] = box.bottom;
        ids[place] = bodies.ids[body];
        sorted_slots[place] = slots[body];
    };
    const int count = level.count;
    for (int i = 0; i < count; ++i) store(i, order[i]);
    for (int i = count; i < stored; ++i) store(i, order[i - count]);
}

void HashGrid::find_pairs(Hits& hits) {
    const GridKernels& kernels = grid_kernels();
    for (std::size_t index = 0; index < used_; ++index) {
        const Level& level = levels_[index];
        kernels.pairs_within(level, hits);
        const Bodies large = level.rest.bodies();
        // Either size may look for the other. Whichever has fewer rows to go through does.
        if (rows_to_search(level, large) <= 3.0 * level.count * (used_ - index)) {
            kernels.pairs_with(level, large, hits);
            continue;
        }
        small_.clear();
        for (int i = 0; i < level.count; ++i) {
            small_.add({level.left[i], level.top[i], level.right[i], level.bottom[i]}, level.ids[i]);
        }
        for (const Level& coarser : levels().subspan(index + 1)) kernels.pairs_with(coarser, small_.bodies(), hits);
    }
}

void HashGrid::find_pairs(Bodies others, Hits& hits) const {
    const GridKernels& kernels = grid_kernels();
    for (const Level& level : levels()) kernels.pairs_with(level, others, hits);
}

void HashGrid::for_each_cell(FunctionRef<void(Rect)> visit) const {
    for (const Level& level : levels()) {
        const Vec2 scale = level.hash.scale;
        if (scale.x == 0 || scale.y == 0) {
            if (level.count > 0) visit(around_all(level));
            continue;
        }
        // Cells are found by rounding towards zero, so those on the axes are twice as wide.
        const auto span_of = [](int cell, float per_pixel) {
            return Vec2(cell > 0 ? cell : cell - 1, cell == 0 ? 2 : 1) / per_pixel;
        };
        std::optional<Cell> last;
        for (int i = 0; i < level.count; ++i) {
            const Cell cell{CellHash::cell(level.left[i], scale.x), CellHash::cell(level.top[i], scale.y)};
            const Vec2 across = span_of(cell.x, scale.x);
            const Vec2 down = span_of(cell.y, scale.y);
            if (cell != last) visit({across.x, down.x, across.y, down.y});
            last = cell;
        }
    }
}

Bodies Sieve::near(Bodies many, Bodies few) {
    const CellHash hash = CellHash::fitting(many, many.count);
    const auto slots = static_cast<std::int64_t>(hash.mask) + 1;
    std::uint32_t* marks = marks_.resize(slots / 32 + 1);
    std::fill_n(marks, marks_.size(), 0);
    // The further slot holds those that are too large to judge.
    marks[slots / 32] |= 1U << (slots % 32);
    std::int64_t marked = 0;
    for (int i = 0; i < few.count; ++i) {
        const Bounds& box = few.bounds[i];
        if (!is_valid(box)) continue;
        const Cell first{CellHash::cell(box.left, hash.scale.x) - 1, CellHash::cell(box.top, hash.scale.y) - 1};
        const Cell last{CellHash::cell(box.right, hash.scale.x), CellHash::cell(box.bottom, hash.scale.y)};
        marked += (last.x - first.x + std::int64_t{1}) * (last.y - first.y + 1);
        if (marked > slots) return many;
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column) {
                const std::uint32_t slot = hash.slot(column, row);
                marks[slot / 32] |= 1U << (slot % 32);
            }
        }
    }
    int* ids = kept_.ids.resize(many.count);
    const int count = grid_kernels().find_marked(hash, marks, many, ids);
    Bounds* bounds = kept_.bounds.resize(count);
    for (int i = 0; i < count; ++i) {
        bounds[i] = many.bounds[ids[i]];
        ids[i] = many.ids[ids[i]];
    }
    return {bounds, ids, count};
}

}  // namespace upright::detail
