#pragma once

#include <functional>

#include "shell/shell.hpp"

namespace upright {

/// Opens the window, and runs the shell in it until the user quits. Throws Error if there is no display.
/// `poll` is called at least ten times a second, and closes the window by giving false.
void show_window(const Cabinet& cabinet, Launch launch, const std::function<bool(Shell&)>& poll = {});

}  // namespace upright
