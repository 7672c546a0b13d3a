// The real event loop and the real disk, with one of SDL's virtual gamepads.
#include <SDL.h>
#include <gtest/gtest.h>

#include "platform/sdl/window.hpp"
#include "probe/probe.hpp"
#include "shell/counter.hpp"
#include "support/scratch.hpp"

namespace upright::testing {
namespace {

/// Waits until the caption has some words, and then acts.
struct Step {
    std::string awaited;
    std::function<void()> action;
};

class Gamepad : public ::testing::Test {
protected:
    void SetUp() override {
        for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"}) setenv(variable, home_.path().c_str(), 1);
        for (const char* variable : {"SDL_VIDEODRIVER", "SDL_AUDIODRIVER"}) setenv(variable, "dummy", 1);
        setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
        setenv("LANG", "en", 1);
    }

    void plug() {
        const auto attach = [this] {
            pad_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0));
        };
        script_.push_back({"", attach});
    }
    /// An arcade stick with two axes, ten buttons and a hat, which SDL does not know.
    void plug_arcade_stick() {
        act([this] { pad_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_ARCADE_STICK, 2, 10, 1)); });
    }
    void act(std::function<void()> action) { script_.push_back({"", std::move(action)}); }
    void flick_hat(Uint8 way) {
        act([=, this] { SDL_JoystickSetVirtualHat(pad_, 0, way); });
        act([this] { SDL_JoystickSetVirtualHat(pad_, 0, SDL_HAT_CENTERED); });
    }
    void set_axis(int axis, Sint16 value) {
        act([=, this] { SDL_JoystickSetVirtualAxis(pad_, axis, value); });
    }
    void unplug() {
        script_.push_back({"", [] { SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1); }});
    }
    void set(int button, bool down) {
        script_.push_back({"", [=, this] { SDL_JoystickSetVirtualButton(pad_, button, down ? 1 : 0); }});
    }
    void press(int button, int times = 1) {
        for (int i = 0; i < 2 * times; ++i) set(button, i % 2 == 0);
    }
    void lean(int y) {
        script_.push_back(
            {"", [=, this] { SDL_JoystickSetVirtualAxis(pad_, SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(y)); }});
    }
    void expect(std::string words) {
        script_.push_back({std::move(words), [] {}});
    }

    void run(const Cabinet& cabinet = counter_cabinet()) {
        Uint64 since = SDL_GetTicks64();
        run_window(cabinet, launch::Home{}, {}, [&](Shell& shell) {
            const Uint64 waited = SDL_GetTicks64() - since;
            if (script_.empty() || waited < 60 || !shell.takes_presses()) return !script_.empty();
            if (shell.caption().find(script_.front().awaited) == std::string::npos) {
                EXPECT_LT(waited, 10'000)
                    << "waiting for " << script_.front().awaited << ", and seeing " << shell.caption();
                return waited < 10'000;
            }
            script_.front().action();
            script_.pop_front();
            since = SDL_GetTicks64();
            return true;
        });
    }

private:
    Scratch home_;
    std::deque<Step> script_;
    SDL_Joystick* pad_ = nullptr;
};

TEST_F(Gamepad, PlaysRewindsEntersAScoreWatchesAndResumes) {
    constexpr auto south = SDL_CONTROLLER_BUTTON_A;
    plug();
    press(south, 3);
    // Inside the dead zone.
    lean(6000);
    press(south);
    unplug();
    expect("Paused");
    run();

    plug();
    expect("Continue 3");
    press(south);
    expect("Paused");
    press(SDL_CONTROLLER_BUTTON_START);
    press(south);
    lean(30'000);
    lean(0);
    expect("Game Over: Enter your initials");
    set(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    expect("Rewind");
    set(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, false);
    press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    expect("Enter your initials");
    press(SDL_CONTROLLER_BUTTON_DPAD_UP);
    expect("BAA");
    press(south, 4);
    press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press(south);
    expect("Replay: Position");
    run();
}

TEST_F(Gamepad, GivesAGameItsAimStickAndTrigger) {
    PlayerInput last;
    on_probe_tick = [&](const Input& input) { last = input[0]; };
    plug();
    press(SDL_CONTROLLER_BUTTON_A);
    set_axis(SDL_CONTROLLER_AXIS_RIGHTY, SDL_JOYSTICK_AXIS_MIN);
    set_axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MAX);
    press(SDL_CONTROLLER_BUTTON_START);
    expect("Paused");
    run(probe_cabinet<everything_info>());
    on_probe_tick = {};
    EXPECT_EQ(last.aim, StickTilt({0, -1}));
    EXPECT_EQ(last.left_trigger, 255);
}

TEST_F(Gamepad, AnUnknownArcadeStickIsMappedAndThenPlays) {
    plug_arcade_stick();
    expect("new here");
    press(7);
    expect("Press A");
    press(7);
    for (const Uint8 way : {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT}) flick_hat(way);
    press(2);
    press(9, 2);
    expect("ready");
    press(7, 3);
    press(9);
    expect("Paused");
    run();

    plug_arcade_stick();
    expect("Continue 2");
    press(7);
    expect("Paused");
    run();
}

}  // namespace
}  // namespace upright::testing
