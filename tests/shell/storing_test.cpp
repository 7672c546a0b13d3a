#include <filesystem>
#include <set>
#include <upright/import.hpp>

#include "shell/counter.hpp"

namespace upright::testing {
namespace {

class Storing : public InShell {
protected:
    void load_fixture(const std::string& name) {
        const std::filesystem::path folder = FIXTURES "/" + name;
        for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
            if (file.is_regular_file()) disk.files[file.path().lexically_relative(folder).string()] = read_file(file);
        }
    }

    /// As the score screen lists them, best first.
    std::vector<std::string> top_ten() {
        Arcade arcade(cabinet, disk);
        arcade.choose("Scores");
        std::vector<std::string> rows;
        for (arcade.press(Key::down); arcade.shows(".  "); arcade.press(Key::down)) {
            rows.push_back(arcade.caption().substr(arcade.caption().find(".  ") + 3));
        }
        return rows;
    }
};

TEST_F(Storing, TwoCopiesAtOnceLoseNoScore) {
    Arcade first(cabinet, disk);
    Arcade second(cabinet, disk);
    play_for(first, 2);
    play_for(second, 3);
    play_for(first, 1);
    EXPECT_EQ(top_ten(), (std::vector<std::string>{"AAA 3", "AAA 2", "AAA 1"}));
}

TEST_F(Storing, OnlyTheBestTenAreRankedEachWithItsReplay) {
    Arcade arcade(cabinet, disk);
    for (int score = 12; score > 0; --score) play_for(arcade, score);
    const std::vector<std::string> rows = top_ten();
    ASSERT_EQ(rows.size(), 10);
    EXPECT_EQ(rows.back(), "AAA 3");
    EXPECT_EQ(disk.list("replays/counter/").size(), disk.list("scores/counter/").size());
}

TEST_F(Storing, ADamagedFileIsSetAsideWithAMessage) {
    disk.files["config/settings.json"] = R"({"version": 1, "spe)";
    Arcade arcade(cabinet, disk);
    EXPECT_TRUE(arcade.shows("A damaged file was set aside"));
    arcade.press(Key::f11);
    EXPECT_EQ(disk.first("damaged/"), R"({"version": 1, "spe)");
}

TEST_F(Storing, AFileFromANewerVersionIsLeftAlone) {
    const std::string newer = disk.files["config/settings.json"] = R"({"version": 2})";
    Arcade arcade(cabinet, disk);
    EXPECT_TRUE(arcade.shows("from a newer version"));
    arcade.press(Key::f11);
    EXPECT_EQ(disk.files["config/settings.json"], newer);
}

TEST_F(Storing, WithAFullDiskPlayGoesOn) {
    disk.full = true;
    Arcade arcade(cabinet, disk);
    play_for(arcade, 2);
    EXPECT_TRUE(arcade.shows("No space left on device"));
    arcade.choose("Scores");
    arcade.press(Key::down);
    EXPECT_TRUE(arcade.shows("AAA 2"));
}

// Every later version must open these files. Add a folder for a new format, and never change one.
TEST_F(Storing, TheFilesOfTheFirstReleaseOpen) {
    load_fixture("version-1");
    EXPECT_EQ(top_ten(), std::vector<std::string>{"UPR 4"});
    Arcade arcade(cabinet, disk);
    arcade.select("Stage 2");
    arcade.choose("Settings");
    EXPECT_EQ(arcade.caption(), "Settings: Music 60%");
    arcade.press(Key::escape);
    arcade.choose("Continue 2");
    EXPECT_EQ(arcade.caption(), "Counter: Paused: Resume");
    EXPECT_TRUE(disk.list("damaged/").empty());
}

// Both hold a replaced run of 2 that is stored whole, and a finished game of 3 and a run of 1 that share their content.
TEST_F(Storing, TheFirstSavesAndBackupsOpen) {
    for (const bool from_backup : {false, true}) {
        disk = {};
        if (!from_backup) load_fixture("saves-1");
        Arcade arcade(cabinet, disk);
        if (from_backup) arcade.send(event::FileOpened{{"b", read_file(FIXTURES "/version-1.backup")}});
        EXPECT_EQ(top_ten(), (std::vector<std::string>{"AAA 3", "--- 2"}));
        std::multiset<ScoreValue> scores;
        for (const Timeline& game : saved_games(cabinet, disk)) scores.insert(game.match().score());
        EXPECT_EQ(scores, (std::multiset<ScoreValue>{1, 2}));
        arcade.choose("Replays");
        arcade.press(Key::enter);
        EXPECT_TRUE(arcade.shows("Replay: Position")) << arcade.caption();
    }
}

}  // namespace
}  // namespace upright::testing
