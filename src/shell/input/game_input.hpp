// Connects the devices to a game that is being played.
#pragma once

#include <upright/play/input_queue.hpp>

#include "shell/context.hpp"
#include "shell/input/rumble.hpp"

namespace upright::shell {

class GameInput {
public:
    explicit GameInput(Context& context) : context_(context), rumble_(context) {}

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
    void point(const InputEvent& input, const Pointer& pointer);
    void update_queue();

    Context& context_;
    InputQueue queue_;
    Rumble rumble_;
    Size canvas_{1, 1};
    bool playing_ = false;
    /// The event that started or resumed the game, which is not meant for the game.
    std::uint64_t starting_event_ = 0;
    Vec2 pointer_;
    PointerKind pointer_kind_ = PointerKind::none;
    /// The pointer's buttons that went down during play, and are still down.
    Buttons clicks_;
    /// Whether there has been a click since play began or resumed.
    bool has_clicked_ = false;
};

}  // namespace upright::shell
