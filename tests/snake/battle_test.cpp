// Battles between people and rivals.
#include "playing.hpp"
#include "snake/ai/route.hpp"

namespace upright::snake {
namespace {

using Wins = std::array<int, max_snakes>;

Choices people(int players, int rounds = 1) {
    return {
        {"mode", "battle"}, {"players", std::to_string(players)}, {"bots", "0"}, {"rounds", std::to_string(rounds)}};
}

/// The four snakes face right, and their rows are those of players 1, 4, 3 and 2.
std::string four_lanes() {
    return meadow("growth 0", {"ss@", "", "", "", "ss&", "", "", "", "ss&", "", "", "", "ss&"});
}

TEST(Battle, CountsDownFromThreeAndStartsByItself) {
    Match match = level(four_lanes(), people(4));
    std::vector<int> beeps;
    while (phase_of(match) == Phase::ready && match.ticks() < 200) {
        match.step();
        if (heard(match, "count")) beeps.push_back(match.ticks());
    }
    EXPECT_EQ(beeps, (std::vector{1, 37, 73, 108}));
    EXPECT_EQ(world_of(match).beats(), 1);
    EXPECT_EQ(match.output().music, "duel");
}

TEST(Battle, EachOfFourPeopleSteersTheirOwnSnake) {
    Match match = level(four_lanes(), people(4));
    play_to(match, Phase::playing);
    match.step({Button::down, Button::up, Buttons(), Button::down});
    play_beats(match, 1);
    const Snakes& snakes = world_of(match).snakes();
    EXPECT_EQ(snakes[0].head(), (Cell{3, 1}));
    EXPECT_EQ(snakes[1].head(), (Cell{3, 11}));
    EXPECT_EQ(snakes[2].head(), (Cell{4, 8}));
    EXPECT_EQ(snakes[3].head(), (Cell{3, 5}));
}

TEST(Battle, TheLastSnakeAliveTakesTheRoundAndEnoughRoundsWin) {
    Match match = level(four_lanes(), people(4, 2));
    // All but the winner go up, one after another, into the edge.
    const auto play_round = [&](int winner) {
        play_to(match, Phase::playing);
        Input input;
        for (int player = 0; player < max_snakes; ++player) {
            if (player != winner) input[player] = Button::up;
        }
        match.step(input);
        play_to(match, Phase::result);
        EXPECT_EQ(rules_of(match).standings().round_winner(), winner);
        EXPECT_TRUE(heard(match, "stars"));
    };
    play_round(2);
    play_round(1);
    EXPECT_EQ(rules_of(match).standings().wins(), (Wins{0, 1, 1, 0}));
    play_round(2);
    play_to_end(match);
    EXPECT_EQ(match.outcome(), Outcome::won);
    EXPECT_EQ(match.output().message, "Player 3 wins");
}

TEST(Battle, PeopleShareTheScoreAndTheChain) {
    Match match = level("map\nss@o,,,,,o\n,#########\nss&,o#####\n", people(2));
    play_to(match, Phase::playing);
    EXPECT_EQ(match.score(), 10);
    play_beats(match, 1);
    EXPECT_EQ(match.score(), 10 + 20);
    play_to(match, Phase::result);
    EXPECT_EQ(match.score(), 10 + 20 + 500);
}

TEST(Battle, HeadOnTheLongerWinsAndEqualsBothLose) {
    const auto survivors = [](const std::string& row) {
        Match match = level(corridor("growth 0", row), people(2));
        play_beats(match, 9);
        return std::pair(world_of(match).snakes().alive(0), world_of(match).snakes().alive(1));
    };
    EXPECT_EQ(survivors("ss@...&ss"), std::pair(false, false));
    EXPECT_EQ(survivors("ss@....&ss"), std::pair(false, false));
    EXPECT_EQ(survivors("sss@...&ss"), std::pair(true, false));
    EXPECT_EQ(survivors("ss@....&sss"), std::pair(false, true));
}

TEST(Battle, ADrawGivesNobodyTheRoundAndThirtyOfThemLose) {
    Match match = level(corridor("growth 0", "ss@,,,&ss"), people(2));
    play_to(match, Phase::result);
    EXPECT_EQ(rules_of(match).standings().round_winner(), std::nullopt);
    EXPECT_FALSE(heard(match, "stars"));
    play_to_end(match);
    EXPECT_EQ(rules_of(match).level_number(), 30);
    EXPECT_EQ(rules_of(match).standings().wins(), Wins{});
    EXPECT_EQ(match.outcome(), Outcome::lost);
    EXPECT_EQ(match.output().message, "Game Over");
}

TEST(Battle, EndsWhenThePeopleAreOutAndTheLongestRivalWins) {
    Match match = level(meadow("", {"ss@#", "", "", "", "ssss&", "", "", "", "ss&"}),
                        {{"mode", "battle"}, {"bots", "2"}, {"rounds", "1"}});
    play_to(match, Phase::result);
    EXPECT_EQ(world_of(match).beats(), 1);
    EXPECT_EQ(rules_of(match).standings().wins(), (Wins{0, 0, 1, 0}));
    play_to_end(match);
    EXPECT_EQ(match.outcome(), Outcome::lost);
    EXPECT_EQ(match.score(), 0);
}

TEST(Battle, TheWaterRisesOneRingAtATime) {
    const std::string tuning =
        retuned(R"("flood_after": 300, "flood_every": 26)", R"("flood_after": 2, "flood_every": 3)");
    const OwnedFile arena{"my.txt", meadow("", {"", "", "", "", "....ss@", "", "....ss&"})};
    Match match(game(), {.choices = people(2), .level = arena, .content = {{"tuning.json", tuning}}});
    for (const int dry : {30 * 15, 28 * 13, 28 * 13, 28 * 13, 26 * 11}) {
        play_beats(match, 1);
        EXPECT_EQ(max_cells - std::ranges::count(world_of(match).board().squares, Tile::water, &Square::tile), dry);
    }
    EXPECT_TRUE(heard(match, "rumble"));
}

TEST(Battle, AnArenaNeedsAStartForEachSnake) {
    EXPECT_EQ(error_of([] { level(corridor("", "ss@...&ss"), people(3)); }),
              "my.txt: a battle of 3 needs as many snakes on the map: draw each rival as ss&");
}

TEST(Rivals, GoForTheNearestEggButNotIntoADeadEnd) {
    const Skill skill = stock_tuning().rivals[2];
    Random random(1);
    const Field open(meadow("", {"", "", "ss@.....o", "", "..o"}));
    EXPECT_EQ(steer_rival(open.world, 0, skill, random), Direction::down);
    const Field trap(meadow("", {"", "", "ss@.....o", ".#.#", ".#o#", ".###"}));
    EXPECT_EQ(steer_rival(trap.world, 0, skill, random), Direction::right);
}

TEST(Battle, LongEveryBattleEnds) {
    for (const char* skill : {"easy", "hard"}) {
        Match match(game(), {.choices = {{"mode", "battle"}, {"skill", skill}, {"players", "2"}}});
        testing::bot_reaches<Snake>(match, 200'000, [](const Snake& /*now*/) { return false; });
        EXPECT_EQ(std::ranges::max(rules_of(match).standings().wins()), 3);
        EXPECT_TRUE(match.over());
    }
}

}  // namespace
}  // namespace upright::snake
