#include "arena.hpp"

namespace upright::invaders {
namespace {

/// Shoots the column above the cannon until the wave's pick-up falls, and catches it.
Arena holding(std::string_view pickup, std::string_view rows = R"("g.g.g")", std::string_view more = "") {
    Arena arena(campaign_of(still_wave(rows, fmt::format(R"({}"pickups": ["{}"])", more, pickup))));
    while (arena.seen<PickupDropped>().empty() && !::testing::Test::HasFailure()) arena.shoot();
    arena.play_until_next<PickupCaught>();
    return arena;
}

TEST(Pickups, TheyDropAtEvenIntervalsAndAreWorthPoints) {
    const char* const column = R"("g", "g", "g", "g", "g", "g", "g", "g")";
    Arena arena(campaign_of(still_wave(column, R"("pickups": ["shield", "repair"])")));
    for (const int dropped : {0, 1, 1, 2, 2, 2}) {
        arena.shoot();
        EXPECT_EQ(arena.seen<PickupDropped>().size(), dropped);
    }
    EXPECT_EQ(holding("shield").score(), 10 + 100);
}

TEST(Pickups, RapidFireIsFasterForATimeAndItsMissesAreForgiven) {
    Arena arena = holding("rapid");
    arena.play(1, Button::fire);
    EXPECT_EQ(arena.play_until_next<ShotFired>(Button::fire), 8);
    arena.play(24, Button::fire);
    EXPECT_EQ(arena.rules().weapons().shots().size(), 5);
    EXPECT_EQ(arena.play_until([&] { return !arena.cannon().weapon; }), 480 - 33);
    EXPECT_EQ(arena.rules().scoring().chains()[0].hits, 1);
    EXPECT_EQ(arena.rules().weapons().accuracy(), 100);
    arena.play(1, Button::fire);
    EXPECT_EQ(arena.play_until_next<ShotFired>(Button::fire), 17);
}

TEST(Pickups, ALanceGoesThroughAColumnAndHitsEachAlienOnce) {
    Arena arena = holding("lance", R"("w.g..", "m.g..", "g....")");
    arena.go_to(256);
    arena.shoot();
    ASSERT_EQ(arena.aliens().size(), 1);
    EXPECT_EQ(arena.aliens()[0].kind, AlienKind::warden);
    EXPECT_FALSE(arena.aliens()[0].shielded());
}

TEST(Pickups, ANovaDestroysTheNeighboursOfWhatItHits) {
    Arena arena = holding("nova", R"("jggg.g.....", ".....g.....")");
    arena.go_to(224);
    arena.shoot();
    ASSERT_EQ(arena.aliens().size(), 1);
    EXPECT_EQ(arena.aliens()[0].kind, AlienKind::jelly);
}

TEST(Pickups, AShieldTakesOneHitInPlaceOfALife) {
    Arena arena = holding("shield", R"("..g.t")", R"("volley_period": 300, )");
    arena.play_until_next<ShieldBroken>();
    EXPECT_FALSE(arena.cannon().shield);
    EXPECT_EQ(arena.cannon().lives, 3);
    EXPECT_EQ(arena.cannon().grace, 130);
    arena.play_until_next<CannonDestroyed>();
    EXPECT_EQ(arena.cannon().lives, 2);
}

TEST(Pickups, ARepairMakesTheBunkersWhole) {
    Arena arena(campaign_of(still_wave(R"("g.g.g")", R"("bunkers": 4, "pickups": ["repair"])")));
    const int whole = arena.rules().bunkers().pixels();
    arena.shoot();
    arena.go_to(268);
    arena.shoot();
    EXPECT_LT(arena.rules().bunkers().pixels(), whole);
    arena.go_to(middle);
    arena.play_until_next<PickupCaught>();
    EXPECT_EQ(arena.rules().bunkers().pixels(), whole);
}

TEST(Pickups, AFreezeStopsTheFleetForATime) {
    Arena arena = holding("freeze");
    EXPECT_EQ(arena.play_until_next<FleetMoved>(), 270);
}

TEST(Pickups, ALifeIsAddedUpToTheLimit) {
    EXPECT_EQ(holding("life").cannon().lives, 4);
    const Content content = content_of(config_of());
    Cannons cannons(content);
    for (int i = 0; i < 9; ++i) cannons.add_life();
    EXPECT_EQ(cannons.all()[0].lives, 7);
}

TEST(Chain, EveryFourthHitRaisesTheMultiplierAndAMissEndsIt) {
    Arena arena(campaign_of(still_wave(R"("g.g..", "g", "g", "g", "g")")));
    for (int shot = 0; shot < 5; ++shot) arena.shoot();
    EXPECT_EQ(arena.score(), 10 + 10 + 10 + 20 + 20);
    EXPECT_EQ(arena.rules().scoring().multiplier(0), 2);
    arena.shoot();
    EXPECT_EQ(arena.rules().scoring().multiplier(0), 1);
    EXPECT_EQ(arena.seen<ChainBroken>().size(), 1);
    EXPECT_EQ(arena.rules().scoring().chains()[0].charge, 1 + 1 + 1 + 1 + 2);
}

TEST(Chain, APulseClearsBombsAndShieldsButSparesTheFormation) {
    const MatchConfig config = campaign_of(still_wave(R"("w.g.m")", R"("most_bombs": 5)"));
    Arena arena(edited(config, "tuning.json", R"("pulse_charge": 110)", R"("pulse_charge": 1)"));
    arena.play(1, Button::special);
    EXPECT_TRUE(arena.rules().weapons().pulses().empty());
    arena.shoot();
    arena.play_until_next<BombDropped>();
    arena.play(1, Button::special);
    EXPECT_FALSE(arena.rules().scoring().pulse_ready(0));
    arena.play(30);
    EXPECT_TRUE(arena.rules().bombs().empty());
    ASSERT_EQ(arena.aliens().size(), 2);
    EXPECT_FALSE(arena.aliens()[0].shielded());
    EXPECT_EQ(arena.score(), 10 + 5);
}

}  // namespace
}  // namespace upright::invaders
