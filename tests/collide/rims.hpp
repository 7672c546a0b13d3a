// Distances by brute force: every edge of one shape against every edge of the other.
#pragma once

#include "support.hpp"

namespace upright::test {

/// The edges of a shape, or of each of its cells, with the radius that rounds them.
class Rim {
public:
    explicit Rim(ShapeView shape) {
        shape.visit([this](const auto& kind) { add(kind); });
    }

    /// It takes no notice of one lying inside the other.
    [[nodiscard]] double gap_to(const Rim& other) const {
        double least = inf;
        for (const Segment& a : edges_) {
            for (const Segment& b : other.edges_) {
                least = std::min({least, gap(a.a, b), gap(a.b, b), gap(b.a, a), gap(b.b, a)});
            }
        }
        return std::max(std::sqrt(least) - radius_ - other.radius_, 0.0);
    }

private:
    /// Squared.
    static double gap(Vec2 point, Segment line) {
        const double x = double{point.x} - line.a.x;
        const double y = double{point.y} - line.a.y;
        const double across = double{line.b.x} - line.a.x;
        const double down = double{line.b.y} - line.a.y;
        const double size = across * across + down * down;
        const double part = size > 0 ? std::clamp((x * across + y * down) / size, 0.0, 1.0) : 0;
        return (x - across * part) * (x - across * part) + (y - down * part) * (y - down * part);
    }

    void add_ring(std::span<const Vec2> ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) edges_.push_back({ring[i], ring[(i + 1) % ring.size()]});
    }
    void add(Vec2 point) { add(Segment{point, point}); }
    void add(Segment line) { edges_.push_back(line); }
    void add(Circle circle) { add(Capsule{circle.center, circle.center, circle.radius}); }
    void add(Capsule capsule) {
        add(Segment{capsule.a, capsule.b});
        radius_ = capsule.radius;
    }
    void add(Rect r) { add_ring({{r.corner(), {r.right(), r.y}, {r.right(), r.bottom()}, {r.x, r.bottom()}}}); }
    void add(const Box& box) { add_ring(box.corners()); }
    void add(const Polygon& polygon) {
        for (int i = 0; i < polygon.size(); ++i) add(Segment{polygon[i], polygon[(i + 1) % polygon.size()]});
        for (const std::vector<Vec2>& hole : polygon.holes()) add_ring(hole);
    }
    void add(const Mask& mask) {
        for (const Cell cell : Cells(mask.size())) {
            if (mask.solid(cell)) add(Rect{mask.position + cell, {1, 1}});
        }
    }
    void add(const TileGrid& grid) {
        for (const Cell cell : Cells(grid.size())) {
            if (grid.solid(cell)) add(grid.rect_of(cell));
        }
    }

    std::vector<Segment> edges_;
    float radius_ = 0;
};

inline double true_distance(ShapeView a, ShapeView b) { return overlaps(a, b) ? 0 : Rim(a).gap_to(Rim(b)); }

/// Calls `check(a, b, maker)` for every pair of kinds, with whole numbers and without, until one fails.
template <class Check>
void for_each_pair_of_kinds(int rounds, float spread, Check check) {
    for (int seed = 0; seed < rounds * kinds * kinds && !::testing::Test::HasFailure(); ++seed) {
        ShapeMaker make(seed, seed % 2 == 0);
        const Shape a = make.shape(seed % kinds, spread);
        const Shape b = make.shape(seed / kinds % kinds, spread);
        SCOPED_TRACE(::testing::Message() << "seed " << seed << ", kinds " << a.index() << " and " << b.index());
        check(a, b, make);
    }
}

}  // namespace upright::test
