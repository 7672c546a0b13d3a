#include "invaders/invaders.hpp"

#include <gtest/gtest.h>

#include <set>
#include <upright/cabinet.hpp>

#include "support/playing.hpp"

namespace upright {
Files invaders_assets();
}

namespace invaders {
namespace {

using upright::testing::bot_reaches;
using Rig = upright::testing::Rig<Invaders>;

Match start(Choices choices, int seed = 1) {
    static const Cartridge game = cartridge<Invaders>(invaders_assets());
    return Match(game, {.seed = static_cast<std::uint64_t>(seed), .choices = std::move(choices)});
}

Rig fighting(Choices choices) {
    Rig rig{start(std::move(choices))};
    while (rig.game.stage != Stage::fight) rig.play(1);
    return rig;
}

TEST(Arcade, OneOfFiftyFiveAliensMovesEachTick) {
    Rig rig = fighting({{"mode", "arcade"}});
    ASSERT_EQ(rig.game.fleet.aliens.size(), 55);
    for (int tick = 0; tick < 120; ++tick) {
        const std::vector<Alien> before = rig.game.fleet.aliens;
        rig.play(1);
        for (int i = 0; i < 55; ++i) EXPECT_EQ(rig.game.fleet.aliens[i].position != before[i].position, i == tick % 55);
    }
}

TEST(Arcade, OneShotAtATimeAndThreeKindsOfBombFromTheLowestRow) {
    Rig rig = fighting({{"mode", "arcade"}});
    rig.game.cannons[0].x = field.x + 15;
    rig.game.cannons[0].grace = 10'000;
    std::set<BombKind> kinds;
    for (int tick = 0; tick < 500; ++tick) {
        rig.play(1, Button::fire);
        ASSERT_LE(rig.game.shots.size(), 1);
        for (const Bomb& bomb : rig.game.bombs) {
            kinds.insert(bomb.kind);
            EXPECT_GE(bomb.position.y, rig.game.fleet.front());
        }
    }
    EXPECT_EQ(kinds.size(), 3);
}

TEST(Arcade, BunkersCrumbleUnderShotsAndAliensAndAnInvasionEndsIt) {
    Rig rig = fighting({{"mode", "arcade"}});
    ASSERT_EQ(rig.game.bunkers.walls.size(), 4);
    const int whole = rig.game.bunkers.pixels();
    rig.game.cannons[0].x = rig.game.bunkers.walls[0].position.x + 8;
    rig.play(8, Button::fire);
    EXPECT_NEAR(whole - rig.game.bunkers.pixels(), 40, 35);
    rig.game.cannons[0].grace = 100'000;
    while (rig.clock.outcome == Outcome::playing) rig.play(1);
    EXPECT_TRUE(rig.game.invaded);
    EXPECT_EQ(rig.game.bunkers.pixels(), 0);
}

TEST(Arcade, AShotAndABombCancel) {
    Rig rig = fighting({{"mode", "arcade"}});
    rig.game.bombs.push_back({BombKind::ember, {middle, 220}, {0, 2}});
    rig.play(1, Button::fire);
    rig.play(14);
    EXPECT_TRUE(rig.game.bombs.empty() && rig.game.shots.empty());
}

TEST(Arcade, EachWaveStartsLowerAndOneLifeIsEarned) {
    Match match = start({{"mode", "arcade"}, {"difficulty", "easy"}});
    const float first = match.game<Invaders>().fleet.front();
    ASSERT_TRUE(bot_reaches<Invaders>(match, 20'000, [](const Invaders& game) { return game.wave_index == 1; }));
    EXPECT_GT(match.game<Invaders>().fleet.front(), first);
    Rig rig = fighting({{"mode", "arcade"}});
    rig.game.score = 1490;
    rig.game.cannons[0].grace = 1000;
    rig.play(200, Button::fire);
    EXPECT_EQ(rig.game.cannons[0].lives, 4);
}

TEST(Campaign, AMissBreaksTheChain) {
    Rig rig = fighting({});
    rig.game.cannons[0] = {.x = field.x + 15, .lives = 3, .chain = 9};
    EXPECT_EQ(rig.game.multiplier(rig.game.cannons[0]), 3);
    rig.play(1, Button::fire);
    rig.play(45);
    EXPECT_EQ(rig.game.multiplier(rig.game.cannons[0]), 1);
}

TEST(Campaign, LongEveryWaveCanBeFinishedAtEveryDifficulty) {
    for (const char* difficulty : {"easy", "normal", "hard"}) {
        for (int wave = 1; wave <= campaign_waves; ++wave) {
            bool finished = false;
            for (int seed = 1; seed <= 8 && !finished; ++seed) {
                Match match = start({{"wave", std::to_string(wave)}, {"difficulty", difficulty}}, seed);
                EXPECT_EQ(match.game<Invaders>().boss.has_value(), wave % 6 == 0);
                finished = bot_reaches<Invaders>(match, 20'000,
                                                 [](const Invaders& game) { return game.stage == Stage::tally; });
            }
            EXPECT_TRUE(finished) << difficulty << " wave " << wave;
        }
    }
}

TEST(Campaign, LongTwoTogetherWinIt) {
    Match match = start({{"players", "2"}});
    bot_reaches<Invaders>(match, 200'000, [](const Invaders& /*game*/) { return false; });
    EXPECT_EQ(match.outcome(), Outcome::won);
}

}  // namespace
}  // namespace invaders
