// Reads a key file, which has on each line a number of ticks, then the input for them. `30 left fire`; `10` holds
// nothing; `5 2:up` is the second player's. Blank lines and # comments are allowed. A line may also hold the game's
// own actions, and `stick=0.3,-1 aim=1,0 left-trigger=0.5 pointer=250,200 click right-click wheel=1 text="Zoë"`.
// The pointer stays where it was last put. The wheel turns and the text is typed once, as the line begins.
#pragma once

#include <upright/data/file.hpp>
#include <upright/play/controls.hpp>
#include <upright/play/input_log.hpp>

namespace upright {

/// Gives the input of every tick, for a game with those controls. Throws Error with the line and the valid choices.
[[nodiscard]] std::vector<Input> read_key_script(File file, const Controls& controls = {});
/// Gives the same in far less memory.
[[nodiscard]] InputLog read_key_log(File file, const Controls& controls = {});

}  // namespace upright
