// The inner loops that build and search a BoxTree, for the best instruction set at hand. Every array has `spare_lanes`
// to spare.
#pragma once

#include "collide/box_tree.hpp"

namespace upright::detail {

struct TreeKernels {
    Spread (*measure)(Bodies bodies);
    /// Each box's place along the curve through the grid.
    void (*find_keys)(const CurveGrid& grid, Bodies bodies, int* keys);
    /// Puts the boxes in nodes, and gives the bounds of each node.
    void (*pack)(Bodies children, TreeNode* nodes, Bounds* around);
};

struct SearchKernels {
    void (*find_in)(const BoxTree& tree, const SearchArea& area, std::uint32_t layers, SearchLists& lists,
                    Finds& finds);
    /// Gives `test` the bodies on the path, roughly the nearest first, until the rest are too late.
    void (*find_along)(const BoxTree& tree, const MovingBox& path, std::uint32_t layers, SearchLists& lists,
                       BodyTest test);
    /// Sorts different numbers by counting the lower ones for each. It is the quickest way for up to `most_ranked`.
    void (*rank)(int* numbers, int count, int* sorted);
    int most_ranked;
};

[[nodiscard]] const TreeKernels& tree_kernels();
[[nodiscard]] const SearchKernels& search_kernels();

}  // namespace upright::detail
