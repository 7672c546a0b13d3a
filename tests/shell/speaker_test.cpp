// What is heard of a game's loops, stops and fades on each of the shell's screens.
#include <upright/upright.hpp>

#include "sound/support.hpp"
#include "support/arcade.hpp"

namespace upright::testing {
namespace {

constexpr double hum_hertz = 7000;
constexpr double beep_hertz = 9000;
constexpr double song_hertz = 11000;

/// It hums unless Left is held. Fire beeps, Right stops the beep, and Down ends the game with a fade.
struct Engine {
    static constexpr GameInfo info{.id = "engine", .title = "Engine", .canvas = {320, 180}};
    int age = 0;

    void step(Tick& tick) {
        if (age++ == 0) tick.music("theme", {.volume = 0.5f});
        if (!tick.pad().held(Button::left)) tick.loop("hum");
        if (tick.pad().held(Button::up)) tick.loop("missing");
        if (tick.pad().pressed(Button::fire)) tick.play("beep");
        if (tick.pad().pressed(Button::right)) tick.stop("beep");
        if (tick.pad().pressed(Button::down)) {
            tick.music("", {.fade = 1});
            tick.finish(Outcome::lost);
        }
    }
    void draw(Canvas& /*canvas*/) const {}
};

constexpr std::array files{File{"a.sounds", "effect hum\nsine 7000\neffect beep\nsine 9000 step=9"},
                           File{"theme.song", "tempo 40\nsection a\nsine | 11000\nloop a"}};

class Speakers : public ::testing::Test {
protected:
    Speakers() { arcade.choose("Play"); }

    /// Runs the shell and the sound device side by side, and gives the strength of a tone in the last frames.
    double after(double seconds, double hertz) {
        std::vector<float> heard;
        for (int frame = 0; frame < seconds * arcade.frames_per_second; ++frame) {
            arcade.wait(1 / arcade.frames_per_second);
            listen(arcade.mixer, static_cast<float>(1 / arcade.frames_per_second), heard);
        }
        return strength(std::span(heard).last(rate / 20 * 2), hertz);
    }
    /// It answers before the mixer would end a forgotten loop by itself.
    bool hums() { return after(0.15, hum_hertz) > 0.005; }

    void watch() {
        arcade.wait(20);
        arcade.press(Key::down);
        arcade.wait(1);
        arcade.choose("Watch");
    }

    Cabinet cabinet{.id = "engine", .title = "Engine", .games = {cartridge<Engine>(files)}};
    MemoryStorage disk;
    Arcade arcade{cabinet, disk};
};

TEST_F(Speakers, PlayALoopSteadilyWhileItIsAskedFor) {
    const double level = after(0.2, hum_hertz);
    EXPECT_GT(level, 0.02);
    // Most of these frames have no tick.
    arcade.frames_per_second = 240;
    EXPECT_NEAR(after(0.2, hum_hertz), level, level / 100);
    arcade.send(event::KeyDown{{Key::up}});
    EXPECT_TRUE(hums());
    arcade.send(event::KeyDown{{Key::left}});
    EXPECT_FALSE(hums());
}

TEST_F(Speakers, SilenceLoopsInAPauseARewindAndOnLeaving) {
    arcade.wait(3);
    EXPECT_TRUE(hums());
    arcade.send(event::KeyDown{{Key::r}});
    EXPECT_FALSE(hums());
    arcade.send(event::KeyUp{Key::r});
    EXPECT_TRUE(hums());
    arcade.press(Key::p);
    EXPECT_FALSE(hums());
    arcade.choose("Resume");
    EXPECT_TRUE(hums());
    arcade.shell().open({});
    EXPECT_FALSE(hums());
}

TEST_F(Speakers, StopAnEffect) {
    arcade.press(Key::space);
    EXPECT_GT(after(0.1, beep_hertz), 0.02);
    arcade.press(Key::right);
    EXPECT_LT(after(0.1, beep_hertz), 1e-4);
}

TEST_F(Speakers, EndTheLoopsButFinishTheFadeWhenTheGameEnds) {
    const double level = after(0.2, song_hertz);
    EXPECT_GT(level, 0.005);
    arcade.press(Key::down);
    EXPECT_FALSE(hums());
    EXPECT_NEAR(after(0.375, song_hertz), level / 2, level / 20);
    EXPECT_LT(after(0.6, song_hertz), 1e-4);
}

TEST_F(Speakers, PlayLoopsInAReplayOnlyWhileItRunsAloud) {
    watch();
    EXPECT_TRUE(hums());
    arcade.press(Key::enter);
    EXPECT_FALSE(hums());
    arcade.press(Key::right);
    EXPECT_FALSE(hums());
    arcade.press(Key::enter);
    EXPECT_TRUE(hums());
    arcade.choose("Speed");
    EXPECT_TRUE(hums());
    arcade.press(Key::enter);
    EXPECT_FALSE(hums());
    arcade.press(Key::enter);
    arcade.press(Key::enter);
    EXPECT_TRUE(hums()) << "at a quarter of the speed";
    arcade.press(Key::end);
    EXPECT_FALSE(hums());
}

TEST(FaultySounds, AreReportedOnceAndSilenceNoOthers) {
    static constexpr std::array mixed{files[0], File{"bad.wav", ""}, File{"theme.song", "temp 40"}};
    const Cabinet cabinet{.id = "engine", .title = "Engine", .games = {cartridge<Engine>(mixed)}};
    MemoryStorage disk;
    Arcade arcade(cabinet, disk);
    arcade.choose("Play");
    arcade.wait(0.2);
    EXPECT_GT(strength(listen(arcade.mixer, 0.1f), hum_hertz), 0.02);
    EXPECT_TRUE(arcade.shows("bad.wav: "));
    EXPECT_EQ(arcade.logged, cabinet.games[0].assets.sounds().faults());

    // Each can be mended while the other is faulty, and a broken save leaves the last good version.
    arcade.shell().reload("engine", files[1]);
    EXPECT_TRUE(arcade.shows("theme.song reloaded"));
    arcade.shell().reload("engine", mixed[2]);
    EXPECT_TRUE(arcade.shows("theme.song:1:1"));
    EXPECT_TRUE(cabinet.games[0].assets.sounds().has_song("theme"));
}

}  // namespace
}  // namespace upright::testing
