#include "walk_support.hpp"

namespace upright::test {
namespace {

using Walking = EachBody;
INSTANTIATE_TEST_SUITE_P(, Walking, ::testing::Range(0, body_kinds));

const Rect ground{-1'000, 0, 2'000, 50};
const Polygon ramp{{0, 0}, {400, -400}, {400, 0}};

TEST_P(Walking, LandsFlushAndKeepsItsSpeedOnLevelGround) {
    Hero hero = hero_at({0, -30});
    hero.run(30, 0, ground);
    EXPECT_EQ(hero.foot(), Vec2(0, 0));
    EXPECT_EQ(hero.mover.floor, (CharacterMover::Surface{.normal = {0, -1}, .list = 0, .index = 0}));
    hero.run(10, 2.5f, ground);
    EXPECT_EQ(hero.foot(), Vec2(25, 0));
    EXPECT_EQ(hero.mover.velocity, Vec2(2.5, 0));
}

TEST_P(Walking, StandsStillOnASlope) {
    Hero hero = hero_at({100, -130});
    hero.run(30, 0, ramp);
    EXPECT_EQ(hero.foot().x, 100);
    const Shape landed = hero.body;
    hero.run(120, 0, ramp);
    EXPECT_EQ(hero.body, landed);
    EXPECT_LT(distance(hero.mover.floor.normal, normalized({-1, -1})), 1e-6f);
}

TEST_P(Walking, KeepsItsSpeedAndItsFootingUphillAndDown) {
    for (const float speed : {2.f, -2.f, 9.f, -9.f}) {
        Hero hero = hero_at({200, -215});
        hero.run(20, 0, ramp);
        for (int tick = 0; tick < 25; ++tick) {
            ASSERT_LT(distance(hero.step(speed, ramp), normalized({1, -1}) * speed), 1e-3f);
            ASSERT_TRUE(hero.mover.floor);
            ASSERT_EQ(hero.mover.velocity, Vec2(speed, 0));
        }
    }
}

TEST_P(Walking, SlidesOffASlopeThatIsTooSteepAndCannotClimbIt) {
    const Polygon cliff{{0, 0}, {100, -180}, {100, 0}};
    for (const float speed : {0.f, 3.f}) {
        Hero hero = hero_at({60, -130});
        for (int tick = 0; tick < 60; ++tick) ASSERT_GE(hero.step(speed, ground, cliff).y, 0);
        EXPECT_EQ(hero.foot().y, 0);
        EXPECT_EQ(hero.mover.floor.list, 0);
        EXPECT_EQ(hero.mover.wall.list, speed > 0 ? 1 : -1);
    }
}

TEST_P(Walking, CanJumpOutOfACleft) {
    const std::array sides{Polygon{{0, 0}, {40, -120}, {40, 0}}, Polygon{{0, 0}, {-40, -120}, {-40, 0}}};
    Hero hero = hero_at({3, -80});
    hero.run(60, 0, sides);
    const Shape wedged = hero.body;
    for (int tick = 0; tick < 20; ++tick) {
        hero.step(0, sides);
        ASSERT_EQ(hero.mover.floor.normal, Vec2(0, -1));
        ASSERT_EQ(hero.body, wedged);
    }
}

TEST_P(Walking, TakesLowStepsAndStopsAtHighOnes) {
    for (const float speed : {0.25f, 2.f, 11.f}) {
        const std::array stairs{ground, Rect{20, -4, 200, 4}, Rect{26, -8, 200, 8}, Rect{32, -12, 200, 12},
                                Rect{70, -17, 200, 17}};
        Hero hero = hero_at({0, 0});
        for (int tick = 0; tick < 400; ++tick) {
            hero.step(speed, stairs);
            ASSERT_TRUE(hero.mover.floor) << speed << hero.foot();
        }
        EXPECT_EQ(hero.foot().y, -12) << speed;
        EXPECT_NEAR(hero.foot().x, 70 - half_width(), 0.3f);
        EXPECT_EQ(hero.mover.wall.index, 4);
        EXPECT_EQ(hero.mover.velocity, Vec2());
        while (hero.foot().x > 0) {
            hero.step(-speed, stairs);
            ASSERT_TRUE(hero.mover.floor) << speed << hero.foot();
        }
        EXPECT_EQ(hero.foot().y, 0);
    }
}

TEST_P(Walking, FallsFromALedgeAtAnySpeed) {
    for (const float speed : {1.f, 60.f}) {
        const std::array levels{ground, Rect{-100, -20, 100, 20}};
        Hero hero = hero_at({-20, -20});
        do {
            hero.step(speed, levels);
        } while (hero.mover.floor && hero.foot().x < 200);
        EXPECT_LT(hero.foot().y, -15);
    }
}

TEST_P(Walking, SlipsRoundTheCornerOfACeiling) {
    for (const float overlap : {2.f, 6.f}) {
        const Rect block{half_width() - overlap, -50, 30, 20};
        Hero hero = hero_at({0, 0});
        hero.mover.velocity.y = -6;
        bool bumped = false;
        for (int tick = 0; tick < 5; ++tick) {
            hero.step(0, ground, block);
            bumped = bumped || hero.mover.ceiling;
        }
        EXPECT_EQ(bumped, overlap > 4);
        if (bumped) continue;
        EXPECT_NEAR(hero.foot().x, -2, 0.01f);
        EXPECT_NEAR(hero.mover.velocity.y, -4, 1e-5f);
    }
}

TEST_P(Walking, KnowsAWallAndACeiling) {
    const TileGrid room = level({"####", "#..#", "#..#", "####"});
    Hero hero = hero_at({32, 48});
    hero.mover.velocity = {100, -100};
    hero.mover.move(hero.body, room);
    EXPECT_EQ(hero.foot(), Vec2(48 - half_width(), 30));
    EXPECT_EQ(hero.mover.wall.normal, Vec2(-1, 0));
    EXPECT_EQ(hero.mover.ceiling.normal, Vec2(0, 1));
    EXPECT_FALSE(hero.mover.floor);
    EXPECT_EQ(hero.mover.velocity, Vec2());
}

TEST_P(Walking, FitsAGapOfItsOwnSize) {
    const std::array shaft{ground, Rect{half_width(), -90, 9, 90}, Rect{-half_width() - 9, -90, 9, 90}};
    Hero hero = hero_at({0, -100});
    hero.run(15, 0, shaft);
    hero.run(40, 1, shaft);
    EXPECT_EQ(hero.foot(), Vec2(0, 0));
    const std::array tunnel{ground, Rect{20, -30, 40, 16}};
    hero.run(40, 2, tunnel);
    EXPECT_EQ(hero.foot(), Vec2(80, 0));
}

TEST_P(Walking, JumpsUpThroughAPlatformAndDropsDownAgain) {
    const Rect slab{-30, -32, 60, 6};
    const Segment line{{-30, -32}, {30, -32}};
    const Polygon arch{{-30, -32}, {30, -32}, {30, -10}, {3, -28}, {-30, -10}};
    const TileGrid tiles = level({"===="}) + Vec2{-32, -32};
    for (const SolidList& platform : {one_way(slab), one_way(line), one_way(arch), SolidList(tiles)}) {
        Hero hero = hero_at({0, 0});
        hero.mover.velocity.y = -6;
        hero.run(40, 0, ground, platform);
        EXPECT_EQ(hero.foot(), Vec2(0, -32));
        EXPECT_TRUE(hero.mover.floor.one_way);
        hero.run(10, 1, ground, platform);
        hero.mover.drop = true;
        hero.run(20, 0, ground, platform);
        EXPECT_EQ(hero.foot(), Vec2(10, 0));
        hero.mover.drop = true;
        hero.run(5, 0, ground, platform);
        EXPECT_EQ(hero.foot(), Vec2(10, 0));
    }
}

TEST_P(Walking, DropsCleanlyThroughAOneWaySlope) {
    const TileGrid stairs = level({"...,", "..,.", ".,..", ",...", "####"});
    for (int x = 20; x < 44; ++x) {
        Hero hero = hero_at({x, 0});
        hero.run(30, 0, stairs);
        ASSERT_TRUE(hero.mover.floor.one_way);
        hero.mover.drop = true;
        hero.run(30, 0, stairs);
        ASSERT_EQ(hero.foot(), Vec2(x, 64));
    }
}

TEST_P(Walking, WalksOverPixelGround) {
    Mask hill({200, 60});
    hill.add(Circle{{100, 130}, 120});
    Hero hero = hero_at({40, 10});
    hero.run(20, 0, hill);
    for (int tick = 0; tick < 60; ++tick) {
        ASSERT_GT(hero.step(2, hill).x, 1.2f);
        ASSERT_TRUE(hero.mover.floor);
        ASSERT_FALSE(overlaps(hero.body, hill));
    }
}

TEST(CharacterMover, UpMayPointAnyWay) {
    const Circle planet{{0, 0}, 60};
    Circle body{{0, -66}, 6};
    CharacterMover mover;
    for (int tick = 0; tick < 207; ++tick) {
        mover.up = body.center;
        mover.velocity = perpendicular(normalized(mover.up)) * 2 - normalized(mover.up) * 0.3f;
        mover.move(body, planet);
        ASSERT_TRUE(mover.floor);
        ASSERT_NEAR(length(body.center), 66, 0.01f);
    }
    EXPECT_LT(distance(body.center, {0, -66}), 1);
}

TEST(CharacterMover, BadInputIsRefusedOrHarmless) {
    Rect body{0, -14, 10, 14};
    EXPECT_THROW(CharacterMover{.up = {}}.move(body, ground), Error);
    EXPECT_THROW(CharacterMover{.max_slope = degrees(90)}.move(body, ground), Error);
    EXPECT_THROW(CharacterMover{.step_height = -1}.move(body, ground), Error);
    EXPECT_THROW(CharacterMover{.corner_slip = nan}.move(body, ground), Error);
    Vec2 point;
    EXPECT_THROW(CharacterMover().move(point, ground), Error);
    CharacterMover mover{.velocity = {nan, inf}};
    mover.move(body, ground, Rect{nan, 0, 5, 5}, {ground, {inf, 0}});
    EXPECT_EQ(body, Rect(0, -14, 10, 14));
    EXPECT_EQ(mover.velocity, Vec2());
}

TEST_P(Walking, ABuriedBodyGetsOut) {
    Hero hero = hero_at({0, 20});
    hero.step(0, ground);
    EXPECT_EQ(hero.foot(), Vec2(0, 0));
    EXPECT_FALSE(hero.mover.crushed);
}

}  // namespace
}  // namespace upright::test
