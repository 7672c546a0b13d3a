#include <upright/collide/many.hpp>
#include <upright/collide/overlap.hpp>
#include <utility>

#include "collide/body_list.hpp"
#include "collide/by_kind.hpp"
#include "collide/grid_kernels.hpp"
#include "collide/radix_sorter.hpp"

namespace upright {

using namespace detail;

namespace {

/// Without a branch, which would be mispredicted half the time.
template <class Test>
void keep_if(Buffer<Pair>& pairs, Test test) {
    Pair* items = pairs.data();
    int kept = 0;
    for (int i = 0, count = pairs.size(); i < count; ++i) {
        const Pair pair = items[i];
        items[kept] = pair;
        kept += test(pair) ? 1 : 0;
    }
    pairs.resize(kept);
}

/// Tests the pairs of the same two kinds one after another, since a change of kinds costs a mispredicted jump.
void keep_overlapping_by_kinds(Buffer<Pair>& pairs, ShapeList first, ShapeList second) {
    // A block's shapes stay in the cache from when their kinds are read to when they are tested.
    constexpr int block = 1024;
    std::array<std::uint8_t, block> keys;
    std::array<std::uint16_t, block> order;
    std::array<bool, block> hits;
    int kept = 0;
    for (int start = 0; start < pairs.size(); start += block) {
        const Pair* some = pairs.data() + start;
        const int count = std::min(block, pairs.size() - start);
        for (int i = 0; i < count; ++i) keys[i] = first[some[i].a].kind() * kind_count + second[some[i].b].kind();
        std::array<int, kind_count * kind_count> ends{};
        for (int i = 0; i < count; ++i) ++ends[keys[i]];
        std::partial_sum(ends.begin(), ends.end(), ends.begin());
        for (int i = 0; i < count; ++i) {
            --ends[keys[i]];
            order[ends[keys[i]]] = i;
        }
        for (const int i : std::span(order).first(count)) hits[i] = overlaps(first[some[i].a], second[some[i].b]);
        for (int i = 0; i < count; ++i) {
            pairs[kept] = some[i];
            kept += hits[i] ? 1 : 0;
        }
    }
    pairs.resize(kept);
}

void keep_overlapping(Buffer<Pair>& pairs, ShapeList first, ShapeList second) {
    if (first.holds<Rect>() && second.holds<Rect>()) return;
    constexpr int handful = 64;
    if (first.holds<Circle>() && second.holds<Circle>()) {
        keep_if(pairs, [&](Pair pair) { return overlaps(first.get<Circle>(pair.a), second.get<Circle>(pair.b)); });
    } else if ((first.holds<Shape>() || second.holds<Shape>()) && pairs.size() > handful) {
        keep_overlapping_by_kinds(pairs, first, second);
    } else {
        keep_if(pairs, [&](Pair pair) { return overlaps(first[pair.a], second[pair.b]); });
    }
}

void list_lowest_first(const Hits& hits, Buffer<Pair>& pairs) {
    Pair* items = pairs.resize(hits.count);
    const int* first = hits.first.data();
    const int* second = hits.second.data();
    for (int i = 0, count = hits.count; i < count; ++i) {
        items[i] = {std::min(first[i], second[i]), std::max(first[i], second[i])};
    }
}

/// The bodies that have stopped moving, with their grid and their pairs, kept from one call to the next.
struct Resting {
    bool known = false;
    HashGrid grid;
    Buffer<Pair> pairs;
    /// For each body, whether it has moved since the grid was made.
    std::vector<std::uint8_t> awake;
    std::vector<int> awake_ids;
};

}  // namespace

struct PairFinder::Memory {
    BodyList now;
    BodyList before;
    HashGrid grid;
    Sieve sieve;
    Hits hits;
    RadixSorter sorter;
    Buffer<Pair> spare;
    Buffer<Pair> pairs;
    Buffer<Pair> fresh;
    Buffer<int> moved;
    BodyBuffer some;
    Resting resting;

    template <class Key>
    void sort_by(Buffer<Pair>& list, int most, Key key) {
        const std::span<Pair> sorted = sorter.sort(list.data(), spare.resize(list.size()), list.size(), most, key);
        if (sorted.data() == spare.data()) std::swap(list, spare);
    }

    /// `most` is no less than any pair's members.
    void sort(Buffer<Pair>& list, Pair most) {
        constexpr int handful = 48;
        if (list.size() < handful) {
            std::sort(list.data(), list.data() + list.size());
            return;
        }
        if (std::is_sorted(list.begin(), list.end())) return;
        sort_by(list, most.b, [](Pair pair) { return pair.b; });
        sort_by(list, most.a, [](Pair pair) { return pair.a; });
    }

    void find_all(HashGrid& into, Bodies bodies, Buffer<Pair>& found) {
        const int last = now.bodies().count - 1;
        hits.count = 0;
        into.assign(bodies);
        into.find_pairs(hits);
        list_lowest_first(hits, found);
        sort(found, {last, last});
    }

    /// Gives whether few enough have moved for it to be worth keeping the rest.
    bool find_moved() {
        const int count = now.bodies().count;
        constexpr int fewest_worth_it = 64;
        if (count < fewest_worth_it || count != before.bodies().count) return false;
        const int most = count / 4;
        moved.resize(
            grid_kernels().find_changed(now.bodies().bounds, before.bodies().bounds, count, most, moved.resize(count)));
        return moved.size() <= most;
    }

    void settle() {
        const Bodies all = now.bodies();
        resting.awake.assign(all.count, 0);
        resting.awake_ids.assign(moved.begin(), moved.end());
        for (const int id : moved) resting.awake[id] = 1;
        some.clear();
        for (int id = 0; id < all.count; ++id) {
            if (resting.awake[id] == 0) some.add(all.bounds[id], id);
        }
        find_all(resting.grid, some.bodies(), resting.pairs);
    }

    void wake_moved() {
        const std::size_t were_awake = resting.awake_ids.size();
        for (const int id : moved) {
            if (std::exchange(resting.awake[id], 1) == 0) resting.awake_ids.push_back(id);
        }
        if (std::ssize(resting.awake_ids) > 2 * moved.size() + std::ssize(resting.awake) / 32) {
            settle();
            return;
        }
        if (resting.awake_ids.size() == were_awake) return;
        keep_if(resting.pairs, [&](Pair pair) { return (resting.awake[pair.a] | resting.awake[pair.b]) == 0; });
    }

    void find_among_awake() {
        const Bodies all = now.bodies();
        const auto count = static_cast<int>(resting.awake_ids.size());
        Bounds* bounds = some.bounds.resize(count);
        for (int i = 0; i < count; ++i) bounds[i] = all.bounds[resting.awake_ids[i]];
        const Bodies awake{bounds, resting.awake_ids.data(), count};

        hits.count = 0;
        resting.grid.find_pairs(awake, hits);
        // The grid still has those that have woken since it was made, at their old places.
        int kept = 0;
        for (int i = 0; i < hits.count; ++i) {
            hits.first[kept] = hits.first[i];
            hits.second[kept] = hits.second[i];
            kept += 1 - resting.awake[hits.second[i]];
        }
        hits.count = kept;
        grid.assign(awake);
        grid.find_pairs(hits);
        list_lowest_first(hits, fresh);
        sort(fresh, {all.count - 1, all.count - 1});
        std::merge(resting.pairs.begin(), resting.pairs.end(), fresh.begin(), fresh.end(),
                   pairs.resize(resting.pairs.size() + fresh.size()));
    }
};

std::span<const Pair> PairFinder::pairs(ShapeList bodies, std::span<const Filter> filters) {
    check_filters(filters, bodies.size());
    Memory& memory = memory_.get();
    std::swap(memory.now, memory.before);
    memory.now.assign(bodies);
    // Should the search throw, nothing half made is trusted afterwards.
    const bool known = std::exchange(memory.resting.known, false);
    if (memory.find_moved()) {
        if (known) {
            memory.wake_moved();
        } else {
            memory.settle();
        }
        memory.find_among_awake();
        memory.resting.known = true;
    } else {
        memory.find_all(memory.grid, memory.now.bodies(), memory.pairs);
    }
    if (!filters.empty()) {
        keep_if(memory.pairs, [&](Pair pair) {
            const Filter a = filters[pair.a];
            const Filter b = filters[pair.b];
            return (a.meets >> b.layer & b.meets >> a.layer & 1) != 0;
        });
    }
    keep_overlapping(memory.pairs, bodies, bodies);
    return {memory.pairs.begin(), memory.pairs.end()};
}

std::span<const Pair> PairFinder::pairs(ShapeList first, ShapeList second) {
    if (first.size() == 0 || second.size() == 0) return {};
    Memory& memory = memory_.get();
    memory.resting.known = false;
    const bool first_is_larger = first.size() >= second.size();
    memory.now.assign(first_is_larger ? first : second);
    memory.before.assign(first_is_larger ? second : first);
    const Bodies few = memory.before.bodies();
    const Bodies all = memory.now.bodies();
    const Bodies many = all.count > 8 * few.count && all.count > 64 ? memory.sieve.near(all, few) : all;

    Hits& hits = memory.hits;
    hits.count = 0;
    // Sorting a body into the grid costs less than a search for it.
    memory.grid.assign(many);
    memory.grid.find_pairs(few, hits);
    const int* a = first_is_larger ? hits.second.data() : hits.first.data();
    const int* b = first_is_larger ? hits.first.data() : hits.second.data();
    Pair* pairs = memory.pairs.resize(hits.count);
    for (int i = 0; i < memory.pairs.size(); ++i) pairs[i] = {a[i], b[i]};
    keep_overlapping(memory.pairs, first, second);
    memory.sort(memory.pairs, {first.size() - 1, second.size() - 1});
    return {memory.pairs.begin(), memory.pairs.end()};
}

}  // namespace upright
