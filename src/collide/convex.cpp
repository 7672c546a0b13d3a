#include "collide/convex.hpp"

namespace upright::detail {
namespace {

constexpr Point up{0, -1};
/// Far above the rounding of doubles, and far below that of floats.
constexpr double hair = 1e-10;

Point outward(Point edge) { return unit({edge.y, 0 - edge.x}); }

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

/// A point on an edge is inside if one a little to its right, and far less below it, would be.
bool holds(const Convex& piece, Point point) {
    Point start = piece[piece.count - 1];
    for (int i = 0; i < piece.count; ++i) {
        const Point end = piece[i];
        const Point edge = end - start;
        const double side = cross(edge, point - start);
        if (side < 0 || (side == 0 && !(edge.y < 0 || (edge.y == 0 && edge.x > 0)))) return false;
        start = end;
    }
    return true;
}

std::optional<Impact> rounded_entry(const Convex& fixed, const Convex& mover, Point motion) {
    const double radius = fixed.radius + mover.radius;
    const double speed_squared = dot(motion, motion);
    Impact first{endless};
    for_each_edge(fixed, mover, [&](Point start, Point edge) {
        const double miss = cross(start, motion);
        if (const double room = radius * radius * speed_squared - miss * miss; room > 0) {
            const double time = (dot(start, motion) - std::sqrt(room)) / speed_squared;
            if (time < first.time) first = {time, unit(motion * time - start)};
        }
        if (const double closing = cross(edge, motion); closing > 0) {
            const double time = (cross(edge, start) - radius * std::sqrt(dot(edge, edge))) / closing;
            const double along = dot(motion * time - start, edge);
            if (time <= first.time && along >= 0 && along <= dot(edge, edge)) first = {time, outward(edge)};
        }
    });
    return first.time < endless ? std::optional(first) : std::nullopt;
}

/// At a corner, the face that takes least from the motion; of equals, the floor.
Point gentler(Point a, Point b, Point motion) {
    const double lead = dot(a, motion) - dot(b, motion);
    return lead > 0 || (lead == 0 && std::abs(a.y) > std::abs(b.y)) ? a : b;
}

std::optional<Impact> sharp_entry(const Convex& fixed, const Convex& mover, Point motion) {
    double leftmost = endless;
    double rightmost = -endless;
    double time = -endless;
    Point face;
    Point second_face;
    const int edges = for_each_edge(fixed, mover, [&](Point start, Point edge) {
        leftmost = std::min(leftmost, cross(motion, start));
        rightmost = std::max(rightmost, cross(motion, start));
        const double closing = cross(edge, motion);
        if (closing <= 0) return;
        const double crossing = cross(edge, start) / closing;
        if (crossing == time) second_face = edge;
        if (crossing <= time) return;
        time = crossing;
        face = edge;
        second_face = {};
    });
    // With no area there is nothing to be inside: a ray hits a segment by crossing it. Its ends count, so that a chain
    // of segments has no holes.
    const bool flat = edges < 3;
    const bool crosses = flat ? leftmost <= 0 && rightmost >= 0 && time > 0 : leftmost < 0 && rightmost > 0;
    if (!crosses || time == -endless) return std::nullopt;
    if (fixed.seam || mover.seam) return Impact{time, -unit(motion), true};
    if (second_face != Point{}) return Impact{time, gentler(outward(face), outward(second_face), motion), true};
    return Impact{time, outward(face)};
}

}  // namespace

Extent Convex::extent() const {
    Extent box;
    for (int i = 0; i < count; ++i) box.include((*this)[i]);
    return box.grown(radius);
}

bool overlap(const Convex& a, const Convex& b) {
    const double radius = a.radius + b.radius;
    if (radius == 0 && a.count == 1) return b.count > 2 && holds(b, a[0]);
    if (radius == 0 && b.count == 1) return a.count > 2 && holds(a, b[0]);
    bool inside = true;
    bool near = false;
    const int edges = for_each_edge(a, b, [&](Point start, Point edge) {
        const double side = cross(start, edge);
        inside = inside && side > 0;
        if (radius == 0) return;
        const double along = -dot(start, edge);
        near = near || dot(start, start) < radius * radius ||
               (along > 0 && along < dot(edge, edge) && side * side < radius * radius * dot(edge, edge));
    });
    return near || (inside && edges > 2);
}

Push shortest_push(const Convex& a, const Convex& b) {
    struct Nearest {
        double distance_squared = endless;
        Point direction = up;
    };
    Nearest from_inside;
    Nearest from_outside;
    const int edges = for_each_edge(a, b, [&](Point start, Point edge) {
        const double side = cross(start, edge);
        const double length_squared = dot(edge, edge);
        const double along = -dot(start, edge);
        Nearest nearest{side * side / length_squared, {edge.y, 0 - edge.x}};
        if (side > 0) {
            if (nearest.distance_squared < from_inside.distance_squared) from_inside = nearest;
            return;
        }
        if (along <= 0 || along >= length_squared) {
            const Point corner = along <= 0 ? start : start + edge;
            nearest.distance_squared = dot(corner, corner);
            if (corner != Point{}) nearest.direction = Point{} - corner;
        }
        if (nearest.distance_squared < from_outside.distance_squared) from_outside = nearest;
    });
    const double radius = a.radius + b.radius;
    if (from_outside.distance_squared == endless && edges > 1) {
        return {unit(from_inside.direction), radius + std::sqrt(from_inside.distance_squared)};
    }
    return {from_outside.direction == Point{} ? up : unit(from_outside.direction),
            radius - std::sqrt(from_outside.distance_squared)};
}

bool Impact::before(const Impact& other) const {
    if (corner == other.corner || other.time >= 1 || time >= 1) return time < other.time;
    return corner ? time < other.time - hair : time <= other.time + hair;
}

std::optional<Impact> entry(const Convex& fixed, const Convex& mover, Point motion) {
    return fixed.radius + mover.radius > 0 ? rounded_entry(fixed, mover, motion) : sharp_entry(fixed, mover, motion);
}

std::optional<Impact> next_impact(const Convex& fixed, const Convex& mover, Point motion) {
    const std::optional<Impact> impact = entry(fixed, mover, motion);
    if (!impact || impact->time >= 0) return impact;
    // Either the piece lies behind, or rounding has left the mover just inside it.
    const Push push = shortest_push(fixed, mover);
    if (push.depth < -hair || dot(push.normal, motion) >= 0 || fixed.seam || mover.seam) return std::nullopt;
    return Impact{0, push.normal};
}

}  // namespace upright::detail
