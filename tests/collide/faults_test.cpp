// The kinds of fault that users report in other libraries, each with the answer that docs/collision.md gives.
#include "collide/support.hpp"

namespace upright::test {
namespace {

const Polygon square{{0, 0}, {10, 0}, {10, 10}, {0, 10}};

/// Each covers (0, 0) to (10, 10), or the circle inside that.
std::vector<Shape> solids() {
    return {Rect{0, 0, 10, 10}, Box({5, 5}, {10, 10}),     square, Mask({10, 10}, true), tiles_of({"##", "##"}, {5, 5}),
            Circle{{5, 5}, 5},  Capsule{{5, 5}, {5, 5}, 5}};
}

void expect_meets_nothing(const Shape& faulty) {
    for (const Shape& solid : solids()) {
        SCOPED_TRACE(describe(faulty) + " and " + describe(solid));
        EXPECT_FALSE(overlaps(faulty, solid) || overlaps(solid, faulty));
        EXPECT_FALSE(contact(faulty, solid) || contact(solid, faulty));
        EXPECT_FALSE(sweep(faulty, {3, 3}, solid) || sweep(solid, {3, 3}, faulty));
    }
}

TEST(Faults, ZeroAndNegativeSizesAreEmpty) {
    for (const float size : {0.f, -4.f}) {
        for (const Shape& shape : std::vector<Shape>{Rect{6, 6, size, 2}, Rect{6, 6, size, size}, Circle{{5, 5}, size},
                                                     Capsule{{2, 2}, {8, 8}, size}, Box({5, 5}, {2, size})}) {
            expect_meets_nothing(shape);
        }
    }
}

TEST(Faults, NumbersThatAreNotFiniteAreEmpty) {
    for (const float bad : {nan, inf, -inf}) {
        for (const Shape& solid : solids()) {
            expect_meets_nothing(translated(solid, {bad, 0}));
            expect_meets_nothing(translated(solid, {0, bad}));
            EXPECT_FALSE(sweep(Circle{{-9, 5}, 1}, {bad, 0}, solid) || raycast({-9, 5}, {5, bad}, solid));
        }
        for (const Shape& shape :
             std::vector<Shape>{Circle{{5, 5}, bad}, Rect{0, 0, bad, 9}, Box({5, 5}, {bad, 4}), Vec2(bad, 5)}) {
            expect_meets_nothing(shape);
        }
    }
}

TEST(Faults, ARectangleSmallerThanAPixelCounts) {
    for (const Shape& solid : solids()) EXPECT_TRUE(overlaps(Rect{5.25, 5.25, 0.01, 0.01}, solid));
    EXPECT_FALSE(overlaps(Rect{0.1, 0.1, 0.2, 0.2}, Rect{0.5, 0.5, 0.2, 0.2}));
}

TEST(Faults, WindingAndNeedlessPointsChangeNothing) {
    EXPECT_EQ((Polygon{{0, 10}, {10, 10}, {10, 0}, {0, 0}}), square);
    EXPECT_EQ((Polygon{{0, 0}, {0, 0}, {5, 0}, {10, 0}, {10, 10}, {0, 10}, {0, 4}, {0, 0}}), square);
    expect_meets_nothing(Polygon{{0, 0}, {5, 5}, {9, 9}});
}

TEST(Faults, APolygonThatCrossesItselfIsRefused) {
    EXPECT_THROW((Polygon{{0, 0}, {10, 10}, {10, 0}, {0, 10}}), Error);
    EXPECT_THROW((Polygon{{0, -9}, {5, 8}, {-9, -3}, {9, -3}, {-5, 8}}), Error);
}

TEST(Faults, AShapeInsideAnotherOrOnItsCentreComesOut) {
    for (const Shape& outer : solids()) {
        for (const Shape& inner : std::vector<Shape>{Circle{{5, 5}, 1}, Rect{4, 4, 2, 2}, Box({5, 5}, {2, 2}), outer}) {
            for (const auto& [a, b] : {std::pair(outer, inner), std::pair(inner, outer)}) {
                const Contact touch = contact(a, b);
                EXPECT_NEAR(length(touch.normal), 1, 1e-6);
                EXPECT_FALSE(overlaps(a, translated(b, touch.push() * 1.0001f))) << describe(a) << describe(b);
            }
        }
    }
}

TEST(Faults, TouchingIsNotOverlapNearOrFar) {
    for (const Vec2 origin : {Vec2(), Vec2(8180, -8180)}) {
        for (const Shape& a : solids()) {
            for (const Shape& b : solids()) {
                const Shape here = translated(a, origin);
                for (const Vec2 beside : {Vec2(10, 0), Vec2(0, -10), Vec2(10, 10)}) {
                    EXPECT_FALSE(overlaps(here, translated(b, origin + beside)) ||
                                 contact(here, translated(b, origin + beside)));
                }
                EXPECT_EQ(contact(here, translated(b, origin + Vec2(9, 0))), (Contact{{1, 0}, 1}))
                    << describe(a) << describe(b);
            }
        }
    }
    EXPECT_FALSE(overlaps(Circle{{0, 0}, 2}, Circle{{3, 4}, 3}));
}

TEST(Faults, APointIsInsideTheLeftAndTopEdgesOnly) {
    for (const Shape& solid : solids()) {
        if (std::holds_alternative<Circle>(solid) || std::holds_alternative<Capsule>(solid)) continue;
        EXPECT_TRUE(contains(solid, {0, 0}) && contains(solid, {0, 5}) && contains(solid, {5, 0}));
        EXPECT_FALSE(contains(solid, {10, 5}) || contains(solid, {5, 10}));
    }
    EXPECT_EQ(intersection({0, 0, 10, 10}, {6, 8, 10, 10}), Rect(6, 8, 4, 2));
    EXPECT_EQ(intersection({0, 0, 10, 10}, {10, 0, 10, 10}), Rect());
}

TEST(Faults, NearlyVerticalSegmentsCross) {
    const Segment steep{{0, -500}, {1e-4, 500}};
    EXPECT_TRUE(overlaps(steep, Segment{{1e-4, -500}, {0, 500}}));
    EXPECT_FALSE(overlaps(steep, steep + Vec2(1e-3, 0)));
    EXPECT_NEAR(raycast({-1, 0}, {1, 0}, steep).time, 0.5, 1e-4);
}

TEST(Faults, SweepsThatStartTouchingInsideOrStill) {
    for (const Shape& wall : solids()) {
        SCOPED_TRACE(describe(wall));
        const Circle touching{{-2, 5}, 2};
        EXPECT_EQ(sweep(touching, {5, 0}, wall), (Hit{{-1, 0}, 0}));
        EXPECT_FALSE(sweep(touching, {-5, 0}, wall) || sweep(touching, {0, 9}, wall) || sweep(touching, {}, wall));
        EXPECT_FALSE(sweep(touching + Vec2(-3, 0), {3, 0}, wall));
        EXPECT_EQ(sweep(touching + Vec2(1, 0), {}, wall), (Hit{{-1, 0}, 0, true}));
        EXPECT_EQ(sweep(touching + Vec2(-1000, 0), {4000, 0}, wall), (Hit{{-1, 0}, 0.25}));
        EXPECT_EQ(sweep(touching + Vec2(-10, 0), {10, 0}, wall, {-10, 0}).time, 0.5f);
    }
}

TEST(Faults, ASweepIntoACornerLandsOnTheFloor) {
    for (const Shape& wall : std::vector<Shape>{Rect{0, 0, 10, 10}, square, tiles_of({"#"}, {10, 10})}) {
        EXPECT_EQ(sweep(Rect{-6, -6, 2, 2}, {8, 8}, wall), (Hit{{0, -1}, 0.5}));
        EXPECT_EQ(raycast({-4, -4}, {4, 4}, wall), (Hit{{0, -1}, 0.5}));
    }
}

TEST(Moving, NoSeamSnagsABody) {
    const TileGrid floor = tiles_of({"########"});
    std::vector<Rect> bricks(8);
    for (int i = 0; i < 8; ++i) bricks[i] = floor.rect_of({i, 0});
    for (const ShapeList ground : {ShapeList(floor), ShapeList(bricks)}) {
        Rect hero{0, -10, 10, 10};
        for (int tick = 0; tick < 50; ++tick)
            EXPECT_EQ(move_and_slide(hero, {2, 3}, ground).blocked, Sides{.bottom = true});
        EXPECT_EQ(hero, Rect(100, -10, 10, 10));
    }
}

TEST(Moving, BodiesStayInsideAndBounce) {
    const Rect screen{0, 0, 100, 50};
    EXPECT_EQ(keep_inside(Rect{95, -3, 10, 10}, screen), Rect(90, 0, 10, 10));
    Circle ball{{99, 20}, 4};
    Vec2 velocity{3, 1};
    EXPECT_EQ(bounce(ball, velocity, screen), Sides{.right = true});
    EXPECT_EQ(ball.center, Vec2(96, 20));
    EXPECT_EQ(velocity, Vec2(-3, 1));
}

}  // namespace
}  // namespace upright::test
