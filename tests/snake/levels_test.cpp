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

TEST(Levels, OneInAnotherEncodingIsRefusedWithThePlace) {
    EXPECT_EQ(error_of([] { level(corridor("\nname \xb3\xd8\xcc\xc1", "ss@.o")); }),
              "my.txt:2:6: not UTF-8 text; save the file as UTF-8");
}

TEST(Levels, ThatIceOrArrowsMakeImpossibleAreRefused) {
    const auto fault = [](const std::string& text) { return error_of([&] { level(text); }); };
    const std::string rink = "map\n======\nss@===\n====o=\n";
    EXPECT_TRUE(fault(rink).starts_with("my.txt:4:5: the level cannot be won"));
    EXPECT_TRUE(fault(corridor("", "ss@.<o")).starts_with("my.txt:4:6: the level cannot be won"));
    EXPECT_TRUE(fault(corridor("", "ss@o<e")).ends_with("from this burrow"));
    EXPECT_TRUE(fault("map\n###a###\nss@=.Ao\n#######\n").ends_with("from this egg"));
    // Each of these has a way, or gets other eggs.
    for (const std::string& text : {"with peaceful\n" + rink, "eggs 2\n" + rink, corridor("", "ss@=>o"),
                                    std::string("map\n###a###\nss@..Ao\n#######\n")}) {
        EXPECT_EQ(fault(text), "no error") << text;
    }
    EXPECT_EQ(level("eggs 2\n" + rink).notes().size(), 1);
    EXPECT_EQ(Match(game()).notes(), std::vector<std::string>());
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
