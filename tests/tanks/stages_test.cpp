// The game's own stages, generated ones and faulty ones.
#include "arena.hpp"
#include "support/errors.hpp"
#include "support/playing.hpp"

namespace upright::tanks {
namespace {

std::string fault_of(const Stage& stage) {
    return testing::error_of([&] { Match(game(), {.level = OwnedFile{"my.tmj", write_stage(stage)}}); });
}

TEST(Stages, SayWhatTheyLack) {
    for (const auto& [mark, words] : {std::pair(Tile::base, "no base"), std::pair(Tile::start, "no start"),
                                      std::pair(Tile::enemy, "no place for enemies")}) {
        Stage stage = blank_stage();
        std::ranges::replace(stage.tiles, mark, Tile::ground);
        EXPECT_TRUE(fault_of(stage).starts_with(std::string("my.tmj: This stage has ") + words));
    }
}

TEST(Stages, GeneratedOnesAreAlwaysConnected) {
    Random random(1);
    for (int trial = 0; trial < 20; ++trial) {
        const Stage stage = generate_stage(random, trial % 2 == 0);
        EXPECT_EQ(stage.fault(trial % 2 == 0), "");
        EXPECT_GT(std::ranges::count(stage.tiles, Tile::brick), 30);
    }
}

TEST(Stages, EveryNinthOfTheCampaignHasTheNextBoss) {
    const Match match(game(), {});
    const std::vector<Stage>& stages = match.game<Tanks>().rules.scenario().stages;
    ASSERT_EQ(stages.size(), 36);
    for (int number = 1; number <= 36; ++number) EXPECT_EQ(stages[number - 1].boss, number % 9 == 0 ? number / 9 : 0);
}

TEST(Stages, SurvivalGrowsAndEveryFifthHasTheNextBoss) {
    const Scenario scenario{.mode = Mode::survival, .tuning = normal_tuning()};
    Random random(1);
    for (const auto& [index, enemies, boss] :
         {std::tuple(0, 10, 0), std::tuple(4, 18, 1), std::tuple(19, 40, 4), std::tuple(24, 40, 1)}) {
        const Stage stage = scenario.make_stage(index, random);
        EXPECT_EQ(stage.enemies.size(), enemies);
        EXPECT_EQ(stage.boss, boss);
    }
}

TEST(Stages, LongTheBotWinsEveryOneAtItsFirstTry) {
    for (int number = 1; number <= campaign_stages; ++number) {
        Match match(game(), {.choices = {{"stage", std::to_string(number)}}});
        const auto won = [](const Tanks& now) { return now.rules.phase().is(Phase::tally); };
        EXPECT_TRUE(testing::bot_reaches<Tanks>(match, 40'000, won)) << number;
    }
}

TEST(Stages, LongRandomPlayLeavesNoTankInAWallAndEveryStageEnds) {
    for (int number = 1; number <= campaign_stages + 8; ++number) {
        const Choices choices = number <= campaign_stages ? Choices{{"stage", std::to_string(number)}, {"players", "2"}}
                                                          : Choices{{"mode", number % 2 == 0 ? "survival" : "versus"}};
        Match match(game(), {.seed = static_cast<std::uint64_t>(number), .choices = choices});
        Masher masher(number);
        while (!match.over() && !match.game<Tanks>().rules.phase().is(Phase::tally) && match.ticks() < 100'000) {
            match.step(masher.next());
            const Battle& battle = match.game<Tanks>().rules.battle();
            for (const Tank& tank : battle.tanks())
                ASSERT_TRUE(battle.fits(tank, tank.position)) << number << " at " << match.ticks();
        }
        EXPECT_LT(match.ticks(), 100'000) << number;
    }
}

}  // namespace

}  // namespace upright::tanks
