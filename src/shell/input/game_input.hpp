// Connects the devices to a game that is being played.
#pragma once

#include <upright/play/input_queue.hpp>

#include "shell/context.hpp"

namespace upright::shell {

class GameInput {
public:
    explicit GameInput(Context& context) : context_(context) {}

    /// Call this whenever the game's screen comes to the top, and when a new match begins.
    void begin(const Match& match);
    /// Call this after every event, also while the game is paused.
    void handle(const InputEvent& input);
    /// Says whether ticks are being played. Whatever was pressed before a change is forgotten.
    void set_playing(bool playing);
    /// The input of the next tick.
    [[nodiscard]] Input next() { return queue_.next(); }
    /// Call this after each tick that is played, and not for those that are only run again.
    void after_tick(const Match& match);

private:
    Context& context_;
    InputQueue queue_;
};

}  // namespace upright::shell
