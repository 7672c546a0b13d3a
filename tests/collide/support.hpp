// Seeded shapes of every kind, and readable failures.
#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <upright/collide.hpp>
#include <upright/error.hpp>
#include <upright/math.hpp>

namespace upright {

inline std::ostream& operator<<(std::ostream& out, Vec2 v) { return out << '(' << v.x << ", " << v.y << ')'; }
inline std::ostream& operator<<(std::ostream& out, Rect r) { return out << r.corner() << '+' << r.size(); }
inline std::ostream& operator<<(std::ostream& out, Pair p) { return out << p.a << '&' << p.b; }
inline std::ostream& operator<<(std::ostream& out, Contact c) { return out << c.normal << " by " << c.depth; }
inline std::ostream& operator<<(std::ostream& out, Hit h) {
    return out << h.normal << " at " << h.time << (h.inside ? " inside" : "");
}

}  // namespace upright

namespace upright::test {

inline constexpr int kinds = std::variant_size_v<Shape>;
inline constexpr float nan = std::numeric_limits<float>::quiet_NaN();
inline constexpr float inf = std::numeric_limits<float>::infinity();

inline std::string describe(ShapeView shape) {
    return "kind " + std::to_string(shape.kind()) + " in " + ::testing::PrintToString(bounds(shape));
}

/// '#' is solid.
inline Grid<char> picture(std::initializer_list<std::string_view> rows) {
    Grid<char> grid({static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())});
    for (const Cell cell : Cells(grid.size())) grid[cell] = rows.begin()[cell.y][cell.x];
    return grid;
}
inline Mask mask_of(std::initializer_list<std::string_view> rows) {
    return {picture(rows), [](char c) { return c == '#'; }};
}
inline TileGrid tiles_of(std::initializer_list<std::string_view> rows, Vec2 tile = {16, 16}) {
    return {picture(rows), tile, [](char c) { return c == '#'; }};
}

/// Shapes up to about 16 across. Whole ones touch each other often, which is where faults hide.
class ShapeMaker {
public:
    Random random;

    ShapeMaker(int seed, bool whole) : random(seed), whole_(whole) {}

    float number(float low, float high) {
        const float value = random.between(low, high);
        return whole_ ? std::round(value) : value;
    }
    Vec2 vector(float reach) {
        const float x = number(-reach, reach);
        return {x, number(-reach, reach)};
    }
    Vec2 size(float most) {
        const float x = number(1, most);
        return {x, number(1, most)};
    }
    Angle angle() { return degrees(whole_ ? 90 * random.below(4) : random.between(0.f, 360.f)); }

    Polygon polygon(bool convex) {
        while (true) {
            std::vector<Vec2> points(random.between(3, convex ? 9 : 12));
            const auto count = static_cast<float>(points.size());
            for (std::size_t i = 0; i < points.size(); ++i) {
                const Angle direction = degrees((static_cast<float>(i) + random.unit()) * 360 / count);
                points[i] = polar(direction, convex ? 7 : random.between(1.f, 9.f));
                if (whole_) points[i] = cell_of(points[i]);
            }
            try {
                const Polygon made(points);
                if (!is_empty(made) && made.is_convex() == convex) return made.turned(angle());
            } catch (const Error&) {
                continue;
            }
        }
    }

    Grid<char> cells(int most) {
        const int width = random.between(1, most);
        Grid<char> grid({width, random.between(1, most)});
        for (char& cell : grid) cell = static_cast<char>(random.chance(0.6f));
        return grid;
    }

    Shape shape(int kind, float spread = 8) {
        const auto solid = [](char cell) { return cell != 0; };
        const Vec2 place = vector(spread);
        const Vec2 end = place + vector(8);
        const Vec2 extent = size(12);
        switch (kind) {
        case 0: return place;
        case 1: return Segment{place, end};
        case 2: return Rect{place, extent};
        case 3: return Circle{place, number(1, 7)};
        case 4: return Capsule{place, end, number(1, 5)};
        case 5: return Box(place, extent, angle());
        case 6: return polygon(random.one_in(2)) + place;
        case 7: return Mask(cells(8), solid) + place;
        default: {
            const Vec2 tile = size(4);
            return TileGrid(cells(4), tile, solid) + place;
        }
        }
    }
    Shape any(float spread = 8) { return shape(random.below(kinds), spread); }

private:
    bool whole_;
};

inline bool is_thin(ShapeView shape) { return shape.as<Vec2>() || shape.as<Segment>(); }
inline bool is_convex(ShapeView shape) {
    return shape.as<Polygon>() ? shape.as<Polygon>()->is_convex() : !shape.as<Mask>() && !shape.as<TileGrid>();
}

}  // namespace upright::test
