#include <chipmunk/chipmunk.h>

#include "peers.hpp"

namespace upright::bench {
namespace {

struct Body {
    Rect box;
    Vec2 velocity;
    int id = 0;
};

cpBB box_of(Rect rect) { return {rect.x, rect.y, rect.right(), rect.bottom()}; }
cpBB body_box(void* body) { return box_of(static_cast<Body*>(body)->box); }

cpVect body_velocity(void* body) {
    // The tree looks a tenth of this ahead.
    const Vec2 velocity = static_cast<Body*>(body)->velocity * 60;
    return {velocity.x, velocity.y};
}

using Index = std::unique_ptr<cpSpatialIndex, decltype(&cpSpatialIndexFree)>;

struct Space {
    /// 0 for the tree.
    double cell = 0;
    Index index{nullptr, cpSpatialIndexFree};
    std::vector<Body> bodies;

    void fill(std::span<const Rect> boxes) {
        const auto count = static_cast<int>(boxes.size());
        index.reset(cell > 0 ? cpSpaceHashNew(cell, count * 4, body_box, nullptr) : cpBBTreeNew(body_box, nullptr));
        if (cell == 0) cpBBTreeSetVelocityFunc(index.get(), body_velocity);
        for (int i = 0; i < count; ++i) bodies.push_back({boxes[i], {}, i});
        for (Body& body : bodies) cpSpatialIndexInsert(index.get(), &body, body.id);
    }

    Tally pairs(std::span<const Rect> boxes, int moving) {
        if (!index) fill(boxes);
        for (int i = 0; i < moving; ++i) bodies[i] = {boxes[i], boxes[i].corner() - bodies[i].box.corner(), i};
        Tally tally;
        const auto meet = [](void* first, void* second, cpCollisionID id, void* sum) {
            const Body& a = *static_cast<Body*>(first);
            const Body& b = *static_cast<Body*>(second);
            if (overlaps(a.box, b.box)) static_cast<Tally*>(sum)->add(a.id, b.id);
            return id;
        };
        cpSpatialIndexReindexQuery(index.get(), meet, &tally);
        return tally;
    }
};

Tally shoot(double cell, std::span<const Circle> bullets, std::span<const Circle> targets) {
    struct Shot {
        std::span<const Circle> targets;
        Circle bullet;
        int id = 0;
        Tally tally;
    } shot{targets};
    Space space{cell};
    std::vector<Rect> boxes;
    for (const Circle target : targets) boxes.push_back(bounds(target));
    space.fill(boxes);
    cpSpaceHashResize(reinterpret_cast<cpSpaceHash*>(space.index.get()), cell, 20'000);
    cpSpatialIndexReindex(space.index.get());
    const auto meet = [](void* asker, void* found, cpCollisionID id, void* /*data*/) {
        Shot& shot = *static_cast<Shot*>(asker);
        const int target = static_cast<Body*>(found)->id;
        if (overlaps(shot.bullet, shot.targets[target])) shot.tally.add(shot.id, target);
        return id;
    };
    for (; shot.id < std::ssize(bullets); ++shot.id) {
        shot.bullet = bullets[shot.id];
        cpSpatialIndexQuery(space.index.get(), &shot, box_of(bounds(shot.bullet)), meet, nullptr);
    }
    return shot.tally;
}

}  // namespace

void add_chipmunk(std::vector<BoxPeer>& boxes, std::vector<BulletPeer>& bullets) {
    for (const int cell : {0, 24, 48}) {
        const std::string name = cell == 0 ? "Chipmunk-tree" : "Chipmunk-hash" + std::to_string(cell);
        const auto space = std::make_shared<Space>(Space{static_cast<double>(cell)});
        boxes.push_back({name, [space](auto all, int moving) { return space->pairs(all, moving); }});
        if (cell > 0) bullets.push_back({name, [cell](auto many, auto few) { return shoot(cell, many, few); }});
    }
}

}  // namespace upright::bench
