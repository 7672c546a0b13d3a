#include "box2d_tree.hpp"
#include "peers.hpp"

namespace upright::bench {
namespace {

/// As b2World does it: pairs of fat boxes are kept, and only a box that leaves its fat one looks for more.
struct World {
    b2DynamicTree tree;
    std::vector<int> proxies;
    std::vector<int> bodies;
    std::vector<Rect> last;
    std::vector<Pair> fat_pairs;
    std::vector<int> moved;
    std::vector<char> has_moved;

    Tally pairs(std::span<const Rect> boxes, int moving) {
        moved.clear();
        for (int i = static_cast<int>(proxies.size()); i < std::ssize(boxes); ++i) {
            proxies.push_back(tree.CreateProxy(box_of(boxes[i]), nullptr));
            bodies.resize(std::max<std::size_t>(bodies.size(), proxies.back() + 1));
            bodies[proxies.back()] = i;
            last.push_back(boxes[i]);
            has_moved.push_back(1);
            moved.push_back(i);
        }
        for (int i = 0; i < moving; ++i) {
            const Vec2 step = (boxes[i].corner() - last[i].corner()) * metres;
            last[i] = boxes[i];
            if (!tree.MoveProxy(proxies[i], box_of(boxes[i]), {step.x, step.y}) || has_moved[i]) continue;
            has_moved[i] = 1;
            moved.push_back(i);
        }
        std::erase_if(fat_pairs, [&](Pair pair) { return (has_moved[pair.a] | has_moved[pair.b]) != 0; });
        for (const int i : moved) {
            query(tree, tree.GetFatAABB(proxies[i]), [&](int proxy) {
                if (!has_moved[bodies[proxy]] || bodies[proxy] > i) fat_pairs.push_back({i, bodies[proxy]});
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
    b2DynamicTree tree;
    std::vector<int> bodies(2 * targets.size() + 16);
    for (int i = 0; i < std::ssize(targets); ++i) bodies[tree.CreateProxy(box_of(bounds(targets[i])), nullptr)] = i;
    Tally tally;
    for (int i = 0; i < std::ssize(bullets); ++i) {
        query(tree, box_of(bounds(bullets[i])), [&](int proxy) {
            if (overlaps(bullets[i], targets[bodies[proxy]])) tally.add(i, bodies[proxy]);
        });
    }
    return tally;
}

}  // namespace

void add_box2d(std::vector<BoxPeer>& boxes, std::vector<BulletPeer>& bullets) {
    boxes.push_back(
        {"Box2D2", [world = std::make_shared<World>()](auto all, int moving) { return world->pairs(all, moving); }});
    bullets.push_back({"Box2D2", shoot});
}

}  // namespace upright::bench
