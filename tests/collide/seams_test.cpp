// Points, rays and segments never pass between solids that touch.
#include "collide/support.hpp"

namespace upright::test {
namespace {

using Walls = std::vector<Shape>;

Hit first_hit(ShapeView mover, Vec2 motion, const Walls& walls) {
    Hit first;
    for (const Shape& wall : walls) {
        const Hit hit = sweep(mover, motion, wall);
        if (hit.time < first.time) first = hit;
    }
    return first;
}

bool overlaps_any(ShapeView shape, const Walls& walls) {
    return std::ranges::any_of(walls, [&](const Shape& wall) { return overlaps(shape, wall); });
}

/// The square of 16 with that corner, as each kind that can be one.
constexpr int square_kinds = 5;
Shape square(int kind, Vec2 corner) {
    switch (kind) {
    case 0: return Rect{corner, {16, 16}};
    case 1: return Box(corner + Vec2{8, 8}, {16, 16}, degrees(90));
    case 2: return Polygon{{0, 0}, {16, 0}, {16, 16}, {0, 16}} + corner;
    case 3: return Mask({16, 16}, true) + corner;
    default: return tiles_of({"##", "##"}, {8, 8}) + corner;
    }
}

/// Whole and fractional, near and far. Each is a float to which small whole numbers add without rounding.
const std::array<Vec2, 4> places{Vec2{0, 0}, {0.375, -0.8125}, {-7'000, 8'000}, {5'000.25, -3'000.625}};

/// Something thin that goes from `gate - way` to `gate + way` must meet the walls at `time`, however it is asked.
void expect_stopped(const Walls& walls, Vec2 gate, Vec2 way, float time) {
    const Vec2 from = gate - way;
    const Segment needle{from - way / 4, from};
    SCOPED_TRACE(describe(walls.front()) + ", " + describe(walls.back()) + ", from " + ::testing::PrintToString(from));
    BodyIndex index;
    index.assign(walls);
    for (const Shape& mover : std::vector<Shape>{from, needle}) {
        const Hit hit = first_hit(mover, way * 2, walls);
        ASSERT_NEAR(hit.time, time, 1e-6);
        ASSERT_NEAR(length(hit.normal), 1, 1e-6);
        ASSERT_LT(dot(hit.normal, way), 0);
        ASSERT_EQ(index.sweep(mover, way * 2).time, hit.time);
        // A path that ends at the walls must not go on through them.
        const Vec2 short_way = way * 2 * time;
        ASSERT_TRUE(first_hit(mover, short_way, walls) || first_hit(translated(mover, short_way), way, walls));
        for (const float steps : {1.f, 8.f, 13.f}) {
            Shape body = mover;
            for (int i = 0; i < 2 * steps; ++i) move_and_slide(body, way * 2 / steps, walls);
            ASSERT_LT(dot(bounds(ShapeView(body)).center() - gate, way), 0) << steps << ' ' << describe(body);
            ASSERT_FALSE(overlaps_any(body, walls));
        }
    }
    const Segment line{from, gate + way};
    ASSERT_TRUE(overlaps_any(line, walls));
    ASSERT_FALSE(index.overlapping(line).empty());
    ASSERT_EQ(index.raycast(from, gate + way).time, first_hit(from, way * 2, walls).time);
}

TEST(Seams, ARayAlongASeamHitsTheSolidBelowOrToTheRight) {
    EXPECT_EQ(raycast({0, 16}, {64, 16}, Rect{16, 16, 16, 16}), (Hit{{-1, 0}, 0.25}));
    EXPECT_FALSE(raycast({0, 16}, {64, 16}, Rect{16, 0, 16, 16}));
    EXPECT_EQ(raycast({16, 64}, {16, 0}, Rect{16, 16, 16, 16}), (Hit{{0, 1}, 0.5}));
    EXPECT_FALSE(raycast({16, 64}, {16, 0}, Rect{0, 16, 16, 16}));
    EXPECT_TRUE(raycast({20, 16}, {64, 16}, Rect{16, 16, 16, 16}).inside);
}

TEST(Seams, ARayIntoTheNookOfTwoTilesBouncesBack) {
    const Hit hit = raycast({8, 8}, {24, 24}, tiles_of({".#", "#."}));
    EXPECT_EQ(hit.time, 0.5f);
    EXPECT_LT(distance(reflected({1, 1}, hit.normal), Vec2{-1, -1}), 1e-6);
}

TEST(Seams, ARayThatLandsOnASeamFindsAFlatSurface) {
    const TileGrid block = tiles_of({"##", "##"});
    for (const float slant : {-24.f, -8.f, -1.f, 0.f, 1.f, 8.f, 24.f}) {
        EXPECT_EQ(sweep(Vec2{-8, 16 - slant}, {16, 2 * slant}, block), (Hit{{-1, 0}, 0.5}));
        EXPECT_EQ(sweep(Vec2{40, 16 - slant}, {-16, 2 * slant}, block), (Hit{{1, 0}, 0.5}));
        EXPECT_EQ(sweep(Vec2{16 - slant, -8}, {2 * slant, 16}, block), (Hit{{0, -1}, 0.5}));
    }
}

TEST(Seams, NothingPassesBetweenTwoSquaresOfAnyKinds) {
    for (int i = 0; i < square_kinds * square_kinds * 4 && !HasFailure(); ++i) {
        const Vec2 gate = places[(i + i / 4 + i / 24) % 4];
        const auto pair_at = [&](Vec2 first, Vec2 second) {
            return Walls{square(i % square_kinds, gate + first),
                         square(i / square_kinds % square_kinds, gate + second)};
        };
        for (const float sign : {1.f, -1.f}) {
            expect_stopped(pair_at({-8, -16}, {-8, 0}), gate, {16 * sign, 0}, 0.25);
            expect_stopped(pair_at({-16, -8}, {0, -8}), gate, {0, 16 * sign}, 0.25);
            expect_stopped(pair_at({0, -16}, {-16, 0}), gate, Vec2{8, 8} * sign, 0.5);
            expect_stopped(pair_at({-16, -16}, {0, 0}), gate, Vec2{8, -4} * sign, 0.5);
        }
    }
}

TEST(Seams, NothingPassesThroughOneGridOrPolygon) {
    for (const Vec2 gate : places) {
        const Vec2 corner = gate - Vec2{16, 16};
        const Polygon arrow = Polygon{{-8, -8}, {0, -4}, {8, -8}, {4, 0}, {8, 8}, {0, 4}, {-8, 8}, {-4, 0}} + gate;
        for (const float sign : {1.f, -1.f}) {
            expect_stopped({tiles_of({".#", "#."}) + corner}, gate, Vec2{8, 8} * sign, 0.5);
            expect_stopped({tiles_of({"#.", ".#"}) + corner}, gate, Vec2{8, -8} * sign, 0.5);
            expect_stopped({tiles_of({"##", "##"}) + corner}, gate, {32 * sign, 0}, 0.25);
            expect_stopped({arrow}, gate, {8 * sign, 0}, 0.25);
            expect_stopped({arrow}, gate, {0, 8 * sign}, 0.25);
        }
    }
}

TEST(Seams, NothingPassesBetweenRoundShapesThatTouch) {
    for (const Vec2 gate : places) {
        for (const Vec2 aside : {Vec2{5, 0}, Vec2{0, 5}, Vec2{3, 4}, Vec2{-4, 3}}) {
            const Vec2 along = perpendicular(aside);
            const auto capsule = [&](Vec2 middle) { return Capsule{middle - along, middle + along, 5}; };
            for (const Vec2 way : {along * 4, along * -4}) {
                expect_stopped({Circle{gate + aside, 5}, Circle{gate - aside * 2, 10}}, gate, way, 0.5);
                expect_stopped({capsule(gate + aside), capsule(gate - aside)}, gate, way, 0.375);
            }
        }
    }
}

TEST(Seams, NothingPassesThroughTheJointOfTwoSegments) {
    for (int seed = 0; seed < 80 && !HasFailure(); ++seed) {
        ShapeMaker make(seed, true);
        const Vec2 gate = places[seed % 4];
        const Vec2 way = make.vector(3) * 4;
        // Each arm leans back, so that a body which slides along it comes to the joint.
        const Vec2 left = perpendicular(way) * make.number(1, 3) - way * make.number(0, 3);
        const Vec2 right = -perpendicular(way) * make.number(1, 3) - way * make.number(0, 3);
        if (way != Vec2{}) expect_stopped({Segment{gate + left, gate}, Segment{gate, gate + right}}, gate, way, 0.5);
    }
    EXPECT_FALSE(overlaps(Segment{{0, 0}, {4, 4}}, Segment{{4, 4}, {9, 0}}));
}

TEST(Seams, SeamsAtAnyFractionOrSlantAreClosed) {
    for (int seed = 0; seed < 600 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        ShapeMaker make(seed, false);
        const Vec2 place = make.vector(seed % 2 == 0 ? 30 : 8'000);
        const auto expect_closed = [](const Walls& walls, Vec2 from, Vec2 to) {
            EXPECT_TRUE(first_hit(from, to - from, walls) && first_hit(to, from - to, walls));
            EXPECT_TRUE(overlaps_any(Segment{from, to}, walls));
        };

        const Rect upper{place, make.size(20)};
        const Rect lower{{upper.x, upper.bottom()}, upper.size()};
        expect_closed({upper, lower}, {upper.x - 9, lower.y}, {upper.right() + 9, lower.y});

        const Vec2 tile = make.size(20);
        const TileGrid grid = tiles_of({"#..#", ".##.", ".##.", "#..#"}, tile) + place;
        const Vec2 way = polar(degrees(make.random.between(10.f, 80.f)), 0.5f);
        for (const Cell cell : {Cell{1, 1}, Cell{3, 3}, Cell{3, 1}, Cell{1, 3}}) {
            const Vec2 across{way.x, cell.x == cell.y ? -way.y : way.y};
            expect_closed({grid}, grid.rect_of(cell).corner() - across, grid.rect_of(cell).corner() + across);
        }

        const Vec2 along = polar(degrees(make.random.between(0.f, 360.f)), make.number(2, 20));
        const Vec2 end = place + along;
        const Vec2 middle = place + along / 2;
        const Vec2 aside = perpendicular(along);
        const Walls halves{Polygon{place, end, middle + aside}, Polygon{place, end, middle - aside}};
        expect_closed(halves, place - along, end + along);
        EXPECT_TRUE(overlaps_any(Segment{place, end}, halves) && overlaps_any(middle, halves));
        expect_closed({Segment{place - aside, place}, Segment{place, place + aside}}, place - along, end);
    }
}

TEST(Seams, AThinShapeActsAsIfItLayALittleToTheRightAndLessBelow) {
    const Vec2 shift{0x1p-9f, 0x1p-16f};
    ShapeMaker make(5, true);
    for (int i = 0; i < 20'000 && !HasFailure(); ++i) {
        const Shape solid = make.shape(std::array{2, 5, 6, 7, 8}[i % 5], 4);
        const Shape thin = make.shape(i / 5 % 2, 6);
        const Shape shifted = translated(thin, shift);
        const Vec2 motion = make.vector(8);
        SCOPED_TRACE(describe(solid) + ", " + describe(thin) + " by " + ::testing::PrintToString(motion));
        ASSERT_EQ(overlaps(solid, thin), overlaps(solid, shifted));
        // One that starts on the surface may leave it.
        if (overlaps(solid, thin)) continue;
        const Hit hit = sweep(thin, motion, solid);
        const Hit other = sweep(shifted, motion, solid);
        if (other.time < 0.05f && hit.time > 0) continue;
        ASSERT_NEAR(hit.time, other.time, 0.05);
    }
}

/// A closed ring of walls round the origin, with fractional corners.
Walls pen(int kind, ShapeMaker& make, Vec2 center) {
    constexpr int sides = 7;
    std::array<Vec2, sides> inner;
    std::array<Vec2, sides> outer;
    for (int i = 0; i < sides; ++i) {
        const Angle angle = degrees((i + make.random.unit() * 0.8) * 360 / sides);
        inner[i] = center + polar(angle, make.number(8, 30));
        outer[i] = center + polar(angle, 40);
    }
    Walls walls;
    for (int i = 0; i < sides; ++i) {
        const int next = (i + 1) % sides;
        if (kind == 0) walls.emplace_back(Segment{inner[i], inner[next]});
        if (kind == 1)
            walls.emplace_back(Polygon{inner[i], inner[next], outer[next] * 2 - center, outer[i] * 2 - center});
    }
    if (kind == 2) {
        const TileGrid ring = tiles_of({"..##..", ".#..#.", "#....#", "#....#", ".#..#.", "..##.."}, {7.3f, 6.1f});
        walls.emplace_back(ring + (center - bounds(ring).center()));
    }
    return walls;
}

TEST(Seams, NothingThinLeavesAPen) {
    for (int seed = 0; seed < 120; ++seed) {
        ShapeMaker make(seed, false);
        const Vec2 center = seed % 4 < 2 ? Vec2{} : make.vector(8'000);
        const Walls walls = pen(seed % 3, make, center);
        Shape body = seed % 2 == 0 ? Shape(center) : Shape(Segment{center, center + make.vector(2)});
        Vec2 motion;
        for (int tick = 0; tick < 200; ++tick) {
            if (tick % 25 == 0) motion = make.vector(6);
            move_and_slide(body, motion, walls);
            const Vec2 place = bounds(ShapeView(body)).center();
            ASSERT_LT(distance(place, center), 31) << seed << ' ' << tick;
        }
    }
}

TEST(Seams, ABoxSlidesAlongWallsOfSegments) {
    const Walls room{Segment{{0, 0}, {0, 50}}, Segment{{0, 50}, {0, 100}}, Segment{{0, 0}, {50, 0}},
                     Segment{{50, 0}, {100, 0}}};
    for (const Vec2 motion : {Vec2{-3, 4}, Vec2{4, -3}}) {
        Rect body{6, 6, 10, 10};
        for (int tick = 0; tick < 20; ++tick) move_and_slide(body, motion, room);
        EXPECT_LT(distance(body.corner(), motion.x < 0 ? Vec2{0, 86} : Vec2{86, 0}), 1e-3) << body;
    }
}

}  // namespace
}  // namespace upright::test
