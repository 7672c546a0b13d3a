// Box2D 2.4's tree cannot sweep a shape, so it is asked for all bodies near the path, as b2World asks it.
#include "box2d_tree.hpp"
#include "indexes.hpp"

namespace upright::bench {
namespace {

/// In pixels, its margins are next to nothing, which is best for bodies that stand still.
constexpr float pixels = 1;

struct Index {
    b2DynamicTree tree;
    /// The body of each proxy.
    std::vector<int> bodies;
};

struct Cast {
    const Index& index;
    const Narrow& narrow;
    Vec2 motion;
    float time = 1;

    float meet(int proxy) {
        time = std::min(time, sweep(narrow.asker, motion, narrow.bodies[index.bodies[proxy]]).time);
        return time;
    }
    float RayCastCallback(const b2RayCastInput& /*input*/, int proxy) { return meet(proxy); }
};

struct Updater {
    b2DynamicTree tree;
    std::vector<int> proxies;
    std::vector<Vec2> last;

    void update(ShapeList bodies) {
        last.resize(bodies.size());
        for (int i = 0; i < bodies.size(); ++i) {
            const Rect box = bounds(bodies[i]);
            const Vec2 step = (box.corner() - last[i]) * metres;
            last[i] = box.corner();
            if (i < std::ssize(proxies)) {
                tree.MoveProxy(proxies[i], box_of(box), {step.x, step.y});
            } else {
                proxies.push_back(tree.CreateProxy(box_of(box), nullptr));
            }
        }
    }
};

}  // namespace

void add_box2d(ShapeList bodies, std::vector<IndexPeer>& peers) {
    const auto index = std::make_shared<Index>();
    index->bodies.resize(2 * bodies.size() + 16);
    for (int i = 0; i < bodies.size(); ++i) {
        index->bodies[index->tree.CreateProxy(box_of(bounds(bodies[i]), pixels), nullptr)] = i;
    }
    const auto overlapping = [index](const Narrow& narrow, std::vector<int>& found) {
        query(index->tree, box_of(bounds(narrow.asker), pixels), [&](int proxy) {
            if (narrow.overlaps(index->bodies[proxy])) found.push_back(index->bodies[proxy]);
        });
    };
    const auto ray = [index](const Narrow& narrow, Vec2 motion) {
        Cast cast{*index, narrow, motion};
        const Vec2 from = *narrow.asker.as<Vec2>();
        index->tree.RayCast(&cast, {{from.x, from.y}, {from.x + motion.x, from.y + motion.y}, 1});
        return cast.time;
    };
    const auto sweep = [index](const Narrow& narrow, Vec2 motion) {
        Cast cast{*index, narrow, motion};
        b2AABB path = box_of(bounds(narrow.asker), pixels);
        path.Combine(box_of(bounds(narrow.asker) + motion, pixels));
        query(index->tree, path, [&](int proxy) { cast.meet(proxy); });
        return cast.time;
    };
    peers.push_back({"Box2D2", overlapping, ray, sweep});
}

void add_box2d(std::vector<UpdatePeer>& peers) {
    peers.push_back({"Box2D2", [updater = std::make_shared<Updater>()](ShapeList bodies) { updater->update(bodies); }});
}

}  // namespace upright::bench
