#include "collide/edges.hpp"

#include <numeric>
#include <set>

namespace upright::detail {
namespace {

/// Keeps what each addition rounds away (Shewchuk), so that the last part that is not zero has the sign of the sum.
int sign_of_sum(std::array<double, 6> parts) {
    for (std::size_t added = 1; added < parts.size(); ++added) {
        for (std::size_t i = 0; i < added; ++i) {
            const double sum = parts[added] + parts[i];
            const double taken = sum - parts[added];
            parts[i] = (parts[added] - (sum - taken)) + (parts[i] - taken);
            parts[added] = sum;
        }
    }
    const auto last = std::find_if(parts.rbegin(), parts.rend(), [](double part) { return part != 0; });
    if (last == parts.rend()) return 0;
    return *last > 0 ? 1 : -1;
}

/// The edges, sorted, without the pairs that run opposite ways in one place.
std::vector<Edge> cancelled(std::vector<Edge> edges) {
    std::stable_sort(edges.begin(), edges.end(), Edge::in_order);
    std::vector<Edge> kept;
    for (const Edge& edge : edges) {
        if (!kept.empty() && !Edge::in_order(kept.back(), edge) && kept.back().rightward != edge.rightward) {
            kept.pop_back();
        } else {
            kept.push_back(edge);
        }
    }
    return kept;
}

bool passes(const Edge& edge, Vec2 point, double tolerance) {
    if (tolerance == 0) return bend(edge.left.at, edge.right.at, point) == 0;
    const Point along = Point(edge.right.at) - edge.left.at;
    const double aside = cross(along, Point(point) - edge.left.at);
    return aside * aside <= tolerance * tolerance * dot(along, along);
}

}  // namespace

int bend(Vec2 a, Vec2 b, Vec2 c) {
    const Point p = a;
    const Point q = b;
    const Point r = c;
    const double first = (q.x - p.x) * (r.y - p.y);
    const double second = (q.y - p.y) * (r.x - p.x);
    const double doubt = 0x1p-50 * (std::abs(first) + std::abs(second));
    if (std::abs(first - second) > doubt) return first > second ? 1 : -1;
    if (doubt == 0 || b == c) return 0;
    // A double holds the product of two floats exactly.
    return sign_of_sum({p.x * q.y, -p.y * q.x, q.x * r.y, -q.y * r.x, r.x * p.y, -r.y * p.x});
}

std::vector<Corner> corners_of(std::span<const Edge> edges) {
    // In closed rings, an edge starts wherever one ends.
    std::vector<Corner> corners;
    corners.reserve(edges.size());
    for (const Edge& edge : edges) corners.push_back(edge.rightward ? edge.left : edge.right);
    std::sort(corners.begin(), corners.end(),
              [](Corner a, Corner b) { return a.at == b.at ? a.index < b.index : precedes(a.at, b.at); });
    corners.erase(std::unique(corners.begin(), corners.end(), [](Corner a, Corner b) { return a.at == b.at; }),
                  corners.end());
    return corners;
}

std::vector<Edge> without_slits(std::vector<Edge> edges, double tolerance) {
    // No sound outline runs past one corner more often. Without a limit, the number of cuts could be quadratic.
    constexpr std::size_t most_cuts_at_a_corner = 8;

    edges = cancelled(std::move(edges));
    std::vector<std::size_t> by_right(edges.size());
    std::iota(by_right.begin(), by_right.end(), 0);
    std::sort(by_right.begin(), by_right.end(),
              [&](std::size_t a, std::size_t b) { return precedes(edges[a].right.at, edges[b].right.at); });

    std::multiset<Edge*, Above> active;
    std::vector<decltype(active)::iterator> places(edges.size());
    std::vector<Edge> stretches;
    std::vector<Edge*> starting;
    std::size_t started = 0;
    std::size_t ended = 0;
    for (const Corner corner : corners_of(edges)) {
        for (; ended < edges.size() && edges[by_right[ended]].right.at == corner.at; ++ended) {
            active.erase(places[by_right[ended]]);
        }
        starting.clear();
        auto place = active.lower_bound(corner.at);
        while (starting.size() < most_cuts_at_a_corner) {
            if (place != active.begin() && passes(**std::prev(place), corner.at, tolerance)) --place;
            if (place == active.end() || !passes(**place, corner.at, tolerance)) break;
            Edge* edge = *place;
            place = active.erase(place);
            stretches.push_back({edge->left, corner, edge->rightward});
            edge->left = corner;
            starting.push_back(edge);
        }
        for (; started < edges.size() && edges[started].left.at == corner.at; ++started) {
            starting.push_back(&edges[started]);
        }
        for (Edge* edge : starting) places[edge - edges.data()] = active.insert(edge);
    }
    stretches.insert(stretches.end(), edges.begin(), edges.end());
    return cancelled(std::move(stretches));
}

}  // namespace upright::detail
