#include "walk_support.hpp"

namespace upright::test {
namespace {

using MovingSolids = EachBody;
INSTANTIATE_TEST_SUITE_P(, MovingSolids, ::testing::Range(0, body_kinds));

const Rect ground{-1'000, 0, 2'000, 50};

struct Lift {
    Rect body;
    Vec2 velocity;
};

TEST_P(MovingSolids, ABodyRidesInEveryDirectionAtAnySpeed) {
    for (int turn = 0; turn < 32; ++turn) {
        const Vec2 velocity = polar(degrees(45 * turn), turn < 16 ? 0.7f : 40);
        std::array lifts{Lift{{-20, 0, 40, 4}, velocity}};
        const SolidList solid{lifts, &Lift::body, &Lift::velocity};
        Hero hero = hero_at({3, 0});
        for (int tick = 0; tick < 80; ++tick) {
            if (tick % 20 == 0) lifts[0].velocity = -lifts[0].velocity;
            lifts[0].body += lifts[0].velocity;
            hero.step(0, turn % 16 < 8 ? solid : one_way(solid));
            ASSERT_LT(distance(hero.foot() - lifts[0].body.corner(), {23, 0}), 0.01f) << turn << ' ' << tick;
            ASSERT_EQ(hero.mover.floor.motion, lifts[0].velocity);
        }
    }
}

TEST_P(MovingSolids, AJumpComesDownOnTheSamePlaceOfAMovingFloor) {
    Lift lift{{-20, 0, 40, 4}, {3, -1}};
    Hero hero = hero_at({0, 0});
    for (int tick = 0; tick < 60; ++tick) {
        lift.body += lift.velocity;
        if (tick == 5) hero.mover.velocity.y = -5;
        hero.step(0, SolidList{lift.body, lift.velocity});
        if (tick == 15) {
            EXPECT_NEAR(hero.foot().y - lift.body.y, -28.6f, 0.01f);
        }
    }
    EXPECT_LT(distance(hero.foot(), lift.body.corner() + Vec2{20, 0}), 0.01f);
}

TEST_P(MovingSolids, ALiftPicksABodyUpFromTheGroundAndSetsItDown) {
    Rect lift{-20, 10, 40, 4};
    Hero hero = hero_at({0, 0});
    for (int tick = 0; tick < 20; ++tick) {
        const Vec2 velocity{0, tick < 10 ? -3 : 3};
        lift += velocity;
        hero.step(0, ground, one_way({lift, velocity}));
        ASSERT_EQ(hero.foot(), Vec2(0, std::min(lift.y, 0.f)));
        ASSERT_TRUE(hero.mover.floor);
    }
}

TEST_P(MovingSolids, ABodyDropsThroughASinkingPlatform) {
    Rect lift{-20, 0, 40, 4};
    Hero hero = hero_at({0, 0});
    for (int tick = 0; tick < 30; ++tick) {
        lift.y += 3;
        hero.mover.drop = tick == 3;
        hero.step(0, one_way({lift, {0, 3}}));
        ASSERT_EQ(bool(hero.mover.floor), tick < 3);
    }
}

TEST_P(MovingSolids, AThinFastWallPushesABodyUpARampAndCrushesItAtTheEnd) {
    const std::vector<Shape> land{ground, Polygon{{40, 0}, {100, -30}, {300, -30}, {300, 0}}, Rect{200, -90, 9, 90}};
    for (const float speed : {1.f, 45.f}) {
        Rect wall{-20, -100, 1, 100};
        Hero hero = hero_at({0, 0});
        while (wall.x < 200) {
            wall.x += speed;
            hero.step(0, land, SolidList{wall, {speed, 0}});
            ASSERT_EQ(hero.mover.crushed, wall.right() > 200 - 2 * half_width()) << wall.x;
            if (hero.mover.crushed) break;
            ASSERT_GE(bounds(hero.body).x, wall.right());
            ASSERT_TRUE(hero.mover.floor);
        }
        EXPECT_LT(distance(hero.foot(), {200 - half_width(), -30}), 0.01f);
    }
}

TEST_P(MovingSolids, APressCrushesABodyWhichStaysUntilItIsFreed) {
    for (const bool told : {true, false}) {
        Rect press{-40, -40, 80, 20};
        Hero hero = hero_at({0, 0});
        for (int tick = 0; tick < 40; ++tick) {
            const Vec2 velocity{0, tick < 20 ? 1 : -1};
            press += velocity;
            hero.step(0, ground, SolidList{press, told ? velocity : Vec2()});
            ASSERT_EQ(hero.mover.crushed, press.bottom() > -14) << tick;
            ASSERT_EQ(hero.foot(), Vec2(0, 0));
        }
    }
}

TEST_P(MovingSolids, TheVeryEdgeOfAPressOnlyNudgesABody) {
    Rect press{half_width() - 2, -40, 80, 20};
    Hero hero = hero_at({0, 0});
    for (int tick = 0; tick < 20; ++tick) {
        press.y += 1;
        hero.step(0, ground, SolidList{press, {0, 1}});
        ASSERT_FALSE(hero.mover.crushed);
    }
    EXPECT_LT(distance(hero.foot(), {-2, 0}), 0.01f);
}

TEST_P(MovingSolids, ALiftCrushesAgainstACeilingUnlessItIsOneWay) {
    const Rect ceiling{-50, -40, 100, 10};
    for (const bool solid : {true, false}) {
        Rect lift{-20, 0, 40, 4};
        Hero hero = hero_at({0, 0});
        for (int tick = 0; tick < 12; ++tick) {
            lift.y -= 2;
            const SolidList moving{lift, {0, -2}};
            hero.step(0, ceiling, solid ? moving : one_way(moving));
            ASSERT_EQ(hero.mover.crushed, solid && lift.y < -16);
            ASSERT_FALSE(overlaps(hero.body, ceiling));
        }
    }
}

TEST_P(MovingSolids, ASeesawCarriesABodyWithoutMovingItSideways) {
    Hero hero = hero_at({30, -2});
    for (int tick = 0; tick < 200; ++tick) {
        const Box plank({0, 0}, {100, 4}, degrees(20 * sin(degrees(3 * tick))));
        hero.step(0, plank);
        ASSERT_TRUE(hero.mover.floor);
        ASSERT_NEAR(hero.foot().x, 30, 1e-3f);
    }
}

TEST_P(MovingSolids, MoveAndSlideReportsASqueezeAndDoesNotJumpThrough) {
    const Shape start = body_at(GetParam(), {0, 0});
    const TileGrid floor_tiles = tiles_of({"######"}) + Vec2{-48, 0};
    for (int depth = 1; depth < 13; ++depth) {
        const auto reach = static_cast<float>(depth);
        const std::vector<std::vector<Shape>> traps{
            {ground, Rect{-40, reach - 34, 80, 20}},
            {floor_tiles, floor_tiles + Vec2{0, reach - 30}},
            {Mask({80, 9}, true) + Vec2{-40, 0}, Mask({80, 20}, true) + Vec2{-40, reach - 34}},
            {Rect{half_width(), -50, 20, 90}, Rect{reach * 0.7f - half_width() - 30, -50, 30, 90}}};
        for (const std::vector<Shape>& trap : traps) {
            Shape body = start;
            const Slide slide = move_and_slide(body, {1, 1}, trap);
            ASSERT_TRUE(slide.crushed) << depth << ' ' << &trap - traps.data();
            ASSERT_EQ(body, start);
            ASSERT_EQ(slide.blocked, (&trap == &traps.back() ? Sides{.left = true, .right = true}
                                                             : Sides{.top = true, .bottom = true}));
        }
    }
}

TEST_P(MovingSolids, APressOfAnyShapeCrushes) {
    for (const Shape& press : {Shape(Segment{{-40, -13}, {40, -13}}), Shape(Circle{{0, -113}, 100}),
                               Shape(Capsule{{-30, -16}, {30, -16}, 3}), Shape(Box({0, -23}, {90, 20}, degrees(2)))}) {
        Shape body = body_at(GetParam(), {0, 0});
        EXPECT_TRUE(move_and_slide(body, {}, ground, press).crushed) << describe(press);
    }
}

TEST(MoveAndSlide, ASlantingPressCrushesToo) {
    const Vec2 normal = polar(degrees(40));
    const std::array jaws{Box(normal * 17, {20, 200}, degrees(40)), Box(normal * -16, {20, 200}, degrees(40))};
    Circle ball{{0, 0}, 7};
    EXPECT_TRUE(move_and_slide(ball, {}, jaws).crushed);
}

TEST(MoveAndSlide, MoveAndSlideFreesABodyThatIsBuriedOrBarelyCaught) {
    std::vector<Rect> bricks;
    for (const Cell cell : Cells({9, 9})) bricks.emplace_back(cell.x * 8, cell.y * 8, 8, 8);
    for (int y = -10; y < 20; ++y) {
        Rect hero{31, y, 10, 14};
        EXPECT_FALSE(move_and_slide(hero, {}, bricks).crushed);
        EXPECT_EQ(hero, Rect(31, -14, 10, 14));
    }
    Rect hero{0, -14, 10, 14};
    EXPECT_FALSE(move_and_slide(hero, {}, ground, Rect{8, -33, 40, 20}).crushed);
    EXPECT_EQ(hero, Rect(-2, -14, 10, 14));
}

TEST(MoveAndSlide, MembersOfStructsMayBeGivenInAnyPlace) {
    std::vector<Lift> lifts{{{20, -20, 10, 20}}, {{0, -10, 10, 10}}};
    Rect& hero = lifts[1].body;
    EXPECT_TRUE(move_and_slide(hero, {50, 0}, {lifts, &Lift::body}).blocked.right);
    EXPECT_TRUE(move_and_slide(hero, {50, 5}, ground, {lifts, &Lift::body}).blocked.bottom);
    EXPECT_TRUE(move_and_slide(hero, {50, 5}, {lifts, &Lift::body}, ground, {lifts, &Lift::body}).blocked.bottom);
    EXPECT_EQ(hero, Rect(10, -10, 10, 10));
    CharacterMover mover{.velocity = {5, 1}};
    mover.move(hero, {lifts, &Lift::body}, ground);
    EXPECT_EQ(mover.wall.list, 0);
    EXPECT_EQ(mover.floor.list, 1);

    const Segment ledge{{0, -30}, {18, -30}};
    move_and_slide(hero, {0, -50}, one_way(ledge));
    move_and_slide(hero, {0, 50}, one_way(ledge));
    EXPECT_EQ(hero, Rect(10, -40, 10, 10));
}

}  // namespace
}  // namespace upright::test
