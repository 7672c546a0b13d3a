// One sweep from left to right does two jobs. It tests edges that become neighbours for crossings (Shamos and Hoey),
// and for each part of the inside that it is passing through, it keeps a chain of the corners that triangles have not
// yet cut off (Hertel and Mehlhorn).
#include <numeric>
#include <set>
#include <string>
#include <upright/error.hpp>

#include "collide/outline.hpp"

namespace upright::detail {
namespace {

class Sweep {
public:
    explicit Sweep(std::span<const Vec2> corners)
        : corners_(corners),
          count_(static_cast<int>(corners.size())),
          active_(Above{this}),
          places_(count_),
          chains_(count_) {}

    std::vector<Triangle> run() {
        std::vector<int> order(count_);
        std::iota(order.begin(), order.end(), 0);
        std::sort(order.begin(), order.end(), [&](int a, int b) { return at(a) < at(b); });
        for (int i = 1; i < count_; ++i) {
            if (at(order[i - 1]) == at(order[i])) refuse(order[i]);
        }
        for (const int corner : order) pass(corner);
        return std::move(triangles_);
    }

private:
    /// Edge i runs from corner i to the next. One that runs to the right has the inside below it.
    struct Above {
        const Sweep* sweep;
        bool operator()(int a, int b) const { return sweep->above(a, b); }
    };
    using Edges = std::set<int, Above>;
    struct Link {
        int corner;
        int up = -1;
        int down = -1;
    };
    /// Links. It is stored with the edge that is its roof.
    struct Chain {
        int top = -1;
        int bottom = -1;
        int newest = -1;
    };

    [[nodiscard]] Point at(int corner) const { return corners_[corner]; }
    [[nodiscard]] int next(int corner) const { return corner + 1 < count_ ? corner + 1 : 0; }
    [[nodiscard]] bool is_roof(int edge) const { return at(edge) < at(next(edge)); }
    [[nodiscard]] Point left(int edge) const { return std::min(at(edge), at(next(edge))); }
    [[nodiscard]] Point right(int edge) const { return std::max(at(edge), at(next(edge))); }

    [[nodiscard]] bool above(int a, int b) const {
        if (left(a) == left(b)) return orientation(left(a), right(a), right(b)) > 0;
        if (left(a) < left(b)) return orientation(left(a), right(a), left(b)) > 0;
        return orientation(left(b), right(b), left(a)) < 0;
    }

    [[noreturn]] void refuse(int edge) const {
        const auto text = [&](int corner) {
            return "(" + std::to_string(std::lround(at(corner).x)) + ", " + std::to_string(std::lround(at(corner).y)) +
                   ")";
        };
        throw Error("the polygon crosses or touches itself, on its edge from " + text(edge) + " to " +
                    text(next(edge)));
    }

    void check(int a, int b) const {
        if (next(a) == b || next(b) == a) return;
        const auto straddles = [&](int line, int edge) {
            return orientation(left(line), right(line), left(edge)) *
                       orientation(left(line), right(line), right(edge)) <=
                   0;
        };
        if (straddles(a, b) && straddles(b, a) && left(a) <= right(b) && left(b) <= right(a)) refuse(a);
    }

    void insert(int edge) {
        const auto [place, fresh] = active_.insert(edge);
        if (!fresh) refuse(edge);
        places_[edge] = place;
        if (place != active_.begin()) check(*std::prev(place), edge);
        if (std::next(place) != active_.end()) check(edge, *std::next(place));
    }

    void erase(int edge) {
        const auto below = active_.erase(places_[edge]);
        if (below != active_.begin() && below != active_.end()) check(*std::prev(below), *below);
    }

    /// The chain of the inside just above an edge.
    Chain& chain_above(int edge) {
        if (places_[edge] == active_.begin() || !is_roof(*std::prev(places_[edge]))) refuse(edge);
        return chains_[*std::prev(places_[edge])];
    }

    int new_link(Link link) {
        links_.push_back(link);
        return static_cast<int>(links_.size()) - 1;
    }

    /// Adds a corner at one end of a chain, and cuts off every triangle that it can see.
    void extend(Chain& chain, int corner, bool at_top) {
        int& end = at_top ? chain.top : chain.bottom;
        const auto inward = at_top ? &Link::down : &Link::up;
        const auto outward = at_top ? &Link::up : &Link::down;
        for (int beyond = links_[end].*inward; beyond >= 0; beyond = links_[end].*inward) {
            Triangle triangle{corner, links_[end].corner, links_[beyond].corner};
            if (at_top) std::swap(triangle[1], triangle[2]);
            if (orientation(at(triangle[0]), at(triangle[1]), at(triangle[2])) <= 0) break;
            triangles_.push_back(triangle);
            end = beyond;
        }
        const int link = new_link({corner});
        links_[link].*inward = end;
        links_[end].*outward = link;
        end = chain.newest = link;
    }

    void open(int corner, int roof, int floor) {
        insert(roof);
        insert(floor);
        if (above(roof, floor)) {
            const int link = new_link({corner});
            chains_[roof] = {link, link, link};
            return;
        }
        // The corner splits a part of the inside in two, at the newest link of its chain.
        Chain& upper = chain_above(floor);
        const int twin = new_link({links_[upper.newest].corner, -1, links_[upper.newest].down});
        if (links_[twin].down >= 0) links_[links_[twin].down].up = twin;
        chains_[roof] = {twin, upper.bottom == upper.newest ? twin : upper.bottom};
        upper.bottom = upper.newest;
        extend(upper, corner, false);
        extend(chains_[roof], corner, true);
    }

    void close(int corner, int roof, int floor) {
        Chain& upper = chain_above(floor);
        extend(upper, corner, false);
        if (Chain& lower = chains_[roof]; &lower != &upper) {
            extend(lower, corner, true);
            const int below = links_[lower.top].down;
            links_[upper.bottom].down = below;
            links_[below].up = upper.bottom;
            upper.bottom = lower.bottom;
        }
        erase(roof);
        erase(floor);
    }

    void pass(int corner) {
        const int arriving = corner > 0 ? corner - 1 : count_ - 1;
        const int leaving = corner;
        if (is_roof(arriving) != is_roof(leaving)) {
            if (is_roof(leaving)) {
                open(corner, leaving, arriving);
            } else {
                close(corner, arriving, leaving);
            }
        } else if (is_roof(leaving)) {
            erase(arriving);
            insert(leaving);
            chains_[leaving] = chains_[arriving];
            extend(chains_[leaving], corner, true);
        } else {
            erase(leaving);
            insert(arriving);
            extend(chain_above(arriving), corner, false);
        }
    }

    std::span<const Vec2> corners_;
    int count_;
    Edges active_;
    std::vector<Edges::iterator> places_;
    std::vector<Chain> chains_;
    std::vector<Link> links_;
    std::vector<Triangle> triangles_;
};

}  // namespace

std::vector<Triangle> triangulate(std::span<const Vec2> corners) { return Sweep(corners).run(); }

}  // namespace upright::detail
