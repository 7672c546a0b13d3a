// Back up and Restore, between a desktop and a browser.
#include <upright/import.hpp>

#include "shell/quest.hpp"
#include "shell/store/backup_file.hpp"

namespace upright::testing {
namespace {

class Backups : public InQuest {
protected:
    Backups() {
        browser.replay_room = 2 << 20;
        const auto ending_of = [](std::string_view /*bytes*/) { return std::string_view(); };
        cabinet.tools = {
            {.id = "lab", .game = "unlisted", .format = DocumentFormat{"Scene", "Scenes", {".json"}, ending_of}}};
    }

    static std::string back_up(Arcade& arcade) {
        arcade.choose("Settings");
        arcade.choose("Back up");
        arcade.press(Key::escape);
        return arcade.exported.at("quest-20270314.backup");
    }

    /// Gives the message.
    static std::string restore(Arcade& arcade, std::string bytes) {
        arcade.send(event::FileOpened{{"my.backup", std::move(bytes)}});
        arcade.wait(0.1);
        return arcade.caption().substr(arcade.caption().find('\n') + 1);
    }

    MemoryStorage browser;
};

TEST_F(Backups, MergeBothWaysAndTwiceChangesNothing) {
    disk.files["config/settings.json"] = R"({"version": 1, "music_volume": 20, "dead_zone": 50})";
    disk.files["tools/lab/scene.json"] = "the desktop's";
    disk.files["tools/lab/tiles.png"] = "no document";
    disk.files["progress/quest/a.json"] = R"({"version": 1, "reached": {"stage": 5}})";
    browser.files["config/settings.json"] = R"({"version": 1, "music_volume": 90})";
    browser.files["tools/lab/scene.json"] = "the browser's";
    Arcade desktop(cabinet, disk);
    Arcade page(cabinet, browser);
    finish_at(desktop, 30);
    suspend_at(desktop, 50);
    finish_at(page, 40);

    const std::string backup = back_up(desktop);
    EXPECT_EQ(restore(page, backup), "Restored. New scores: 1. Saved games: 1. Documents: 1.");
    EXPECT_EQ(rows_behind(page, "Scores"), (Lines{"1.  AAA 40", "2.  AAA 30"}));
    EXPECT_EQ(browser.list("content/").size(), 1);
    EXPECT_EQ(browser.files["tools/lab/scene.json"], "the browser's");
    EXPECT_EQ(browser.first("tools/"), "the desktop's");
    EXPECT_EQ(Json::parse({"", browser.first("progress/")})["reached"]["stage"].integer(0, 9), 5);
    const Json settings = Json::parse({"", browser.files["config/settings.json"]});
    EXPECT_EQ(settings["music_volume"].integer(0, 100), 90);
    EXPECT_EQ(settings["dead_zone"].integer(0, 100), 50);
    const auto once = browser.files;
    EXPECT_EQ(restore(page, backup), "Restored. New scores: 0. Saved games: 0. Documents: 0.");
    EXPECT_EQ(browser.files, once);

    // Played on in the browser, over two visits, it takes the place of its older self on the desktop.
    for (int visit = 0; visit < 2; ++visit) {
        page.choose("Continue");
        page.choose("Resume");
        score_points(page, 10);
        pause_and_leave(page);
    }
    EXPECT_EQ(restore(desktop, back_up(page)), "Restored. New scores: 1. Saved games: 1. Documents: 1.");
    EXPECT_EQ(saved_scores(), Scores{70});
    for (const std::string& name : disk.list("replays/")) {
        EXPECT_EQ(decode_replay({name, disk.files["replays/" + name]}).config.content.size(), 1);
    }
    EXPECT_EQ(disk.list("replays/").size(), 2);
}

TEST_F(Backups, AnOldOneBringsBackNoGameThatHasGoneOnOrEnded) {
    Arcade arcade(cabinet, disk);
    suspend_at(arcade, 10);
    const std::string backup = back_up(arcade);
    for (int visit = 0; visit < 2; ++visit) {
        arcade.choose("Continue");
        arcade.choose("Resume");
        score_points(arcade, 10);
        pause_and_leave(arcade);
    }
    restore(arcade, backup);
    EXPECT_EQ(saved_scores(), Scores{30});
    arcade.choose("Continue");
    arcade.choose("Resume");
    lose(arcade);
    restore(arcade, backup);
    EXPECT_EQ(saved_scores(), Scores());
}

TEST_F(Backups, ARunPlayedOnInBothPlacesIsKeptTwice) {
    Arcade desktop(cabinet, disk);
    Arcade page(cabinet, browser);
    suspend_at(desktop, 10);
    restore(page, back_up(desktop));
    for (const auto& [copy, key] : {std::pair(&desktop, Key::left), std::pair(&page, Key::space)}) {
        copy->choose("Continue");
        copy->choose("Resume");
        copy->press(key);
        pause_and_leave(*copy);
    }
    restore(page, back_up(desktop));
    EXPECT_EQ(saved_scores(browser), (Scores{10, 20}));
}

TEST_F(Backups, HoldWhatStorageRefusedAndSayWhenRestoringDoesNotFit) {
    browser.full = true;
    Arcade page(cabinet, browser);
    finish_at(page, 20);
    suspend_at(page, 30);
    const std::string backup = back_up(page);
    Arcade other_page(cabinet, browser);
    EXPECT_TRUE(restore(other_page, backup).starts_with("Restored, but not all of it could be stored."));
    Arcade desktop(cabinet, disk);
    EXPECT_EQ(restore(desktop, backup), "Restored. New scores: 1. Saved games: 1. Documents: 0.");
    EXPECT_EQ(saved_scores(), Scores{30});
}

TEST_F(Backups, ThoseMadeOnADesktopAreOfferedThere) {
    {
        Arcade page(cabinet, browser);
        suspend_at(page, 30);
        disk.files["exports/mine.backup"] = back_up(page);
    }
    Arcade arcade(cabinet, disk);
    arcade.choose("Settings");
    arcade.choose("Restore");
    arcade.choose("mine.backup");
    arcade.press(Key::escape);
    arcade.press(Key::escape);
    arcade.select("Continue 30");
}

TEST_F(Backups, ABadOneChangesNothingAndIsNamed) {
    Arcade arcade(cabinet, disk);
    shell::Backup backup;
    backup.cabinet = "quest";
    backup.files["tools/lab/xx/a"] = "x";
    const std::string good = backup.encode();
    EXPECT_EQ(restore(arcade, good.substr(0, good.size() - 1)), "my.backup: the backup is cut short");
    backup.cabinet = "pong";
    EXPECT_EQ(restore(arcade, backup.encode()), "my.backup is a backup of another program: pong");

    std::string leads_out = good.substr(0, good.size() - 8);
    leads_out.replace(leads_out.find("xx"), 2, "..");
    const std::uint64_t seal = hash_bytes(leads_out);
    leads_out.append(reinterpret_cast<const char*>(&seal), sizeof seal);
    EXPECT_TRUE(restore(arcade, leads_out).ends_with("a name is not valid")) << arcade.caption();
    EXPECT_TRUE(disk.files.empty());
}

TEST_F(Backups, FilesFromANewerVersionArePassedOverAloud) {
    shell::Backup backup;
    backup.cabinet = "quest";
    backup.files["scores/quest/1.json"] = R"({"version": 2})";
    Arcade arcade(cabinet, disk);
    EXPECT_TRUE(restore(arcade, backup.encode()).ends_with("from a newer version, and were passed over."));
}

}  // namespace
}  // namespace upright::testing
