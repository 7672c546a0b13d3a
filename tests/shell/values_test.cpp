// Lasting values and checkpoints in the cabinet: nothing is earned twice or lost, by any route.
#include <upright/import.hpp>

#include "shell/mine.hpp"
#include "shell/store/save.hpp"

namespace upright::testing {
namespace {

class Values : public ::testing::Test {
protected:
    void TearDown() override {
        Mine::nugget = 10;
        Mine::marks_checkpoints = true;
    }

    std::string values() const { return values_in(disk); }
    Match saved_match() { return saved_games(cabinet, disk).back().match(); }

    static void buy(Arcade& arcade) { arcade.press(Key::x); }
    static void rewind_three_seconds(Arcade& arcade) {
        if (arcade.frame.playing) arcade.press(Key::escape);
        arcade.choose("Rewind");
    }
    static void continue_playing(Arcade& arcade) {
        arcade.choose("Continue");
        arcade.choose("Resume");
    }
    static std::string back_up(Arcade& arcade) {
        arcade.choose("Settings");
        arcade.choose("Back up");
        arcade.press(Key::escape);
        return arcade.exported.begin()->second;
    }
    static void open(Arcade& arcade, const std::string& bytes) {
        arcade.send(event::FileOpened{{"file", bytes}});
        arcade.wait(0.1);
    }

    Cabinet cabinet{.id = "mine", .title = "Mine", .games = {cartridge<Mine>()}};
    MemoryStorage disk;
};

TEST_F(Values, LastFromRunToRunAndARestartReadsThem) {
    Arcade arcade(cabinet, disk);
    finish_at(arcade, 20);
    EXPECT_EQ(values(), "nobody 120");
    begin_game(arcade);
    buy(arcade);
    arcade.press(Key::escape);
    arcade.choose("Restart");
    say_yes(arcade);
    arcade.press(Key::escape);
    EXPECT_EQ(values(), "nobody 90 sword");
    EXPECT_EQ(saved_match().game<Mine>().gold, 90);
}

TEST_F(Values, ARewindUndoesEarningsAndPurchasesAlsoFromTheEndPanel) {
    Arcade arcade(cabinet, disk);
    begin_game(arcade);
    score_points(arcade, 40);
    arcade.wait(4);
    buy(arcade);
    lose(arcade);
    EXPECT_EQ(values(), "nobody 110 sword");
    rewind_three_seconds(arcade);
    EXPECT_EQ(values(), "nobody 40");
    arcade.choose("Resume");
    lose(arcade);
    EXPECT_EQ(values(), "nobody 140");
}

TEST_F(Values, ARewindUndoesAPurchaseOfAnEarlierSitting) {
    Arcade arcade(cabinet, disk);
    finish_at(arcade, 0);
    begin_game(arcade);
    buy(arcade);
    pause_and_leave(arcade);
    Arcade later(cabinet, disk);
    later.choose("Continue");
    rewind_three_seconds(later);
    EXPECT_EQ(values(), "nobody 100");
}

TEST_F(Values, WatchingAndTakingOverChangeNothing) {
    Timeline stranger(cabinet.games[0], {.saved = {{"gold", 5000}, {"secret", 1}}});
    for (int tick = 0; tick < 100; ++tick) stranger.play({tick % 2 == 0 ? Button::fire : Buttons()});
    EXPECT_EQ(stranger.recording().config.saved, (SavedValues{{"gold", 5000}}));

    Arcade arcade(cabinet, disk);
    suspend_at(arcade, 10);
    open(arcade, stranger.encode());
    arcade.wait(1);
    arcade.press(Key::down);
    arcade.choose("Take over");
    arcade.choose("Resume");
    buy(arcade);
    arcade.shell().save();
    EXPECT_TRUE(saved_match().game<Mine>().sword);
    Arcade later(cabinet, disk);
    later.choose("Saved games");
    later.choose("Taken over");
    later.choose("Resume");
    lose(later);
    EXPECT_EQ(values(), "nobody 10");
}

TEST_F(Values, AnOlderRunAddsOnlyWhatItDoesFromThenOn) {
    Arcade arcade(cabinet, disk);
    begin_game(arcade);
    score_points(arcade, 20);
    arcade.press(Key::up);
    arcade.wait(4);
    pause_and_leave(arcade);
    choose_mode(arcade, "Second");
    begin_game(arcade);
    arcade.press(Key::up);
    lose(arcade);
    arcade.choose("Title");
    EXPECT_EQ(values(), "2:0 120");

    continue_playing(arcade);
    score_points(arcade, 10);
    arcade.press(Key::escape);
    EXPECT_EQ(values(), "2:0 130");
    arcade.choose("Resume");
    arcade.press(Key::up);
    arcade.press(Key::escape);
    EXPECT_EQ(values(), "1:30 130");
    rewind_three_seconds(arcade);
    EXPECT_EQ(values(), "2:0 120") << "the other run's name is the later one again";
}

TEST_F(Values, ErasingDropsEarlierEarningsForGood) {
    Arcade arcade(cabinet, disk);
    finish_at(arcade, 20);
    const std::string backup = back_up(arcade);
    begin_game(arcade);
    score_points(arcade, 10);
    arcade.press(Key::left);
    score_points(arcade, 20);
    pause_and_leave(arcade);
    open(arcade, backup);
    EXPECT_EQ(values(), "nobody 20");
}

TEST_F(Values, TwoCopiesThatContinueOneSaveCountItsGoldOnce) {
    Arcade first(cabinet, disk);
    suspend_at(first, 50);
    Arcade second(cabinet, disk);
    continue_playing(first);
    continue_playing(second);
    buy(first);
    first.press(Key::escape);
    score_points(second, 10);
    second.press(Key::escape);
    EXPECT_EQ(values(), "nobody 30 sword");
}

TEST_F(Values, BackupsMergeOnceWhateverHasBeenTidied) {
    MemoryStorage elsewhere;
    Arcade there(cabinet, elsewhere);
    finish_at(there, 10);
    suspend_at(there, 20);
    const std::string backup = back_up(there);

    Arcade here(cabinet, disk);
    open(here, backup);
    here.wait(10);
    for (int game = 0; game < 12; ++game) finish_at(here, 0);
    EXPECT_LE(disk.list("values/").size(), 9U);
    open(here, backup);
    EXPECT_EQ(values(), "nobody 1330");
}

TEST_F(Values, NothingIsWrittenWhileNothingChanges) {
    Arcade arcade(cabinet, disk);
    begin_game(arcade);
    score_points(arcade, 20);
    EXPECT_TRUE(disk.list("values/").empty());
    arcade.wait(4);
    const std::vector<std::string> files = disk.list("values/");
    EXPECT_EQ(files.size(), 1U);
    arcade.wait(7);
    EXPECT_EQ(disk.list("values/"), files);
}

TEST_F(Values, ARebuildCountsTheRunAsItNowGoesAndShowsNoPanel) {
    {
        Arcade arcade(cabinet, disk);
        suspend_at(arcade, 30);
    }
    Mine::nugget = 7;
    for (int rebuild = 0; rebuild < 2; ++rebuild) {
        Arcade arcade(cabinet, disk, launch::Resume{"mine"});
        EXPECT_EQ(arcade.caption(), "Mine: Paused");
        arcade.press(Key::enter);
        arcade.wait(0.1);
        EXPECT_NE(arcade.frame.playing, nullptr);
        arcade.shell().save();
        EXPECT_EQ(values(), "nobody 21");
    }
}

TEST_F(Values, AfterAnUpdateARunGoesOnFromItsCheckpointAndIsRanked) {
    Arcade arcade(cabinet, disk);
    begin_game(arcade);
    score_points(arcade, 30);
    arcade.press(Key::right);
    score_points(arcade, 20);
    pause_and_leave(arcade);
    arcade.choose("Continue");
    EXPECT_FALSE(arcade.shows("checkpoint"));
    arcade.choose("Title");

    Mine::nugget = 1;
    arcade.choose("Continue");
    EXPECT_TRUE(arcade.shows("The game has changed. Continuing from the last checkpoint.")) << arcade.caption();
    arcade.choose("Resume");
    arcade.press(Key::space);
    lose(arcade);
    EXPECT_EQ(values(), "nobody 131");
    arcade.choose("Title");
    EXPECT_EQ(rows_behind(arcade, "Scores").size(), 1U);

    Timeline replay(cabinet.games[0], decode_replay({"", disk.first("replays/")}), "");
    replay.seek(replay.length());
    EXPECT_EQ(replay.match().score(), 131);
    EXPECT_EQ(replay.match().game<Mine>().gold, 131);
    EXPECT_FALSE(replay.assisted());
}

TEST_F(Values, ASaveWithoutCheckpointsIsOfferedPlayedAgainAndKept) {
    Arcade arcade(cabinet, disk);
    suspend_at(arcade, 30);
    Mine::nugget = 4;
    arcade.choose("Continue");
    arcade.wait(0.1);
    EXPECT_TRUE(arcade.shows("The game has changed")) << arcade.caption();
    say_yes(arcade);
    arcade.choose("Resume");
    pause_and_leave(arcade);
    EXPECT_EQ(values(), "nobody 12");
    EXPECT_EQ(disk.list("saves/").size(), 2U);

    arcade.choose("Saved games");
    arcade.choose("Replaced");
    arcade.wait(0.1);
    say_yes(arcade);
    arcade.choose("Resume");
    pause_and_leave(arcade);
    EXPECT_EQ(values(), "nobody 12") << "the difference counts once";
}

TEST_F(Values, StoredOnesOfTheFirstFormatStillOpen) {
    Arcade arcade(cabinet, disk);
    open(arcade, read_file(FIXTURES "/values-1.backup"));
    EXPECT_EQ(values(), "1:-30 100 sword");
    EXPECT_EQ(saved_match().game<Mine>().gold, 100);
    Mine::nugget = 1;
    Arcade updated(cabinet, disk);
    continue_playing(updated);
    lose(updated);
    EXPECT_EQ(values(), "1:-30 180 sword");
}

/// After each change, checks what a program that was killed there would find.
class WatchedStorage final : public Storage {
public:
    MemoryStorage disk;
    int checks = 0;

    std::optional<std::string> read(std::string_view name) override { return disk.read(name); }
    std::vector<std::string> list(std::string_view folder) override { return disk.list(folder); }
    void write(std::string_view name, std::string bytes, OnWritten done) override {
        if (name.starts_with("saves/") && !disk.full) {
            const shell::Record record = shell::Save::decode({name, bytes}, "").record;
            earned_[record.run] = record.score;
        }
        disk.write(name, std::move(bytes), std::move(done));
        check(name);
    }
    void rename(std::string_view from, std::string_view to, OnWritten done) override {
        disk.rename(from, to, std::move(done));
    }
    void remove(std::string_view name) override {
        disk.remove(name);
        check(name);
    }
    [[nodiscard]] std::size_t room() const override { return disk.room(); }
    [[nodiscard]] std::string describe(std::string_view name) const override { return disk.describe(name); }

private:
    void check(std::string_view name) {
        if (!name.starts_with("saves/") && !name.starts_with("values/")) return;
        ScoreValue sum = 0;
        for (const auto& [run, score] : earned_) sum += score;
        const std::string found = values_in(disk);
        ASSERT_EQ(std::stoi(found.substr(found.find(' '))), sum) << "after " << name;
        ++checks;
    }

    std::map<std::string, ScoreValue> earned_;
};

TEST_F(Values, MatchTheSavesWhereverAKillComes) {
    WatchedStorage storage;
    Random random(3);
    std::optional<Arcade> arcade(std::in_place, cabinet, storage);
    for (int turn = 0; turn < 250 && !HasFailure(); ++turn) {
        if (random.one_in(40)) arcade.emplace(cabinet, storage);
        if (arcade->frame.playing) {
            arcade->press(random.pick(std::array{Key::space, Key::space, Key::space, Key::x, Key::x, Key::right, Key::r,
                                                 Key::escape, Key::down}));
            if (random.one_in(6)) arcade->wait(1.5);
            continue;
        }
        arcade->wait(1);
        const auto is = [&](std::string_view item) { return headline(*arcade).find(item) != std::string::npos; };
        if (is("Cancel")) {
            say_yes(*arcade);
        } else if (is("initials")) {
            arcade->press(Key::enter);
        } else if (is("Paused")) {
            arcade->choose(random.pick(std::array{"Resume", "Rewind", "Restart", "Title"}));
        } else if (is("Game won")) {
            arcade->choose(random.pick(std::array{"Play again", "Rewind", "Title"}));
        } else {
            begin_game(*arcade);
        }
    }
    EXPECT_GT(storage.checks, 100);
}

TEST_F(Values, WaitInMemoryWhileStorageIsFull) {
    Arcade arcade(cabinet, disk);
    disk.full = true;
    finish_at(arcade, 10);
    suspend_at(arcade, 20);
    disk.full = false;
    arcade.shell().save();
    EXPECT_EQ(values(), "nobody 130");
    EXPECT_EQ(saved_match().game<Mine>().gold, 130);
}

}  // namespace
}  // namespace upright::testing
