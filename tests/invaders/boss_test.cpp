#include "arena.hpp"

namespace upright::invaders {
namespace {

enum Waves : int { lantern = 6, ironclad = 12, queen = 18, eclipse = 24 };

/// One of the campaign's bosses with the parts that it acts on. Only the boss moves.
struct Duel {
    const Content content;
    Cannons cannons{content};
    Bunkers bunkers;
    Bombs bombs{content};
    Fleet fleet{content};
    Boss boss;
    Random random{1};
    Events events;

    explicit Duel(int wave, int phase = 0, Choices choices = {})
        : content(content_of(config_of(std::move(choices)))), boss(content, *content.wave(wave - 1).boss, fleet) {
        bunkers.build(4);
        for (int tick = 0; tick < content.tuning.pauses.boss_intro; ++tick) boss.make_entrance(fleet);
        for (int skipped = 0; skipped < phase; ++skipped) boss.next_phase(fleet, events);
    }

    /// The events and bombs that are left afterwards are those of this tick.
    void step() {
        events.clear();
        bombs.clear();
        boss.move(fleet, cannons, bunkers, events);
        boss.attack(cannons.target(), fleet, bombs, random, events);
    }
    /// Returns the ticks that it took.
    template <class Kind>
    int step_until() {
        for (int ticks = 1; ticks < 1000; ++ticks) {
            step();
            if (!only<Kind>(events).empty()) return ticks;
        }
        throw Error("it never happened");
    }
    void skip_attacks(int count) {
        for (int i = 0; i < count; ++i) step_until<BossAttacked>();
    }

    /// Waits for the next attack, and says what came of it, such as "fan 5 orb".
    std::string next_attack() {
        const std::size_t escort = fleet.aliens().size();
        step_until<BossAttacked>();
        const std::string_view move = entry_for(boss_move_names, only<BossAttacked>(events)[0].move);
        if (const auto& strike = boss.state().strike) return fmt::format("{} {}", move, strike->attack->guns.size());
        if (bombs.all().empty()) {
            const std::string_view minion = entry_for(alien_names, fleet.aliens().back().kind);
            return fmt::format("{} {} {}", move, fleet.aliens().size() - escort, minion);
        }
        return fmt::format("{} {} {}", move, bombs.all().size(), entry_for(bomb_names, bombs.all()[0].kind));
    }
    [[nodiscard]] float direction(int bomb) const { return angle_of(bombs.all().at(bomb).velocity).degrees; }
};

struct ExpectedPhase {
    int health = 0;
    std::size_t escort = 0;
    /// Each attack, and how many times in a row it is made.
    std::vector<std::pair<std::string, int>> attacks;
    std::optional<PickupKind> pickup;
};

void expect_phases(int wave, int points, const std::vector<ExpectedPhase>& phases) {
    Duel duel(wave);
    for (const ExpectedPhase& phase : phases) {
        SCOPED_TRACE(duel.boss.state().phase);
        EXPECT_EQ(duel.boss.state().health, phase.health);
        EXPECT_EQ(duel.fleet.aliens().size(), phase.escort);
        for (int round = 0; round < 2; ++round) {
            for (const auto& [attack, times] : phase.attacks) {
                for (int i = 0; i < times; ++i) EXPECT_EQ(duel.next_attack(), attack);
            }
        }
        duel.events.clear();
        EXPECT_EQ(duel.boss.next_phase(duel.fleet, duel.events), &phase != &phases.back());
        const std::vector<PickupDropped> dropped = only<PickupDropped>(duel.events);
        EXPECT_EQ(dropped.empty() ? std::nullopt : std::optional(dropped[0].kind), phase.pickup);
    }
    EXPECT_EQ(only<BossDestroyed>(duel.events).at(0).points, points);
}

TEST(Bosses, TheLanternsPhases) {
    expect_phases(lantern, 3000,
                  {{.health = 34, .attacks = {{"fan 5 orb", 3}, {"fan 1 dart", 3}}, .pickup = PickupKind::rapid},
                   {.health = 48,
                    .attacks = {{"beam 1", 1}, {"fan 2 orb", 7}, {"rain 2 ember", 4}},
                    .pickup = PickupKind::life}});
}

TEST(Bosses, TheIroncladsPhases) {
    expect_phases(ironclad, 5000,
                  {{.health = 42, .attacks = {{"fan 4 ember", 4}, {"ram 1", 1}}, .pickup = PickupKind::lance},
                   {.health = 48,
                    .escort = 4,
                    .attacks = {{"fan 6 orb", 2}, {"summon 2 diver", 1}},
                    .pickup = PickupKind::shield},
                   {.health = 44, .attacks = {{"ram 1", 2}, {"fan 2 orb", 8}}, .pickup = PickupKind::life}});
}

TEST(Bosses, TheQueensPhases) {
    expect_phases(
        queen, 8000,
        {{.health = 44, .escort = 8, .attacks = {{"summon 2 mite", 2}, {"fan 7 orb", 3}}, .pickup = PickupKind::nova},
         {.health = 52,
          .attacks = {{"rain 2 coil", 7}, {"beam 3", 1}, {"summon 1 mite", 3}},
          .pickup = PickupKind::shield},
         {.health = 52, .escort = 6, .attacks = {{"fan 2 dart", 3}, {"fan 3 orb", 7}}, .pickup = PickupKind::life}});
}

TEST(Bosses, TheEclipsesPhases) {
    expect_phases(
        eclipse, 20'000,
        {{.health = 50, .attacks = {{"fan 8 orb", 4}, {"beam 1", 2}}, .pickup = PickupKind::rapid},
         {.health = 54,
          .escort = 10,
          .attacks = {{"fan 2 dart", 4}, {"summon 2 diver", 1}},
          .pickup = PickupKind::shield},
         {.health = 54, .attacks = {{"ram 1", 1}, {"rain 3 ember", 5}, {"beam 3", 1}}, .pickup = PickupKind::lance},
         {.health = 70, .attacks = {{"fan 4 orb", 8}, {"beam 1", 1}, {"summon 2 mite", 1}, {"fan 5 orb", 2}}}});
}

TEST(BossMoves, AFanSpreadsEvenlyAndKeepsItsGapsAndRest) {
    Duel duel(lantern);
    EXPECT_EQ(duel.step_until<BossAttacked>(), 42);
    for (int bomb = 0; bomb < 5; ++bomb) EXPECT_NEAR(duel.direction(bomb), 45 + 22.5 * bomb, 0.1);
    EXPECT_EQ(duel.bombs.all()[0].position, duel.boss.state().position + Vec2(0, 26));
    for (const int wait : {50, 50, 70}) EXPECT_EQ(duel.step_until<BossAttacked>(), wait);
    // The fourth is aimed.
    EXPECT_NEAR(duel.direction(0), angle_of(duel.cannons.target() - duel.bombs.all()[0].position).degrees, 0.1);
}

TEST(BossMoves, SweepingFansFromTwoGunsMirrorEachOther) {
    Duel duel(ironclad, 2);
    duel.skip_attacks(2);
    for (int fan = 0; fan < 8; ++fan) {
        duel.step_until<BossAttacked>();
        EXPECT_NEAR(duel.direction(0), 135.5 - 13 * fan, 0.1);
        EXPECT_NEAR(duel.direction(1), 44.5 + 13 * fan, 0.1);
    }
}

TEST(BossMoves, RainFallsStraightFromTheTopAtPlacesThatDiffer) {
    Duel duel(queen, 1);
    duel.step_until<BossAttacked>();
    ASSERT_EQ(duel.bombs.all().size(), 2);
    EXPECT_NE(duel.bombs.all()[0].position.x, duel.bombs.all()[1].position.x);
    for (const Bomb& bomb : duel.bombs.all()) {
        EXPECT_EQ(bomb.position.y, 0);
        EXPECT_LE(std::abs(bomb.position.x - middle), cannon_range);
        EXPECT_NEAR(distance(bomb.velocity, {0, 1.7f}), 0, 0.001);
    }
}

TEST(BossMoves, MinionsFlyOutwardsAndStopComingAtTwentyFourAliens) {
    Duel duel(queen);
    duel.step_until<BossAttacked>();
    const std::vector<Alien>& aliens = duel.fleet.aliens();
    ASSERT_EQ(aliens.size(), 8 + 2);
    EXPECT_EQ(aliens[8].position, duel.boss.state().position + Vec2(-36, 28));
    EXPECT_EQ(aliens[8].velocity, Vec2(-1.1f, 0.85f));
    EXPECT_EQ(aliens[9].velocity, Vec2(1.1f, 0.85f));
    duel.skip_attacks(40);
    EXPECT_EQ(aliens.size(), 24);
}

TEST(BossMoves, BeamsMarkTheCannonsPlaceAndThenBurnThroughAllBelow) {
    Duel duel(queen, 1);
    duel.skip_attacks(8);
    const int whole = duel.bunkers.pixels();
    EXPECT_EQ(duel.boss.strike_column(-64).x, middle - 64 - 12);
    EXPECT_EQ(duel.boss.strike_column(-64).w, 24);
    for (int tick = 0; tick < 65; ++tick) duel.step();
    EXPECT_EQ(duel.cannons.all()[0].lives, 3);
    EXPECT_EQ(duel.bunkers.pixels(), whole);

    EXPECT_EQ(duel.step_until<StrikeBegan>(), 1);
    EXPECT_EQ(duel.cannons.all()[0].lives, 2);
    EXPECT_EQ(only<GroundHit>(duel.events).size(), 3);
    EXPECT_LT(duel.bunkers.pixels(), whole);
    EXPECT_FALSE(duel.bunkers.contact(Rect::around({middle - 64, 250}, {20, 2}), {0, 70}));
    for (int tick = 0; tick < 41; ++tick) duel.step();
    EXPECT_TRUE(duel.boss.state().strike);
    duel.step();
    EXPECT_FALSE(duel.boss.state().strike);
}

TEST(BossMoves, ARamCrushesTheMarkedGroundAndClimbsBeforeTheNextAttack) {
    Duel duel(ironclad);
    duel.skip_attacks(5);
    EXPECT_EQ(duel.boss.strike_column(0).w, 112);
    EXPECT_EQ(duel.step_until<StrikeBegan>(), 66);
    EXPECT_EQ(duel.cannons.all()[0].lives, 3);
    // It has 245 pixels to go, at 8 a tick.
    EXPECT_EQ(duel.step_until<RamLanded>(), 31);
    EXPECT_EQ(duel.boss.state().position, Vec2(middle, 315));
    EXPECT_EQ(duel.cannons.all()[0].lives, 2);
    EXPECT_FALSE(duel.bunkers.contact(Rect::around({middle, 250}, {110, 2}), {0, 70}));
    duel.step_until<BossAttacked>();
    EXPECT_LE(duel.boss.state().position.y, 200);
}

TEST(Bosses, TheCoreAndHeavyWeaponsEachDoubleTheDamage) {
    Duel duel(lantern);
    const Vec2 core = duel.boss.state().position + Vec2(12, 0);
    const Vec2 hull = duel.boss.state().position + Vec2(14, 0);
    EXPECT_EQ(duel.boss.damage_from(hull, false), 1);
    EXPECT_EQ(duel.boss.damage_from(hull, true), 2);
    EXPECT_EQ(duel.boss.damage_from(core, false), 2);
    duel.boss.hit(core, true, duel.events);
    EXPECT_EQ(duel.boss.state().health, 34 - 4);
}

TEST(Bosses, ANewPhaseBeginsWithAStaggerInWhichNothingHurts) {
    Duel duel(lantern, 1);
    duel.boss.hit(duel.boss.state().position, true, duel.events);
    EXPECT_EQ(duel.boss.state().health, 48);
    EXPECT_EQ(only<ShotBlocked>(duel.events).size(), 1);
    EXPECT_EQ(duel.step_until<BossAttacked>(), 100 + 42);
}

TEST(Bosses, HealthFollowsTheDifficultyAndTheNumberOfPlayers) {
    EXPECT_EQ(Duel(lantern, 1, {{"difficulty", "easy"}}).boss.state().health, 36);
    EXPECT_EQ(Duel(lantern, 1, {{"difficulty", "hard"}}).boss.state().health, 60);
    EXPECT_EQ(Duel(lantern, 1, {{"players", "2"}}).boss.state().health, 81);
}

TEST(Bosses, ShotsTakeABossThroughItsPhasesToAWreckAndTheTally) {
    const std::string phase = R"({"health": 2, "altitude": 80, "swing": [0, 0], "turn": 0, "pickup": "shield",
                                  "attacks": [{"move": "fan", "guns": [80], "gap": 2, "rest": 2}]})";
    Arena arena(campaign_of(fmt::format(
        R"({{"boss": {{"look": "queen", "size": [80, 40], "points": 700, "phases": [{0}, {0}]}}}})", phase)));
    arena.play(60);
    EXPECT_FALSE(arena.rules().bombs().empty());
    arena.shoot();
    EXPECT_EQ(arena.rules().boss()->state().phase, 1);
    EXPECT_TRUE(arena.rules().bombs().empty());
    EXPECT_EQ(arena.rules().pickups().size(), 1);
    EXPECT_EQ(arena.score(), 20);
    arena.play(100);
    arena.shoot();
    EXPECT_TRUE(arena.rules().phase().is(Phase::wreck));
    EXPECT_EQ(arena.score(), 20 + 20 + 700);
    EXPECT_EQ(arena.play_until(Phase::tally), 130);
    EXPECT_FALSE(arena.rules().boss());
}

}  // namespace
}  // namespace upright::invaders
