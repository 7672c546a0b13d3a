// Reads a key file, which has on each line a number of ticks, then the buttons held for them. `30 left fire`; `10`
// holds nothing; `5 2:up` is the second player's. Blank lines and # comments are allowed.
#pragma once

#include <upright/data/file.hpp>
#include <upright/play/buttons.hpp>
#include <vector>

namespace upright {

/// Gives the input of every tick. Throws Error with the line and the valid choices.
[[nodiscard]] std::vector<Input> read_key_script(File file);

}  // namespace upright
