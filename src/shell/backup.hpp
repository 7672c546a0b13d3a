// Back up and Restore: all of a player's data in one file, which the desktop program and the page both take.
#pragma once

#include "shell/context.hpp"

namespace upright::shell {

/// Gives the user the file. It needs no storage, and holds what storage has had no room for too.
void back_up(Context& context);
/// Merges a backup into what is here, overwriting nothing, and says what it has added. Throws Error for a bad file.
void restore(Context& context, File file);

}  // namespace upright::shell
