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

private:
    struct Gamepad {
        std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> handle{nullptr,
                                                                                       SDL_GameControllerClose};
        Vec2 stick;
        std::array<bool, 2> triggers{};
    };

    void read_key(const SDL_KeyboardEvent& key);
    void read_axis(const SDL_ControllerAxisEvent& axis);
    void read_drop(const std::string& path);
    void plug(int index);
    void point(int x, int y);

    Shell& shell_;
    Vec2 corner_;
    Vec2 scale_{1, 1};
    event::PointerState pointer_;
    std::map<int, Gamepad> gamepads_;
};

}  // namespace upright
