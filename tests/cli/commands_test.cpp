#include <upright/draw/image.hpp>

#include "cli/command.hpp"

namespace upright::testing {
namespace {

TEST_F(Command, ListsTheGamesAndItsVersion) {
    EXPECT_THAT(upright("list").out, HasSubstr("\nclassic-snake "));
    EXPECT_THAT(upright("--version").out, ::testing::MatchesRegex("upright [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    EXPECT_THAT(upright("--help").out, HasSubstr("replay"));
}

TEST_F(Command, TracesOneLineForEachTickOfTheKeys) {
    folder.write("我的 keys", "1 right\r\n\r\n1 Fire\r\n");
    EXPECT_EQ(
        upright("sim classic-tank --keys '我的 keys' --trace").out,
        R"({"tick": 1, "status": "playing", "score": 0, "tank": [10, 0], "facing": "right", "bullets": []})"
        "\n"
        R"({"tick": 2, "status": "playing", "score": 0, "tank": [10, 0], "facing": "right", "bullets": [[40, 20]]})"
        "\n");
}

TEST_F(Command, HoldsNoButtonsAndStopsWhenTheGameEnds) {
    const Json summary = upright("sim classic-snake").json();
    EXPECT_EQ(summary["tick"].integer(0, 9999), 111);
    EXPECT_EQ(summary["status"].text(), "lost");
    EXPECT_EQ(upright("sim classic-snake --ticks 010").json()["tick"].integer(0, 9999), 10);
}

TEST_F(Command, TheSeedDecidesTheGame) {
    const std::string first = upright("sim classic-invaders --ticks 100 --seed 5").out;
    EXPECT_EQ(upright("sim classic-invaders --ticks 100 --seed 5 --check").out, first);
    EXPECT_NE(upright("sim classic-invaders --ticks 100 --seed 6").out, first);
}

TEST_F(Command, TakesAScreenshot) {
    ASSERT_EQ(upright("sim classic-invaders --ticks 1 --screenshot a.png").status, 0);
    const Image image = decode_png({"a.png", folder.read("a.png")});
    EXPECT_EQ(image.size(), (Size{358, 350}));
    EXPECT_EQ((image[{3, 290}]), colors::green);
}

TEST_F(Command, ARecordedGameVerifiesToTheSameLine) {
    const Result played = upright("sim classic-snake --bot --ticks 500 --record a.replay");
    EXPECT_GT(played.json()["score"].integer(0, 999), 0);
    EXPECT_EQ(upright("replay a.replay --verify").out, played.out);
    EXPECT_EQ(upright("replay a.replay --verify --trace").out,
              upright("sim classic-snake --bot --ticks 500 --trace").out);
}

TEST_F(Command, ExportsAGifWithAProgressBar) {
    upright("sim classic-invaders --bot --ticks 30 --record a.replay");
    EXPECT_THAT(upright("replay a.replay --gif a.gif").err, HasSubstr("##] 100%\n"));
    EXPECT_TRUE(folder.read("a.gif").starts_with("GIF89a"));
}

TEST_F(Command, RefusesACutOrAlteredReplay) {
    upright("sim classic-ship --mash --ticks 200 --record a.replay");
    std::string bytes = folder.read("a.replay");
    folder.write("cut", bytes.substr(0, bytes.size() - 1));
    EXPECT_EQ(refusal("replay cut --verify"), "upright: cut: the replay is cut short\n");
    ++bytes[bytes.size() / 2];
    folder.write("altered", bytes);
    folder.write("old.gif", "mine");
    EXPECT_THAT(refusal("replay altered --gif old.gif"), HasSubstr("altered: the replay is damaged or altered"));
    EXPECT_EQ(folder.read("old.gif"), "mine");
}

TEST_F(Command, NamesTheCauseOfEachMistake) {
    folder.write("bad.keys", "1\n2 jump\n");
    EXPECT_THAT(refusal("sim classic-snak", 2), HasSubstr("did you mean \"classic-snake\"? The choices are: "));
    EXPECT_THAT(refusal("sim classic-tank --keys bad.keys"), HasSubstr("bad.keys:2:3: unknown button \"jump\""));
    EXPECT_THAT(refusal("sim classic-tank --keys none"), HasSubstr("none: no such file"));
    EXPECT_THAT(refusal("sim classic-tank --level bad.keys", 2), HasSubstr("classic-tank has no levels"));
    EXPECT_THAT(refusal("sim classic-tank -o fast", 2), HasSubstr("NAME=CHOICE"));
    EXPECT_THAT(refusal("sim classic-tank --ticks 1 --record no/folder"), HasSubstr("no/folder: cannot be written"));
    EXPECT_THAT(refusal("view bad.keys"), HasSubstr("bad.keys: view shows"));
    EXPECT_THAT(refusal("sim", 2), HasSubstr("GAME is required"));
    EXPECT_THAT(refusal("smi", 2), HasSubstr("did you mean \"sim\"?"));
    EXPECT_THAT(refusal("sim classic-tank --seed -1", 2), HasSubstr("not a whole number"));
    EXPECT_THAT(refusal("sim classic-tank --bot --keys bad.keys", 2), HasSubstr("excludes"));
}

TEST_F(Command, WrongUseExitsWithTwo) {
    upright("sim classic-tank --ticks 20 --record a.replay");
    for (const char* use : {"play snek", "list snek", "sim snek", "play snake -o mode=fre", "sim snake -o mod=free",
                            "sim snake --date 20271399", "sim snake --date 20270230", "sim snake --date 21000229",
                            "sim snake --date 270101", "sim snake --date 2027-1-1"}) {
        refusal(use, 2);
    }
    EXPECT_EQ(refusal("replay a.replay --gif a.gif --from 9 --to 3", 2), "upright: --from 9 is after --to 3\n");
    EXPECT_EQ(refusal("replay a.replay --trace --gif a.gif --from 21", 2),
              "upright: --from 21 is after the last tick, 20\n");
    EXPECT_FALSE(exists(folder / "a.gif"));
    EXPECT_EQ(upright("sim snake --ticks 1 --date 20280229").status, 0);
}

TEST_F(Command, FailsWhenItsOutputIsLost) { EXPECT_THAT(refusal("list >/dev/full"), HasSubstr("cannot write")); }

TEST_F(Command, NewNamesTheGameAfterItsFolder) {
    ASSERT_EQ(upright("new 'games/Space Cat/'").status, 0);
    EXPECT_THAT(folder.read("games/Space Cat/game.hpp"), HasSubstr(".id = \"space-cat\""));
    EXPECT_THAT(folder.read("games/Space Cat/CMakeLists.txt"), HasSubstr("upright_add_game(space-cat "));
}

TEST_F(Command, NewNeverOverwritesAndTakesNamesAsText) {
    folder.write("mine/game.hpp", "mine");
    EXPECT_THAT(refusal("new mine", 2), HasSubstr("Nothing was written"));
    EXPECT_THAT(refusal("new mine/game.hpp", 2), HasSubstr("game.hpp"));
    EXPECT_EQ(folder.read("mine/game.hpp"), "mine");
    EXPECT_THAT(refusal("new 'a\")b'", 2), HasSubstr("becomes the game's id"));
    EXPECT_FALSE(exists(folder / "a\")b"));
}

TEST_F(Command, TakesAnySpellingOfALanguageButNoOtherScript) {
    const auto picture = [&](const std::string& language) {
        EXPECT_EQ(upright("sim snake --ticks 1 --screenshot a.png --language " + language).err, "");
        return folder.read("a.png");
    };
    EXPECT_EQ(picture("zh_CN"), picture("zh"));
    EXPECT_NE(picture("zh_CN"), picture("en-GB"));
    EXPECT_THAT(refusal("sim snake --language zh_TW", 2), HasSubstr("en, ja, zh"));
}

}  // namespace
}  // namespace upright::testing
