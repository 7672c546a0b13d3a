#pragma once

#include <functional>

#include <upright/shell/shell.hpp>

#include "platform/sdl/converters.hpp"

namespace upright {

/// Opens the window, and runs the shell in it until the user quits. Throws Error if there is no display.
/// `poll` is called at least ten times a second, and closes the window by giving false.
void run_window(const Cabinet& cabinet, Launch launch, Converters converters,
                const std::function<bool(Shell&)>& poll = {});

}  // namespace upright
