// The peers' indexes for region and ray queries. They test shapes with our own functions, which are the fastest at
// hand, so that only the indexes are compared. They also do less than we do: they leave a region's bodies unsorted,
// and stop at any body that is hit at the very start, where we find the lowest.
#pragma once

#include <functional>
#include <string>
#include <upright/collide.hpp>
#include <vector>

namespace upright::bench {

/// One body's test, which a peer calls for each body whose bounds it finds.
struct Narrow {
    ShapeList bodies;
    ShapeView asker;

    /// The common kinds are tested inline, as they would be in a game's own callback.
    [[nodiscard]] bool overlaps(int body) const {
        if (const auto* circle = asker.as<Circle>()) return overlaps(*circle, body);
        if (const auto* rect = asker.as<Rect>()) return overlaps(*rect, body);
        return upright::overlaps(asker, bodies[body]);
    }

    template <class Kind>
    [[nodiscard]] bool overlaps(const Kind& region, int body) const {
        if (bodies.holds<Circle>()) return upright::overlaps(region, bodies.get<Circle>(body));
        if (bodies.holds<Rect>()) return upright::overlaps(region, bodies.get<Rect>(body));
        return upright::overlaps(asker, bodies[body]);
    }
};

struct IndexPeer {
    std::string name;
    /// Adds the bodies that the asker overlaps.
    std::function<void(const Narrow& narrow, std::vector<int>& found)> overlapping;
    /// These give the time of the moving asker's first hit. A ray's asker is a point.
    std::function<float(const Narrow& narrow, Vec2 motion)> ray;
    std::function<float(const Narrow& narrow, Vec2 motion)> sweep;
};

/// Each builds the best tree that it can for bodies that stand still.
void add_box2d3(ShapeList bodies, std::vector<IndexPeer>& peers);
void add_box2d(ShapeList bodies, std::vector<IndexPeer>& peers);

/// Brings an index up to date with bodies that have all moved.
struct UpdatePeer {
    std::string name;
    std::function<void(ShapeList bodies)> update;
};

void add_box2d3(std::vector<UpdatePeer>& peers);
void add_box2d(std::vector<UpdatePeer>& peers);

}  // namespace upright::bench
