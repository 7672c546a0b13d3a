// Reading level files, and the campaign's own.
#include <upright/text/catalogue.hpp>

#include "playing.hpp"

namespace upright::snake {
namespace {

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
        EXPECT_TRUE(testing::bot_reaches<Snake>(match, 60'000, [](const Snake& now) {
            return now.rules.phase().is(Phase::result);
        })) << number;
        for (const char* language : {"zh", "ja"})
            EXPECT_TRUE(game().assets.words(language).entries().contains(world_of(match).level().hint));
    }
}

TEST(Levels, TheEggsOnTheMapAreTheGoalUnlessOneIsSet) {
    const auto goal_and_eggs = [](const std::string& settings, const std::string& row) {
        const Level read = read_level({"my.txt", corridor(settings, row)});
        return std::pair(read.goal, read.eggs);
    };
    EXPECT_EQ(goal_and_eggs("", "ss@.o.o"), std::pair(2, 0));
    EXPECT_EQ(goal_and_eggs("goal 9\neggs 3", "ss@.o.o"), std::pair(9, 3));
    EXPECT_EQ(goal_and_eggs("", "ss@...."), std::pair(0, 1));
    EXPECT_EQ(error_of([&] { goal_and_eggs("", "ss@..e"); }),
              "my.txt:4:6: this burrow would never open: set a goal, or put eggs on the map");
}

}  // namespace
}  // namespace upright::snake
