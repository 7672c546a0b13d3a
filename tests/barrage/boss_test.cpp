// Each boss's attacks, and the ways in which an attack ends.
#include "arena.hpp"

namespace upright::barrage {
namespace {

using enum Motion;

constexpr Vec2 home{320, 84};

struct ExpectedAttack {
    const char* name;
    Motion motion;
    int health;
};

struct ExpectedBoss {
    const char* name;
    std::vector<ExpectedAttack> attacks;
};

/// Each stage's mid-boss, and then its boss.
const std::vector<ExpectedBoss>& expected_bosses() {
    static const std::vector<ExpectedBoss> bosses{
        {"The Lookout", {{"Ripples", still, 420}, {"Gull Strike", hop, 420}}},
        {"Leviathan",
         {{"Whirlpool", still, 546},
          {"Spindrift", sway, 546},
          {"Breakers", hop, 546},
          {"Sea Urchin", hop, 546},
          {"Spring Tide", still, 714}}},
        {"Stag", {{"Seed Pods", sway, 700}, {"Hornets", hop, 700}}},
        {"The Gardener",
         {{"Falling Leaves", sway, 910},
          {"Creepers", still, 910},
          {"Dandelion", hop, 910},
          {"Thorn Fence", still, 910},
          {"Full Bloom", still, 1190}}},
        {"Patrol", {{"Pinball", sway, 900}, {"Searchlights", hop, 900}}},
        {"The Croupier",
         {{"Rush Hour", still, 1170},
          {"Neon Signs", still, 1170},
          {"Gridlock", hop, 1170},
          {"Fire Escape", still, 1170},
          {"Jackpot", sway, 1530}}},
        {"Squall", {{"Hailstones", sway, 1000}, {"Forked Lightning", hop, 1000}}},
        {"The Thunderer",
         {{"Crosswind", still, 1300},
          {"Ball Lightning", hop, 1300},
          {"Thunderclap", hop, 1300},
          {"Twister", sway, 1300},
          {"Eye of the Storm", still, 1700}}},
        {"Sentry", {{"Satellites", still, 1100}, {"Meteor Shower", sway, 1100}}},
        {"Orrery",
         {{"Slingshot", hop, 1430},
          {"Solar Panels", still, 1430},
          {"Debris Field", sway, 1430},
          {"Binary Star", still, 1430},
          {"Event Horizon", still, 1870}}},
        {"Valve", {{"Pulse", still, 1200}, {"Antibodies", hop, 1200}}},
        {"The Sovereign",
         {{"Kaleidoscope", still, 1560},
          {"Hall of Echoes", sway, 1560},
          {"Judgement", hop, 1560},
          {"Chain Reaction", hop, 1560},
          {"The Last Barrage", still, 2040}}},
    };
    return bosses;
}

/// One boss on its own, with its real patterns.
class EachBoss : public ::testing::TestWithParam<int> {
protected:
    bool step(Boss& boss) {
        RulesTick tick(clock, nullptr);
        return boss.step(tick, 0, fire, events);
    }

    /// Checks that the boss's gun is the pattern in that file, by running the file beside it.
    void expect_pattern(Boss boss, const std::string& file) {
        const Pattern pattern = Pattern::decode({file, match.config().content.at(file)});
        const Vec2 gun_position = boss.body().center;
        EnemyFire expected;
        const EmitterId gun = expected.start_gun(pattern.with_looks(BulletLook::code_of), gun_position);
        Random random(1);
        Random same_random(1);
        for (int tick = 0; tick < 180; ++tick) {
            step(boss);
            expected.move_gun(gun, boss.body().center);
            fire.step({&ship_start, 1}, random, events);
            expected.step({&ship_start, 1}, same_random, events);
        }
        EXPECT_GT(expected.bullets().fired(), 0);
        EXPECT_TRUE(std::ranges::equal(fire.bullets().all(), expected.bullets().all(),
                                       [](auto& a, auto& b) { return a.position == b.position && a.look == b.look; }));
    }

    const int stage = GetParam() / 2;
    const bool is_mid_boss = GetParam() % 2 == 0;
    const ExpectedBoss& expected = expected_bosses()[GetParam()];
    const int time_limit = (is_mid_boss ? 30 : 40) * 60;
    const Choices choices{{"mode", "stage"}, {"stage", std::to_string(stage + 1)}};
    const Match match{game(), {.choices = choices}};
    const Content& content = match.game<Barrage>().rules.content();
    const BossType& type = is_mid_boss ? content.stages[stage].first.boss : content.stages[stage].second.boss;
    TickState clock;
    EnemyFire fire;
    Events events;
};
INSTANTIATE_TEST_SUITE_P(Barrage, EachBoss, ::testing::Range(0, 2 * stage_count));

TEST_P(EachBoss, FiresThePatternsOfItsAttacksInOrder) {
    EXPECT_EQ(type.name, expected.name);
    Boss boss(type, {}, content.tuning);
    ASSERT_EQ(boss.attacks_left() + 1, std::ssize(expected.attacks));
    for (const ExpectedAttack& attack : expected.attacks) {
        SCOPED_TRACE(attack.name);
        EXPECT_EQ(boss.attack().name, attack.name);
        fire = EnemyFire();
        while (boss.state().age < -1) step(boss);
        expect_pattern(boss, "patterns/" + Choice(attack.name).id + ".xml");
        if (boss.attacks_left() > 0) boss.begin_next_attack(content.tuning);
    }
}

TEST_P(EachBoss, MovesAsEachAttackSays) {
    for (int index = 0; index < std::ssize(expected.attacks); ++index) {
        SCOPED_TRACE(expected.attacks[index].name);
        Boss boss(type, {.first_attack = index}, content.tuning);
        float farthest_before_hop = 0;
        float farthest = 0;
        while (!step(boss)) {
            if (boss.state().age < 60) continue;
            farthest = std::max(farthest, std::abs(boss.body().center.x - home.x));
            if (boss.state().age < 190) farthest_before_hop = farthest;
            ASSERT_NEAR(boss.body().center.y, home.y, 22);
        }
        switch (expected.attacks[index].motion) {
        case still: EXPECT_LT(farthest, 0.01); break;
        case sway: EXPECT_NEAR(farthest_before_hop, 67.7, 0.2); break;
        case hop:
            EXPECT_LT(farthest_before_hop, 0.01);
            EXPECT_GT(farthest, 40);
            EXPECT_LE(farthest, 85);
            break;
        }
    }
}

TEST_P(EachBoss, EndsEachAttackWithItsLastPointOfHealth) {
    Boss boss(type, {}, content.tuning);
    for (const ExpectedAttack& attack : expected.attacks) {
        while (!boss.attacking()) step(boss);
        boss.damage(attack.health - 1);
        EXPECT_FALSE(step(boss)) << attack.name;
        boss.damage(1);
        EXPECT_TRUE(step(boss)) << attack.name;
        if (boss.attacks_left() > 0) boss.begin_next_attack(content.tuning);
    }
}

TEST_P(EachBoss, EndsEachAttackAtItsTimeLimitAndIsThenAWreck) {
    Arena arena(peaceful_content(choices));
    arena.play_until([&] { return arena.just<BossArrived>() && arena.rules().boss()->type().name == expected.name; });
    int pattern = stage * 7 + (is_mid_boss ? 0 : 2);
    // The tick of its arrival is the first of its pause, which a boss's warning doubles.
    int pause = is_mid_boss ? 99 : 199;
    for (const ExpectedAttack& attack : expected.attacks) {
        SCOPED_TRACE(attack.name);
        EXPECT_EQ(arena.play_until<AttackBegan>(), pause);
        EXPECT_EQ(arena.rules().boss()->attack().name, attack.name);
        EXPECT_EQ(arena.output().reached.at("pattern"), pattern);
        EXPECT_EQ(arena.play_until<AttackEnded>(), time_limit);
        EXPECT_EQ(arena.all<AttackEnded>().back().capture_bonus, 15'000);
        ++pattern;
        pause = 100;
    }
    EXPECT_EQ(arena.rules().phase().current(), Phase::wreck);
    EXPECT_EQ(arena.play_until<BossDestroyed>(), is_mid_boss ? 75 : 150);
    EXPECT_FALSE(arena.just<WreckBurning>());
    EXPECT_EQ(arena.rules().items().back().kind, is_mid_boss ? ItemKind::bomb : ItemKind::life);
    EXPECT_EQ(arena.rules().phase().current(), is_mid_boss ? Phase::formations : Phase::tally);
}

/// The first mid-boss, as its first attack begins. That attack has 420 health and lasts 1800 ticks.
Arena at_first_attack(const Pattern& pattern = {}) {
    Content content = peaceful_content();
    content.stages[0].first.boss.attacks[0].pattern = pattern;
    Arena arena(content);
    arena.play_until<AttackBegan>();
    return arena;
}

TEST(Attacks, ShootingOneDownScoresItsDamageItsPointsAndMoreForAQuickCapture) {
    Arena arena = at_first_attack();
    const int ticks = arena.play_until<AttackEnded>(Button::fire);
    // The guns do 4 damage in 6 ticks, and a shot takes 20 to arrive.
    EXPECT_EQ(ticks, 104 * 6 + 20);
    const int bonus = 15'000 + 15'000 * (1800 - ticks) / 1800;
    EXPECT_EQ(arena.all<AttackEnded>()[0].capture_bonus, bonus);
    EXPECT_EQ(arena.points(), 420 + 5000 + bonus);
    EXPECT_EQ(arena.rules().scoring().captures(), 1);
    EXPECT_EQ(std::ranges::count(arena.rules().items(), ItemKind::power, &Item::kind), 4);
    EXPECT_EQ(std::ranges::count(arena.rules().items(), ItemKind::points, &Item::kind), 4);
}

TEST(Attacks, OutlastingOneScoresOnlyTheCaptureAndTurnsItsBulletsIntoSparks) {
    Arena arena = at_first_attack(bullet_down(0.01f));
    arena.play_until<AttackEnded>();
    EXPECT_EQ(arena.points(), 15'000);
    EXPECT_EQ(arena.bullets(), 0);
    EXPECT_EQ(std::ranges::count(arena.rules().items(), ItemKind::spark, &Item::kind), 1);
}

TEST(Attacks, ABombOrALostLifeSpoilsThatCaptureButNotTheNext) {
    Arena bombed = at_first_attack();
    bombed.play(100, Button::special);
    EXPECT_EQ(bombed.rules().boss()->state().health, 420 - 70 * 3);
    Arena destroyed = at_first_attack(aimed_bullet(5));
    destroyed.play_until<ShipDestroyed>();
    for (Arena* arena : {&bombed, &destroyed}) {
        arena->play_until(Phase::wreck);
        EXPECT_EQ(arena->all<AttackEnded>().at(0).capture_bonus, std::nullopt);
        EXPECT_EQ(arena->all<AttackEnded>().at(1).capture_bonus, 15'000);
        EXPECT_EQ(arena->rules().scoring().captures(), 1);
    }
}

TEST(Attacks, InThePauseBeforeOneTheBossNeitherHurtsNorIsHurt) {
    Arena arena(peaceful_content());
    arena.play(65, Button::up | Button::fire | Button::special);
    arena.play(34, Button::fire);
    const Boss& boss = *arena.rules().boss();
    EXPECT_EQ(boss.state().health, 420);
    EXPECT_FALSE(boss.touches(arena.ship().hitbox(arena.rules().tuning())));
    arena.play(1);
    EXPECT_TRUE(boss.touches(arena.ship().hitbox(arena.rules().tuning())));
}

}  // namespace
}  // namespace upright::barrage
