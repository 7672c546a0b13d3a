// SDL's events, as the shell's.
#pragma once

#include <SDL.h>

#include <map>

#include <upright/shell/shell.hpp>

namespace upright {

class EventReader {
public:
    explicit EventReader(Shell& shell) : shell_(shell) {}

    /// The mouse is at `(position - corner) * scale` on the canvas.
    void place_canvas(Vec2 corner, Vec2 scale) { std::tie(corner_, scale_) = std::pair(corner, scale); }
    void read(const SDL_Event& event);
    /// Turns the input method on or off.
    void take_text_input(bool on, SDL_Window* window);

private:
    struct Gamepad {
        std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> handle{nullptr,
                                                                                       SDL_GameControllerClose};
        std::array<Vec2, 2> sticks;
    };
    /// A pad whose layout SDL does not know.
    struct Joystick {
        std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> handle{nullptr, SDL_JoystickClose};
        event::RawPad state;
    };

    void read_key(const SDL_KeyboardEvent& key);
    void read_axis(const SDL_ControllerAxisEvent& axis);
    void read_drop(const std::string& path);
    void plug(int index);
    void plug_joystick(int index);
    void read_joystick(const SDL_Event& event, int device);
    void point(int x, int y, Uint32 mouse);

    Shell& shell_;
    Vec2 corner_;
    Vec2 scale_{1, 1};
    event::PointerState pointer_;
    std::map<int, Gamepad> gamepads_;
    std::map<int, Joystick> joysticks_;
    bool takes_text_ = false;
    /// While an input method builds a word, the keys are its own.
    bool composing_ = false;
};

}  // namespace upright
