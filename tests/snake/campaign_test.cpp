// Points, stars and lives, and the ways in which a game for one ends.
#include "playing.hpp"

namespace upright::snake {
namespace {

/// A campaign that has this level so many times.
Match campaign(const std::string& text, int levels, Choices choices = {}) {
    MatchConfig config{.choices = std::move(choices), .game = "snake", .rules_version = 1};
    for (int i = 0; i < levels; ++i) config.content["levels/" + std::to_string(i)] = text;
    return Match(game(), config);
}

TEST(Points, EggsInQuickSuccessionAreWorthUpToFiveTimesAsMuch) {
    Match match = level(corridor("", "ss@oooooo.o"));
    start(match);
    for (const int score : {10, 30, 60, 100, 150, 200}) {
        EXPECT_EQ(match.score(), score);
        play_beats(match, 1);
    }
}

TEST(Points, AChainLastsFor22Beats) {
    const auto score_for_two_eggs = [](int beats_apart) {
        Match match = level(corridor("", "oss@o" + std::string(beats_apart - 1, '.') + "o."));
        start(match);
        play_beats(match, beats_apart);
        return match.score();
    };
    EXPECT_EQ(score_for_two_eggs(22), 30);
    EXPECT_EQ(score_for_two_eggs(23), 20);
}

TEST(Points, GoldIsWorth150AndIsNoPartOfTheGoal) {
    // The gold can appear only on the one cell of floor that is clear of the head.
    const std::string tuning = retuned("\"gold_every\": 7", "\"gold_every\": 1");
    const OwnedFile text{"my.txt", corridor("eggs 1", "ss@o,,,,,.,o")};
    Match match(game(), {.level = text, .content = {{"tuning.json", tuning}}});
    start(match);
    play_beats(match, 6);
    EXPECT_TRUE(heard(match, sounds::coin));
    EXPECT_EQ(match.score(), 10 + 150);
    EXPECT_EQ(world_of(match).eaten(), 1);
}

TEST(Points, ACrashedRivalIsWorth300) {
    Match match = level("map\nss@...o\n#######\nss&####\n");
    start(match);
    EXPECT_EQ(match.score(), 300);
    EXPECT_EQ(phase_of(match), Phase::playing);
}

TEST(Stars, ComeFromTheTimeAgainstPar) {
    const auto rating = [](int par, int ticks, float pace = 1) {
        const Rating rated = rate_level({.par = par}, ticks, pace, stock_tuning());
        return std::pair(rated.stars, rated.bonus);
    };
    EXPECT_EQ(rating(10, 240), std::pair(3, 660));
    EXPECT_EQ(rating(10, 600), std::pair(3, 600));
    EXPECT_EQ(rating(10, 601), std::pair(2, 400));
    EXPECT_EQ(rating(10, 840), std::pair(2, 400));
    EXPECT_EQ(rating(10, 841), std::pair(1, 200));
    EXPECT_EQ(rating(10, 480, 1.25f), std::pair(3, 600));
    EXPECT_EQ(rating(10, 481, 1.25f), std::pair(2, 400));
    EXPECT_EQ(rating(0, 99'999), std::pair(3, 600));
}

TEST(Campaign, TheDifficultySetsThePace) {
    for (const auto& [difficulty, pace] : {std::pair("easy", 0.8), std::pair("normal", 1.0), std::pair("hard", 1.25)}) {
        Match match = campaign(corridor("speed 6", "ss@....o"), 1, {{"difficulty", difficulty}});
        start(match);
        EXPECT_NEAR(rules_of(match).clock().progress() * ticks_per_second, 6 * pace, 0.001);
    }
}

TEST(Campaign, ALevelEndsDownTheBurrowWithItsBonus) {
    Match match = campaign(corridor("par 5", "ss@oe."), 2);
    start(match);
    play_to(match, Phase::burrowing);
    EXPECT_EQ(match.score(), 10);
    EXPECT_EQ(play_to(match, Phase::result), 40);
    EXPECT_EQ(match.score(), 10 + 3 * 200 + 5 * 10);
    EXPECT_TRUE(heard(match, "stars"));
    EXPECT_EQ(match.output().reached.at("level"), 1);

    Match skipped = match;
    EXPECT_EQ(play_to(match, Phase::ready), 170);
    EXPECT_EQ(rules_of(match).level_number(), 2);
    play_ticks(skipped, 80);
    skipped.step({Button::fire});
    EXPECT_EQ(phase_of(skipped), Phase::ready);
}

TEST(Campaign, IsWonAfterTheLastLevelWithPointsForEachLife) {
    Match match = campaign(corridor("", "ss@o.."), 3);
    for (const int lives : {4, 5, 5}) {
        play_to(match, Phase::ready);
        start(match);
        EXPECT_EQ(phase_of(match), Phase::result);
        EXPECT_EQ(rules_of(match).lives(), lives);
    }
    play_to(match, Phase::victory);
    EXPECT_EQ(play_to_end(match), 360);
    EXPECT_EQ(match.outcome(), Outcome::won);
    EXPECT_EQ(match.output().message, "Home at last");
    EXPECT_EQ(match.score(), 3 * 610 + 5 * 1000);
}

TEST(Campaign, IsLostWithTheLastLife) {
    Match match = campaign(corridor("", "oss@.#"), 2);
    for (const int lives : {4, 3, 2, 1}) {
        play_to(match, Phase::ready);
        EXPECT_EQ(rules_of(match).lives(), lives);
        EXPECT_EQ(rules_of(match).level_number(), 1);
        start(match);
        play_to(match, Phase::crashed);
    }
    EXPECT_EQ(play_to_end(match), 80);
    EXPECT_EQ(match.outcome(), Outcome::lost);
    EXPECT_EQ(match.output().message, "Game Over");
}

TEST(Campaign, APressJustAfterACrashIsIgnored) {
    Match match = campaign(corridor("", "oss@.#"), 1);
    start(match);
    play_to(match, Phase::ready);
    play_ticks(match, 18);
    match.step({Button::up});
    EXPECT_EQ(phase_of(match), Phase::ready);
    match.step({Button::right});
    EXPECT_EQ(phase_of(match), Phase::playing);
}

TEST(OneLevel, HasOneLifeAndIsWonAtItsGoal) {
    Match won = level(corridor("", "ss@o.."));
    start(won);
    play_to_end(won);
    EXPECT_EQ(won.outcome(), Outcome::won);
    EXPECT_EQ(won.output().message, "Game won!");
    EXPECT_TRUE(won.output().reached.empty());

    Match lost = level(corridor("", "oss@.#"));
    start(lost);
    play_to_end(lost);
    EXPECT_EQ(lost.outcome(), Outcome::lost);
}

TEST(OneLevel, EggsLieOnlyOnFreeCellsAndAFullBoardWins) {
    Match match = level("eggs 3\nspeed 10\nmap\nss@...\n......\n......\n......\n");
    // Down and up the columns, and home along the top.
    const auto way_from = [](Cell cell) {
        if (cell.y == 0) return cell.x < 5 ? Direction::right : Direction::down;
        if (cell.x % 2 == 1) return cell.y < 3 ? Direction::down : Direction::left;
        return cell.y > 1 || cell.x == 0 ? Direction::up : Direction::left;
    };
    while (!match.over() && match.ticks() < 20'000) {
        const World& world = world_of(match);
        for (const Cell cell : Cells(world.board().size))
            ASSERT_FALSE(world.snakes().segments_on(cell) > 0 && world.items()[cell].kind != ItemKind::none);
        match.step({match.ticks() % 2 == 0 ? Buttons(way_from(world.snakes()[0].head())) : Buttons()});
    }
    EXPECT_EQ(match.outcome(), Outcome::won);
    EXPECT_EQ(match.output().message, "A full board!");
    EXPECT_EQ(world_of(match).snakes()[0].length(), 24);
}

}  // namespace
}  // namespace upright::snake
