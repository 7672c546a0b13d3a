// What a preview needs to know of a sound, and to do with it.
#pragma once

#include <optional>
#include <upright/sound/bank.hpp>

#include "sound/note_list.hpp"

namespace upright::sound {

/// The part of a sound that repeats when it is music, in seconds.
struct LoopTimes {
    double start = 0;
    double end = 0;
};

/// Null for a synthesised sound.
[[nodiscard]] const Recording* recording_of(const Sound& sound);
/// Only a song that has a `loop` line, and a recording that has loop points, give any.
[[nodiscard]] std::optional<LoopTimes> loop_times(const Sound& sound);
/// A copy that starts part of the way in.
[[nodiscard]] Sound starting_at(const Sound& sound, double seconds);

}  // namespace upright::sound
