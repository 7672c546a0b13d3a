// g++ 12 sees uninitialised values inside the R-tree's nodes.
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include "peers.hpp"

namespace upright::bench {
namespace {

namespace geometry = boost::geometry;
using Envelope = geometry::model::box<geometry::model::point<float, 2, geometry::cs::cartesian>>;
using Value = std::pair<Envelope, int>;
using Tree = geometry::index::rtree<Value, geometry::index::linear<16>>;

Envelope box_of(Rect rect) { return {{rect.x, rect.y}, {rect.right(), rect.bottom()}}; }

/// Packing a new tree is faster than updating one.
template <class Kind>
Tree pack(std::span<const Kind> shapes) {
    std::vector<Value> values;
    values.reserve(shapes.size());
    for (int i = 0; i < std::ssize(shapes); ++i) values.emplace_back(box_of(bounds(shapes[i])), i);
    return Tree(values);
}

template <class Kind>
Tally search(std::span<const Kind> askers, std::span<const Kind> stored) {
    const Tree tree = pack(stored);
    const bool same = askers.data() == stored.data();
    Tally tally;
    for (int i = 0; i < std::ssize(askers); ++i) {
        const auto meet = [&](const Value& found) {
            if ((!same || found.second > i) && overlaps(askers[i], stored[found.second])) tally.add(i, found.second);
        };
        tree.query(geometry::index::intersects(box_of(bounds(askers[i]))), boost::make_function_output_iterator(meet));
    }
    return tally;
}

}  // namespace

void add_boost(std::vector<BoxPeer>& boxes, std::vector<BulletPeer>& bullets) {
    boxes.push_back({"Boost", [](auto all, int /*moving*/) { return search(all, all); }});
    bullets.push_back({"Boost", search<Circle>});
}

}  // namespace upright::bench
