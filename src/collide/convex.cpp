#include "collide/difference.hpp"

namespace upright::detail {
namespace {

constexpr Point up{0, -1};

/// Whether a point on that side of a clockwise edge is inside it.
bool is_inside(double side, Point edge, int lean) { return side > 0 || (side == 0 && leaning_side(edge, lean) > 0); }

bool holds(const Convex& piece, Point point) {
    Point start = piece[piece.count - 1];
    for (int i = 0; i < piece.count; ++i) {
        const Point end = piece[i];
        // Two pieces that share this edge get opposite signs, whatever the rounding.
        if (!is_inside(cross(start - point, end - point), end - start, 1)) return false;
        start = end;
    }
    return true;
}

/// Each is thin, so the end that touches the other segment is the one that leans. Two ends only touch.
bool segments_cross(const Convex& a, const Convex& b) {
    const Point along_a = a[1] - a[0];
    const Point along_b = b[1] - b[0];
    const std::array ends_of_a{cross(along_b, a[0] - b[0]), cross(along_b, a[1] - b[0])};
    const std::array ends_of_b{cross(along_a, b[0] - a[0]), cross(along_a, b[1] - a[0])};
    const auto touches = [](std::array<double, 2> sides) { return sides[0] == 0 || sides[1] == 0; };
    const auto straddles = [](std::array<double, 2> sides, Point line) {
        return is_inside(sides[0], line, 1) != is_inside(sides[1], line, 1);
    };
    return straddles(ends_of_a, along_b) && straddles(ends_of_b, along_a) &&
           !(touches(ends_of_a) && touches(ends_of_b));
}

/// Up to this many corners, trying each edge on each corner is quicker than walking round the difference.
constexpr int few_corners = 4;
using Corners = std::array<Point, few_corners>;

Corners corners_of(const Convex& piece) {
    Corners corners;
    for (int i = 0; i < few_corners; ++i) corners[i] = piece[std::min(i, piece.count - 1)];
    return corners;
}

bool reaches_past_every_edge(const Corners& own, int count, const Corners& other, int lean) {
    Point start = own[count - 1];
    for (int i = 0; i < count; ++i) {
        const Point edge = own[i] - start;
        double deepest = -endless;
        for (const Point corner : other) deepest = std::max(deepest, cross(edge, corner - start));
        if (!is_inside(deepest, edge, lean)) return false;
        start = own[i];
    }
    return true;
}

bool sharp_overlap(const Convex& a, const Convex& b) {
    if (a.count == 1) return b.count > 2 && holds(b, a[0]);
    if (b.count == 1) return a.count > 2 && holds(a, b[0]);
    if (a.count == 2 && b.count == 2) return segments_cross(a, b);
    const int lean = lean_of(a, b);
    if (a.count <= few_corners && b.count <= few_corners) {
        const Corners first = corners_of(a);
        const Corners second = corners_of(b);
        return reaches_past_every_edge(first, a.count, second, lean) &&
               reaches_past_every_edge(second, b.count, first, -lean);
    }
    bool inside = true;
    for_each_edge(a, b, [&](Point start, Point edge) { inside = inside && is_inside(cross(start, edge), edge, lean); });
    return inside;
}

bool rounded_overlap(const Convex& a, const Convex& b) {
    const double radius_squared = (a.radius + b.radius) * (a.radius + b.radius);
    // A point on the rim of a round shape is outside it.
    const int lean = (a.thin() ? a : b).count == 2 ? lean_of(a, b) : 0;
    const auto is_near = [&](double squared, double limit, Point inwards) {
        return squared < limit || (squared == limit && lean * (inwards.x != 0 ? inwards.x : inwards.y) > 0);
    };
    bool inside = true;
    bool near = false;
    const int edges = for_each_edge(a, b, [&](Point start, Point edge) {
        const double side = cross(start, edge);
        const double along = -dot(start, edge);
        inside = inside && side > 0;
        near = near || is_near(dot(start, start), radius_squared, start) ||
               (along > 0 && along < dot(edge, edge) &&
                is_near(side * side, radius_squared * dot(edge, edge), Point{edge.y, -edge.x} * side));
    });
    return near || (inside && edges > 2);
}

}  // namespace

Extent Convex::extent() const {
    Extent box;
    for (int i = 0; i < count; ++i) box.include((*this)[i]);
    return box.grown(radius);
}

bool overlap(const Convex& a, const Convex& b) {
    return a.radius + b.radius > 0 ? rounded_overlap(a, b) : sharp_overlap(a, b);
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

}  // namespace upright::detail
