// Formations, the enemies' guns and bullets, and the score for destroying them.
#include "arena.hpp"
#include "support/errors.hpp"

namespace upright::barrage {
namespace {

/// The error from starting a game after the first `from` in one of its files has become `to`.
std::string fault(const std::string& file, std::string_view from, std::string_view to) {
    MatchConfig config = Match(game()).config();
    std::string& text = config.content.at(file);
    text.replace(text.find(from), from.size(), to);
    return testing::error_of([&] { static_cast<void>(Match(game(), config)); });
}

TEST(Content, AFaultIsNamedWithItsFileAndPlace) {
    EXPECT_EQ(fault("tuning.json", R"("last_chance": 12)", R"("last_chance": 0)"),
              "tuning.json: times.last_chance: 0 is not from 1 to 36000");
    EXPECT_EQ(fault("tuning.json", R"("angle": 9)", R"("angle": 91)"),
              "tuning.json: ships[0].guns[1].angle: 91 is not from -90 to 90");
    EXPECT_EQ(fault("enemies.json", R"("radius": 9)", R"("radius": 61)"),
              "enemies.json: enemies.drone.radius: 61 is not from 2 to 60");
    EXPECT_EQ(fault("stages/1.json", R"("seconds": 30)", R"("seconds": 0)"),
              "stages/1.json: mid_boss.attacks[0].seconds: 0 is not from 1 to 600");
    EXPECT_TRUE(fault("stages/1.json", R"("count")", R"("cuont")").starts_with(R"(stages/1.json: first[0]: unknown)"));
}

TEST(Formations, SendTheirEnemiesInTurnAndMirrorTheRightSide) {
    const std::vector<Spawn> spawns = real_content().stages[0].first.spawns;
    EXPECT_EQ(spawns[0].time, 190);
    EXPECT_EQ(spawns[5].time, 190 + 5 * 14);
    EXPECT_EQ(spawns[0].at(70), Vec2(270, 110));
    EXPECT_EQ(spawns[6].at(70), Vec2(370, 110));

    Arena arena(real_content());
    EXPECT_EQ(arena.play_until([&] { return arena.rules().enemies().size() == 1; }), 190);
    EXPECT_EQ(arena.play_until([&] { return arena.rules().enemies().size() == 2; }), 14);
}

TEST(Formations, AnEnemyFromBehindWaitsOutItsWarning) {
    Spawn spawn = standing_enemy({});
    spawn.path = std::make_shared<const Path>(Path{{{0, {100, 385}}, {100, {100, -30}}}});
    Arena arena(content_with({spawn}));
    arena.play_until<EnemyComingFromBehind>();
    EXPECT_EQ(arena.play_until([&] { return arena.rules().enemies()[0].body.center.y < 385; }), 81);
    EXPECT_EQ(arena.play_until([&] { return arena.rules().enemies().empty(); }), 99);
    EXPECT_EQ(arena.points(), 0);
}

TEST(Formations, TheMidBossWaitsForTheLastEnemy) {
    Content content = peaceful_content();
    content.stages[0].first.spawns = {standing_enemy({320, 200})};
    Arena arena(content);
    arena.play(300);
    EXPECT_EQ(arena.rules().phase().current(), Phase::formations);
    arena.play_until<EnemyDestroyed>(Button::fire);
    EXPECT_EQ(arena.rules().phase().current(), Phase::boss);
}

TEST(Guns, FireOnlyFromTheUpperPartOfTheField) {
    for (const float y : {239.f, 241.f}) {
        Arena arena(content_with({standing_enemy({200, y}, 0, bullet_down(0.1f))}));
        arena.play(5);
        EXPECT_EQ(arena.bullets(), y < 240 ? 1 : 0) << y;
    }
}

TEST(Guns, FireNothingFromPointBlank) {
    for (const float gap : {43.f, 45.f}) {
        EnemyFire fire;
        Random random(1);
        Events events;
        static_cast<void>(fire.start_gun(bullet_down(1), ship_start - Vec2(0, gap)));
        fire.step({&ship_start, 1}, random, events);
        EXPECT_EQ(fire.bullets().all().size(), gap < 44 ? 0 : 1) << gap;
    }
}

TEST(Guns, AreFasterInEachRoundOfEndlessPlayUpToTheTwelfth) {
    const Difficulty normal = real_content().difficulty;
    const auto speed_in = [&](int round) {
        EnemyFire fire;
        Random random(1);
        Events events;
        fire.set_difficulty(normal, round);
        static_cast<void>(fire.start_gun(bullet_down(1), {320, 50}));
        for (int tick = 0; tick < 2; ++tick) fire.step({}, random, events);
        return fire.bullets().all()[0].velocity.y;
    };
    EXPECT_NEAR(speed_in(0), 0.95, 1e-4);
    EXPECT_NEAR(speed_in(1), 0.95 * 1.08, 1e-4);
    EXPECT_NEAR(speed_in(30), 0.95 * 1.96, 1e-4);
}

TEST(Bullets, ALabelGivesTheFormTheHueAndTheBounce) {
    Bullet bullet;
    bullet.look = BulletLook::code_of("first-rice-blue-bounce");
    const BulletLook look = BulletLook::of(bullet);
    EXPECT_EQ(look.form, Form::rice);
    EXPECT_EQ(hue_names[look.hue], "blue");
    EXPECT_TRUE(look.bounces);
}

TEST(Chains, EveryEighthKillRaisesTheMultiplier) {
    Arena arena(content_with(std::vector(10, standing_enemy({400, 50}))));
    arena.play(2);
    arena.play(1, Button::special);
    EXPECT_EQ(arena.points(), 7 * 100 + 3 * 200);

    // It holds for 130 ticks, and then loses a kill on every fourth tick.
    const auto multiplier = [&] { return arena.rules().chain().multiplier(arena.rules().tuning()); };
    EXPECT_EQ(multiplier(), 2);
    EXPECT_EQ(arena.play_until([&] { return multiplier() == 1; }), 141);
}

TEST(Chains, TheMultiplierStopsAtEightAndTheScoreAtNineDigits) {
    const Tuning tuning = real_content().tuning;
    Chain chain;
    for (int kill = 0; kill < 500; ++kill) chain.add_kill(tuning);
    EXPECT_EQ(chain.multiplier(tuning), 8);

    Scoring scoring;
    for (int time = 0; time < 3; ++time) scoring.add(900'000'000);
    EXPECT_EQ(scoring.points(), 999'999'999);
}

}  // namespace
}  // namespace upright::barrage
