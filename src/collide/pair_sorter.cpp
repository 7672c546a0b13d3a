#include "collide/pair_sorter.hpp"

#include <bit>
#include <numeric>

namespace upright::detail {

void PairSorter::sort(Buffer<Pair>& pairs, Pair most) {
    constexpr int handful = 48;
    if (pairs.size() < handful) {
        std::sort(pairs.data(), pairs.data() + pairs.size());
        return;
    }
    if (std::is_sorted(pairs.begin(), pairs.end())) return;
    sort_by(pairs, &Pair::b, most.b);
    sort_by(pairs, &Pair::a, most.a);
}

void PairSorter::sort_by(Buffer<Pair>& pairs, int Pair::*member, int most) {
    const int count = pairs.size();
    const int bits = std::bit_width(static_cast<unsigned>(most));
    // A pass costs about as much for a pair as for four counters.
    const int widest = std::min<int>(std::bit_width(static_cast<unsigned>(count)) + 2, 17);
    const int passes = (bits + widest - 1) / widest;
    for (int pass = 0; pass < passes; ++pass) {
        const int width = (bits + passes - 1) / passes;
        const int shift = pass * width;
        const int mask = (1 << width) - 1;
        const int digits = std::min(mask, most >> shift) + 1;
        int* starts = starts_.resize(digits);
        const Pair* from = pairs.data();
        Pair* to = spare_.resize(count);
        std::fill_n(starts, digits, 0);
        for (int i = 0; i < count; ++i) ++starts[from[i].*member >> shift & mask];
        std::exclusive_scan(starts, starts + digits, starts, 0);
        for (int i = 0; i < count; ++i) to[starts[from[i].*member >> shift & mask]++] = from[i];
        std::swap(pairs, spare_);
    }
}

}  // namespace upright::detail
