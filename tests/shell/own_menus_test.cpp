// Games that go without parts of the shell, and ask it for things.
#include "shell/quest.hpp"

namespace upright::testing {
namespace {

/// On its title, Fire starts, and the directions ask for things. In play, Fire scores and Down loses. In its ending,
/// Up spends a coin and Fire restarts.
struct Own {
    static constexpr GameInfo info{.id = "own",
                                   .title = "Own",
                                   .canvas = {320, 180},
                                   .shell = {.title = false, .end_panel = false, .replays = false},
                                   .credits = "Made by\nNobody"};
    enum class Stage { title, play, ending };

    /// The last one that has run a tick.
    static inline std::string seen;

    Stage stage = Stage::title;
    int score = 0;
    int coins;

    explicit Own(Setup& setup) : coins(setup.saved("coins", 5)) {}

    void step(Tick& tick) {
        const Pad& pad = tick.pad();
        if (pad.pressed(Button::left)) tick.ask(Request::settings);
        if (pad.pressed(Button::right)) tick.ask(Request::credits);
        if (pad.pressed(Button::special)) tick.ask(Request::quit);
        if (stage == Stage::title) {
            if (pad.pressed(Button::fire)) stage = Stage::play;
        } else if (stage == Stage::play) {
            if (pad.pressed(Button::fire)) score += 10;
            if (pad.pressed(Button::down)) {
                tick.finish(Outcome::lost);
                stage = Stage::ending;
            }
        } else {
            if (pad.pressed(Button::up)) tick.earn("coins", -1);
            if (pad.pressed(Button::fire)) tick.ask(Request::restart);
        }
        seen = fmt::format("{} {} {}", std::array{"title", "play", "ending"}[static_cast<int>(stage)], score, coins);
    }
    void draw(Canvas& canvas) const { canvas.clear(colors::cobalt); }
};

struct Plain : Own {
    static constexpr GameInfo info{.id = "plain",
                                   .title = "Plain",
                                   .canvas = {320, 180},
                                   .shell = {.rewind = false, .replays = false, .pause_panel = false, .top_ten = false},
                                   .credits = "Made by\nNobody"};
    using Own::Own;
};

class OwnMenus : public ::testing::Test {
protected:
    Cabinet cabinet{.id = "own", .title = "Own", .games = {cartridge<Own>()}};
    MemoryStorage disk;
};

TEST_F(OwnMenus, AGameWithoutTheTitleStartsAtOnceAndOnlyARealRunIsContinued) {
    {
        Arcade arcade(cabinet, disk);
        EXPECT_EQ(arcade.caption(), "Own");
        arcade.wait(10);
        EXPECT_TRUE(disk.list("saves/").empty());
        arcade.shell().save();
    }
    {
        Arcade arcade(cabinet, disk);
        EXPECT_NE(arcade.frame.playing, nullptr);
        score_points(arcade, 30);
        arcade.press(Key::x);
        EXPECT_TRUE(arcade.shell().finished());
    }
    EXPECT_TRUE(disk.list("scores/").empty());
    Arcade arcade(cabinet, disk);
    EXPECT_EQ(arcade.caption(), "Own: Paused: Resume") << "and the request to quit is not acted on again";
    arcade.choose("Resume");
    arcade.wait(0.1);
    EXPECT_EQ(Own::seen, "play 20 5");
}

TEST_F(OwnMenus, ItsOwnEndingGoesOnAfterTheScoreIsStored) {
    Arcade arcade(cabinet, disk);
    score_points(arcade, 30);
    arcade.press(Key::down);
    arcade.wait(2);
    EXPECT_EQ(arcade.caption(), "Own");
    EXPECT_EQ(Json::parse({"", disk.first("scores/")})["score"].integer(0, 99), 20);
    EXPECT_TRUE(disk.list("replays/").empty());
    arcade.press(Key::up);
    arcade.hold(Key::space, 0.5);
    EXPECT_EQ(Own::seen, "title 0 4") << "the press that restarted it does not start it too";
    EXPECT_EQ(disk.list("scores/").size(), 1U);
}

TEST_F(OwnMenus, ScreensThatItAsksForComeBackToTheGame) {
    Arcade arcade(cabinet, disk);
    arcade.press(Key::left);
    EXPECT_TRUE(arcade.shows("Settings")) << arcade.caption();
    arcade.wait(1);
    arcade.press(Key::escape);
    arcade.wait(0.2);
    EXPECT_EQ(arcade.caption(), "Own");
    arcade.press(Key::right);
    EXPECT_TRUE(arcade.shows("Made by\nNobody"));
    arcade.press(Key::escape);
    arcade.hold(Key::r, 0.15);
    EXPECT_EQ(arcade.caption(), "Own") << "a rewind over requests acts on none";
    arcade.press(Key::escape);
    arcade.choose("Credits");
    arcade.press(Key::escape);
    arcade.choose("Quit");
    EXPECT_TRUE(arcade.shell().finished());
}

TEST_F(OwnMenus, LeavingGoesToTheLauncher) {
    cabinet.games.push_back(cartridge<Plain>());
    Arcade arcade(cabinet, disk);
    arcade.press(Key::enter);
    EXPECT_NE(arcade.frame.playing, nullptr);
    arcade.press(Key::x);
    EXPECT_TRUE(arcade.caption().starts_with("Own: Own")) << arcade.caption();
    EXPECT_FALSE(arcade.shows("Continue"));
}

TEST_F(OwnMenus, PartsThatAreLeftOutAreNotOffered) {
    cabinet.games = {cartridge<Plain>()};
    Arcade arcade(cabinet, disk);
    arcade.choose("Credits");
    arcade.press(Key::escape);
    arcade.choose("Play");
    score_points(arcade, 20);
    arcade.send(event::KeyDown{{Key::r}});
    EXPECT_EQ(arcade.caption(), "Plain");
    arcade.press(Key::escape);
    EXPECT_EQ(arcade.caption(), "Plain: Paused");
    arcade.press(Key::escape);
    arcade.press(Key::down);
    arcade.wait(1);
    arcade.look();
    EXPECT_TRUE(arcade.shows("Play again"));
    arcade.press(Key::down);
    EXPECT_TRUE(arcade.shows("Title"));
}

}  // namespace
}  // namespace upright::testing
