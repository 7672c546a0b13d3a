// The Minkowski difference of two convex pieces: the moves of the second that make it meet the first.
#pragma once

#include "collide/convex.hpp"

namespace upright::detail {

inline Point outward(Point edge) { return unit({edge.y, 0 - edge.x}); }

/// A thin piece counts as lying a hair to the right, and far less below. This is 1 if that moves b, -1 if it moves a,
/// and 0 if it moves both or neither.
inline int lean_of(const Convex& a, const Convex& b) { return static_cast<int>(b.thin()) - static_cast<int>(a.thin()); }

/// The sign that `cross(direction, point)` gains when the point leans.
inline double leaning_side(Point direction, int lean) { return lean * (direction.y != 0 ? -direction.y : direction.x); }

/// Walks round a piece, or round its mirror image in the origin, from the top-left corner.
class Walk {
public:
    Walk(const Convex& piece, double sign) : piece_(piece), sign_(sign), edges_(piece.count > 1 ? piece.count : 0) {
        corner = piece[0] * sign;
        for (int i = 1; i < piece.count; ++i) {
            const Point other = piece[i] * sign;
            if (other.y < corner.y || (other.y == corner.y && other.x < corner.x)) {
                corner = other;
                index_ = i;
            }
        }
        look_ahead();
    }

    Point corner;

    [[nodiscard]] bool done() const { return edges_ == 0; }
    [[nodiscard]] Point edge() const { return next_ - corner; }
    Point take_edge() {
        const Point taken = edge();
        corner = next_;
        --edges_;
        look_ahead();
        return taken;
    }

private:
    void look_ahead() {
        index_ = index_ + 1 < piece_.count ? index_ + 1 : 0;
        next_ = piece_[index_] * sign_;
    }

    const Convex& piece_;
    double sign_;
    int edges_;
    int index_ = 0;
    Point next_;
};

/// The moves of b that make its core meet a's form a convex polygon. Calls `visit(start, edge)` clockwise round it, and
/// gives the number of edges. For two points there is one call, with no length.
template <class Visit>
int for_each_edge(const Convex& a, const Convex& b, Visit visit) {
    Walk first(a, 1);
    Walk second(b, -1);
    int edges = 0;
    do {
        const Point start = first.corner + second.corner;
        const double order = cross(first.edge(), second.edge());
        const bool take_first = !first.done() && (second.done() || !(order < 0));
        const bool take_second = !second.done() && (first.done() || !(order > 0));
        Point edge;
        if (take_first) edge = first.take_edge();
        if (take_second) edge = edge + second.take_edge();
        visit(start, edge);
        ++edges;
    } while (!first.done() || !second.done());
    return edges;
}

}  // namespace upright::detail
