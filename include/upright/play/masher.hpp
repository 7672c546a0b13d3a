// A player who does things at random, for tests and for `sim --mash`.
#pragma once

#include <upright/play/game.hpp>
#include <vector>

namespace upright {

/// Random input for all four players, each part held for a while as a person would.
class Masher {
public:
    /// Mashes the seven buttons.
    explicit Masher(std::uint64_t seed) : Masher(seed, GameInfo()) {}
    /// Also uses the sticks, triggers, pointer, text and actions that the game reads.
    Masher(std::uint64_t seed, const GameInfo& game);

    [[nodiscard]] Input next();
    [[nodiscard]] std::vector<Input> take(int ticks);

private:
    /// What a player does beyond the seven buttons.
    struct Hand {
        PlayerInput input;
        /// Where the pointer is going.
        Vec2 target;
    };

    void mash_buttons(Buttons& held);
    void mash_gamepad(PlayerInput& input);
    void mash_pointer(Hand& hand);

    Controls controls_;
    Size canvas_;
    Random random_;
    /// The rest has its own numbers, so that the seven buttons are the same whatever a game reads.
    Random rest_random_;
    std::array<Buttons, max_players> held_;
    std::array<Hand, max_players> hands_;
};

}  // namespace upright
