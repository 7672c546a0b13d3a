#pragma once

#include "collide/hash_grid.hpp"

namespace upright::detail {

/// A radix sort, whose time does not depend on how the pairs are spread.
class PairSorter {
public:
    /// `most` is no less than any pair's members.
    void sort(Buffer<Pair>& pairs, Pair most);

private:
    void sort_by(Buffer<Pair>& pairs, int Pair::*member, int most);

    Buffer<Pair> spare_;
    Buffer<int> starts_;
};

}  // namespace upright::detail
