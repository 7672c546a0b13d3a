// Puts boxes in the order of a Hilbert curve, so that those near each other in the list are near each other in the
// world. One counting sort lays a grid over them all. Each crowded cell then gets a grid of its own, so clusters and
// outliers do no harm, and so do the boxes that are far larger than the rest, which would swell their neighbours'
// nodes.
#pragma once

#include "collide/hash_grid.hpp"

namespace upright::detail {

/// Where the centres of some boxes are, and how large the boxes are.
struct Spread {
    Bounds centers;
    /// The geometric mean of their longer sides, to within a factor of two.
    float size = 0;
};

struct CurveGrid {
    Vec2 corner;
    /// Cells to a pixel.
    float scale = 0;
    /// It has 2^bits cells a side.
    int bits = 0;
    /// A box with a longer side gets the key after the last cell's. An empty one gets the key after that.
    float largest = 0;

    [[nodiscard]] int cells() const { return 1 << 2 * bits; }
};

class CurveOrder {
public:
    /// Leaves out the empty ones. The result lasts until the next call.
    [[nodiscard]] Bodies sorted(Bodies bodies);

private:
    struct Run {
        int first;
        int count;
        int depth;
    };

    /// Writes them from `run.first` on, and gives the number that are not empty.
    int sort(Bodies bodies, Run run);

    BodyBuffer sorted_;
    BodyBuffer copy_;
    Buffer<int> keys_;
    Buffer<int> starts_;
    Buffer<Run> crowded_;
};

}  // namespace upright::detail
