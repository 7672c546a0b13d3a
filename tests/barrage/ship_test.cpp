// One ship: flying, firing, grazing, being hit, bombs and items.
#include "arena.hpp"

namespace upright::barrage {
namespace {

/// A game in which an enemy 100 pixels above the ship, and that far to its right, fires one bullet down.
Content under_fire(float aside, float speed, std::string_view label = "orb", Choices choices = {}) {
    return content_with({standing_enemy(ship_start + Vec2(aside, -100), 0, bullet_down(speed, label))},
                        std::move(choices));
}

Arena just_hit(Content content = under_fire(0, 5)) {
    Arena arena(std::move(content));
    arena.play_until<ShipHit>();
    return arena;
}

/// A game in which the ship's first shot destroys an enemy, which drops these.
Content dropping(std::vector<ItemKind> drops, Choices choices = {}) {
    Spawn enemy = standing_enemy(ship_start - Vec2(0, 25));
    enemy.type.drops = std::move(drops);
    return content_with({enemy}, std::move(choices));
}

TEST(Flying, HasNoInertiaAndDiagonalsAreNoFaster) {
    Arena arena(content_with({}));
    const auto speed_with = [&](Buttons held) {
        arena.play(1, held);
        return length(arena.ship().moved);
    };
    EXPECT_NEAR(speed_with(Button::left), 3.4, 1e-3);
    EXPECT_NEAR(speed_with(Button::up | Button::right), 3.4, 1e-3);
    EXPECT_NEAR(speed_with(Button::up | Button::focus), 1.4, 1e-3);
    EXPECT_EQ(speed_with({}), 0);
    arena.play(100, Button::left | Button::down);
    EXPECT_LT(distance(arena.ship().position, Vec2(168, 352)), 1e-3);
}

TEST(Firing, ATapGivesABurstOfTwelveTicks) {
    Arena arena(content_with({}));
    arena.play(1, Button::fire);
    arena.play(20);
    EXPECT_EQ(arena.all<ShipFired>().size(), 12);
    EXPECT_EQ(arena.rules().shots().size(), 4);
}

TEST(Firing, EachWeaponLevelAddsGuns) {
    const Tuning tuning = real_content().tuning;
    const std::vector<std::vector<std::size_t>> expected{{2, 4, 6, 8}, {1, 3, 5, 7}, {3, 5, 7, 9}};
    for (int type = 0; type < ship_type_count; ++type) {
        for (int level = 1; level <= top_weapon_level; ++level) {
            Shots shots;
            shots.fire({.type = type, .power = power_for_level(level, tuning)}, 0, tuning);
            EXPECT_EQ(shots.all().size(), expected[type][level - 1]) << "ship " << type << ", level " << level;
        }
    }
}

TEST(Firing, OnlyALanceGoesThroughWhatItDestroys) {
    const auto kills_by_first_volley = [](const char* ship) {
        Content content = content_with({standing_enemy({320, 250}), standing_enemy({320, 200})}, {{"ship", ship}});
        for (ShipType& type : content.tuning.ships) {
            type.guns.resize(1);
            type.guns[0].period = 120;
        }
        Arena arena(content);
        arena.play(30, Button::fire);
        return arena.all<EnemyDestroyed>().size();
    };
    EXPECT_EQ(kills_by_first_volley("lancer"), 2);
    EXPECT_EQ(kills_by_first_volley("wisp"), 1);
}

TEST(Firing, SeekersFindAnEnemyOffToTheSide) {
    for (const std::string ship : {"kestrel", "wisp"}) {
        Arena arena(content_with({standing_enemy({200, 100})}, {{"ship", ship}}));
        arena.play(90, Button::fire);
        EXPECT_EQ(arena.all<EnemyDestroyed>().size(), ship == "wisp" ? 1 : 0) << ship;
    }
}

TEST(Grazing, ANearMissScoresOnceAndRenewsTheChain) {
    // The graze distance is 15, and an orb's radius is 3.
    Arena near(under_fire(17, 2));
    near.play_until<BulletGrazed>();
    EXPECT_EQ(near.rules().chain().ticks_left(), 130);
    near.play(60);
    EXPECT_EQ(near.rules().scoring().grazes(), 1);
    EXPECT_EQ(near.points(), 20);
    EXPECT_TRUE(near.all<ShipHit>().empty());

    Arena far(under_fire(19, 2));
    far.play(120);
    EXPECT_EQ(far.rules().scoring().grazes(), 0);
}

TEST(Hits, ABulletHitsWithinItsRadiusPlusTheHitboxHoweverFastItIs) {
    for (const float speed : {2.f, 40.f}) {
        for (const float aside : {4.4f, 4.6f}) {
            Arena arena(under_fire(aside, speed));
            arena.play(70);
            EXPECT_EQ(arena.all<ShipHit>().size(), aside < 4.5f ? 1 : 0) << aside << " at " << speed;
        }
    }
}

TEST(Hits, AnEnemyHitsWithHalfOfItsRadius) {
    for (const float aside : {6.f, 7.f}) {
        Arena arena(content_with({standing_enemy(ship_start + Vec2(aside, 0))}));
        arena.play(5);
        EXPECT_EQ(arena.all<ShipHit>().size(), aside < 6.5f ? 1 : 0) << aside;
    }
}

TEST(Hits, ALaserWarnsBeforeItBurns) {
    Arena arena(under_fire(0, 1, "laser"));
    arena.play_until([&] { return !arena.rules().enemy_fire().beams().empty(); });
    EXPECT_EQ(arena.bullets(), 0);
    EXPECT_EQ(arena.play_until<ShipHit>(), 55);
    EXPECT_TRUE(arena.just<BeamIgnited>());
}

TEST(Hits, LosingALifeClearsTheBulletsKeepsMostPowerAndProtects) {
    Arena arena = just_hit(
        content_with({standing_enemy({320, 210}, 0, bullet_down(5)), standing_enemy({400, 50}, 0, bullet_down(0.1f))},
                     {{"mode", "stage"}, {"stage", "4"}}));
    EXPECT_EQ(arena.ship().power, 48);
    EXPECT_EQ(arena.play_until<ShipDestroyed>(Button::left), 12);
    EXPECT_EQ(arena.ship().position, ship_start);
    EXPECT_EQ(arena.ship().lives, 2);
    EXPECT_EQ(arena.ship().power, 38);
    EXPECT_EQ(arena.bullets(), 0);
    EXPECT_EQ(std::ranges::count(arena.rules().items(), ItemKind::power, &Item::kind), 3);
    EXPECT_EQ(arena.play_until([&] { return arena.ship().flying(); }), 50);
    EXPECT_EQ(arena.play_until([&] { return arena.ship().vulnerable(); }), 219);
}

TEST(Bombs, OneWithinTwelveTicksOfAHitSavesTheShip) {
    for (const int wait : {11, 12}) {
        Arena arena = just_hit();
        arena.play(wait);
        arena.play(2, Button::special);
        const bool in_time = wait < 12;
        EXPECT_EQ(arena.ship().lives, in_time ? 3 : 2);
        EXPECT_EQ(arena.ship().bombs, in_time ? 2 : 3);
    }
}

TEST(Bombs, OnGentleOneGoesOffByItselfAtTheLastMoment) {
    Arena arena = just_hit(under_fire(0, 5, "orb", {{"difficulty", "gentle"}}));
    EXPECT_EQ(arena.play_until<BombSetOff>(), 12);
    arena.play(60);
    EXPECT_EQ(arena.ship().lives, 5);
    EXPECT_EQ(arena.ship().bombs, 2);
}

TEST(Bombs, WithNoneLeftTheShipIsLost) {
    Content content = under_fire(0, 5);
    content.difficulty.bombs = 0;
    Arena arena = just_hit(content);
    EXPECT_EQ(arena.play_until<ShipDestroyed>(Button::special), 12);
}

TEST(Bombs, OneHurtsEnemiesOnEachOfItsTicksAndTurnsBulletsIntoSparks) {
    Spawn enemy = standing_enemy({400, 50}, 0, bullet_down(0.1f));
    enemy.type.health = 1000;
    Arena arena(content_with({enemy}));
    arena.play(5);
    ASSERT_EQ(arena.bullets(), 1);
    arena.play(1, Button::special);
    EXPECT_EQ(arena.bullets(), 0);
    EXPECT_EQ(arena.ship().protection, 170);

    arena.play(1);
    arena.play(150, Button::special);
    EXPECT_EQ(arena.ship().bombs, 2) << "A second bomb cannot go off during the first.";
    EXPECT_EQ(arena.rules().enemies()[0].health, 1000 - 70 * 3);
    EXPECT_EQ(arena.points(), 10);
}

TEST(Items, EachKindGivesItsOwnReward) {
    Arena arena(dropping({ItemKind::power, ItemKind::points, ItemKind::bomb, ItemKind::life}));
    arena.play(20, Button::fire);
    EXPECT_EQ(arena.ship().power, 1);
    EXPECT_EQ(arena.ship().bombs, 4);
    EXPECT_EQ(arena.ship().lives, 4);
    EXPECT_EQ(arena.points(), 100 + 200);
}

TEST(Items, StopAtTheLimitsAndSurplusPowerScores) {
    std::vector drops(9, ItemKind::life);
    drops.push_back(ItemKind::power);
    Arena arena(dropping(drops, {{"mode", "stage"}, {"stage", "4"}}));
    arena.play(20, Button::fire);
    EXPECT_EQ(arena.ship().lives, 8);
    EXPECT_EQ(arena.ship().power, 48);
    EXPECT_EQ(arena.points(), 100 + 200);
}

TEST(Items, FallPastAShipUnlessItIsNearTheTop) {
    const Tuning tuning = real_content().tuning;
    for (const float ship_y : {109.f, 111.f}) {
        const std::array ships{Ship{.position = {460, ship_y}, .lives = 1}};
        Random random(1);
        Items items;
        items.drop(ItemKind::power, {180, 20}, random);
        std::size_t collected = 0;
        for (int tick = 0; tick < 500; ++tick) collected += items.step(ships, false, tuning).size();
        EXPECT_TRUE(items.all().empty());
        EXPECT_EQ(collected, ship_y < 110 ? 1 : 0) << ship_y;
    }
}

}  // namespace
}  // namespace upright::barrage
