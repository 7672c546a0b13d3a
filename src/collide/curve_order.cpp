#include "collide/curve_order.hpp"

#include <bit>

#include "collide/tree_kernels.hpp"

namespace upright::detail {
namespace {

/// So many in one cell may stay in any order.
constexpr int handful = 24;
/// This bounds the time for bodies that are spread to defeat it. Their order then matters only to the speed of queries.
constexpr int deepest = 8;
constexpr int most_bits = 11;

CurveGrid grid_for(const Spread& spread, int count) {
    // There are from half as many cells as boxes to twice as many.
    const int bits = std::min(static_cast<int>(std::bit_width(static_cast<unsigned>(count))) / 2, most_bits);
    const Bounds& box = spread.centers;
    const float side = std::max({box.right - box.left, box.bottom - box.top, 1e-20f});
    const float cell = side / static_cast<float>(1 << bits);
    // A node covers about four cells a side.
    return {{box.left, box.top}, 1 / cell, bits, std::max(4 * cell, 8 * spread.size)};
}

}  // namespace

Bodies CurveOrder::sorted(Bodies bodies) {
    Bounds* bounds = sorted_.bounds.resize(bodies.count);
    int* ids = sorted_.ids.resize(bodies.count);
    // Runs that wait never overlap. Room for the most that there can be keeps a steady frame from allocating.
    crowded_.resize(bodies.count / handful);
    crowded_.resize(0);
    copy_.bounds.resize(bodies.count);
    copy_.ids.resize(bodies.count);
    const int count = sort(bodies, {0, bodies.count, 0});
    while (crowded_.size() > 0) {
        const Run run = crowded_[crowded_.size() - 1];
        crowded_.resize(crowded_.size() - 1);
        std::copy_n(bounds + run.first, run.count, copy_.bounds.data());
        std::copy_n(ids + run.first, run.count, copy_.ids.data());
        sort({copy_.bounds.data(), copy_.ids.data(), run.count}, run);
    }
    return {bounds, ids, count};
}

int CurveOrder::sort(Bodies bodies, Run run) {
    const TreeKernels& kernels = tree_kernels();
    const Spread spread = kernels.measure(bodies);
    const CurveGrid grid = grid_for(spread, bodies.count);
    int* keys = keys_.resize(bodies.count);
    kernels.find_keys(grid, bodies, keys);

    const int empty_key = grid.cells() + 1;
    int* starts = starts_.resize(empty_key + 1);
    std::fill_n(starts, empty_key + 1, 0);
    for (int i = 0; i < bodies.count; ++i) ++starts[keys[i]];
    const bool on_one_spot = spread.centers.left == spread.centers.right && spread.centers.top == spread.centers.bottom;
    const int most = run.depth < deepest && !on_one_spot ? handful : bodies.count;
    int place = run.first;
    for (int key = 0; key < empty_key; ++key) {
        const int count = starts[key];
        if (count > most) [[unlikely]]
            crowded_.push_back({place, count, run.depth + 1});
        starts[key] = place;
        place += count;
    }
    starts[empty_key] = place;

    Bounds* bounds = sorted_.bounds.data();
    int* ids = sorted_.ids.data();
    for (int i = 0; i < bodies.count; ++i) {
        const int to = starts[keys[i]];
        starts[keys[i]] = to + 1;
        bounds[to] = bodies.bounds[i];
        ids[to] = bodies.ids[i];
    }
    return place - run.first;
}

}  // namespace upright::detail
