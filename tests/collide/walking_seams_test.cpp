#include "walk_support.hpp"

namespace upright::test {
namespace {

std::vector<Shape> bodies() {
    std::vector<Shape> all(5);
    for (int kind = 0; kind < std::ssize(all); ++kind) all[kind] = any_body_at(kind, {});
    return all;
}

Hero hero_with(const Shape& body, Vec2 foot) {
    Hero hero(0, {});
    hero.body = translated(body, foot);
    return hero;
}

TEST(WalkingSeams, AWallOfBricksHasNoLedges) {
    std::vector<Rect> bricks;
    for (int row = -60; row < 60; ++row) bricks.emplace_back(20, row * 8, 8, 8);
    for (const Shape& body : bodies()) {
        for (int speed = -8; speed <= 8; ++speed) {
            Shape place = body;
            for (int tick = 0; tick < 40; ++tick) {
                CharacterMover mover{.velocity = {4, speed}};
                mover.move(place, bricks);
                ASSERT_FALSE(mover.floor || mover.ceiling) << describe(place);
            }
            EXPECT_NEAR(bounds(place).bottom(), 40.f * speed, 1e-3f);
        }
    }
}

TEST(WalkingSeams, AFloorOfBricksHasNoWalls) {
    std::vector<Rect> bricks;
    for (int column = -9; column < 60; ++column) bricks.emplace_back(column * 8, 0, 8, 8);
    for (const Shape& body : bodies()) {
        for (int speed = 1; speed <= 8; ++speed) {
            Hero hero = hero_with(body, {0, -8});
            hero.mover.step_height = 0;
            hero.run(40, static_cast<float>(speed), bricks);
            EXPECT_LT(distance(hero.foot(), {40 * speed, 0}), 1e-3f) << describe(hero.body);
        }
    }
}

TEST(WalkingSeams, ASteepSlopeOfTilesHasNoFootholds) {
    TileGrid cliff({12, 12}, {8, 16});
    for (const Cell tile : Cells(cliff.size())) {
        if (tile.x + tile.y >= 11) cliff.set(tile, tile_for(tile.x + tile.y == 11 ? '/' : '#'));
    }
    for (const Shape& body : bodies()) {
        for (int x = 40; x < 80; ++x) {
            Hero hero = hero_with(body, {x, 0});
            for (int tick = 0; tick < 45; ++tick) {
                hero.step(static_cast<float>(x % 3), cliff);
                ASSERT_TRUE(!hero.mover.floor || hero.foot().y > 180) << describe(hero.body);
            }
            ASSERT_GT(hero.foot().y, 180);
        }
    }
}

TEST(WalkingSeams, ABodyWalksThroughASlantingTunnel) {
    const TileGrid tunnel = level({"#####r..", "####r./#", "###r./##", "..../###", "########"});
    for (const Shape& body : bodies()) {
        Hero hero = hero_with(body, {8, 64});
        hero.run(44, 3, tunnel);
        EXPECT_EQ(hero.foot().y, 16) << describe(hero.body);
        EXPECT_GT(hero.foot().x, 106);
    }
}

TEST(WalkingSeams, MoveAndSlideGoesUpASlopeOfTilesAsUpOnePolygon) {
    const TileGrid tiles = level({"......ab", "....ab##", "..ab####", "ab######"});
    const Polygon ramp{{0, 64}, {128, 0}, {128, 64}};
    for (const Shape& body : bodies()) {
        for (const Vec2 motion : {Vec2{2, 0}, Vec2{4, 1}, Vec2{1.7f, 0.3f}}) {
            Shape first = translated(body, {8, 54});
            Shape second = first;
            for (int tick = 0; tick < 36; ++tick) {
                move_and_slide(first, motion, tiles);
                move_and_slide(second, motion, ramp);
            }
            EXPECT_LT(distance(bounds(first).corner(), bounds(second).corner()), 0.01f) << describe(body) << motion;
        }
    }
}

TEST(WalkingSeams, NothingSinksThroughARowOfPlatforms) {
    for (int seed = 0; seed < 60; ++seed) {
        ShapeMaker make(seed, seed % 2 == 0);
        const Vec2 origin = seed % 4 < 2 ? Vec2() : make.vector(9'000);
        const TileGrid bridge = level({"===================="}) + origin;
        Hero hero = hero_with(bodies()[seed % 5], origin + Vec2{160, -9});
        Shape slider = hero.body;
        for (int tick = 0; tick < 40; ++tick) {
            hero.step(make.number(-4, 4), bridge);
            move_and_slide(slider, {make.number(-4, 4), make.number(1, 9)}, bridge);
        }
        EXPECT_NEAR(hero.foot().y, origin.y, 0.01f) << seed;
        EXPECT_NEAR(bounds(slider).bottom(), origin.y, 0.01f) << seed;
    }
}

TEST(WalkingSeams, ExtremeNumbersEndQuicklyAndNeverTunnel) {
    const std::array room{Rect{-99, 0, 198, 1}, Rect{-99, -99, 198, 1}, Rect{-99, -99, 1, 99}, Rect{98, -99, 1, 99}};
    for (const Shape& body : bodies()) {
        for (const float size : {1e-30f, 1e6f, 1e12f, 3e38f}) {
            for (int turn = 0; turn < 12; ++turn) {
                Shape place = body;
                CharacterMover mover{.step_height = turn % 2 == 0 ? 4 : size,
                                     .velocity = polar(degrees(30 * turn), size)};
                mover.move(place, room);
                ASSERT_TRUE(contains(Rect{-98, -98, 196, 98}, bounds(place).center())) << size << ' ' << turn;
                Shape far = translated(body, {size, -size});
                mover.move(far, room[0] + Vec2{size, -size}, SolidList{room, {size, size}});
            }
        }
    }
}

}  // namespace
}  // namespace upright::test
