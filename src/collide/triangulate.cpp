// One sweep from left to right does two jobs. It tests edges that become neighbours for crossings (Shamos and Hoey),
// and for each part of the inside that it is passing through, it keeps a chain of the corners that triangles have not
// yet cut off (Hertel and Mehlhorn). Any even number of edges may meet at a corner.
#include <set>

#include "collide/edges.hpp"

namespace upright::detail {
namespace {

bool straddles(const Edge& line, const Edge& edge) {
    return bend(line.left.at, line.right.at, edge.left.at) * bend(line.left.at, line.right.at, edge.right.at) < 0;
}

class Sweep {
public:
    explicit Sweep(Triangulation& result) : result_(result), chains_(result.edges.size()) {
        links_.reserve(2 * result.edges.size());
    }

    void run() {
        for (const Corner corner : corners_of(result_.edges)) {
            pass(corner);
            if (result_.fault) return;
        }
    }

private:
    using Edges = std::set<const Edge*, Above>;
    struct Link {
        Corner corner;
        int up = -1;
        int down = -1;
    };
    /// Links. It is stored with the edge that is its roof.
    struct Chain {
        int top = -1;
        int bottom = -1;
        int newest = -1;
    };

    [[nodiscard]] std::size_t number(Edges::iterator place) const { return *place - result_.edges.data(); }

    /// The chain of the part just above a place, or null if that part is outside.
    Chain* chain_above(Edges::iterator place) {
        if (place == active_.begin()) return nullptr;
        const std::size_t edge = number(std::prev(place));
        return result_.is_roof[edge] ? &chains_[edge] : nullptr;
    }

    void check_with_edge_above(Edges::iterator place) {
        if (place == active_.begin() || place == active_.end()) return;
        const Edge& upper = **std::prev(place);
        if (straddles(upper, **place) && straddles(**place, upper)) result_.fault = upper;
    }

    int new_link(Link link) {
        links_.push_back(link);
        return static_cast<int>(links_.size()) - 1;
    }

    /// Adds a corner at one end of a chain, and cuts off every triangle that it can see.
    void extend(Chain& chain, Corner corner, bool at_top) {
        int& end = at_top ? chain.top : chain.bottom;
        const auto inward = at_top ? &Link::down : &Link::up;
        const auto outward = at_top ? &Link::up : &Link::down;
        for (int beyond = links_[end].*inward; beyond >= 0; beyond = links_[end].*inward) {
            const Corner second = links_[at_top ? beyond : end].corner;
            const Corner third = links_[at_top ? end : beyond].corner;
            if (bend(corner.at, second.at, third.at) <= 0) break;
            result_.triangles.push_back({corner.index, second.index, third.index});
            end = beyond;
        }
        const int link = new_link({corner});
        links_[link].*inward = end;
        links_[end].*outward = link;
        end = chain.newest = link;
    }

    /// Splits a part of the inside in two, at the newest link of its chain, and gives the lower one.
    Chain split(Chain& upper, Corner corner) {
        const int twin = new_link({links_[upper.newest].corner, -1, links_[upper.newest].down});
        if (links_[twin].down >= 0) links_[links_[twin].down].up = twin;
        Chain lower{twin, upper.bottom == upper.newest ? twin : upper.bottom};
        upper.bottom = upper.newest;
        extend(upper, corner, false);
        extend(lower, corner, true);
        return lower;
    }

    void join(Chain& upper, const Chain& lower) {
        const int below = links_[lower.top].down;
        links_[upper.bottom].down = below;
        links_[below].up = upper.bottom;
        upper.bottom = lower.bottom;
    }

    /// Takes the chains around a corner up to it. Gives the chain of the part below the corner, if that is inside.
    std::optional<Chain> arrive(Corner corner, Edges::iterator first, Edges::iterator end) {
        for (auto place = first; place != end; ++place) {
            if ((*place)->right.at != corner.at) result_.fault = **place;
            if (Chain* chain = chain_above(place)) extend(*chain, corner, false);
        }
        Chain* lower = chain_above(end);
        if (!lower) return std::nullopt;
        if (first == end) return split(*lower, corner);
        extend(*lower, corner, true);
        return *lower;
    }

    void pass(Corner corner) {
        const auto [first, below] = active_.equal_range(corner.at);
        const std::optional<Chain> lower = arrive(corner, first, below);
        if (result_.fault) return;
        active_.erase(first, below);

        auto top = below;
        const std::vector<Edge>& edges = result_.edges;
        for (; started_ < edges.size() && edges[started_].left.at == corner.at; ++started_) {
            const auto place = active_.insert(below, &edges[started_]);
            if (*place != &edges[started_]) result_.fault = edges[started_];
            if (std::next(place) == top) top = place;
        }
        for (auto place = top; place != below; ++place) {
            if (chain_above(place)) continue;
            const int link = new_link({corner});
            result_.is_roof[number(place)] = true;
            chains_[number(place)] = std::next(place) == below && lower ? *lower : Chain{link, link, link};
        }
        if (top == below && lower) join(*chain_above(below), *lower);
        check_with_edge_above(top);
        check_with_edge_above(below);
    }

    Triangulation& result_;
    std::size_t started_ = 0;
    Edges active_;
    std::vector<Chain> chains_;
    std::vector<Link> links_;
};

}  // namespace

Triangulation triangulate(std::vector<Edge> edges) {
    Triangulation result{std::move(edges)};
    std::sort(result.edges.begin(), result.edges.end(), Edge::in_order);
    result.is_roof.resize(result.edges.size());
    result.triangles.reserve(result.edges.size());
    Sweep(result).run();
    return result;
}

}  // namespace upright::detail
