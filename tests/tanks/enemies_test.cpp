// The trait and the tactic of each kind of enemy.
#include "arena.hpp"

namespace upright::tanks {
namespace {

/// One enemy has just arrived at (96, 0), and the player cannot be hurt. There is a band of that tile below the gate.
Arena against(char letter, Driver driver, Tile band = Tile::ground) {
    Scenario scenario = field_with({letter}, {{8, 0}});
    fill(scenario, {6, 4}, {6, 2}, band);
    shield_players(scenario);
    Arena arena(scenario, driver);
    arena.wait_for_enemies();
    return arena;
}

struct Row {
    char letter;
    int pixels_in_100_ticks;
    int hits;
    int points;
};

TEST(Enemies, EachHasItsSpeedArmourAndPoints) {
    for (const Row& row : {Row{'g', 80, 1, 100}, Row{'s', 160, 1, 200}, Row{'m', 90, 1, 300}, Row{'c', 50, 4, 400},
                           Row{'k', 120, 1, 300}, Row{'i', 100, 2, 300}}) {
        Arena driving = against(row.letter, drive_down);
        driving.play(99);
        EXPECT_NEAR(driving.enemy().position.y, row.pixels_in_100_ticks, 1) << row.letter;

        Arena target(field_with({row.letter}, {above_player}));
        target.wait_for<TankDestroyed>(Button::fire);
        EXPECT_EQ(target.count<ProjectileHitTank>(), row.hits) << row.letter;
        EXPECT_EQ(target.score(), row.points) << row.letter;
    }
}

/// The letters of those that get through a band of the tile.
std::string those_that_cross(Tile band) {
    std::string letters;
    for (const char letter : std::string("gsmcki")) {
        Arena arena = against(letter, drive_down, band);
        arena.play(300);
        if (arena.enemy().position.y > 24) letters += letter;
    }
    return letters;
}

TEST(Enemies, OnlyASkimmerCrossesWaterAndOnlyACrusherDrivesThroughBrick) {
    EXPECT_EQ(those_that_cross(Tile::water), "k");
    EXPECT_EQ(those_that_cross(Tile::brick), "c");
    EXPECT_EQ(those_that_cross(Tile::steel), "");
}

TEST(Enemies, OnlyAMinerLaysMines) {
    for (const char letter : std::string("gsmcki")) {
        Arena arena = against(letter, stand_still);
        arena.play(650);
        EXPECT_EQ(arena.count<MineLaid>(), letter == 'i' ? 3 : 0) << letter;
    }
}

/// A miner has laid a mine in front of the player, and has been shot.
Arena before_a_mine() {
    Scenario scenario = field_with("ig", {above_player, {2, 22}});
    scenario.tuning.enemies[scenario.tuning.kind_of('i')].model.armour = 1;
    Arena arena(scenario);
    arena.wait_for<MineLaid>();
    arena.play(1, Button::fire);
    arena.wait_for<TankDestroyed>();
    return arena;
}

TEST(Enemies, AMineGoesOffUnderAPlayerOrWhenShotOrInTheEnd) {
    Arena driven_over = before_a_mine();
    driven_over.wait_for<MineExploded>(Button::up);
    EXPECT_EQ(driven_over.player().lives, 2);

    Arena shot = before_a_mine();
    EXPECT_LT(shot.wait_for<MineExploded>(Button::fire), 20);
    EXPECT_EQ(shot.player().lives, 3);

    Arena left = before_a_mine();
    const int fuse = left.battle().explosives().all().at(0).fuse;
    EXPECT_GT(fuse, 1180);
    EXPECT_EQ(left.wait_for<MineExploded>(), fuse);
}

TEST(Enemies, AMarksmanStandsAndAimsBeforeItsFastShot) {
    Scenario scenario = field_with("m", {{16, 0}});
    shield_players(scenario);
    Arena arena(scenario, computer_order);
    arena.wait_for_enemies();
    arena.play_until([&] { return arena.enemy().aiming > 0; });
    EXPECT_EQ(arena.wait_for<TankFired>(), 48);
    EXPECT_EQ(arena.enemy().position, (Cell{192, 0}));
    EXPECT_EQ(arena.battle().projectiles().all().at(0).speed, 7);
}

TEST(Enemies, AMarksmanDoesNotSeeADistantPlayerInTheForest) {
    Scenario scenario = field_with("m", {{16, 0}});
    fill(scenario, {16, 20}, {2, 2}, Tile::forest);
    Arena arena(scenario, computer_order);
    arena.play(48, Button::up);
    arena.wait_for_enemies();
    arena.play(120);
    EXPECT_EQ(arena.count<TankFired>(), 0);
    EXPECT_EQ(arena.enemy().aiming, 0);
}

TEST(Tactics, AScoutClosesInOnThePlayer) {
    Arena arena = against('s', computer_order);
    EXPECT_LT(arena.wait_for<ShieldHit>(), 300);
    EXPECT_LE(distance(arena.enemy().center(), arena.tank().center()), 3 * tank_side + 1);
}

TEST(Tactics, ACrusherGoesStraightForTheBase) {
    Arena arena = against('c', computer_order);
    int gap = 1000;
    arena.play_until([&] {
        const Vec2 way = arena.battle().base().box().center() - arena.enemy().center();
        const int now = std::abs(way.x) + std::abs(way.y);
        EXPECT_LE(now, gap + cell_side / 2);
        gap = now;
        return !arena.battle().base().unharmed();
    });
    EXPECT_EQ(gap, 2 * tank_side + cell_side);
}

TEST(Tactics, AGruntWandersInTheUpperFieldForTenSecondsAndThenAttacksTheBase) {
    Arena arena = against('g', computer_order);
    for (int tick = 0; tick < 599; ++tick) {
        arena.play(1);
        ASSERT_LT(arena.enemy().position.y, 0.7f * field.h + cell_side);
    }
    arena.wait_for<BaseDamaged>();
    EXPECT_LE(distance(arena.enemy().center(), arena.battle().base().box().center()), 3 * tank_side + 1);
}

TEST(Tactics, ASkimmerGoesToTheSideOfTheFieldAndThenAttacksTheBase) {
    Arena arena = against('k', computer_order);
    arena.play(298);
    EXPECT_LT(distance(arena.enemy().center(), Vec2(12, 180)), 2 * tank_side);
    EXPECT_LT(arena.wait_for<BaseDamaged>(), 600);
}

TEST(Tactics, AMinerRoamsAndLeavesMinesInDifferentPlaces) {
    Arena arena = against('i', computer_order);
    arena.play(1000);
    const auto& mines = arena.battle().explosives().all();
    ASSERT_EQ(mines.size(), 5);
    EXPECT_GT(distance(mines.front().position, mines.back().position), 2 * tank_side);
    EXPECT_TRUE(arena.battle().base().unharmed());
}

}  // namespace

}  // namespace upright::tanks
