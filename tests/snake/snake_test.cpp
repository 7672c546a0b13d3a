#include "snake/snake.hpp"

#include <gtest/gtest.h>

#include <upright/cabinet.hpp>
#include <upright/play/input_queue.hpp>
#include <upright/play/testing.hpp>
#include <upright/replay/timeline.hpp>
#include <upright/text/catalogue.hpp>

#include "support/errors.hpp"
#include "support/playing.hpp"

namespace upright {

Files snake_assets();

namespace snake {
namespace {

using testing::bot_reaches;
using testing::error_of;

const Cartridge& game() {
    static const Cartridge made = cartridge<Snake>(snake_assets());
    return made;
}

Match level(const std::string& text, Choices choices = {}) {
    return Match(game(), {.choices = std::move(choices), .level = OwnedFile{"my.txt", text}});
}

const World& world_of(const Match& match) { return match.game<Snake>().world; }

void play_beats(Match& match, int beats) {
    const int until = world_of(match).beats + beats;
    while (world_of(match).beats < until && match.game<Snake>().stage <= Stage::playing) match.step();
}

TEST(Snake, WaitsForTheFirstPress) {
    Match match(game());
    for (int tick = 0; tick < 300; ++tick) match.step();
    EXPECT_EQ(world_of(match).beats, 0);
    match.step({Button::up});
    EXPECT_EQ(world_of(match).snakes[0].head(), (Cell{3, 3}));
}

TEST(Snake, TwoTapsWithinATickMakeAUTurnAndNeverAReversal) {
    Match match = level("map\n.........\n.........\nsss@.....\n");
    match.step({Button::right});
    InputQueue taps;
    for (const Buttons held : {Buttons(Button::up), Buttons(), Buttons(Button::left), Buttons()}) taps.set(0, held);
    for (int tick = 0; tick < 4; ++tick) match.step(taps.next());
    play_beats(match, 2);
    EXPECT_EQ(world_of(match).snakes[0].head(), (Cell{3, 1}));
    match.step({Button::right});
    play_beats(match, 1);
    EXPECT_EQ(world_of(match).snakes[0].head(), (Cell{2, 1}));
}

TEST(Snake, ATurnAMomentLateStillCounts) {
    Match match = level("speed 10\nmap\n.....\n.ss@.\n.....\n");
    match.step({Button::right});
    for (int tick = 0; tick < 9; ++tick) match.step();
    match.step({Button::up});
    EXPECT_EQ(world_of(match).snakes[0].head(), (Cell{4, 0}));
}

TEST(Snake, EggsLieOnlyOnFreeCellsAndAFullBoardWins) {
    Match match = level("eggs 3\nspeed 10\nmap\nss@...\n......\n......\n......\n");
    // Down and up the columns, and home along the top.
    const auto way_from = [](Cell cell) {
        if (cell.y == 0) return cell.x < 5 ? Direction::right : Direction::down;
        if (cell.x % 2 == 1) return cell.y < 3 ? Direction::down : Direction::left;
        return cell.y > 1 || cell.x == 0 ? Direction::up : Direction::left;
    };
    while (!match.over() && match.ticks() < 20'000) {
        const World& world = world_of(match);
        for (const Cell cell : Cells(world.board.size))
            ASSERT_FALSE(world.holds_body(cell) && world.items[cell].thing != Thing::none);
        match.step({match.ticks() % 2 == 0 ? Buttons(way_from(world.snakes[0].head())) : Buttons()});
    }
    EXPECT_EQ(match.outcome(), Outcome::won);
    EXPECT_EQ(world_of(match).snakes[0].length(), 24);
}

TEST(Snake, HeadOnTheLongerWinsAndEqualsBothLose) {
    const auto survivors = [](const std::string& row) {
        const std::string walls(row.size(), '#');
        Match match = level("growth 0\nmap\n" + walls + "\n" + row + "\n" + walls,
                            {{"mode", "battle"}, {"players", "2"}, {"bots", "0"}});
        play_beats(match, 9);
        return std::pair(world_of(match).alive(0), world_of(match).alive(1));
    };
    EXPECT_EQ(survivors("ss@...&ss"), std::pair(false, false));
    EXPECT_EQ(survivors("ss@....&ss"), std::pair(false, false));
    EXPECT_EQ(survivors("sss@...&ss"), std::pair(true, false));
    EXPECT_EQ(survivors("ss@....&sss"), std::pair(false, true));
}

TEST(Snake, TheDailyChallengeDependsOnTheDateAlone) {
    const auto hash = [](std::uint64_t seed, int date) {
        return Match(game(), {.seed = seed, .choices = {{"mode", "daily"}}, .date = date}).hash();
    };
    EXPECT_EQ(hash(1, 20270102), hash(2, 20270102));
    EXPECT_NE(hash(1, 20270102), hash(1, 20270103));
}

TEST(Levels, AFaultNamesItsLineAndColumn) {
    const auto fault = [](const std::string& text) { return error_of([&] { level(text); }); };
    EXPECT_TRUE(fault("map\n.....\nss@.?\n.....\n").starts_with("my.txt:3:5: "));
    EXPECT_TRUE(fault("speed 99\nmap\n").starts_with("my.txt:1:7: "));
    EXPECT_TRUE(fault("map\n..1..\nss@..\n.....\n").starts_with("my.txt:2:3: this portal has no partner"));
    EXPECT_TRUE(fault("map\n...#o\nss@.#\n.....\n").starts_with("my.txt:2:5: the snake cannot reach"));
}

TEST(Levels, AreReadAsPeopleSaveThem) {
    EXPECT_EQ(level("\xef\xbb\xbfTheme  Shore\r\n\r\n\tMAP\r\n  ..O.. \r\n  SS@..\r\n\r\n  .....").hash(),
              level("theme shore\nmap\n..o..\nss@..\n.....\n").hash());
}

TEST(Levels, LongEveryOneCanBeFinished) {
    for (int number = 1; number <= campaign_levels; ++number) {
        Match match(game(), {.choices = {{"level", std::to_string(number)}}});
        EXPECT_TRUE(bot_reaches<Snake>(match, 60'000, [](const Snake& now) { return now.stage == Stage::result; }))
            << number;
        const Snake& end = match.game<Snake>();
        for (const char* language : {"zh", "ja"})
            EXPECT_TRUE(game().assets.words(language).entries().contains(end.level().hint));
    }
}

TEST(Snake, LongEveryMixOfModifiersPlaysAndReplaysAlike) {
    for (int mix = 0; mix < 1 << modifier_words.size(); ++mix) {
        MatchConfig config{.seed = static_cast<std::uint64_t>(mix),
                           .choices = {{"mode", "free"}, {"size", "small"}, {"speed", "frantic"}, {"eggs", "5"}}};
        for (std::size_t bit = 0; bit < modifier_words.size(); ++bit)
            config.choices[std::string(modifier_words[bit].id)] = (mix >> bit & 1) != 0 ? "on" : "off";
        Timeline played(game(), config);
        Autopilot bot(played.match());
        Masher masher(mix);
        for (int tick = 0; tick < 360; ++tick) played.play(tick < 130 ? bot.play(played.match()) : masher.next());
        Timeline again(game(), decode_replay({"", played.encode()}), "");
        ASSERT_EQ(error_of([&] { again.seek(again.length()); }), "no error") << mix;
    }
}

TEST(Snake, LongEveryBattleEnds) {
    for (const char* skill : {"easy", "hard"}) {
        Match match(game(), {.choices = {{"mode", "battle"}, {"skill", skill}, {"players", "2"}}});
        bot_reaches<Snake>(match, 200'000, [](const Snake& /*now*/) { return false; });
        EXPECT_EQ(std::ranges::max(match.game<Snake>().wins), 3);
    }
}

}  // namespace
}  // namespace snake
}  // namespace upright
