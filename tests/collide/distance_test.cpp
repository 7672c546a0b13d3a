#include "collide/fast/tables.hpp"
#include "rims.hpp"
#include "support/instruction_sets.hpp"

namespace upright::test {
namespace {

void expect_true_answers(ShapeView a, ShapeView b, double error) {
    const double right = true_distance(a, b);
    const ClosestPoints closest = closest_points(a, b);
    if (right == inf) {
        EXPECT_EQ(closest, ClosestPoints{});
        EXPECT_EQ(distance(a, b), inf);
        return;
    }
    EXPECT_NEAR(closest.distance, right, error);
    EXPECT_NEAR(distance(closest.a, closest.b), right, error);
    EXPECT_LE(true_distance(a, closest.a), error);
    EXPECT_LE(true_distance(b, closest.b), error);
    EXPECT_EQ(distance(a, b), closest.distance);
    EXPECT_NEAR(distance(b, a), right, error);
    if (overlaps(a, b)) {
        EXPECT_EQ(closest, (ClosestPoints{closest.a, closest.a, 0}));
    }
}

Polygon wheel(Random& random, int corners, float least_radius, float radius, const Polygon::Holes& holes = {}) {
    std::vector<Vec2> points(corners);
    for (int i = 0; i < corners; ++i) {
        points[i] = polar(degrees(360.f * static_cast<float>(i) / static_cast<float>(corners)),
                          mix(least_radius, radius, random.unit()));
    }
    return Polygon(points, holes).turned(degrees(random.between(0.f, 360.f)));
}

Mask speckles(Random& random, Size size, int count) {
    Mask mask(size);
    for (int i = 0; i < count; ++i) mask.set(cell_of(random.inside(Rect(size))), true);
    return mask;
}

TEST(Distance, EverydayCases) {
    EXPECT_EQ(closest_points(Circle{{0, 0}, 2}, Circle{{10, 0}, 3}), (ClosestPoints{{2, 0}, {7, 0}, 5}));
    EXPECT_EQ(closest_points(Vec2{13, 14}, Rect{0, 0, 10, 10}), (ClosestPoints{{13, 14}, {10, 10}, 5}));
    EXPECT_EQ(closest_points(Rect{0, 0, 4, 4}, Rect{4, 4, 4, 4}), (ClosestPoints{{4, 4}, {4, 4}, 0}));
    EXPECT_EQ(closest_points(Segment{{0, 0}, {8, 8}}, Segment{{0, 8}, {8, 0}}), (ClosestPoints{{4, 4}, {4, 4}, 0}));
    EXPECT_EQ(distance(Rect{0, 0, 4, 4}, Rect{4, 1, 4, 4}), 0);
    EXPECT_EQ(distance(Segment{{0, 0}, {4, 0}}, Segment{{7, 0}, {9, 0}}), 3);
    EXPECT_EQ(distance(Rect{0, 0, 90, 90}, Circle{{40, 40}, 1}), 0);
    const Polygon frame({{0, 0}, {30, 0}, {30, 30}, {0, 30}}, {{{10, 10}, {20, 10}, {20, 20}, {10, 20}}});
    EXPECT_EQ(closest_points(frame, Vec2{12, 15}), (ClosestPoints{{10, 15}, {12, 15}, 2}));
}

TEST(Distance, CallsForTwoPointsStillFindTheirOwnFunction) {
    const Vec2 point{3, 4};
    EXPECT_EQ(distance(point, {}), 5);
    EXPECT_EQ(distance({0, 0}, {3, 4}), 5);
    EXPECT_EQ(distance(Cell{0, 0}, point), 5);
    EXPECT_EQ(distance(Cell{0, 0}, Cell{3, 4}), 5);
    EXPECT_EQ(distance(Shape(point), Vec2{}), 5);
    const std::vector<Shape> shapes(3);
    EXPECT_EQ(distance(shapes.begin(), shapes.end()), 3);
}

TEST(Distance, NothingIsNearAnEmptyShape) {
    const std::vector<Shape> empties{Vec2{nan, 0},    Rect{0, 0, -1, 5}, Circle{{}, 0},    Capsule{{}, {inf, 0}, 1},
                                     Box({}, {0, 1}), Polygon(),         Mask({300, 200}), TileGrid({9, 9}, {4, 4})};
    ShapeMaker make(1, false);
    for (const Shape& empty : empties) {
        for (int kind = 0; kind < kinds; ++kind) {
            const Shape other = make.shape(kind);
            EXPECT_FALSE(closest_points(empty, other));
            EXPECT_EQ(closest_points(other, empty), ClosestPoints{});
            EXPECT_EQ(distance(empty, other), inf);
            EXPECT_EQ(contact_point(other, empty), Vec2());
        }
    }
}

TEST(Distance, NothingIsNearAShapeWithNoFinitePlace) {
    for_each_pair_of_kinds(4, 5, [](const Shape& a, const Shape& b, ShapeMaker& /*make*/) {
        for (const Vec2 away : {Vec2{nan, 0}, Vec2{0, nan}, Vec2{inf, 0}, Vec2{-inf, 0}, Vec2{0, inf}, Vec2{0, -inf}}) {
            EXPECT_EQ(distance(translated(a, away), b), inf) << away;
            EXPECT_EQ(closest_points(a, translated(b, away)), ClosestPoints{}) << away;
        }
    });
}

TEST(Distance, EveryPairAgreesWithBruteForce) {
    for (const float spread : {5.f, 16.f, 3'000.f}) {
        for_each_pair_of_kinds(20, spread, [&](const Shape& a, const Shape& b, ShapeMaker& /*make*/) {
            expect_true_answers(a, b, 2e-6 * (spread + 20));
        });
    }
}

TEST(Distance, AwkwardShapesAgreeWithBruteForce) {
    for (int seed = 0; seed < 2'000 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        ShapeMaker make(seed, seed % 2 == 0);
        const auto awkward = [&]() -> Shape {
            const Vec2 place = make.vector(9);
            const Vec2 end = place + make.size(9);
            switch (make.random.below(6)) {
            case 0: return wheel(make.random, make.random.between(9, 40), 8, 8) + place;
            case 1: return Polygon{place, mix(place, end, 0.3f), end, {place.x, end.y}};
            case 2: return Box(place, {20, 1e-4f}, make.angle());
            case 3: return Capsule{place, place + Vec2{1e-3f, 0}, 3};
            default: return make.any(9);
            }
        };
        const Shape a = awkward();
        const Shape b = awkward();
        expect_true_answers(a, b, 1e-4);
        const ClosestPoints closest = closest_points(a, b);
        const Shape touching = translated(b, closest.a - closest.b);
        expect_true_answers(a, touching, 1e-4);
        if (!closest) continue;
        const Vec2 point = contact_point(a, touching);
        EXPECT_LE(true_distance(a, point) + true_distance(touching, point), 1e-4);
    }
}

TEST(Distance, LargeShapesAgreeWithBruteForce) {
    for (int seed = 0; seed < 98 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        ShapeMaker make(seed, false);
        Random& random = make.random;
        const auto large = [&](int kind) -> Shape {
            switch (kind) {
            case 0: return wheel(random, 150, 60, 60);
            case 1: return wheel(random, 150, 20, 90);
            case 2: return wheel(random, 60, 300, 320, {{{-200, -200}, {200, -200}, {200, 200}, {-200, 200}}});
            case 3: return speckles(random, {500, 400}, 40) + Vec2{-250, -200};
            case 4: return Mask({random.between(1, 70), 3}, true);
            case 5: return Segment{make.vector(200), make.vector(200)};
            default: return make.any();
            }
        };
        const Shape a = large(seed % 7);
        const Shape b = large(seed / 7 % 7);
        expect_true_answers(a, translated(b, make.vector(seed < 49 ? 120 : 900)), 1e-3);
    }
}

TEST(Distance, ShapedTilesCountByTheirShapes) {
    TileGrid grid({3, 1}, {8, 8});
    grid.set({0, 0}, TileShape::slope(0, 1));
    grid.set({1, 0}, TileShape::whole().one_way());
    grid.set({2, 0}, TileShape(Rect{0, 0.75, 1, 0.25}));
    EXPECT_LE(distance(closest_points(grid, Vec2{1, 1}).a, {4, 4}), 1e-6);
    EXPECT_EQ(closest_points(grid, Vec2{17, 2}), (ClosestPoints{{17, 6}, {17, 2}, 4}));
    EXPECT_EQ(closest_points(grid, Vec2{11, 3}), (ClosestPoints{{8, 3}, {11, 3}, 3}));
    EXPECT_EQ(contact_point(grid, Rect{0, 0, 3, 5}), Vec2(3, 5));
}

TEST(Distance, GivesTheSameBitsOnEveryInstructionSet) {
    const auto answers = [] {
        detail::choose_distance_kernels();
        std::vector<ClosestPoints> all;
        for_each_pair_of_kinds(10, 9, [&](const Shape& a, const Shape& b, ShapeMaker& make) {
            all.push_back(closest_points(a, b));
            all.push_back(closest_points(wheel(make.random, make.random.between(9, 20), 8, 8), b));
        });
        return all;
    };
    const std::vector<ClosestPoints> best = answers();
    testing::on_every_instruction_set([&] { EXPECT_TRUE(answers() == best); });
    EXPECT_TRUE(answers() == best);
}

TEST(Distance, OnePixelIsFoundInAVastMask) {
    Mask mask({4'000, 3'000});
    mask.set({3'999, 0}, true);
    EXPECT_EQ(closest_points(mask, Vec2{999, 2'251}), (ClosestPoints{{3'999, 1}, {999, 2'251}, 3'750}));
    EXPECT_EQ(distance(mask, mask + Vec2{0, 101}), 100);
}

}  // namespace
}  // namespace upright::test
