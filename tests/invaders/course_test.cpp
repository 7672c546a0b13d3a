#include "arena.hpp"
#include "support/playing.hpp"

namespace upright::invaders {
namespace {

using upright::testing::bot_reaches;

const Choices arcade{{"mode", "arcade"}};
const Choices two_players{{"players", "2"}};

void play_to_the_end(Arena& arena) {
    arena.play_until([&] { return arena.match.over(); });
}

TEST(Arcade, OneOfFiftyFiveAliensMovesEachTick) {
    Arena arena(config_of(arcade));
    ASSERT_EQ(arena.aliens().size(), 55);
    for (int tick = 0; tick < 120; ++tick) {
        const std::vector<Alien> before = arena.aliens();
        arena.play(1);
        for (int i = 0; i < 55; ++i) {
            EXPECT_EQ(arena.aliens()[i].position - before[i].position, Vec2(i == tick % 55 ? 4 : 0, 0));
        }
    }
}

TEST(Arcade, ACannonHasOneShotAtATimeAndNoChain) {
    Arena arena(config_of(arcade));
    for (int tick = 0; tick < 200; ++tick) {
        arena.play(1, Button::fire);
        ASSERT_LE(arena.rules().weapons().shots().size(), 1);
    }
    EXPECT_GE(arena.seen<AlienDestroyed>().size(), 4);
    EXPECT_EQ(arena.rules().scoring().chains()[0].hits, 0);
}

TEST(Arcade, EachWaveStartsLowerAndTheLastRepeats) {
    const Content content = content_of(config_of(arcade));
    EXPECT_EQ(Rules(content, 0).fleet().front(), 148);
    EXPECT_EQ(Rules(content, 1).fleet().front(), 148 + 14);
    EXPECT_EQ(Rules(content, 7).fleet().front(), 148 + 82);
    EXPECT_EQ(Rules(content, 30).fleet().front(), 148 + 82);
}

TEST(Arcade, OneLifeIsEarnedAtFifteenHundredPoints) {
    const Content content = content_of(config_of(arcade));
    Scoring scoring(content);
    Events events;
    scoring.add(1499, events);
    EXPECT_TRUE(events.empty());
    scoring.add(1, events);
    EXPECT_EQ(only<ExtraLifeEarned>(events).size(), 1);
    scoring.add(200'000'000, events);
    EXPECT_EQ(events.size(), 1);
    EXPECT_EQ(scoring.score(), 99'999'999);
}

TEST(Bunkers, AShotClearsTheMiddleOfItsCraterAndNothingBeyondIt) {
    Arena arena(campaign_of(still_wave(R"("g")", R"("bunkers": 4)")));
    const Mask whole = arena.rules().bunkers().walls()[1];
    arena.go_to(whole.position.x + 6);
    arena.shoot();
    const Vec2 impact = arena.seen<BunkerCrumbled>().at(0).at;
    EXPECT_EQ(impact, Vec2(arena.cannon().x, bunker_y + bunker_size.h));
    const Mask& holed = arena.rules().bunkers().walls()[1];
    for (const Cell pixel : Cells(bunker_size)) {
        const float away = distance(whole.position + Vec2(pixel) + Vec2(0.5f, 0.5f), impact);
        const bool on_ragged_edge = away > 3.3f && away <= 6;
        EXPECT_TRUE(on_ragged_edge || holed.solid(pixel) == (away > 6 && whole.solid(pixel))) << away;
    }
}

TEST(Bombs, AShotAndABombCancel) {
    Arena arena(campaign_of(still_wave(R"("g")", R"("most_bombs": 1)")));
    arena.play_until_next<BombDropped>();
    arena.play(20);
    arena.shoot();
    EXPECT_TRUE(arena.rules().bombs().empty());
    EXPECT_EQ(arena.aliens().size(), 1);
    EXPECT_EQ(arena.score(), 5);
}

TEST(Waves, TheTallyRewardsAccuracyAndNoLossesAndUnlocksTheNextWave) {
    Arena arena(campaign_of(still_wave(R"("g..")") + "," + still_wave(R"("m")", R"("scene": "dunes")")));
    EXPECT_EQ(arena.match.ticks(), 130);
    EXPECT_EQ(arena.match.output().music, "harbour");
    arena.shoot();
    arena.go_to(288);
    arena.shoot();
    EXPECT_TRUE(arena.rules().phase().is(Phase::tally));
    EXPECT_EQ(arena.score(), 10 + 1000 / 2 + 500);
    EXPECT_EQ(arena.match.output().reached.at("wave"), 1);
    EXPECT_EQ(arena.play_until(Phase::intro), 150);
    EXPECT_EQ(arena.aliens().at(0).kind, AlienKind::moth);
    EXPECT_EQ(arena.match.output().music, "dunes");
}

TEST(Waves, ALostLifeEndsTheChainAndTheBonusAndTheCannonComesBackSafe) {
    Arena arena(campaign_of(still_wave(R"("g", "g")", R"("most_bombs": 1)")));
    arena.shoot();
    arena.play_until_next<CannonDestroyed>();
    EXPECT_EQ(arena.rules().scoring().chains()[0].hits, 0);
    EXPECT_EQ(arena.rules().wave_bonus().flawless, 0);
    EXPECT_EQ(arena.play_until_next<FleetMoved>(), 90);
    EXPECT_TRUE(arena.cannon().active());
    EXPECT_EQ(arena.cannon().grace, 129);
}

TEST(Endings, AFleetThatLandsCrushesTheBunkersAndTakesEveryLife) {
    Arena arena(edited(config_of(arcade), "arcade.json", R"("most_bombs": 3)", R"("most_bombs": 0)"));
    arena.play_until(Phase::defeat);
    EXPECT_EQ(arena.seen<CannonDestroyed>().size(), 0);
    EXPECT_EQ(arena.cannon().lives, 0);
    EXPECT_EQ(arena.rules().fleet().front(), 328);
    EXPECT_EQ(arena.rules().bunkers().pixels(), 0);
    play_to_the_end(arena);
    EXPECT_EQ(arena.match.outcome(), Outcome::lost);
    EXPECT_EQ(arena.match.output().message, "They have landed");
}

TEST(Endings, LosingTheLastLifeEndsTheGameAfterAPause) {
    Arena arena(campaign_of(still_wave(R"("g")", R"("most_bombs": 1)")));
    arena.play_until(Phase::defeat);
    EXPECT_EQ(arena.seen<CannonDestroyed>().size(), 3);
    EXPECT_EQ(arena.match.output().music, "");
    play_to_the_end(arena);
    EXPECT_EQ(arena.rules().phase().age(), 100);
    EXPECT_EQ(arena.match.outcome(), Outcome::lost);
    EXPECT_EQ(arena.match.output().message, "Game Over");
}

TEST(Endings, ClearingTheLastWaveWinsTheCampaign) {
    Arena arena(campaign_of(still_wave(R"("g")")));
    arena.play_until(Phase::victory, Button::fire);
    EXPECT_EQ(arena.match.output().music, "homecoming");
    play_to_the_end(arena);
    EXPECT_EQ(arena.rules().phase().age(), 420);
    EXPECT_EQ(arena.match.outcome(), Outcome::won);
    EXPECT_EQ(arena.match.output().message, "The sky is clear");
}

TEST(TwoPlayers, TheyShareTheScoreButNotTheirChains) {
    Arena arena(campaign_of(still_wave(R"("g..m", "g...")"), two_players));
    EXPECT_EQ(arena.cannon(0).x, 268);
    EXPECT_EQ(arena.cannon(1).x, 372);
    arena.play(1, {}, Button::fire);
    arena.shoot();
    EXPECT_EQ(arena.score(), 10 + 20);
    arena.play(1, {}, Button::fire);
    arena.play(45);
    EXPECT_EQ(arena.rules().scoring().chains()[0].hits, 1);
    EXPECT_EQ(arena.rules().scoring().chains()[1].hits, 0);
}

/// The first player stands under the only alien, and loses every life. The second then goes to stand there.
Arena with_first_player_out(const MatchConfig& config) {
    Arena arena(config);
    arena.play_until([&] { return arena.cannon(0).lives == 0; });
    EXPECT_TRUE(arena.rules().phase().is(Phase::fight));
    arena.play_until([&] { return arena.cannon(1).x < 280; }, {}, Button::left);
    return arena;
}

TEST(TwoPlayers, APartnerWhoIsOutIsBackForTheNextWave) {
    const std::string wave = still_wave(R"("g...")", R"("most_bombs": 1, "bomb_period": 300)");
    Arena arena = with_first_player_out(campaign_of(wave + "," + wave, two_players));
    const int lives = arena.cannon(1).lives;
    arena.play_until(Phase::tally, {}, Button::fire);
    EXPECT_EQ(arena.cannon(0).lives, 0);
    arena.play_until(Phase::intro);
    EXPECT_EQ(arena.cannon(0).lives, 1);
    EXPECT_EQ(arena.cannon(1).lives, lives);
}

TEST(TwoPlayers, AnExtraLifeGoesToBothAndBringsBackOneWhoIsOut) {
    const std::string wave = still_wave(R"("g...")", R"("most_bombs": 1, "bomb_period": 300)");
    Arena arena = with_first_player_out(edited(campaign_of(wave, two_players), "campaign.json", "[5000]", "[10]"));
    const int lives = arena.cannon(1).lives;
    arena.play_until_next<ExtraLifeEarned>({}, Button::fire);
    EXPECT_EQ(arena.cannon(0).lives, 1);
    EXPECT_EQ(arena.cannon(1).lives, lives + 1);
    arena.play_until_next<CannonRespawned>();
    EXPECT_TRUE(arena.cannon(0).active());
}

TEST(TwoPlayers, TheEnemyAimsAtEachInTurnButNotAtOneWhoIsDown) {
    const Content content = content_of(config_of(two_players));
    Cannons cannons(content);
    cannons.choose_target(199);
    EXPECT_EQ(cannons.target().x, 268);
    cannons.choose_target(200);
    EXPECT_EQ(cannons.target().x, 372);
    Events events;
    cannons.hit(cannons.all()[1].box(), events);
    EXPECT_EQ(cannons.target().x, 268);
}

TEST(Bot, LongItClearsEveryWaveAtEveryDifficulty) {
    for (const char* difficulty : {"easy", "normal", "hard"}) {
        for (int wave = 1; wave <= campaign_waves; ++wave) {
            Match match(invaders_cartridge(),
                        {.choices = {{"wave", std::to_string(wave)}, {"difficulty", difficulty}}});
            EXPECT_EQ(match.game<Invaders>().rules.boss().has_value(), wave % 6 == 0);
            const auto cleared = [](const Invaders& game) { return game.rules.phase().is(Phase::tally); };
            EXPECT_TRUE(bot_reaches<Invaders>(match, 20'000, cleared)) << difficulty << " wave " << wave;
        }
    }
}

TEST(Bot, LongTwoTogetherWinTheCampaign) {
    Match match(invaders_cartridge(), {.choices = two_players});
    bot_reaches<Invaders>(match, 200'000, [](const Invaders& /*game*/) { return false; });
    EXPECT_EQ(match.outcome(), Outcome::won);
}

}  // namespace
}  // namespace upright::invaders
