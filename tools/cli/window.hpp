#pragma once

#include <functional>
#include <upright/shell/shell.hpp>

namespace upright::cli {

/// Runs the shell in a window that can import maps and export GIFs. `poll` is as for `run_window`.
void show_window(const Cabinet& cabinet, Launch launch, const std::function<bool(Shell&)>& poll = {});

}  // namespace upright::cli
