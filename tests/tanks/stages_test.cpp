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

/// Steel everywhere but in a corridor that is as high as a tank, with marks at these columns.
Stage corridor_stage(int gate, int start, int base, int length) {
    Stage stage;
    for (const Cell cell : Cells(field_cells)) {
        stage.tiles[cell] = Size{length, 2}.contains(cell - Cell{10, 10}) ? Tile::ground : Tile::steel;
    }
    stage.tiles[{10 + gate, 10}] = Tile::enemy;
    stage.tiles[{10 + start, 10}] = Tile::start;
    stage.tiles[{10 + base, 10}] = Tile::base;
    return stage;
}

TEST(Stages, ThatCouldNeverEndAreRefusedWithThePlace) {
    EXPECT_EQ(fault_of(corridor_stage(3, 0, 4, 6)), "my.tmj: cell (13, 10): The base is in the way of this arrival.");
    EXPECT_EQ(fault_of(corridor_stage(0, 2, 3, 5)), "no error");
    EXPECT_EQ(fault_of(corridor_stage(3, 0, 1, 5)), "my.tmj: cell (10, 10): The base is in the way of this start.");
    Stage tight = corridor_stage(0, 2, 4, 6);
    EXPECT_EQ(fault_of(tight), "no error");
    tight.boss = 1;
    EXPECT_EQ(fault_of(tight), "my.tmj: cell (10, 10): The boss has no room at this arrival.");
    Stage roomy = corridor_stage(0, 2, 8, 10);
    roomy.boss = 1;
    EXPECT_EQ(fault_of(roomy), "no error");
}

TEST(Stages, OneBlockedArrivalOfSeveralIsOnlyNoted) {
    Stage stage = corridor_stage(0, 2, 6, 8);
    stage.tiles[{15, 10}] = Tile::enemy;
    const Match match(game(), {.level = OwnedFile{"my.tmj", write_stage(stage)}});
    EXPECT_EQ(match.notes(),
              std::vector<std::string>{"my.tmj: cell (15, 10): The base is in the way of this arrival."});
    EXPECT_TRUE(Match(game()).notes().empty());
}

TEST(Stages, AMisspeltClassIsNamedBesideWhatTheStageThenLacks) {
    std::string text = write_stage(blank_stage());
    text.replace(text.find("\"base\""), 6, "\"bsae\"");
    const std::string fault = testing::error_of([&] { Match(game(), {.level = OwnedFile{"my.tmj", text}}); });
    EXPECT_TRUE(fault.starts_with("my.tmj: This stage has no base.\n")) << fault;
    EXPECT_NE(fault.find(R"("bsae"; did you mean "base"?)"), std::string::npos) << fault;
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
