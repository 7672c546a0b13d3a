#include "shell/input/game_input.hpp"

namespace upright::shell {

void GameInput::begin(const Match& match) { context_.devices.seat(match.players()); }

void GameInput::handle(const InputEvent& /*input*/) {
    for (int player = 0; player < max_players; ++player) queue_.set(player, context_.devices.held(player));
}

void GameInput::set_playing(bool /*playing*/) { queue_.drop_taps(); }

void GameInput::after_tick(const Match& /*match*/) {}

}  // namespace upright::shell
