#pragma once

#include "shell/shell.hpp"

namespace upright {

/// Opens the window, and runs the shell in it until the user quits. Throws Error if there is no display.
void show_window(const Cabinet& cabinet, Launch launch);

}  // namespace upright
