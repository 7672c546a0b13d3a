// One pair at a time: prepared shapes, half of which hit. The peers' contact functions also find contact points.
#include <box2d/b2_distance.h>
#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>
#include <dlfcn.h>
#include <glob.h>

#include <stdexcept>
#include <upright/math.hpp>

#include "peers.hpp"
#include "report.hpp"

namespace upright::bench {
namespace {

constexpr int pair_count = 32'768;

b2Vec2 b2(Vec2 v) { return {v.x, v.y}; }
cpVect cp(Vec2 v) { return {v.x, v.y}; }

/// One shape as each library has it.
template <class Kind>
struct Column {
    std::vector<Kind> ours;
    std::vector<std::conditional_t<std::is_same_v<Kind, Circle>, b2CircleShape, b2PolygonShape>> box2d;
    std::vector<std::unique_ptr<cpShape, decltype(&cpShapeFree)>> chipmunk;

    void add(const Kind& shape) {
        ours.push_back(shape);
        auto& theirs = box2d.emplace_back();
        if constexpr (std::is_same_v<Kind, Circle>) {
            theirs.m_p = b2(shape.center);
            theirs.m_radius = shape.radius;
            chipmunk.emplace_back(cpCircleShapeNew(nullptr, shape.radius, cp(shape.center)), cpShapeFree);
        } else {
            std::vector<b2Vec2> corners;
            std::vector<cpVect> points;
            for (const Vec2 corner : corners_of(shape)) {
                corners.push_back(b2(corner));
                points.push_back(cp(corner));
            }
            theirs.Set(corners.data(), static_cast<int>(corners.size()));
            theirs.m_radius = 0;
            chipmunk.emplace_back(cpPolyShapeNewRaw(nullptr, static_cast<int>(points.size()), points.data(), 0),
                                  cpShapeFree);
        }
        cpShapeUpdate(chipmunk.back().get(), cpTransformIdentity);
    }

    static std::array<Vec2, 4> corners_of(const Box& box) { return box.corners(); }
    static std::array<Vec2, 6> corners_of(const Polygon& p) { return {p[0], p[1], p[2], p[3], p[4], p[5]}; }
};

const b2Transform unmoved{{0, 0}, b2Rot(0)};

class Maker {
public:
    Random random{5};

    Vec2 place() { return random.inside({0, 0, 60, 60}); }
    Angle angle() { return degrees(random.between(0.f, 360.f)); }

    void make(Circle& circle) { circle = {place(), random.between(4.f, 16.f)}; }
    void make(Box& box) { box = Box{place(), random.inside({8, 8, 24, 24}), angle()}; }
    void make(Polygon& polygon) {
        const float radius = random.between(6.f, 18.f);
        std::array<Vec2, 6> corners;
        for (int i = 0; i < 6; ++i) corners[i] = polar(degrees(60 * i + random.between(-12.f, 12.f)), radius);
        const Polygon turned = Polygon(corners).turned(angle());
        polygon = turned + place();
    }

    /// Calls `attempt(hit)` until it has made each case, in a shuffled order of hits and misses.
    template <class Attempt>
    void fill(Attempt attempt) {
        std::vector<char> hits(pair_count);
        std::fill_n(hits.begin(), pair_count / 2, 1);
        random.shuffle(hits);
        for (const char hit : hits) {
            while (!attempt(hit != 0)) continue;
        }
    }
};

/// Each test takes a pair's index, and gives a number that is 0 for a miss.
struct Test {
    std::string name;
    std::function<float(int)> one;
    std::function<void()> all;

    template <class Function>
    Test(std::string name, Function function)
        : name(std::move(name)), one(function), all([function] {
              for (int i = 0; i < pair_count; ++i) keep(function(i));
          }) {}
};

void race(Report& report, const std::string& name, double target, const Test& ours, const std::vector<Test>& peers) {
    if (!report.wants(name)) return;
    // A contact's depth is that of the peers' clipped points, so only the part of a path that is lost is compared.
    const bool paths = name.starts_with("ray") || name == "circle-sweep";
    std::vector<Contender> contenders;
    for (const Test& peer : peers) {
        // The peers have margins of their own, so a few cases that all but touch may differ.
        int differences = 0;
        for (int i = 0; i < pair_count; ++i)
            differences +=
                (paths ? std::abs(peer.one(i) - ours.one(i)) > 0.02f : (peer.one(i) > 0) != (ours.one(i) > 0)) ? 1 : 0;
        if (differences > pair_count / 500) {
            throw std::runtime_error(peer.name + " disagrees " + std::to_string(differences) + " times on " + name);
        }
        contenders.push_back({peer.name, peer.all});
    }
    report.race(name, {"ns/test", 1e9 / pair_count}, target, ours.all, contenders);
}

float used(Contact touch) {
    keep(touch);
    return touch.depth;
}

float used(Hit hit) {
    keep(hit);
    return 1 - hit.time;
}

template <class Kind>
void race_contacts(Report& report, const std::string& name, double target) {
    Maker maker;
    Column<Kind> a;
    Column<Kind> b;
    maker.fill([&](bool hit) {
        std::array<Kind, 2> made;
        for (Kind& shape : made) maker.make(shape);
        if (overlaps(made[0], made[1]) != hit) return false;
        a.add(made[0]);
        b.add(made[1]);
        return true;
    });
    const auto box2d = [&](int i) {
        b2Manifold manifold;
        if constexpr (std::is_same_v<Kind, Circle>) {
            b2CollideCircles(&manifold, &a.box2d[i], unmoved, &b.box2d[i], unmoved);
        } else {
            b2CollidePolygons(&manifold, &a.box2d[i], unmoved, &b.box2d[i], unmoved);
        }
        if (manifold.pointCount == 0) return 0.f;
        b2WorldManifold world;
        world.Initialize(&manifold, unmoved, a.box2d[i].m_radius, unmoved, b.box2d[i].m_radius);
        return -std::min(world.separations[0], world.separations[manifold.pointCount - 1]);
    };
    const auto chipmunk = [&](int i) {
        const cpContactPointSet set = cpShapesCollide(a.chipmunk[i].get(), b.chipmunk[i].get());
        return set.count == 0 ? 0.f
                              : static_cast<float>(std::max(std::abs(set.points[0].distance),
                                                            std::abs(set.points[set.count - 1].distance)));
    };
    const auto ours = [&](int i) { return used(contact(a.ours[i], b.ours[i])); };
    race(report, name + "-contact", target, {"", ours}, {{"Box2D", box2d}, {"Chipmunk", chipmunk}});
    if constexpr (std::is_same_v<Kind, Polygon>) {
        const auto gjk = [&](int i) { return b2TestOverlap(&a.box2d[i], 0, &b.box2d[i], 0, unmoved, unmoved); };
        const auto sat = [&](int i) {
            b2Manifold manifold;
            b2CollidePolygons(&manifold, &a.box2d[i], unmoved, &b.box2d[i], unmoved);
            return manifold.pointCount;
        };
        race(report, "polygon-overlap", 8, {"", [&](int i) { return overlaps(a.ours[i], b.ours[i]); }},
             {{"Box2D-distance", gjk}, {"Box2D", sat}, {"Chipmunk", chipmunk}});
    }
}

void race_paths(Report& report, bool rays) {
    Maker maker;
    Column<Polygon> targets;
    std::vector<Circle> movers;
    std::vector<Vec2> motions;
    maker.fill([&](bool hit) {
        Polygon target;
        maker.make(target);
        const Circle mover{maker.place(), rays ? 0 : maker.random.between(2.f, 6.f)};
        const Vec2 motion = maker.place() - mover.center;
        const Hit found = rays ? sweep(mover.center, motion, target) : sweep(mover, motion, target);
        if (found.inside || static_cast<bool>(found) != hit) return false;
        targets.add(target);
        movers.push_back(mover);
        motions.push_back(motion);
        return true;
    });
    const auto chipmunk = [&](int i) {
        cpSegmentQueryInfo info;
        cpShapeSegmentQuery(targets.chipmunk[i].get(), cp(movers[i].center), cp(movers[i].center + motions[i]),
                            movers[i].radius, &info);
        return 1 - static_cast<float>(info.alpha);
    };
    if (rays) {
        const auto box2d = [&](int i) {
            b2RayCastOutput output;
            const b2RayCastInput input{b2(movers[i].center), b2(movers[i].center + motions[i]), 1};
            return targets.box2d[i].RayCast(&output, input, unmoved, 0) ? 1 - output.fraction : 0;
        };
        const auto ours = [&](int i) {
            return used(raycast(movers[i].center, movers[i].center + motions[i], targets.ours[i]));
        };
        race(report, "ray", 7, {"", ours}, {{"Box2D", box2d}, {"Chipmunk", chipmunk}});
        return;
    }
    const auto box2d = [&](int i) {
        const b2Vec2 center = b2(movers[i].center);
        b2ShapeCastInput input{.transformA = unmoved, .transformB = unmoved, .translationB = b2(motions[i])};
        input.proxyA.Set(&targets.box2d[i], 0);
        input.proxyB.Set(&center, 1, movers[i].radius);
        b2ShapeCastOutput output;
        return b2ShapeCast(&output, &input) ? 1 - output.lambda : 0;
    };
    race(report, "circle-sweep", 7, {"", [&](int i) { return used(sweep(movers[i], motions[i], targets.ours[i])); }},
         {{"Box2D", box2d}, {"Chipmunk", chipmunk}});
}

/// Stands for the pairs that have no fast path of their own.
void race_box_and_circle(Report& report) {
    Maker maker;
    Column<Box> boxes;
    Column<Circle> circles;
    maker.fill([&](bool hit) {
        Box box;
        Circle circle;
        maker.make(box);
        maker.make(circle);
        if (overlaps(box, circle) != hit) return false;
        boxes.add(box);
        circles.add(circle);
        return true;
    });
    const auto box2d = [&](int i) {
        b2Manifold manifold;
        b2CollidePolygonAndCircle(&manifold, &boxes.box2d[i], unmoved, &circles.box2d[i], unmoved);
        if (manifold.pointCount == 0) return 0.f;
        b2WorldManifold world;
        world.Initialize(&manifold, unmoved, 0, unmoved, circles.box2d[i].m_radius);
        return -world.separations[0];
    };
    const auto ours = [&](int i) { return used(contact(boxes.ours[i], circles.ours[i])); };
    race(report, "box-circle-contact", 2, {"", ours}, {{"Box2D", box2d}});
}

/// Stands for the rays that have no fast path of their own.
void race_rays_at_circles(Report& report) {
    Maker maker;
    Column<Circle> targets;
    std::vector<Segment> rays;
    maker.fill([&](bool hit) {
        Circle target;
        maker.make(target);
        const Segment ray{maker.place(), maker.place()};
        const Hit found = raycast(ray.a, ray.b, target);
        if (found.inside || static_cast<bool>(found) != hit) return false;
        targets.add(target);
        rays.push_back(ray);
        return true;
    });
    const auto box2d = [&](int i) {
        b2RayCastOutput output;
        const b2RayCastInput input{b2(rays[i].a), b2(rays[i].b), 1};
        return targets.box2d[i].RayCast(&output, input, unmoved, 0) ? 1 - output.fraction : 0;
    };
    const auto ours = [&](int i) { return used(raycast(rays[i].a, rays[i].b, targets.ours[i])); };
    race(report, "ray-circle", 2, {"", ours}, {{"Box2D", box2d}});
}

/// pygame's bitmask_t, for a mask of one word across.
struct Bitmask {
    int w = 32;
    int h = 32;
    std::array<unsigned long, 32> rows{};
};
using BitmaskOverlap = int (*)(const Bitmask*, const Bitmask*, int, int);

BitmaskOverlap load_pygame() {
    void* module = nullptr;
    // The module takes some of its symbols from Python.
    for (const char* pattern : {"/usr/lib/*/libpython3.*.so.1", "/usr/lib/python3/dist-packages/pygame/mask.*.so"}) {
        glob_t found;
        if (glob(pattern, 0, nullptr, &found) == 0) module = dlopen(found.gl_pathv[0], RTLD_LAZY | RTLD_GLOBAL);
        globfree(&found);
    }
    void* function = module ? dlsym(module, "bitmask_overlap") : nullptr;
    if (function == nullptr) throw std::runtime_error("pygame's mask module is missing");
    return reinterpret_cast<BitmaskOverlap>(function);
}

void race_masks(Report& report) {
    constexpr int kinds = 64;
    Maker maker;
    std::vector<Mask> blobs(kinds, Mask({32, 32}));
    std::vector<Bitmask> theirs(kinds);
    for (int i = 0; i < kinds; ++i) {
        for (int lump = 0; lump < 4; ++lump) blobs[i].add(Circle{maker.random.inside({9, 9, 14, 14}), 8});
        for (const Cell cell : Cells({32, 32})) theirs[i].rows[cell.y] |= (blobs[i].solid(cell) ? 1UL : 0UL) << cell.x;
    }
    struct Case {
        int a;
        int b;
        Cell offset;
    };
    std::vector<Case> cases;
    std::vector<Mask> placed;
    maker.fill([&](bool hit) {
        const Case made{maker.random.below(kinds), maker.random.below(kinds),
                        cell_of(maker.random.inside({-31, -31, 63, 63}))};
        if (overlaps(blobs[made.a], blobs[made.b] + made.offset) != hit) return false;
        cases.push_back(made);
        placed.push_back(blobs[made.b] + made.offset);
        return true;
    });
    const BitmaskOverlap overlap = load_pygame();
    const auto pygame = [&](int i) {
        const Case& one = cases[i];
        return overlap(&theirs[one.a], &theirs[one.b], one.offset.x, one.offset.y);
    };
    race(report, "mask32", 3, {"", [&](int i) { return overlaps(blobs[cases[i].a], placed[i]); }},
         {{"pygame", pygame}});
}

}  // namespace

void race_single_tests(Report& report) {
    race_contacts<Circle>(report, "circle", 5);
    race_contacts<Box>(report, "box", 8);
    race_contacts<Polygon>(report, "polygon", 7);
    race_paths(report, false);
    race_paths(report, true);
    race_box_and_circle(report);
    race_rays_at_circles(report);
    race_masks(report);
}

}  // namespace upright::bench
