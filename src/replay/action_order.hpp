// A replay knows its actions by id, so a game may add to its list, or put it in another order.
#pragma once

#include <upright/play/controls.hpp>
#include <upright/replay/replay.hpp>

namespace upright {

/// Gives the replay the game's present list of actions. It returns the id of one that the recording holds and the game
/// no longer has, whose presses are then gone, or else an empty text.
std::string adopt_actions(Replay& replay, const ActionList& actions);

}  // namespace upright
