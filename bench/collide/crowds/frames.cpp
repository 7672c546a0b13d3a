// Many moving bodies: a whole frame, from new places to the list of pairs.
#include <stdexcept>
#include <upright/math.hpp>

#include "peers.hpp"
#include "races.hpp"
#include "world.hpp"

namespace upright::bench {
namespace {

/// A timed run is several frames, so that a tree cannot shine on one where it happens to need no repair.
constexpr int frames_per_run = 8;

/// Each contender has a copy, and moving it is part of every contender's time.
template <class Kind>
struct Crowd {
    std::vector<Kind> bodies;
    /// Of the first so many.
    std::vector<Vec2> velocities;
    int frame = 0;

    Crowd(std::vector<Kind> start, int moving, Random& random) : bodies(std::move(start)), velocities(moving) {
        for (Vec2& velocity : velocities) {
            const Angle way = degrees(random.between(0.f, 360.f));
            velocity = polar(way, random.between(0.5f, 3.f));
        }
    }

    std::span<const Kind> step() {
        const float sign = frame++ / frames_per_leg % 2 == 0 ? 1 : -1;
        for (std::size_t i = 0; i < velocities.size(); ++i) {
            if constexpr (std::is_same_v<Kind, Rect>) {
                bodies[i] += velocities[i] * sign;
            } else {
                bodies[i].center += velocities[i] * sign;
            }
        }
        return bodies;
    }
};

std::vector<Rect> scatter(std::string_view kind, int count, Random& random) {
    const float side = 20 * std::sqrt(static_cast<float>(count));
    const bool islands = kind == "islands";
    std::vector<Vec2> blobs(16);
    for (int i = 0; i < 16; ++i) blobs[i] = islands ? Vec2(i % 4, i / 4) * 1e6f : random.inside({0, 0, side, side});
    std::vector<Rect> boxes;
    for (int i = 0; i < count; ++i) {
        Vec2 place = random.inside({0, 0, side, side});
        if (kind == "clustered" || islands) {
            const float x = bell(random);
            place = blobs[i % 16] + Vec2(x, bell(random)) * (side / 32);
        }
        if (kind == "outlier" && i == count / 2) place = {3e6, -2e6};
        boxes.emplace_back(place, random.inside({4, 4, 12, 12}) * (kind == "mixed" && i % 100 == 0 ? 20 : 1));
    }
    return boxes;
}

Tally tally_of(std::span<const Pair> pairs) {
    Tally tally;
    for (const Pair pair : pairs) tally.add(pair.a, pair.b);
    return tally;
}

/// `ours` gives a frame's pairs, and `theirs(peer)` makes a function that gives their tally.
template <class Ours, class Peers, class Theirs>
void race(Report& report, const std::string& name, double target, const Ours& ours, Peers& peers, Theirs theirs) {
    const auto run = [](auto frame) {
        return [frame]() mutable {
            for (int i = 0; i < frames_per_run; ++i) keep(frame());
        };
    };
    std::vector<Contender> contenders;
    for (auto& peer : peers) {
        auto frame = theirs(peer);
        Ours own = ours;
        for (int i = 0; i < frames_per_run; ++i) {
            if (frame() != tally_of(own())) throw std::runtime_error(peer.name + " disagrees on " + name);
        }
        contenders.push_back({peer.name, run(frame)});
    }
    report.race(name, {"us/frame", 1e6 / frames_per_run}, target, run(ours), contenders);
}

struct Peers {
    std::vector<BoxPeer> boxes;
    std::vector<BulletPeer> bullets;

    Peers() {
        for (const auto add : {add_grid, add_box2d3, add_box2d, add_chipmunk, add_boost, add_cgal}) add(boxes, bullets);
    }
};

void race_boxes(Report& report, const std::string& kind, int count, double target) {
    const std::string name = kind + "-" + std::to_string(count / 1000) + "k";
    if (!report.wants(name)) return;
    Random random(seed_for(name));
    count = static_cast<int>(count * stretch_for(name));
    const int moving = kind == "resting" ? count / 10 : count;
    Crowd crowd(scatter(kind, count, random), moving, random);
    // A blob moves as one, or it would soon be no blob.
    if (kind == "clustered" || kind == "islands") {
        for (int i = 0; i < count; ++i) crowd.velocities[i] = crowd.velocities[i % 16];
    }
    Peers peers;
    // Among so many, these trees take most of a minute to time, and are far behind.
    const auto is_tree = [](const BoxPeer& peer) {
        return peer.name == "Chipmunk-tree" || peer.name == "Box2D2" || peer.name == "Box2D3-fat2";
    };
    if (count > 50'000) std::erase_if(peers.boxes, is_tree);
    race(
        report, name, target, [crowd, finder = PairFinder()]() mutable { return finder.pairs(crowd.step()); },
        peers.boxes,
        [&](BoxPeer& peer) { return [&peer, crowd, moving]() mutable { return peer.pairs(crowd.step(), moving); }; });
}

void race_bullets(Report& report) {
    if (!report.wants("bullets-50k")) return;
    Random random(seed_for("bullets-50k"));
    const auto circles = [&](int count, float smallest, float largest) {
        std::vector<Circle> made(count);
        for (Circle& circle : made) circle = {random.inside({0, 0, 1920, 1080}), random.between(smallest, largest)};
        return Crowd(made, count, random);
    };
    Crowd many = circles(static_cast<int>(50'000 * stretch_for("bullets-50k")), 2.f, 4.f);
    Crowd few = circles(200, 8, 24);
    Peers peers;
    race(
        report, "bullets-50k", 7,
        [many, few, finder = PairFinder()]() mutable { return finder.pairs(many.step(), few.step()); }, peers.bullets,
        [&](BulletPeer& peer) { return [&peer, many, few]() mutable { return peer.pairs(many.step(), few.step()); }; });
}

/// No peer finds the pairs among shapes of mixed kinds as one job.
void time_shapes(Report& report, Layout layout, int count) {
    const std::string name = "pairs-" + name_of(Kind::any, layout, count);
    if (!report.wants(name)) return;
    World world(Kind::any, layout, count, 10);
    PairFinder finder;
    const auto frames = [&] {
        for (int i = 0; i < frames_per_run; ++i) keep(finder.pairs(world.step()).size());
    };
    report.record(name, best_seconds(frames) * 1e6 / frames_per_run, "us/frame");
}

}  // namespace

void race_frames(Report& report) {
    report.family("frame");
    race_boxes(report, "uniform", 1000, 5);
    race_boxes(report, "uniform", 10'000, 8);
    race_boxes(report, "uniform", 100'000, 8);
    race_boxes(report, "clustered", 10'000, 10);
    race_boxes(report, "mixed", 10'000, 8);
    race_boxes(report, "resting", 10'000, 3);
    race_boxes(report, "outlier", 10'000, 5);
    race_boxes(report, "islands", 10'000, 5);
    race_bullets(report);
    for (const int count : {1000, 10'000, 100'000}) time_shapes(report, Layout::spread, count);
    time_shapes(report, Layout::clustered, 10'000);
    time_shapes(report, Layout::uneven, 10'000);
}

}  // namespace upright::bench
