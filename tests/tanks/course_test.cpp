// From stage to stage: the endings, two players and versus.
#include "arena.hpp"

namespace upright::tanks {
namespace {

TEST(Endings, TheBaseFallsAtItsThirdHit) {
    Arena arena(field_with("g", {above_base}), keep_firing);
    arena.wait_for(Phase::defeat);
    EXPECT_EQ(arena.count<BaseDamaged>(), 3);
    EXPECT_EQ(arena.player().lives, 3);
    EXPECT_EQ(arena.wait_for_end(), 150);
    EXPECT_EQ(arena.battle().base().armour(), 0);
    EXPECT_EQ(arena.outcome(), Outcome::lost);
    EXPECT_EQ(arena.output().message, "The base has fallen");
}

TEST(Endings, TheLastLifeIsLost) {
    Arena arena(field_with("g", {above_player}), keep_firing);
    arena.wait_for<TankDestroyed>();
    EXPECT_EQ(arena.player().lives, 2);
    EXPECT_EQ(arena.wait_for<TankArrived>(), 70);
    arena.wait_for<ShieldHit>();
    EXPECT_EQ(arena.player().lives, 2);
    arena.wait_for_end();
    EXPECT_EQ(arena.count<TankDestroyed>(), 3);
    EXPECT_EQ(arena.outcome(), Outcome::lost);
    EXPECT_EQ(arena.output().message, "Game Over");
}

TEST(Endings, TheLastStageWinsTheCampaign) {
    Scenario scenario = field_with("g", {above_player});
    scenario.first_stage = campaign_stages - 1;
    Arena arena(scenario);
    arena.wait_for(Phase::victory, Button::fire);
    EXPECT_EQ(arena.wait_for_end(), 380);
    EXPECT_EQ(arena.outcome(), Outcome::won);
    EXPECT_EQ(arena.output().message, "The war is over");
}

TEST(Endings, AStageOfYourOwnEndsAfterItsTally) {
    Scenario scenario = field_with("g", {above_player});
    scenario.custom = true;
    Arena arena(scenario);
    arena.wait_for(Phase::tally, Button::fire);
    EXPECT_EQ(arena.wait_for_end(), 300);
    EXPECT_EQ(arena.output().message, "Game won!");
}

TEST(Course, AClearedStagePaysItsBonusAndUnlocksTheNext) {
    Arena arena(field_with("g", {above_player}));
    EXPECT_EQ(arena.wait_for(Phase::fight), 130);
    arena.wait_for(Phase::cleared, Button::fire);
    EXPECT_EQ(arena.output().reached.at("stage"), 1);
    EXPECT_EQ(arena.wait_for(Phase::tally), 150);
    EXPECT_EQ(arena.score(), 100 + 500 + 1000);

    arena.play(99);
    arena.play(1, Button::fire);
    arena.play(1);
    EXPECT_TRUE(arena.rules().phase().is(Phase::tally));
    arena.play(1, Button::fire);
    EXPECT_TRUE(arena.rules().phase().is(Phase::intro));
    EXPECT_EQ(arena.rules().stage_index(), 1);
    EXPECT_EQ(arena.player().kills[0], 0);
}

TEST(Course, ADamagedBaseLosesItsPartOfTheBonus) {
    Arena arena(field_with("g", {above_base}), keep_firing);
    EXPECT_EQ(arena.rules().stage_bonus(), 1500);
    arena.wait_for<BaseDamaged>();
    EXPECT_EQ(arena.rules().stage_bonus(), 500);
}

Scenario for_two(Scenario scenario) {
    scenario.people = 2;
    return scenario;
}

TEST(TwoPlayers, ShareTheScoreAndItsExtraLivesButCountTheirOwnKills) {
    Scenario scenario = for_two(field_with("gs", {above_player, {24, 20}}));
    scenario.tuning.points.extra_life = 300;
    Arena arena(scenario);
    arena.wait_for(Phase::cleared, Button::fire, Button::fire);
    EXPECT_EQ(arena.score(), 100 + 200);
    for (const int player : {0, 1}) {
        EXPECT_EQ(arena.player(player).lives, 4);
        EXPECT_EQ(arena.player(player).kills[player], 1);
        EXPECT_EQ(arena.player(player).kills[1 - player], 0);
    }
}

TEST(TwoPlayers, CannotHurtEachOther) {
    Arena arena(for_two(field_with("g", {{0, 0}})));
    arena.play(32, Button::up, Button::up);
    arena.play(1, Button::right, Button::left);
    arena.play(400, Button::fire, Button::fire);
    EXPECT_GT(arena.count<ProjectileLeftField>(), 10);
    EXPECT_EQ(arena.count<ProjectileHitTank>() + arena.count<ProjectilesCancelled>(), 0);
}

TEST(TwoPlayers, OnePlaysOnAndTheOtherIsBackForTheNextStage) {
    Arena arena(for_two(field_with("g", {above_player})), keep_firing);
    arena.play_until([&] { return arena.player(0).lives == 0; });
    arena.play(200);
    EXPECT_EQ(find_player(arena.battle().tanks(), 0), nullptr);
    EXPECT_TRUE(arena.rules().phase().is(Phase::fight));

    arena.play(48, {}, Button::up);
    arena.play(1, {}, Button::left);
    arena.wait_for<NextStage>({}, Button::fire);
    arena.play(1);
    EXPECT_EQ(arena.player(0).lives, 1);
    EXPECT_EQ(arena.player(1).lives, 3);
    EXPECT_EQ(arena.tank(0).position, (Cell{192, 312}));
}

/// Two tanks face each other in one column.
Scenario duel(int people) {
    Stage stage;
    for (const Cell start : {Cell{4, 8}, Cell{10, 12}, Cell{14, 12}, Cell{4, 16}}) stage.tiles[start] = Tile::start;
    return {.mode = Mode::versus,
            .tuning = normal_tuning(),
            .stages = {stage},
            .people = people,
            .bots = 2 - people,
            .kills_to_win = 5};
}

TEST(Versus, TheFirstToFiveKillsWinsAndNobodyRunsOutOfLives) {
    Arena arena(duel(2));
    arena.play_until([&] { return arena.outcome() != Outcome::playing; }, {}, Button::fire);
    EXPECT_EQ(arena.outcome(), Outcome::won);
    EXPECT_EQ(arena.output().message, "Player 2 wins");
    EXPECT_EQ(arena.player(1).duels_won, 5);
    EXPECT_EQ(arena.player(0).lives, 3);
    EXPECT_EQ(arena.score(), 5 * 500);
}

TEST(Versus, ABotsWinIsALossAndScoresNothing) {
    Arena arena(duel(1), keep_firing);
    arena.wait_for_end();
    EXPECT_EQ(arena.outcome(), Outcome::lost);
    EXPECT_EQ(arena.player(1).duels_won, 5);
    EXPECT_EQ(arena.score(), 0);
}

TEST(Versus, APickupFallsEveryTwelveSeconds) {
    Arena arena(duel(2));
    EXPECT_EQ(arena.wait_for<PickupDropped>(), 720);
    EXPECT_EQ(arena.wait_for<PickupDropped>(), 720);
}

}  // namespace

}  // namespace upright::tanks
