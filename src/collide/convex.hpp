// The general answers, for two convex pieces. Each is found on the pieces' Minkowski difference, where it becomes a
// question about one point and one rounded polygon. Doubles hold every product of whole coordinates exactly.
//
// A thin piece, which is a point or a segment, counts as lying a hair to the right and far less below. So it is always
// on one side of a seam, and cannot slip between two pieces that touch.
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <upright/collide/simple_shapes.hpp>

namespace upright::detail {

inline constexpr double endless = std::numeric_limits<double>::infinity();

struct Point {
    double x = 0;
    double y = 0;

    constexpr Point() = default;
    constexpr Point(double x, double y) : x(x), y(y) {}
    constexpr Point(Vec2 v) : x(v.x), y(v.y) {}
    [[nodiscard]] constexpr Vec2 rounded() const { return {x, y}; }

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
    friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
    friend constexpr double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
    friend constexpr auto operator<=>(Point, Point) = default;
};

/// Turned by the angle of the unit vector `axis`.
constexpr Point turn(Point p, Point axis) { return {axis.x * p.x - axis.y * p.y, axis.y * p.x + axis.x * p.y}; }

inline Point unit(Point p) {
    const double size = std::sqrt(dot(p, p));
    return {p.x / size, p.y / size};
}

inline double length_of(Point p) { return std::sqrt(dot(p, p)); }

/// An upright rectangle that includes all its edges.
struct Extent {
    Point least{endless, endless};
    Point most{-endless, -endless};

    constexpr void include(Point p) {
        least = {std::min(least.x, p.x), std::min(least.y, p.y)};
        most = {std::max(most.x, p.x), std::max(most.y, p.y)};
    }
    [[nodiscard]] constexpr Extent grown(double margin) const {
        return {least - Point{margin, margin}, most + Point{margin, margin}};
    }
    [[nodiscard]] constexpr Point center() const { return (least + most) * 0.5; }
    [[nodiscard]] constexpr bool is_empty() const { return least.x > most.x || least.y > most.y; }
    /// The part that is in both.
    [[nodiscard]] constexpr Extent within(const Extent& other) const {
        return {{std::max(least.x, other.least.x), std::max(least.y, other.least.y)},
                {std::min(most.x, other.most.x), std::min(most.y, other.most.y)}};
    }
    [[nodiscard]] double magnitude() const { return std::max(std::max(-least.x, most.x), std::max(-least.y, most.y)); }
    friend constexpr Extent operator+(Extent box, Point offset) { return {box.least + offset, box.most + offset}; }
};

/// What a few roundings to float can add up to, among coordinates of that size.
constexpr double rounding_error(double magnitude) { return magnitude * 0x1p-21; }

/// Everything nearer than `radius` to a point, a segment or a convex polygon that runs clockwise.
struct Convex {
    std::array<Point, 4> corners;
    int count = 0;
    double radius = 0;
    Point origin;
    /// Used in place of `corners` by a polygon, which may have any number: they are turned by `axis`.
    const Vec2* outline = nullptr;
    Point axis;

    static Convex of(Extent box) {
        return {{box.least, {box.most.x, box.least.y}, box.most, {box.least.x, box.most.y}}, 4};
    }
    Point operator[](int index) const { return origin + (outline ? turn(outline[index], axis) : corners[index]); }
    [[nodiscard]] Extent extent() const;
    /// Whether it has no area.
    [[nodiscard]] bool thin() const { return count < 3 && radius == 0; }
};

inline Convex moved(Convex piece, Point offset) {
    piece.origin = piece.origin + offset;
    return piece;
}

[[nodiscard]] bool overlap(const Convex& a, const Convex& b);

struct Push {
    Point normal;
    double depth = 0;
};

/// The shortest move that leaves b touching a. The depth is negative when they are apart.
[[nodiscard]] Push shortest_push(const Convex& a, const Convex& b);

struct Impact {
    double time = 1;
    Point normal;
    /// Corner met corner, so that the normal is a choice. One from a flat surface at the same time is better.
    bool corner = false;
    /// A thin piece met a round one by its lean alone. The normal is halfway between the surface's and straight back.
    bool tangent = false;
    /// At a corner, how much later a thin piece arrives for lying a hair to the right, and for lying a hair below.
    Point lag;

    [[nodiscard]] bool before(const Impact& other) const;
};

/// Of two faces at a corner, the one that takes least from the motion; of equals, the floor.
[[nodiscard]] Point gentler(Point a, Point b, Point motion);

/// When the mover, on an endless line, first overlaps the fixed piece. That may be in the past. With a `hand` of -1,
/// thin pieces lean the other way.
[[nodiscard]] std::optional<Impact> entry(const Convex& fixed, const Convex& mover, Point motion, int hand = 1);
/// The same from time 0 on, for pieces that do not overlap by more than rounding.
[[nodiscard]] std::optional<Impact> next_impact(const Convex& fixed, const Convex& mover, Point motion, int hand = 1);

}  // namespace upright::detail
