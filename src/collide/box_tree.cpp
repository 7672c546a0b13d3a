#include "collide/box_tree.hpp"

#include <numeric>

#include "collide/tree_kernels.hpp"

namespace upright::detail {
namespace {

constexpr int width = TreeNode::width;
constexpr int most_tops = 4;
/// That many hold more bodies than an int can count.
constexpr int most_levels = 8;

int nodes_for(int boxes) { return (boxes + width - 1) / width; }

}  // namespace

void BoxTree::assign(Bodies bodies, std::span<const Filter> filters) {
    Bodies level = order_.sorted(bodies);
    body_count = level.count;
    const std::size_t most_nodes = level.count / (width - 1) + most_levels;
    if (nodes.size() < most_nodes) nodes.resize(most_nodes + most_nodes / 4);
    std::uint32_t* masks = layers.resize(filters.empty() ? 0 : most_nodes * width);

    int used = 0;
    depth = 0;
    do {
        const int count = nodes_for(level.count);
        if (!filters.empty()) {
            const auto layers_in = [&](int child) {
                if (depth == 0) return Filter::of(filters[child].layer);
                return std::reduce(masks + child * width, masks + (child + 1) * width, 0U, std::bit_or());
            };
            std::fill_n(masks + used * width, count * width, 0);
            std::transform(level.ids, level.ids + level.count, masks + used * width, layers_in);
        }
        BodyBuffer& parents = parents_[depth % 2];
        tree_kernels().pack(level, nodes.data() + used, parents.bounds.resize(count));
        int* ids = parents.ids.resize(count);
        std::iota(ids, ids + count, used);
        level = parents.bodies();
        used += count;
        ++depth;
    } while (level.count > most_tops);
    std::copy_n(level.ids, level.count, tops.resize(level.count));
}

void SearchLists::make_room(const BoxTree& tree) {
    // The lists of all levels lie one after another.
    const int room = tree.body_count + tree.body_count / (width - 1) + tree.depth * (spare_lanes + 1);
    ids.resize(room);
    times.resize(room);
    batch.resize(room);
}

}  // namespace upright::detail
