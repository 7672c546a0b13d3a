// The peers' broad phases, each behind one function that takes a frame's boxes and reports the pairs that overlap.
#pragma once

#include <functional>
#include <string>
#include <upright/collide.hpp>
#include <vector>

namespace upright::bench {

/// The number of pairs, and a sum that does not depend on their order.
struct Tally {
    std::int64_t count = 0;
    std::int64_t sum = 0;

    void add(int a, int b) {
        ++count;
        sum += std::int64_t{std::min(a, b) + 1} * (std::max(a, b) + 3);
    }
    friend bool operator==(Tally, Tally) = default;
};

struct BoxPeer {
    std::string name;
    /// Only the first `moving` boxes differ from the last frame's.
    std::function<Tally(std::span<const Rect> boxes, int moving)> pairs;
};

struct BulletPeer {
    std::string name;
    std::function<Tally(std::span<const Circle> bullets, std::span<const Circle> targets)> pairs;
};

void add_grid(std::vector<BoxPeer>& boxes, std::vector<BulletPeer>& bullets);
void add_box2d3(std::vector<BoxPeer>& boxes, std::vector<BulletPeer>& bullets);
void add_box2d(std::vector<BoxPeer>& boxes, std::vector<BulletPeer>& bullets);
void add_chipmunk(std::vector<BoxPeer>& boxes, std::vector<BulletPeer>& bullets);
void add_boost(std::vector<BoxPeer>& boxes, std::vector<BulletPeer>& bullets);
void add_cgal(std::vector<BoxPeer>& boxes, std::vector<BulletPeer>& bullets);

}  // namespace upright::bench
