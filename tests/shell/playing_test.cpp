#include "shell/counter.hpp"
#include "support/allocations.hpp"

namespace upright::testing {
namespace {

using Playing = InShell;

TEST_F(Playing, RunsAtOneSpeedOnEveryDisplay) {
    for (const double rate : {59.94, 75.0, 144.0, 240.0}) {
        disk = {};
        Arcade arcade(cabinet, disk);
        arcade.frames_per_second = rate;
        arcade.press(Key::enter);
        arcade.wait(5);
        arcade.press(Key::escape);
        EXPECT_NEAR(suspended().length(), 302, 3) << rate;
    }
}

TEST_F(Playing, APauseWantsNoFramesAndThePressThatEndsItFiresNothing) {
    Arcade arcade(cabinet, disk);
    arcade.press(Key::space);
    arcade.press(Key::p);
    EXPECT_EQ(arcade.caption(), "Counter: Paused: Resume");
    EXPECT_FALSE(arcade.frame.next || arcade.frame.changed);
    arcade.hold(Key::space, 0.2);
    EXPECT_EQ(arcade.caption(), "Counter");
    arcade.press(Key::escape);
    EXPECT_EQ(suspended().match().score(), 0);
}

TEST_F(Playing, LosingFocusOrAGamepadPausesAndLetsGo) {
    Arcade arcade(cabinet, disk);
    arcade.press(PadButton::south);
    arcade.send(event::KeyDown{{Key::left}});
    arcade.wait(0.1);
    arcade.send(event::Focus{false});
    EXPECT_TRUE(arcade.shows("Paused"));
    arcade.send(event::Focus{true});
    arcade.wait(0.1);
    arcade.press(PadButton::start);
    arcade.wait(0.1);
    arcade.send(event::PadPlugged{7, false});
    EXPECT_TRUE(arcade.shows("Paused"));
    EXPECT_TRUE(suspended().match().tick_state().pads[0].held().empty());
}

TEST_F(Playing, TwoShareTheKeyboardAndAGamepad) {
    Arcade arcade(cabinet, disk);
    arcade.choose("Players");
    arcade.press(Key::up);
    arcade.press(Key::enter);
    arcade.press(Key::space);
    arcade.press(Key::enter);
    arcade.press(PadButton::south);
    arcade.press(Key::escape);
    EXPECT_EQ(suspended().match().score(), 201);
}

TEST_F(Playing, RewindsFromTheEndToTheStartAndIsRankedApart) {
    Arcade arcade(cabinet, disk);
    play_for(arcade, 5);
    EXPECT_EQ(arcade.caption(), "Counter: Game Over: Play again");
    arcade.hold(Key::r, 2);
    arcade.press(Key::space);
    arcade.press(Key::down);
    arcade.wait(1.3);
    for (const auto& [key, letter] : {std::pair(Key::r, 'r'), std::pair(Key::w, 'w'), std::pair(Key::digit7, '7')})
        arcade.press(key, letter);
    EXPECT_TRUE(arcade.shows("RW7"));
    arcade.press(Key::enter);
    arcade.choose("Scores");
    EXPECT_TRUE(arcade.shows("(assisted)"));
    arcade.press(Key::down);
    EXPECT_EQ(arcade.caption(), "Scores: 1.  RW7 1");
    arcade.press(Key::up);
    arcade.press(Key::right);
    arcade.press(Key::down);
    EXPECT_EQ(arcade.caption(), "Scores: 1.  AAA 5");
}

TEST_F(Playing, ASlowedGameRunsSlowerAndIsAssisted) {
    disk.files["config/settings.json"] = R"({"version": 1, "speed": 50})";
    Arcade arcade(cabinet, disk);
    arcade.press(Key::enter);
    arcade.wait(2);
    arcade.press(Key::escape);
    EXPECT_NEAR(suspended().length(), 60, 2);
    EXPECT_TRUE(suspended().assisted());
}

TEST_F(Playing, AfterLosingPowerContinueIsAtMostFiveSecondsBehind) {
    {
        Arcade arcade(cabinet, disk);
        arcade.press(Key::enter);
        arcade.press(Key::space);
        arcade.wait(11.9);
    }
    EXPECT_GT(suspended().length(), 7 * 60);
    Arcade arcade(cabinet, disk);
    EXPECT_TRUE(arcade.shows("Continue 1"));
    arcade.press(Key::enter);
    arcade.choose("Resume");
    arcade.press(Key::space);
    arcade.press(Key::down);
    EXPECT_TRUE(disk.list("saves/").empty());
    EXPECT_EQ(Json::parse({"", disk.first("scores/counter/")})["score"].integer(0, 9), 2);
}

TEST_F(Playing, StagesReachedAreRemembered) {
    {
        Arcade arcade(cabinet, disk);
        arcade.choose("Stage");
        EXPECT_TRUE(arcade.shows("Stage 1"));
        arcade.press(Key::home);
        play_for(arcade, 3);
    }
    Arcade arcade(cabinet, disk);
    arcade.choose("Stage");
    EXPECT_TRUE(arcade.shows("Stage 2"));
    arcade.press(Key::right);
    EXPECT_TRUE(arcade.shows("Stage 1"));
}

TEST_F(Playing, TheViewerSeeksStepsAndHandsOver) {
    Timeline recorded(cabinet.games[0]);
    for (int tick = 0; tick < 1200; ++tick) recorded.play({tick % 100 == 0 ? Buttons(Button::fire) : Buttons()});
    Arcade arcade(cabinet, disk);
    arcade.send(event::FileOpened{{"a.replay", recorded.encode()}});
    arcade.press(Key::space);
    arcade.press(Key::end);
    arcade.press(Key::left);
    arcade.press(Key::comma);
    EXPECT_EQ(arcade.caption(), "Replay: Position 0:14 / 0:20");
    arcade.press(Key::down);
    while (!arcade.shows("Take over")) arcade.press(Key::right);
    arcade.press(Key::enter);
    arcade.choose("Resume");
    arcade.press(Key::space);
    arcade.press(Key::escape);
    EXPECT_EQ(suspended().match().score(), 10);
    EXPECT_TRUE(suspended().assisted());
}

TEST_F(Playing, ACutReplayIsRefusedWithItsName) {
    Arcade arcade(cabinet, disk);
    arcade.send(event::FileOpened{{"cut.replay", Timeline(cabinet.games[0]).encode().substr(0, 30)}});
    EXPECT_TRUE(arcade.shows("Counter: Play\ncut.replay")) << arcade.caption();
}

TEST_F(Playing, RebindingShowsConflictsAndLasts) {
    {
        Arcade arcade(cabinet, disk);
        arcade.choose("Settings");
        arcade.choose("Controls");
        arcade.choose("Fire 1");
        arcade.press(Key::x);
        EXPECT_TRUE(arcade.shows("Conflict: this is also Special")) << arcade.caption();
        arcade.press(Key::enter);
        arcade.press(Key::n);
        EXPECT_EQ(arcade.caption(), "Controls: Fire 1 N");
    }
    Arcade arcade(cabinet, disk);
    arcade.press(Key::enter);
    arcade.press(Key::space);
    arcade.press(Key::n);
    arcade.press(Key::escape);
    EXPECT_EQ(suspended().match().score(), 1);
}

TEST_F(Playing, TheMouseWorksTheMenusAndAKeySavesAScreenshot) {
    Arcade arcade(cabinet, disk, {}, "ja_JP.UTF-8");
    EXPECT_EQ(arcade.shell().language(), "ja");
    arcade.click({100, 60});
    arcade.press(Key::f8);
    EXPECT_EQ(decode_png({"", arcade.exported.at("counter-20270314.png")}).size(), Counter::info.canvas);
}

TEST_F(Playing, AScreenshotThatCannotBeWrittenIsNotCalledSaved) {
    Arcade arcade(cabinet, disk);
    arcade.export_failure = "No space left on device";
    arcade.press(Key::f8);
    EXPECT_EQ(arcade.caption(), "Counter: Play\nNot saved.\ncounter-20270314.png: No space left on device");
}

TEST_F(Playing, MusicPlaysAgainWhenAPausedGameIsLeftForAnotherAddress) {
    Arcade arcade(cabinet, disk);
    arcade.press(Key::enter);
    arcade.press(Key::escape);
    std::vector<float> samples(96'000);
    arcade.mixer.fill(samples);
    arcade.shell().open(launch::Home{});
    arcade.wait(0.1);
    arcade.mixer.fill(samples);
    EXPECT_GT(std::ranges::max(samples), 0.02);
}

TEST_F(Playing, ACabinetOfToolsAloneOpensThem) {
    struct Blank final : Tool {
        void update(ToolContext& /*context*/) override {}
        void draw(Canvas& /*canvas*/) const override {}
    };
    const auto open = [](std::optional<File> /*file*/) { return std::make_unique<Blank>(); };
    const Cabinet tools{.id = "tools", .title = "Tools", .tools = {{.id = "blank", .title = "Blank", .open = open}}};
    Arcade arcade(tools, disk);
    EXPECT_EQ(arcade.caption(), "Tools: Blank");
    arcade.press(Key::enter);
    EXPECT_EQ(arcade.caption(), "Blank");
}

TEST_F(Playing, ASavedAssetChangesTheGameAndABrokenOneDoesNot) {
    Arcade arcade(cabinet, disk);
    arcade.press(Key::enter);
    arcade.press(Key::space);
    arcade.shell().reload("counter", {"tuning.json", R"({"step": 4})"});
    arcade.shell().reload("counter", {"tuning.json", R"({"step": 40})"});
    EXPECT_TRUE(arcade.shows("tuning.json: step: 40 is not from 1 to 9")) << arcade.caption();
    arcade.press(Key::space);
    arcade.press(Key::escape);
    EXPECT_EQ(suspended().match().score(), 8);
}

TEST_F(Playing, ASteadyFrameAllocatesNothing) {
    Arcade arcade(cabinet, disk);
    arcade.press(Key::enter);
    arcade.wait(18.2);
    EXPECT_EQ(allocations_in([&] { arcade.wait(0.5); }), 0);
}

}  // namespace
}  // namespace upright::testing
