#include "arena.hpp"

namespace upright::invaders {
namespace {

TEST(Aliens, EachKindIsWorthItsPoints) {
    const std::vector<std::pair<char, int>> worth{{'g', 10}, {'m', 20}, {'j', 30}, {'d', 40},
                                                  {'s', 30}, {'t', 60}, {'p', 20}, {'h', 50}};
    for (const auto& [letter, points] : worth) {
        Arena arena(campaign_of(still_wave(fmt::format(R"("g...{}...g")", letter))));
        // A phantom has to be solid.
        arena.play_until([&] { return arena.aliens()[1].solid(arena.rules().tuning(), 20); });
        arena.shoot();
        EXPECT_EQ(arena.score(), points) << letter;
    }
}

TEST(Aliens, TheLowestOfAColumnDropsACoilAnEmberAndADartInTurn) {
    Arena arena(campaign_of(still_wave(R"("j.......", "m.......")", R"("most_bombs": 5)")));
    for (const BombKind kind : {BombKind::coil, BombKind::ember, BombKind::dart}) {
        EXPECT_EQ(arena.play_until_next<BombDropped>(), 60);
        EXPECT_EQ(arena.seen<BombDropped>().back().kind, kind);
        EXPECT_EQ(arena.seen<BombDropped>().back().at, Vec2(208, 131));
    }
    // The cannon is further to the right than a dart may lean.
    EXPECT_NEAR(angle_of(arena.rules().bombs().back().velocity).degrees, 90 - 22, 0.1);
}

TEST(Aliens, ADiverWindsUpSwoopsAndReturnsToItsPlace) {
    Arena arena(campaign_of(still_wave(R"("d")")));
    EXPECT_EQ(arena.play_until_next<AlienWoundUp>(), 100);
    EXPECT_EQ(arena.play_until_next<AlienDived>(), 41);
    // It steers only in the upper sky, so a late move is enough.
    arena.play_until([&] { return arena.aliens()[0].position.y > 200; });
    arena.play_until([&] { return arena.aliens()[0].flight == Flight::returning; }, Button::left);
    EXPECT_EQ(arena.aliens()[0].position, Vec2(320, -16));
    arena.play_until([&] { return arena.aliens()[0].flight == Flight::formed; });
    arena.play(1);
    EXPECT_EQ(arena.aliens()[0].position, Vec2(320, 100));
    EXPECT_EQ(arena.cannon().lives, 3);
}

TEST(Aliens, ADiverDestroysACannonThatStandsStillAndItself) {
    Arena arena(campaign_of(still_wave(R"("g.d..")")));
    arena.play_until_next<CannonDestroyed>();
    EXPECT_EQ(arena.cannon().lives, 2);
    EXPECT_EQ(arena.aliens().size(), 1);
    EXPECT_EQ(arena.score(), 0);
}

TEST(Aliens, ADiverIsWorthDoubleInTheAir) {
    Arena arena(campaign_of(still_wave(R"("g.d..")")));
    arena.play_until([&] { return arena.aliens()[1].position.y > 260; });
    arena.shoot();
    EXPECT_EQ(arena.score(), 80);
}

TEST(Aliens, AWardensShieldTakesOneHitAndGrowsBack) {
    Arena arena(campaign_of(still_wave(R"("g.w..")")));
    arena.shoot();
    EXPECT_EQ(arena.score(), 0);
    EXPECT_EQ(arena.play_until([&] { return arena.aliens()[1].shielded(); }), 299);
    arena.shoot();
    EXPECT_EQ(arena.seen<ShieldBroken>().size(), 2);
    arena.shoot();
    EXPECT_EQ(arena.score(), 50);
}

TEST(Aliens, ASplitterLeavesTwoMitesThatDriftApartAndDieOnTheGround) {
    Arena arena(campaign_of(still_wave(R"("s")")));
    arena.shoot();
    ASSERT_EQ(arena.aliens().size(), 2);
    EXPECT_EQ(arena.aliens()[0].kind, AlienKind::mite);
    EXPECT_EQ(arena.aliens()[0].velocity, Vec2(-1.1f, 0.85f));
    EXPECT_EQ(arena.aliens()[1].velocity, Vec2(1.1f, 0.85f));
    arena.play_until(Phase::tally);
    const AlienDestroyed last = arena.seen<AlienDestroyed>().back();
    EXPECT_NEAR(last.at.y, field.bottom(), 0.85);
    // It has bounced off the wall at 530.
    EXPECT_NEAR(last.at.x, 422, 2);
}

TEST(Aliens, AGunnerWindsUpAndFiresThreeOrbsAtTheCannon) {
    Arena arena(campaign_of(still_wave(R"("t")")));
    EXPECT_EQ(arena.play_until_next<VolleyFired>(), 141);
    const std::vector<Bomb>& bombs = arena.rules().bombs();
    ASSERT_EQ(bombs.size(), 3);
    for (int i = 0; i < 3; ++i) {
        EXPECT_EQ(bombs[i].kind, BombKind::orb);
        EXPECT_NEAR(angle_of(bombs[i].velocity).degrees, 68 + 22 * i, 0.1);
    }
}

TEST(Aliens, APodTakesItsNeighboursWithItAndSetsOffOtherPods) {
    Arena arena(campaign_of(still_wave(R"("jgppm.j..")")));
    arena.go_to(288);
    arena.shoot();
    EXPECT_EQ(arena.play_until_next<BlastWentOff>(), 6);
    EXPECT_EQ(arena.aliens().size(), 3);
    EXPECT_EQ(arena.play_until_next<BlastWentOff>(), 7);
    EXPECT_EQ(arena.aliens().size(), 2);
    EXPECT_EQ(arena.score(), 20 + 20 + 20 + 10);
}

TEST(Aliens, ShotsPassThroughAPhantomWhileItHasFaded) {
    Arena arena(campaign_of(still_wave(R"("h")")));
    const auto solid = [&] { return arena.aliens()[0].solid(arena.rules().tuning()); };
    const auto faded = [&] { return !solid(); };
    arena.play_until(faded);
    EXPECT_EQ(arena.play_until(solid), 90);
    EXPECT_EQ(arena.play_until(faded), 170);
    arena.shoot();
    EXPECT_EQ(arena.aliens().size(), 1);
    arena.play_until(solid);
    arena.shoot();
    EXPECT_EQ(arena.aliens().size(), 0);
}

TEST(Saucer, ItCrossesALargeFleetAndItsWorthDependsOnTheShotsFired) {
    Arena arena(campaign_of(still_wave(R"("gggg.gggg")")));
    const Saucer& saucer = arena.rules().saucer();
    EXPECT_EQ(arena.play_until([&] { return saucer.flying(); }), 1400);
    arena.play_until([&] { return std::abs(saucer.x() - middle) < 50; });
    arena.shoot();
    EXPECT_FALSE(saucer.flying());
    EXPECT_EQ(arena.score(), 300);
    EXPECT_EQ(arena.rules().pickups().size(), 1);
}

TEST(Saucer, ItStaysAwayFromASmallFleet) {
    Arena arena(campaign_of(still_wave(R"("gggg.ggg.")")));
    arena.play(1500);
    EXPECT_TRUE(arena.seen<SaucerMoved>().empty());
}

}  // namespace
}  // namespace upright::invaders
