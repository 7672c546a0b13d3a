#include <upright/collide/many.hpp>
#include <upright/collide/overlap.hpp>

namespace upright {

struct PairFinder::Memory {
    std::vector<Pair> pairs;
};

std::span<const Pair> PairFinder::pairs(ShapeList bodies, std::span<const Filter> filters) {
    std::vector<Pair>& found = memory_.get().pairs;
    found.clear();
    for (int a = 0; a < bodies.size(); ++a) {
        for (int b = a + 1; b < bodies.size(); ++b) {
            if (!filters.empty() && !(filters[a].meets >> filters[b].layer & filters[b].meets >> filters[a].layer & 1))
                continue;
            if (overlaps(bodies[a], bodies[b])) found.push_back({a, b});
        }
    }
    return found;
}

std::span<const Pair> PairFinder::pairs(ShapeList first, ShapeList second) {
    std::vector<Pair>& found = memory_.get().pairs;
    found.clear();
    for (int a = 0; a < first.size(); ++a) {
        for (int b = 0; b < second.size(); ++b) {
            if (overlaps(first[a], second[b])) found.push_back({a, b});
        }
    }
    return found;
}

}  // namespace upright
