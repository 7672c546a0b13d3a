// Turns presses and releases, which come at any time, into buttons for each tick. A tap shorter than a tick is held
// for one tick, and two directions pressed within a tick arrive on two, in their order.
#pragma once

#include <upright/play/buttons.hpp>
#include <vector>

namespace upright {

class InputQueue {
public:
    /// Says what a player now holds. Call it on every change.
    void set(int player, Buttons held);
    /// The buttons for the next tick.
    [[nodiscard]] Input next();
    /// Forgets the changes that no tick has seen, and keeps what is held. Call it when a pause ends.
    void drop_taps();

private:
    struct Player {
        Buttons given;
        Buttons latest;
        /// Each entry flips one button.
        std::vector<Buttons> changes;

        Buttons next();
    };

    std::array<Player, max_players> players_;
};

}  // namespace upright
