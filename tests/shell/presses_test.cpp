// A screen takes only the presses that were meant for it.
#include "shell/quest.hpp"

namespace upright::testing {
namespace {

class Presses : public InQuest {
protected:
    /// Ends a game with a score, and waits for the initials.
    static void reach_initials(Arcade& arcade, int points = 10) {
        begin_game(arcade);
        score_points(arcade, points);
        arcade.press(Key::down);
        arcade.wait(1.3);
    }

    static void type(Arcade& arcade, std::string_view letters) {
        for (const char letter : letters)
            arcade.press(static_cast<Key>(static_cast<int>(Key::a) + letter - 'a'), letter);
    }

    static void bind(Arcade& arcade, const std::string& slot, Key key) {
        arcade.choose("Settings");
        arcade.choose("Controls");
        arcade.choose(slot);
        arcade.press(key);
    }
};

void quick_click(Arcade& arcade, Vec2 place) {
    arcade.send(event::PointerState{place, true});
    arcade.wait(0.05);
    arcade.send(event::PointerState{place, false});
    arcade.wait(0.1);
}

TEST_F(Presses, TappingFireThroughADeathSignsNothingAndStartsNothing) {
    const std::vector<std::function<void(Arcade&)>> taps{[](Arcade& arcade) { arcade.press(Key::space); },
                                                         [](Arcade& arcade) { arcade.press(Key::z, 'z'); },
                                                         [](Arcade& arcade) { arcade.press(PadButton::south); },
                                                         [](Arcade& arcade) {
                                                             quick_click(arcade, {430, 250});
                                                         },
                                                         [](Arcade& arcade) {
                                                             arcade.send(event::TouchButtons{Button::fire});
                                                             arcade.send(event::TouchButtons{});
                                                         }};
    for (const auto& tap : taps) {
        for (const double gap : {0.03, 0.6}) {
            disk = {};
            disk.files["config/settings.json"] = R"({"version": 1, "initials": "MUM"})";
            Arcade arcade(cabinet, disk);
            begin_game(arcade);
            score_points(arcade, 10);
            arcade.press(Key::down);
            for (const double until = arcade.seconds() + 5; arcade.seconds() < until; arcade.wait(gap)) tap(arcade);
            EXPECT_EQ(arcade.caption(), "Quest: Game Over: Enter your initials MUM");
            EXPECT_EQ(Json::parse({"", disk.first("scores/")})["initials"].text(), "");
            arcade.wait(0.8);
            type(arcade, "jo");
            EXPECT_EQ(arcade.caption(), "Quest: Game Over: Enter your initials JO");
        }
    }
}

TEST_F(Presses, AnInitialTypedTooSoonDoesNotRewind) {
    Arcade arcade(cabinet, disk);
    begin_game(arcade);
    score_points(arcade, 10);
    arcade.press(Key::down);
    while (!arcade.shows("initials")) arcade.wait(0.02);
    arcade.press(Key::r, 'r');
    EXPECT_EQ(arcade.caption(), "Quest: Game Over: Enter your initials AAA");
}

TEST_F(Presses, TappingOnPastTheInitialsStartsNoGame) {
    Arcade arcade(cabinet, disk);
    reach_initials(arcade);
    for (int tap = 0; tap < 9; ++tap) arcade.hold(Key::space, 0.15);
    EXPECT_EQ(arcade.caption(), "Quest: Game Over: Play again");
}

TEST_F(Presses, AKeyOrStickHeldSinceTheGameMovesNothing) {
    Arcade arcade(cabinet, disk);
    begin_game(arcade);
    arcade.send(event::KeyDown{{Key::right}});
    arcade.send(event::PadStick{1, {1, 0}});
    arcade.wait(0.1);
    arcade.press(Key::p);
    for (int repeat = 0; repeat < 31; ++repeat) {
        arcade.send(event::KeyDown{{.key = Key::right, .repeat = true}});
        arcade.wait(0.05);
        ASSERT_EQ(arcade.caption(), "Quest: Paused: Resume");
    }
}

TEST_F(Presses, TheSecondPlayerDoesNotWorkAPauseThatTheyHaveNotSeen) {
    Arcade arcade(cabinet, disk, launch::Play{"quest", {}, {{"players", "2"}}});
    arcade.wait(1);
    arcade.press(Key::p);
    for (const Key key : {Key::right, Key::enter, Key::right, Key::enter, Key::enter}) {
        arcade.wait(0.4);
        arcade.press(key);
        ASSERT_EQ(arcade.caption(), "Quest: Paused: Resume");
    }
    // Whoever paused need not wait for them to stop.
    arcade.press(Key::p);
    EXPECT_EQ(arcade.caption(), "Quest");
}

TEST_F(Presses, ALonePlayerWhoWasNotPressingWorksThePauseAtOnce) {
    Arcade arcade(cabinet, disk);
    begin_game(arcade);
    arcade.wait(0.5);
    arcade.press(Key::escape);
    arcade.press(Key::right);
    EXPECT_EQ(arcade.caption(), "Quest: Paused: Restart");
}

TEST_F(Presses, ADoubleClickOpensOneScreen) {
    cabinet.games.emplace_back(cabinet.games[0]).info.id = "other";
    Arcade arcade(cabinet, disk);
    // Both on the first cabinet, and on the title screen's first row.
    const Vec2 place{250, 62};
    quick_click(arcade, place);
    quick_click(arcade, place + Vec2(2, 1));
    EXPECT_EQ(arcade.caption(), "Quest: Play");
    arcade.wait(0.5);
    // On one screen, each click counts.
    quick_click(arcade, {280, 88});
    quick_click(arcade, {280, 88});
    EXPECT_EQ(arcade.caption(), "Quest: Mode Practice");
    quick_click(arcade, place);
    EXPECT_EQ(arcade.caption(), "Quest");
}

TEST_F(Presses, EachQuickClickOnRewindCounts) {
    Arcade arcade(cabinet, disk);
    begin_game(arcade);
    arcade.wait(10.5);
    arcade.press(Key::escape);
    for (int click = 0; click < 3; ++click) quick_click(arcade, {250, 236});
    arcade.choose("Title");
    EXPECT_EQ(arcade.caption(), "Quest: Continue 0  0:01");
}

TEST_F(Presses, PressesThatComeBeforeAScreenIsDrawnAreNotItsOwn) {
    cabinet.games.emplace_back(cabinet.games[0]).info.id = "other";
    Arcade arcade(cabinet, disk);
    for (int press = 0; press < 3; ++press) {
        arcade.send(event::KeyDown{{Key::enter}});
        arcade.send(event::KeyUp{Key::enter});
    }
    EXPECT_EQ(arcade.caption(), "Quest: Play");
}

TEST_F(Presses, AReplaysHiddenButtonsAreNotPressed) {
    Timeline recorded(cabinet.games[0]);
    for (int tick = 0; tick < 6000; ++tick) recorded.play({});
    Arcade arcade(cabinet, disk);
    arcade.send(event::FileOpened{{"a.replay", recorded.encode()}});
    const Vec2 take_over{382, 322};
    arcade.wait(4);
    quick_click(arcade, take_over);
    EXPECT_TRUE(arcade.shows("Replay: Position")) << arcade.caption();

    arcade.press(Key::down);
    while (!arcade.shows("Take over")) arcade.press(Key::right);
    arcade.wait(4);
    arcade.press(Key::enter);
    EXPECT_TRUE(arcade.shows("Replay: Position")) << arcade.caption();
    quick_click(arcade, take_over);
    EXPECT_EQ(arcade.caption(), "Quest: Paused: Resume");
}

TEST_F(Presses, InitialsCanBeErasedShortenedSkippedAndCorrected) {
    Arcade arcade(cabinet, disk);
    reach_initials(arcade, 30);
    type(arcade, "abx");
    arcade.press(Key::backspace);
    arcade.press(Key::enter);
    arcade.choose("Title");

    reach_initials(arcade, 20);
    arcade.press(PadButton::right);
    arcade.press(PadButton::down);
    arcade.press(PadButton::down);
    EXPECT_TRUE(headline(arcade).ends_with("initials A")) << arcade.caption();
    // Closing the window keeps what has been entered.
    arcade.shell().open(launch::Home{});
    arcade.wait(0.1);

    reach_initials(arcade, 10);
    arcade.press(Key::escape);
    arcade.choose("Title");
    EXPECT_EQ(rows_behind(arcade, "Scores"), (Lines{"1.  AB 30", "2.  A 20", "3.  --- 10"}));

    arcade.choose("Scores");
    arcade.select("3.");
    arcade.press(Key::right);
    arcade.press(Key::enter);
    type(arcade, "zoe");
    arcade.press(Key::enter);
    Arcade later(cabinet, disk);
    EXPECT_EQ(rows_behind(later, "Scores").at(2), "3.  ZOE 10");
}

TEST_F(Presses, LeavingFullScreenPauses) {
    Arcade arcade(cabinet, disk);
    begin_game(arcade);
    arcade.send(event::FullScreen{true});
    EXPECT_EQ(arcade.caption(), "Quest");
    arcade.send(event::FullScreen{false});
    // Some browsers pass the Escape on as well.
    arcade.press(Key::escape);
    EXPECT_EQ(arcade.caption(), "Quest: Paused: Resume");
}

TEST_F(Presses, AMenusKeyStillWorksTheMenuWhenItIsBoundToPauseOrRewind) {
    for (const char* slot : {"Pause 1", "Rewind 1"}) {
        Arcade arcade(cabinet, disk = {});
        bind(arcade, slot, Key::enter);
        arcade.press(Key::escape);
        arcade.press(Key::escape);
        begin_game(arcade);
        arcade.wait(1);
        arcade.send(event::KeyDown{{Key::enter}});
        EXPECT_EQ(arcade.caption(), slot[0] == 'P' ? "Quest: Paused: Resume" : "Quest: Rewind");
        arcade.send(event::KeyUp{Key::enter});
        arcade.send(event::Focus{false});
        arcade.send(event::Focus{true});
        arcade.wait(0.1);
        arcade.choose("Settings");
        EXPECT_EQ(arcade.caption(), "Settings: Music 70%");
    }
}

TEST_F(Presses, AKeyThatCannotWorkIsRefusedWithTheReason) {
    Arcade arcade(cabinet, disk);
    arcade.in_browser = true;
    bind(arcade, "Fire 1", Key::left_control);
    EXPECT_EQ(arcade.caption(), "Controls: Fire 1 Space\nCtrl has another use here, so it cannot be bound.");
    arcade.press(Key::enter);
    arcade.press(Key::f8);
    EXPECT_EQ(arcade.caption(), "Controls: Fire 1 Space\nF8 has another use here, so it cannot be bound.");
}

TEST_F(Presses, ABoundAltIsNoShortcut) {
    Arcade arcade(cabinet, disk);
    bind(arcade, "Fire 1", Key::left_alt);
    arcade.press(Key::escape);
    arcade.press(Key::escape);
    begin_game(arcade);
    EXPECT_TRUE(arcade.shell().claims({.key = Key::left, .alt = true}));
    EXPECT_FALSE(arcade.shell().claims({.key = Key::r, .control = true}));
    arcade.send(event::KeyDown{{.key = Key::enter, .alt = true}});
    EXPECT_FALSE(Json::parse({"", disk.files["config/settings.json"]})["full_screen"].flag());
}

}  // namespace
}  // namespace upright::testing
