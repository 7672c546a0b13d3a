#pragma once

#include "report.hpp"

namespace upright::bench {

/// Starts the real program, and a bare SDL window, on the display.
void time_start(Report& report);
/// What this program does when it is started as that bare window.
void show_bare_window();

/// Continue after a heavy run, and rewind in a large game.
void time_saving(Report& report);

/// Jobs with no case elsewhere, each at its usual size and at ten times that.
void time_growth(Report& report);

}  // namespace upright::bench
