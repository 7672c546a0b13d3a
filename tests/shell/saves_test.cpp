// Continue: a save for each mode, which nothing else touches.
#include "shell/quest.hpp"

namespace upright::testing {
namespace {

using Saving = InQuest;

TEST_F(Saving, PlayingAnythingElseLeavesACampaignAlone) {
    Arcade arcade(cabinet, disk);
    suspend_at(arcade, 120);
    const auto campaign = *disk.files.lower_bound("saves/");

    for (const char* mode : {"Endless", "Practice"}) {
        choose_mode(arcade, mode);
        begin_game(arcade);
        arcade.wait(4);
        for (int restart = 0; restart < 12; ++restart) {
            score_points(arcade, 10);
            arcade.press(Key::escape);
            arcade.choose("Restart");
            say_yes(arcade);
        }
        pause_and_leave(arcade);
    }
    arcade.shell().open(launch::Play{"quest", OwnedFile{"maps/mine.txt", "#"}});
    arcade.wait(4.2);
    Timeline friends(cabinet.games[0]);
    for (int tick = 0; tick < 600; ++tick) friends.play({});
    arcade.send(event::FileOpened{{"friend.replay", friends.encode()}});
    arcade.wait(0.5);
    arcade.press(Key::down);
    while (!arcade.shows("Take over")) arcade.press(Key::right);
    arcade.press(Key::enter);
    arcade.choose("Resume");
    arcade.wait(4);
    arcade.shell().save();

    EXPECT_EQ(disk.read(campaign.first), campaign.second);
    Arcade later(cabinet, disk);
    const Lines rows = rows_behind(later, "Saved games");
    EXPECT_EQ(rows.at(0), "Taken over, Campaign · Stage 1 · 0 · 0:04 · 2027-03-14 (assisted)");
    EXPECT_EQ(rows.at(1), "mine.txt, Campaign · 0 · 0:04 · 2027-03-14");
    EXPECT_EQ(std::ranges::count(rows, "Campaign · Stage 2 · 120 · 0:00 · 2027-03-14"), 1);
    choose_mode(later, "Campaign");
    later.select("Continue 120");
}

TEST_F(Saving, NewGameAndRestartAskFirstAndCancelChangesNothing) {
    Arcade arcade(cabinet, disk);
    suspend_at(arcade, 30);
    const auto before = disk.files;
    arcade.choose("New game");
    EXPECT_TRUE(arcade.shows("New game: Cancel\nCampaign · Stage 1 · 30 ·")) << arcade.caption();
    arcade.press(Key::enter);
    arcade.choose("Continue 30");
    arcade.choose("Restart");
    EXPECT_EQ(headline(arcade), "Restart: Cancel");
    arcade.press(Key::escape);
    EXPECT_EQ(arcade.caption(), "Quest: Paused: Restart");
    EXPECT_EQ(disk.files, before);

    Arcade by_command(cabinet, disk, launch::Play{"quest", {}, {{"mode", "campaign"}}});
    EXPECT_EQ(headline(by_command), "New game: Cancel");
}

TEST_F(Saving, AFalseStartIsNeitherAskedAboutNorKept) {
    Arcade arcade(cabinet, disk);
    begin_game(arcade);
    arcade.wait(1);
    arcade.press(Key::escape);
    arcade.choose("Restart");
    EXPECT_EQ(arcade.caption(), "Quest");
    EXPECT_TRUE(disk.list("saves/").empty() && disk.list("scores/").empty());
}

TEST_F(Saving, TheLastThreeReplacedRunsAndTheLongestCanBeResumedUnassisted) {
    Arcade arcade(cabinet, disk);
    for (const int points : {300, 10, 20, 30, 40, 50, 60}) suspend_at(arcade, points);
    EXPECT_EQ(saved_scores(), (Scores{30, 40, 50, 60, 300}));

    arcade.choose("Saved games");
    arcade.choose("Replaced: Campaign · Stage 4 · 300");
    arcade.choose("Resume");
    score_points(arcade, 10);
    lose(arcade);
    arcade.choose("Title");
    EXPECT_EQ(saved_scores(), (Scores{30, 40, 50, 60}));
    // It has taken the place of the 300 with which it was ranked when it was given up.
    EXPECT_EQ(rows_behind(arcade, "Scores"),
              (Lines{"1.  AAA 310", "2.  --- 50", "3.  --- 40", "4.  --- 30", "5.  --- 20", "6.  --- 10"}));
}

TEST_F(Saving, AnEndlessRunRanksHoweverItIsGivenUp) {
    Arcade arcade(cabinet, disk);
    choose_mode(arcade, "Endless");
    suspend_at(arcade, 50);
    begin_game(arcade);
    score_points(arcade, 70);
    arcade.press(Key::escape);
    arcade.choose("Restart");
    say_yes(arcade);
    score_points(arcade, 60);
    pause_and_leave(arcade);
    arcade.choose("Saved games");
    arcade.press(Key::right);
    arcade.press(Key::enter);
    say_yes(arcade);
    arcade.press(Key::escape);
    EXPECT_EQ(saved_scores(), (Scores{50, 70}));
    EXPECT_EQ(rows_behind(arcade, "Scores"), (Lines{"1.  --- 70", "2.  --- 60", "3.  --- 50"}));
    EXPECT_EQ(rows_behind(arcade, "Replays").at(0), "1.  Stopped  Endless 60");
}

TEST_F(Saving, TwoCopiesThatContinueOneSaveKeepARunEachAndRankBoth) {
    Arcade first(cabinet, disk);
    suspend_at(first, 100);
    Arcade second(cabinet, disk);
    for (Arcade* copy : {&first, &second}) copy->choose("Continue 100");
    for (const auto& [copy, points] : {std::pair(&first, 10), std::pair(&second, 20), std::pair(&first, 30)}) {
        copy->choose("Resume");
        score_points(*copy, points);
        copy->press(Key::escape);
    }
    EXPECT_EQ(saved_scores(), (Scores{120, 140}));

    first.choose("Resume");
    lose(first);
    first.choose("Scores");
    second.choose("Resume");
    lose(second);
    first.send(event::Focus{true});
    first.select("2.  AAA 120");
    second.choose("Title");
    EXPECT_EQ(rows_behind(second, "Scores"), (Lines{"1.  AAA 140", "2.  AAA 120"}));
    EXPECT_EQ(saved_scores(), Scores());
}

TEST_F(Saving, ContinueFollowsASaveThatAnotherCopyHasPlayedOn) {
    Arcade first(cabinet, disk);
    suspend_at(first, 20);
    Arcade second(cabinet, disk);
    Arcade third(cabinet, disk);
    first.choose("Continue");
    first.choose("Resume");
    score_points(first, 10);
    first.press(Key::escape);
    second.choose("Continue 20");
    second.choose("Resume");
    lose(second);
    second.choose("Title");
    EXPECT_EQ(rows_behind(second, "Scores"), Lines{"1.  AAA 30"});
    third.choose("Continue 20");
    EXPECT_EQ(third.caption(), "Quest: Play\nThat game has ended in another window.");
}

TEST_F(Saving, WhatContinueShowsIsWhatItLoadsWithStorageFull) {
    Arcade arcade(cabinet, disk);
    suspend_at(arcade, 20);
    disk.files.erase("reserve/room");
    disk.capacity = disk.used() + 500;
    arcade.choose("Continue");
    arcade.choose("Resume");
    score_points(arcade, 300);
    pause_and_leave(arcade);
    EXPECT_TRUE(arcade.shows("Continue 320  0:02  Not stored!\nSaving has failed")) << arcade.caption();
    EXPECT_TRUE(Arcade(cabinet, disk).shows("Continue 20"));

    // As when a page's address changes.
    arcade.shell().open(launch::Home{});
    arcade.wait(0.1);
    arcade.choose("Continue 320");
    arcade.choose("Restart");
    EXPECT_TRUE(arcade.shows("· 320 ·"));
    disk.capacity = SIZE_MAX;
    arcade.shell().save();
    EXPECT_EQ(saved_scores(), Scores{320});
}

TEST_F(Saving, EachSpellOfFailureIsToldOnce) {
    Arcade arcade(cabinet, disk);
    begin_game(arcade);
    for (int spell = 0; spell < 2; ++spell) {
        disk.full = true;
        arcade.wait(3.1);
        EXPECT_TRUE(arcade.shows("Saving has failed"));
        arcade.wait(15);
        EXPECT_EQ(arcade.caption(), "Quest");
        disk.full = false;
        arcade.wait(3.1);
        EXPECT_EQ(disk.list("saves/").size(), 1);
    }
}

TEST_F(Saving, ARunGoesOnBeingSavedAfterSomethingElseHasFilledStorage) {
    Arcade arcade(cabinet, disk);
    finish_at(arcade, 10);
    suspend_at(arcade, 20);
    disk.capacity = disk.used();
    for (int visit = 0; visit < 3; ++visit) {
        arcade.choose("Continue");
        arcade.choose("Resume");
        score_points(arcade, 100);
        pause_and_leave(arcade);
    }
    EXPECT_EQ(arcade.caption(), "Quest: Continue 320  0:02");
    EXPECT_EQ(saved_scores(), Scores{320});
    EXPECT_EQ(disk.list("replays/").size(), 1);
}

TEST_F(Saving, ASaveMakesRoomByDeletingReplaysAndNoScores) {
    Arcade arcade(cabinet, disk);
    for (const int points : {30, 10, 20}) finish_at(arcade, points);
    disk.capacity = disk.used() + 100;
    suspend_at(arcade, 50);
    EXPECT_EQ(saved_scores(), Scores{50});
    EXPECT_TRUE(arcade.shows("old replays were deleted")) << arcade.caption();
    EXPECT_EQ(disk.list("scores/").size(), 3);
    // The best game's replay is the last to go.
    EXPECT_EQ(disk.list("replays/").at(0).substr(0, 14), "quest/00000001");
}

TEST_F(Saving, ReplaysAreNotAllDeletedForADiskThatStaysFull) {
    Arcade arcade(cabinet, disk);
    for (int game = 0; game < 8; ++game) finish_at(arcade, 10);
    disk.full = true;
    begin_game(arcade);
    arcade.wait(40);
    EXPECT_EQ(disk.list("replays/").size(), 6);
}

TEST_F(Saving, InLittleRoomContentIsStoredOnceAndReplaysStillOpenWhole) {
    disk.replay_room = 2 * quest_content_bytes;
    Arcade arcade(cabinet, disk);
    for (int game = 1; game <= 10; ++game) finish_at(arcade, 10 * game);
    suspend_at(arcade, 10);
    EXPECT_EQ(disk.list("replays/").size(), 10);
    EXPECT_EQ(disk.list("content/").size(), 1);
    EXPECT_LT(disk.used() - disk.used("reserve/"), 1.5 * quest_content_bytes);

    arcade.choose("Replays");
    arcade.press(Key::enter);
    arcade.press(Key::down);
    while (!arcade.shows("Save as a file")) arcade.press(Key::right);
    arcade.press(Key::enter);
    const Replay exported = decode_replay({"", arcade.exported.at("quest-100.replay")});
    EXPECT_EQ(exported.config.content.at("world.txt").size(), quest_content_bytes);
}

TEST_F(Saving, GamesShareTheRoomAndRecentReplaysOutlastLowerPlaces) {
    for (const char* id : {"b", "c", "d"}) cabinet.extras.emplace_back(cabinet.games[0]).info.id = id;
    disk.replay_room = 1 << 20;
    Arcade arcade(cabinet, disk, launch::Play{"quest"});
    for (int points = 150; points > 10; points -= 10) finish_at(arcade, points);
    ASSERT_EQ(disk.list("replays/").size(), 14);
    // Room for all but two, and then one more comes.
    disk.replay_room = disk.used("content/") + disk.used("replays/") * 12 / 14;
    finish_at(arcade, 10);
    std::vector<int> games;
    for (const std::string& name : disk.list("replays/quest/")) games.push_back(std::stoi(name));
    EXPECT_EQ(games, (std::vector{1, 2, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}));
    EXPECT_EQ(disk.list("scores/").size(), 15);
}

TEST_F(Saving, TheLauncherShowsTheSavesScoreAndNotTheBest) {
    cabinet.games.emplace_back(cabinet.games[0]).info.id = "other";
    Arcade arcade(cabinet, disk, launch::Play{"quest"});
    finish_at(arcade, 90);
    suspend_at(arcade, 20);
    arcade.press(Key::escape);
    EXPECT_EQ(arcade.caption(), "Quest: Quest Continue  20");
}

TEST_F(Saving, AScoreOfSixtyFourBitsIsStoredExactly) {
    {
        Arcade arcade(cabinet, disk);
        begin_game(arcade);
        arcade.press(Key::x);
        lose(arcade);
    }
    Arcade arcade(cabinet, disk);
    EXPECT_EQ(rows_behind(arcade, "Scores"), Lines{"1.  AAA 9,007,199,254,740,993"});
}

TEST_F(Saving, ACutSaveIsSetAsideAndANewerOneLeftAlone) {
    {
        Arcade arcade(cabinet, disk);
        suspend_at(arcade, 20);
    }
    disk.first("saves/").pop_back();
    const std::string newer = disk.files["saves/quest/00000009-0.save"] = "{\"version\": 2}\n";
    Arcade arcade(cabinet, disk);
    EXPECT_EQ(headline(arcade), "Quest: Play");
    suspend_at(arcade, 10);
    EXPECT_EQ(disk.list("damaged/").size(), 1);
    EXPECT_EQ(disk.files["saves/quest/00000009-0.save"], newer);
}

TEST_F(Saving, AFirstReleaseSaveWhoseRecordRanAheadShowsItsTrueScore) {
    Timeline played(cabinet.games[0]);
    played.play({Button::fire});
    disk.files["suspended/quest/00000001-a.replay"] = played.encode();
    disk.files["suspended/quest/00000001-a.json"] = R"({"version":1,"run":"a","mode":{},"assisted":false,"score":320,
        "ticks":900,"date":20261224,"initials":"","finished":false,"won":false,"custom_level":false,"replay_bytes":9})";
    disk.full = true;
    EXPECT_TRUE(Arcade(cabinet, disk).shows("Continue 10  0:00"));
    EXPECT_EQ(disk.list("suspended/").size(), 2);
    disk.full = false;
    EXPECT_TRUE(Arcade(cabinet, disk).shows("Continue 10  0:00"));
    EXPECT_EQ(saved_scores(), Scores{10});
    EXPECT_TRUE(disk.list("suspended/").empty());
}

}  // namespace
}  // namespace upright::testing
