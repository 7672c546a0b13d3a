// Driving, firing, arrivals and pick-ups.
#include "arena.hpp"

namespace upright::tanks {
namespace {

/// The player's tank faces a block of that tile, two tanks ahead.
Arena facing(Tile tile, int gun_level = 0) {
    Scenario scenario = field_with("g", {{0, 0}});
    fill(scenario, {16, 20}, {2, 2}, tile);
    scenario.tuning.guns[0] = scenario.tuning.guns[gun_level];
    Arena arena(scenario);
    arena.play(1);
    return arena;
}

TEST(Driving, TheNewestDirectionWinsAndLettingGoReturnsToTheOlder) {
    Arena arena = facing(Tile::ground);
    arena.play(3, Button::up);
    arena.play(3, Button::up | Button::left);
    EXPECT_EQ(arena.tank().heading, Direction::left);
    arena.play(1, Button::up);
    EXPECT_EQ(arena.tank().heading, Direction::up);
    arena.play(3, Button::right);
    arena.play(1, Button::right | Button::up);
    EXPECT_EQ(arena.tank().heading, Direction::up);
}

TEST(Driving, ATurnSnapsToTheCells) {
    Arena arena = facing(Tile::ground);
    arena.play(10, Button::up);
    EXPECT_EQ(arena.tank().position.y, 297);
    arena.play(1, Button::left);
    EXPECT_EQ(arena.tank().position.y, 300);
}

TEST(Driving, BrickSteelAndWaterStopAPlayer) {
    for (const Tile tile : {Tile::brick, Tile::steel, Tile::water}) {
        Arena arena = facing(tile);
        arena.play(60, Button::up);
        EXPECT_EQ(arena.tank().position.y, 264);
    }
}

TEST(Driving, APlayerSlidesToTheEndOfTheIce) {
    Arena arena = facing(Tile::ice);
    arena.play(44, Button::up);
    EXPECT_EQ(arena.tank().position.y, 246);
    arena.play(30);
    EXPECT_EQ(arena.tank().position.y, 227);
}

int pieces_broken_by_a_shot(Arena& arena) {
    const int before = arena.wall_pieces();
    arena.play(1, Button::fire);
    arena.play(20);
    return before - arena.wall_pieces();
}

TEST(Firing, BrickBreaksASliceAtATimeAndSteelOnlyToTheBestGun) {
    Arena brick = facing(Tile::brick);
    EXPECT_EQ(pieces_broken_by_a_shot(brick), 4);
    EXPECT_EQ(pieces_broken_by_a_shot(brick), 4);
    Arena steel = facing(Tile::steel);
    EXPECT_EQ(pieces_broken_by_a_shot(steel), 0);
    Arena best_gun = facing(Tile::steel, 3);
    EXPECT_EQ(pieces_broken_by_a_shot(best_gun), 8);
}

TEST(Firing, APressJustBeforeTheGunIsReadyIsRemembered) {
    for (const auto& [wait, shots] : {std::pair(5, 1), std::pair(6, 2)}) {
        Arena arena = facing(Tile::steel);
        arena.play(1, Button::fire);
        arena.play(wait);
        arena.play(1, Button::fire);
        arena.play(30);
        EXPECT_EQ(arena.count<TankFired>(), shots) << wait;
    }
}

TEST(Firing, FastProjectilesCancelWhateverTheGap) {
    Model model;
    model.gun.shell_speed = 12;
    for (int gap = 0; gap < 24; ++gap) {
        Projectiles projectiles;
        Terrain terrain;
        Events events;
        projectiles.fire({.model = model, .team = 0, .position = {100, 100}, .heading = Direction::right}, events);
        projectiles.fire({.model = model, .position = {170 + gap, 101}, .heading = Direction::left}, events);
        for (int tick = 0; tick < 4; ++tick) projectiles.step(terrain, {}, {}, events, [](const Hit&) { FAIL(); });
        EXPECT_TRUE(projectiles.all().empty()) << gap;
    }
}

TEST(Firing, APlayerCannotHarmTheBase) {
    Arena arena = facing(Tile::ground);
    arena.play(1, Button::right);
    arena.play(300, Button::fire);
    EXPECT_GT(arena.count<ProjectileHitOwnBase>(), 10);
    EXPECT_EQ(arena.battle().base().armour(), 3);
}

TEST(Arrivals, AnEnemyIsAnnouncedAndWaitsForItsGate) {
    Arena arena(field_with("g", {above_player}));
    arena.play(48, Button::up);
    arena.wait_for<EnemyAnnounced>();
    arena.play(normal_tuning().times.arrival + 20);
    EXPECT_EQ(count_enemies(arena.battle().tanks()), 0);
    arena.play(20, Button::down);
    EXPECT_EQ(arena.enemy().position, (Cell{192, 240}));
}

TEST(Arrivals, AnEnemyTriesAnotherGateIfAPlayerParksOnItsOwn) {
    Arena arena(field_with("g", {above_player, {30, 20}}));
    arena.play(48, Button::up);
    arena.wait_for_enemies();
    EXPECT_EQ(arena.enemy().position, (Cell{360, 240}));
}

TEST(Arrivals, TheFieldHoldsFourEnemiesOrSixForTwoPlayersAndTheThirdCarriesAPickup) {
    for (const auto& [people, room] : {std::pair(1, 4), std::pair(2, 6)}) {
        Scenario scenario = field_with("gggggggg", {{0, 0}, {4, 0}, {8, 0}, {12, 0}, {16, 0}, {20, 0}, {24, 0}});
        scenario.people = people;
        Arena arena(scenario);
        arena.play(2000);
        EXPECT_EQ(count_enemies(arena.battle().tanks()), room);
        for (const Tank& tank : arena.battle().tanks()) EXPECT_EQ(tank.carrier, tank.position == (Cell{96, 0}));
    }
}

/// The player has shot a carrier, whose pick-up lies ahead. A second enemy stands aside, and a pond lies to the north.
Arena with_pickup(PickupKind kind, char second_enemy = 'g', Driver driver = stand_still) {
    Scenario scenario = field_with({'g', second_enemy}, {above_player, {2, 22}});
    fill(scenario, {16, 14}, {2, 2}, Tile::water);
    scenario.tuning.carrier_every = 1;
    scenario.tuning.pickups = {kind};
    Arena arena(scenario, driver);
    arena.wait_for_enemies(2);
    arena.wait_for<PickupDropped>(Button::fire);
    return arena;
}

Arena after_taking(PickupKind kind, char second_enemy = 'g', Driver driver = stand_still) {
    Arena arena = with_pickup(kind, second_enemy, driver);
    arena.wait_for<PickupTaken>(Button::up);
    return arena;
}

TEST(Pickups, OneIsWorthPointsAndLiesForFifteenSeconds) {
    EXPECT_EQ(after_taking(PickupKind::gun).score(), 100 + 250);
    Arena arena = with_pickup(PickupKind::gun);
    EXPECT_EQ(arena.play_until([&] { return arena.battle().pickups().all().empty(); }), 899);
}

TEST(Pickups, AGunMakesProjectilesFasterUpToTheFourthLevel) {
    Arena arena = after_taking(PickupKind::gun);
    arena.wait_for<TankFired>(Button::fire);
    EXPECT_EQ(arena.player().gun_level, 1);
    EXPECT_EQ(arena.battle().projectiles().all().at(0).speed, 6.5f);

    Players players(arena.rules().scenario());
    for (int count = 0; count < 5; ++count) players.upgrade_gun(0);
    EXPECT_EQ(players[0].gun_level, 3);
    players.lose_tank(0);
    EXPECT_EQ(players[0].gun_level, 2);
}

TEST(Pickups, AShieldLastsTenSeconds) {
    Arena arena = after_taking(PickupKind::shield);
    EXPECT_EQ(arena.play_until([&] { return arena.tank().shield == 0; }), 600);
}

TEST(Pickups, AFreezeStopsEnemiesForEightSecondsButNotThePlayer) {
    Arena arena = after_taking(PickupKind::freeze);
    const int age = arena.enemy().age;
    const int y = arena.tank().position.y;
    arena.play(10, Button::down);
    EXPECT_EQ(arena.tank().position.y, y + 15);
    EXPECT_EQ(arena.play_until([&] { return arena.enemy().age > age; }), 480 - 10);
}

TEST(Pickups, ABombDestroysEvenACrusherAndScoresIt) {
    const Arena arena = after_taking(PickupKind::bomb, 'c');
    EXPECT_EQ(count_enemies(arena.battle().tanks()), 0);
    EXPECT_EQ(arena.score(), 100 + 250 + 400);
    EXPECT_EQ(arena.player().kills[normal_tuning().kind_of('c')], 1);
}

TEST(Pickups, FortifyingWallsTheBaseWithSteelForTwentySeconds) {
    Arena arena = after_taking(PickupKind::fortify);
    const auto wall = [&] { return arena.battle().terrain().at({20, 25}); };
    EXPECT_EQ(arena.play_until([&] { return wall() != Tile::steel; }), 1200);
    EXPECT_EQ(wall(), Tile::brick);
}

TEST(Pickups, ABoatCrossesWater) {
    for (const auto& [kind, y] : {std::pair(PickupKind::boat, 0), std::pair(PickupKind::life, 192)}) {
        Arena arena = after_taking(kind);
        arena.play(200, Button::up);
        EXPECT_EQ(arena.tank().position.y, y);
    }
}

TEST(Pickups, ALifeIsALife) { EXPECT_EQ(after_taking(PickupKind::life).player().lives, 4); }

TEST(Pickups, OneThatWouldBeUselessIsAGunInstead) {
    const auto dropped = [](PickupKind kind, Mode mode) {
        Scenario scenario{.mode = mode, .tuning = normal_tuning()};
        scenario.tuning.pickups = {kind};
        Pickups pickups;
        Random random;
        Events events;
        pickups.drop({50, 50}, scenario, Terrain(), random, events);
        return pickups.all().at(0).kind;
    };
    EXPECT_EQ(dropped(PickupKind::boat, Mode::campaign), PickupKind::gun);
    EXPECT_EQ(dropped(PickupKind::life, Mode::versus), PickupKind::gun);
    EXPECT_EQ(dropped(PickupKind::fortify, Mode::versus), PickupKind::gun);
    EXPECT_EQ(dropped(PickupKind::shield, Mode::versus), PickupKind::shield);
}

}  // namespace

}  // namespace upright::tanks
