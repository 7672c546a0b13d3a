// A stable sort by whole numbers, whose time does not depend on how they are spread.
#pragma once

#include <bit>
#include <numeric>

#include "collide/hash_grid.hpp"

namespace upright::detail {

class RadixSorter {
public:
    /// Each `key(item)` is from 0 to `most`. The items go to and fro between the two arrays, and may end in either.
    template <class Item, class Key>
    std::span<Item> sort(Item* from, Item* to, int count, int most, Key key) {
        const int bits = std::bit_width(static_cast<unsigned>(most));
        // A pass costs about as much for an item as for four counters.
        const int widest = std::min<int>(std::bit_width(static_cast<unsigned>(count)) + 2, 17);
        const int passes = (bits + widest - 1) / widest;
        for (int pass = 0; pass < passes; ++pass) {
            const int width = (bits + passes - 1) / passes;
            const int shift = pass * width;
            const int mask = (1 << width) - 1;
            const int digits = std::min(mask, most >> shift) + 1;
            int* starts = starts_.resize(digits);
            std::fill_n(starts, digits, 0);
            for (int i = 0; i < count; ++i) ++starts[key(from[i]) >> shift & mask];
            std::exclusive_scan(starts, starts + digits, starts, 0);
            for (int i = 0; i < count; ++i) {
                int& place = starts[key(from[i]) >> shift & mask];
                to[place] = from[i];
                ++place;
            }
            std::swap(from, to);
        }
        return {from, static_cast<std::size_t>(count)};
    }

private:
    Buffer<int> starts_;
};

}  // namespace upright::detail
