// The course of a game: continues, the ending of each mode, and a game for two.
#include "arena.hpp"

namespace upright::barrage {
namespace {

/// Makes every attack end after a second.
Content hurried(Content content) {
    for (Stage& stage : content.stages) {
        for (Half* half : {&stage.first, &stage.second}) {
            for (Attack& attack : half->boss.attacks) attack.seconds = 1;
        }
    }
    return content;
}

/// Each ship has one life, and an enemy above it fires at it at once.
Content last_life(Choices choices = {}) {
    Content content = content_with({}, std::move(choices));
    content.difficulty.lives = 1;
    std::vector<Spawn>& spawns = content.stages[content.first_stage].first.spawns;
    const Ships ships(content.ship_types, {});
    for (const Ship& ship : ships.all()) {
        spawns.insert(spawns.begin(), standing_enemy({ship.position.x, 200}, 0, bullet_down(5)));
    }
    return content;
}

Arena at_offer(Content content = last_life()) {
    Arena arena(std::move(content));
    arena.play_until(Phase::continue_offer);
    return arena;
}

void expect_ending(const Arena& arena, Outcome outcome, std::string_view message) {
    EXPECT_EQ(arena.outcome(), outcome);
    EXPECT_EQ(arena.output().message, message);
}

TEST(Continues, KeepTheBestScoreStartANewOneAndGoOnFromTheSameMoment) {
    Arena arena(last_life());
    const int age = arena.play_until(Phase::continue_offer);
    ASSERT_EQ(arena.points(), 20);
    arena.play(100);
    arena.play(1, Button::fire);
    EXPECT_EQ(arena.rules().phase().current(), Phase::formations);
    EXPECT_EQ(arena.rules().phase().age(), age);
    EXPECT_EQ(arena.rules().continues_left(), 2);
    EXPECT_EQ(arena.points(), 0);
    EXPECT_EQ(arena.final_score(), 20);
    arena.play(1);
    EXPECT_TRUE(arena.ship().flying());
    EXPECT_EQ(arena.ship().weapon_level(arena.rules().tuning()), 3);
}

TEST(Continues, TheOfferIgnoresButtonsForHalfASecond) {
    for (const int wait : {29, 30}) {
        Arena arena = at_offer();
        arena.play(wait);
        arena.play(5, Button::fire);
        EXPECT_EQ(arena.rules().phase().current(), wait < 30 ? Phase::continue_offer : Phase::formations);
    }
}

TEST(Continues, BombGivesUpAndSoDoesWaitingForTenSeconds) {
    Arena refused = at_offer();
    refused.play(30);
    refused.play(1, Button::special);
    expect_ending(refused, Outcome::lost, "Game Over");

    Arena ignored = at_offer();
    EXPECT_EQ(ignored.play_to_the_end(), 600);
    EXPECT_EQ(ignored.all<OfferCountedDown>().size(), 10);
    expect_ending(ignored, Outcome::lost, "Game Over");
}

TEST(Continues, RunOut) {
    // This enemy stands where the ship respawns.
    Arena arena(content_with({standing_enemy({320, 320})}));
    arena.play(3, Button::down);
    for (int left = 3; left > 0; --left) {
        arena.play_until(Phase::continue_offer);
        EXPECT_EQ(arena.rules().continues_left(), left);
        arena.play(30);
        arena.play(1, Button::fire);
        EXPECT_EQ(arena.ship().lives, 3);
    }
    arena.play_to_the_end();
    EXPECT_EQ(arena.all<ShipDestroyed>().size(), 4 * 3);
    EXPECT_EQ(arena.rules().phase().current(), Phase::formations);
    expect_ending(arena, Outcome::lost, "Game Over");
}

TEST(Endings, OutsideArcadeTheLastLifeEndsTheGameWithNoOffer) {
    for (const char* mode : {"stage", "pattern", "endless"}) {
        SCOPED_TRACE(mode);
        Content content = last_life({{"mode", mode}});
        content.stages[0].first.boss.attacks[0].pattern = aimed_bullet(5);
        Arena arena(content);
        arena.play_until<ShipDestroyed>();
        EXPECT_EQ(arena.play_to_the_end(), 50);
        expect_ending(arena, Outcome::lost, "Game Over");
    }
}

TEST(Endings, ArcadeIsWonAfterSixStagesAndPaysForEachLifeLeft) {
    Arena arena(hurried(peaceful_content()));
    arena.play_until([&] { return arena.rules().progress().on_last_stage(); });
    arena.play_until(Phase::tally);
    arena.play(239);
    const int points_before = arena.points();
    EXPECT_EQ(arena.play_until(Phase::ending), 1);
    EXPECT_EQ(arena.ship().lives, 8);
    EXPECT_EQ(arena.points() - points_before, 8 * 100'000);
    EXPECT_EQ(arena.rules().scoring().captures(), 42);
    EXPECT_EQ(arena.output().reached.at("stage"), 5);
    EXPECT_EQ(arena.output().music, "daybreak");
    EXPECT_EQ(arena.play_to_the_end(), 900);
    expect_ending(arena, Outcome::won, "The storm is over");
}

TEST(Endings, StagePracticeIsWonAfterItsTally) {
    Arena arena(hurried(peaceful_content({{"mode", "stage"}, {"stage", "3"}})));
    EXPECT_EQ(arena.ship().power, 32);
    arena.play_until([&] { return arena.rules().progress().in_second_half(); });
    arena.play_until(Phase::wreck);
    arena.play(149);
    const int points_before = arena.points();
    EXPECT_EQ(arena.play_until(Phase::tally), 1);
    EXPECT_EQ(arena.points() - points_before, 3 * 50'000);
    EXPECT_EQ(arena.play_to_the_end(), 240);
    expect_ending(arena, Outcome::won, "Stage cleared");
}

TEST(Endings, PatternPracticeIsWonAfterThatOneAttack) {
    for (const Choice& pattern : std::ranges::find(game().options, "pattern", &Option::id)->choices) {
        SCOPED_TRACE(pattern.id);
        Arena arena(hurried(peaceful_content({{"mode", "pattern"}, {"pattern", pattern.id}})));
        EXPECT_EQ(arena.ship().lives, 1);
        EXPECT_EQ(arena.ship().bombs, 0);
        EXPECT_EQ(arena.play_until<AttackBegan>(), 100);
        EXPECT_EQ(arena.rules().boss()->attack().name, pattern.label);
        arena.play_to_the_end();
        EXPECT_EQ(arena.all<AttackBegan>().size(), 1);
        expect_ending(arena, Outcome::won, "Pattern survived");
    }
}

TEST(Endings, EndlessPlayComesRoundToTheFirstStageWithFasterBullets) {
    Content content = hurried(peaceful_content({{"mode", "endless"}}));
    content.stages[0].first.boss.attacks[0].pattern = bullet_down(1);
    Arena arena(content);
    arena.play_until([&] { return arena.rules().progress().stage_number() == 7; });
    EXPECT_EQ(arena.rules().stage().name, "Tideline");
    EXPECT_EQ(arena.output().reached.at("stage"), 5);
    arena.play_until<BulletsFired>();
    arena.play(1);
    EXPECT_NEAR(arena.rules().enemy_fire().bullets().all()[0].velocity.y, 0.95 * 1.08, 1e-4);
}

const Choices two_players{{"players", "2"}};
constexpr Vec2 first_start{285, 310};
constexpr Vec2 second_start{355, 310};

TEST(TwoPlayers, EachFliesAShipOfTheirOwnChoice) {
    Arena arena(content_with({}, {{"players", "2"}, {"ship", "wisp"}, {"second-ship", "lancer"}}));
    arena.play(10, Button::left, Button::up);
    EXPECT_LT(distance(arena.ship(0).position, first_start - Vec2(30, 0)), 0.01);
    EXPECT_LT(distance(arena.ship(1).position, second_start - Vec2(0, 27)), 0.01);
}

TEST(TwoPlayers, AnEnemyAimsAtTheNearer) {
    for (const int player : {0, 1}) {
        const Vec2 gun{player == 0 ? 319 : 321, 100};
        Arena arena(content_with({standing_enemy(gun, 0, aimed_bullet(5))}, two_players));
        arena.play_until<ShipDestroyed>();
        EXPECT_EQ(arena.ship(player).lives, 2);
        EXPECT_EQ(arena.ship(1 - player).lives, 3);
    }
}

TEST(TwoPlayers, ShareTheScoreAndEachCanGrazeTheSameBullet) {
    Arena arena(content_with({standing_enemy({first_start.x, 200}), standing_enemy({second_start.x, 200}),
                              standing_enemy({320, 100}, 0, bullet_down(2))},
                             two_players));
    arena.play(1, Button::fire, Button::fire);
    arena.play(20);
    EXPECT_EQ(arena.points(), 2 * 100);
    arena.play(8, Button::right, Button::left);
    arena.play(120);
    EXPECT_EQ(arena.rules().scoring().grazes(), 2);
    EXPECT_EQ(arena.points(), 2 * 100 + 2 * 20);
}

TEST(TwoPlayers, FaceBossesWithHalfAsMuchHealthAgainAndSetOffOneBombAtATime) {
    Arena arena(peaceful_content(two_players));
    arena.play(1, Button::special, Button::special);
    EXPECT_EQ(arena.rules().boss()->state().health, 630);
    EXPECT_EQ(arena.ship(0).bombs, 2);
    EXPECT_EQ(arena.ship(1).bombs, 3);
}

TEST(TwoPlayers, APartnerWhoIsOutComesBackForTheNextStageWithOneLife) {
    Content content = hurried(peaceful_content(two_players));
    content.difficulty.lives = 1;
    Spawn enemy = standing_enemy({second_start.x, 200}, 0, bullet_down(5));
    enemy.path = std::make_shared<const Path>(Path{{{0, {35, 200}}, {60, {35, 200}}}});
    content.stages[0].first.spawns = {enemy};
    Arena arena(content);
    arena.play_until(Phase::tally);
    EXPECT_EQ(arena.ship(1).lives, 0);
    arena.play_until<StageBegan>();
    arena.play(1);
    EXPECT_TRUE(arena.ship(1).flying());
    EXPECT_EQ(arena.ship(1).lives, 1);
    EXPECT_EQ(arena.ship(1).bombs, 3);
    EXPECT_EQ(arena.ship(1).position, Vec2(320, 320));
    EXPECT_EQ(arena.ship(0).lives, 2) << "The first player keeps the life that the boss dropped.";
}

TEST(TwoPlayers, EitherCanContinueForBoth) {
    for (const int player : {0, 1}) {
        Arena arena = at_offer(last_life(two_players));
        EXPECT_EQ(arena.all<ShipDestroyed>().size(), 2);
        arena.play(30);
        arena.play(2, player == 0 ? Button::fire : Buttons(), player == 1 ? Button::fire : Buttons());
        EXPECT_TRUE(arena.ship(0).flying());
        EXPECT_TRUE(arena.ship(1).flying());
        EXPECT_EQ(arena.rules().continues_left(), 2);
    }
}

}  // namespace
}  // namespace upright::barrage
