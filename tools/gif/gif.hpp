// A recorded game as an animated GIF, at the game's own speed.
//
// A GIF shows at most 50 pictures a second, so a game of 60 ticks gives every second one. Each picture stores only the
// pixels that change. Their colours are exact where there are at most 255 of them; otherwise the nearest of 255 stand
// in, and later pictures put right whatever has stayed still.
#pragma once

#include <functional>
#include <iosfwd>
#include <upright/replay/timeline.hpp>

namespace upright {

struct GifOptions {
    int first_tick = 0;
    ViewOptions view_options;
    /// Called after each picture, with the part that is done: 1 after the last.
    std::function<void(double)> progress;
};

/// From `first_tick` to the excerpt's end. Throws Error if `out` fails.
void write_gif(const Excerpt& excerpt, std::ostream& out, const GifOptions& options = {});

}  // namespace upright
