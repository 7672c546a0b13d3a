#include "box2d3_tree.hpp"
#include "peers.hpp"

#ifdef HAVE_BOX2D3

namespace upright::bench::box2d3 {
namespace {

/// As b2World does it: pairs of fat boxes are kept, and only a box that leaves its fat one looks for more.
struct World {
    Tree tree;
    std::vector<Pair> fat_pairs;
    std::vector<int> moved;
    std::vector<char> has_moved;

    Tally pairs(std::span<const Rect> boxes, int moving) {
        const bool first_frame = has_moved.empty();
        has_moved.resize(boxes.size());
        moved.clear();
        for (int i = 0; i < (first_frame ? std::ssize(boxes) : moving); ++i) {
            if (!tree.place(i, boxes[i])) continue;
            has_moved[i] = 1;
            moved.push_back(i);
        }
        b2DynamicTree_Rebuild(&tree.tree, first_frame);
        std::erase_if(fat_pairs, [&](Pair pair) { return (has_moved[pair.a] | has_moved[pair.b]) != 0; });
        for (const int i : moved) {
            tree.query(b2DynamicTree_GetAABB(&tree.tree, tree.proxies[i]), [&](int other) {
                if (!has_moved[other] || other > i) fat_pairs.push_back({i, other});
            });
        }
        for (const int i : moved) has_moved[i] = 0;
        Tally tally;
        for (const Pair pair : fat_pairs) {
            if (overlaps(boxes[pair.a], boxes[pair.b])) tally.add(pair.a, pair.b);
        }
        return tally;
    }
};

Tally shoot(std::span<const Circle> bullets, std::span<const Circle> targets) {
    Tree tree;
    for (const Circle target : targets) tree.add(bounds(target));
    b2DynamicTree_Rebuild(&tree.tree, true);
    Tally tally;
    for (int i = 0; i < std::ssize(bullets); ++i) {
        tree.query(box_of(bounds(bullets[i])), [&](int target) {
            if (overlaps(bullets[i], targets[target])) tally.add(i, target);
        });
    }
    return tally;
}

}  // namespace
}  // namespace upright::bench::box2d3

void upright::bench::add_box2d3(std::vector<BoxPeer>& boxes, std::vector<BulletPeer>& bullets) {
    // Box2D's own margin suits bodies that hardly move, and a wider one those that do.
    for (const int margin : {2, 8}) {
        const auto world = std::make_shared<box2d3::World>();
        world->tree.margin = static_cast<float>(margin);
        boxes.push_back({"Box2D3-fat" + std::to_string(margin),
                         [world](auto all, int moving) { return world->pairs(all, moving); }});
    }
    bullets.push_back({"Box2D3", box2d3::shoot});
}

#else

void upright::bench::add_box2d3(std::vector<BoxPeer>& /*boxes*/, std::vector<BulletPeer>& /*bullets*/) {}

#endif
