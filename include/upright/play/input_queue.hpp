// Turns what devices do, which comes at any time, into the input of each tick. A tap shorter than a tick is held for
// one tick, two directions pressed within a tick arrive on two, in their order, and a click arrives at the place where
// it was made.
#pragma once

#include <optional>
#include <string>
#include <upright/play/input.hpp>
#include <vector>

namespace upright {

class InputQueue {
public:
    /// Says what a player now holds, and where their sticks and pointer are. Call it on every change. The wheel and
    /// the text of `now` are not used.
    void set(int player, const PlayerInput& now);
    /// Adds a turn of the wheel. Parts of a notch add up.
    void turn_wheel(int player, float notches);
    /// Adds typed text. What does not fit in one tick waits for the next.
    void type(int player, std::string_view utf8);
    /// The input of the next tick.
    [[nodiscard]] Input next();
    /// Forgets the changes that no tick has seen, and keeps what is held. Call it when a pause ends.
    void drop_taps();

private:
    /// A press or release, with the pointer's place at that time.
    struct Change {
        Buttons button;
        Cell pointer;
    };

    struct Player {
        Buttons given;
        PlayerInput latest;
        std::vector<Change> changes;
        float wheel = 0;
        std::string text;

        /// Moves `given` on by a tick's changes, and gives the place of a click among them.
        std::optional<Cell> take_changes();
        PlayerInput next();
    };

    std::array<Player, max_players> players_;
};

}  // namespace upright
