// The real event loop and the real disk, with one of SDL's virtual gamepads.
#include <SDL.h>
#include <gtest/gtest.h>

#include "platform/sdl/window.hpp"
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
    void unplug() {
        script_.push_back({"", [] { SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1); }});
    }
    void set(SDL_GameControllerButton button, bool down) {
        script_.push_back({"", [=, this] { SDL_JoystickSetVirtualButton(pad_, button, down ? 1 : 0); }});
    }
    void press(SDL_GameControllerButton button, int times = 1) {
        for (int i = 0; i < 2 * times; ++i) set(button, i % 2 == 0);
    }
    void lean(int y) {
        script_.push_back(
            {"", [=, this] { SDL_JoystickSetVirtualAxis(pad_, SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(y)); }});
    }
    void expect(std::string words) {
        script_.push_back({std::move(words), [] {}});
    }

    void run() {
        Uint64 since = SDL_GetTicks64();
        run_window(counter_cabinet(), launch::Home{}, {}, [&](Shell& shell) {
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

}  // namespace
}  // namespace upright::testing
