// How to play an effect this time: `{.volume = 0.5f, .pan = -1}`. A value out of range counts as the nearest in range.
#pragma once

namespace upright {

struct SoundOptions {
    /// From 0 to 2.
    float volume = 1;
    /// From 0.125 to 8; 2 is an octave up. A recording also plays that much faster.
    float pitch = 1;
    /// From -1, the left, to 1, the right.
    float pan = 0;

    friend constexpr bool operator==(SoundOptions, SoundOptions) = default;
};

}  // namespace upright
