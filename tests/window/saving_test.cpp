// Saved games in the real window: other modes, a second copy, output, a full disk, and backups.
#include <csignal>
#include <set>
#include <thread>

#include "window/window.hpp"

namespace upright::testing {
namespace {

using namespace std::chrono_literals;

class WindowSaves : public Window {
protected:
    /// Steers for a moment, and pauses.
    static void play(const Desktop& screen, Desktop::Code key) {
        screen.hold(key, 400ms);
        screen.hold(Desktop::escape);
    }

    /// From the title screen, through the pause panel.
    static void continue_game(const Desktop& screen) {
        go_on(screen);
        std::this_thread::sleep_for(300ms);
        go_on(screen);
    }

    static Buttons buttons_used(const Timeline& game) {
        Buttons used;
        for (const Input& input : game.excerpt(0).inputs) used |= input[0];
        return used;
    }
};

TEST_F(WindowSaves, EachModeKeepsItsOwnThroughAHangUp) {
    start("play invaders -o mode=campaign");
    desktop.hold(Desktop::a, 400ms);
    EXPECT_EQ(program->stop(SIGHUP), 0);
    const std::string campaign = stored("saves", ".save");

    start("play invaders -o mode=arcade");
    play(desktop, Desktop::d);
    const std::vector<Timeline> games = saves(2);
    EXPECT_EQ(games.at(0).match().config().choices.at("mode"), "campaign");
    EXPECT_EQ(buttons_used(games.at(0)), Buttons(Button::left));
    EXPECT_EQ(buttons_used(games.at(1)), Buttons(Button::right));
    EXPECT_TRUE(campaign.ends_with(Timeline(games.at(0)).encode()));
}

TEST_F(WindowSaves, TwoCopiesThatContinueOneSaveKeepARunEach) {
    start("play invaders -o mode=campaign");
    play(desktop, Desktop::space);
    static_cast<void>(suspended());
    start("play invaders");
    Desktop other;
    const Process second(other.environment() + "XDG_DATA_HOME='" + desktop.home.path().string() +
                         "' '" PROGRAM "' play invaders");
    ASSERT_TRUE(other.find_window("Upright"));
    go_on(other);
    continue_game(desktop);
    go_on(other);
    play(desktop, Desktop::a);
    play(other, Desktop::d);

    const auto both_stored = [&] {
        std::set<int> runs;
        for (const Timeline& game : saves(2)) runs.insert(buttons_used(game).bits());
        return runs == std::set<int>{(Button::fire | Button::left).bits(), (Button::fire | Button::right).bits()};
    };
    EXPECT_TRUE(eventually(both_stored));
}

TEST_F(WindowSaves, ADiskThatTakesNothingKeepsTheOlderSaveAndGetsNoHalfFiles) {
    start("play invaders -o mode=campaign");
    play(desktop, Desktop::a);
    const int ticks = suspended().length();
    // No file may grow past a thousand bytes.
    start("play invaders", "prlimit --fsize=1000");
    continue_game(desktop);
    play(desktop, Desktop::d);
    desktop.hold(Desktop::f9);
    EXPECT_EQ(program->stop(SIGTERM), 0);
    EXPECT_EQ(suspended().length(), ticks);
    EXPECT_TRUE(std::filesystem::is_empty(desktop.home / "upright/exports"));
}

TEST_F(WindowSaves, ABackupBringsBackWhatWasDeleted) {
    const auto choose_in_settings = [&](int button) {
        start("");
        desktop.click({508, 18});
        std::this_thread::sleep_for(500ms);
        desktop.click({130 + 95 * button + 40, 318});
    };
    start("play invaders -o mode=campaign");
    play(desktop, Desktop::a);
    const int ticks = suspended().length();
    choose_in_settings(1);
    ASSERT_TRUE(eventually([&] { return stored("exports", ".backup").starts_with("UPRIGHT BACKUP"); }));

    std::filesystem::remove_all(desktop.home / "upright/saves");
    choose_in_settings(2);
    std::this_thread::sleep_for(500ms);
    desktop.hold(Desktop::enter);
    EXPECT_EQ(suspended().length(), ticks);
}

}  // namespace
}  // namespace upright::testing
