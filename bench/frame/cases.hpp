#pragma once

#include <functional>
#include <upright/replay/timeline.hpp>

#include "report.hpp"

namespace upright::bench {

[[nodiscard]] double milliseconds_of(const std::function<void()>& work);
/// The milliseconds of step, draw and sound in a game's slowest tick. Each tick counts with the best of three runs,
/// which leaves out the machine's own stalls.
[[nodiscard]] double worst_tick(const Timeline& timeline);

void time_survivors(Report& report);
/// Records the survivors example from the moment that it has 2,000 enemies, for the browser's benchmark.
void write_survivors_replay(const std::string& path);

/// Starts the real program, and a bare SDL window, on the display.
void time_start(Report& report);
/// What this program does when it is started as that bare window.
void show_bare_window();

/// Continue after a heavy run, and rewind in a large game.
void time_saving(Report& report);

using Job = std::function<void()>;
/// Times a job at its usual size and at ten times that.
void time_at_two_sizes(Report& report, const std::string& name, const std::function<Job(int times)>& prepare);
/// Jobs with no case elsewhere.
void time_growth(Report& report);
/// Each kind of file that is imported, and what a game then does with a map.
void time_importing(Report& report);

}  // namespace upright::bench
