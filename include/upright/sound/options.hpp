// How to play an effect this time: `{.volume = 0.5f, .pan = -1}`. A value out of range counts as the nearest in range.
#pragma once

#include <optional>

namespace upright {

struct SoundOptions {
    /// The loudness, from 0 to 2.
    float volume = 1;
    /// Multiplies the frequency by from 0.125 to 8, so 2 is an octave up. A recording also plays that much faster.
    float pitch = 1;
    /// The place between the speakers, from -1 on the left to 1 on the right.
    float pan = 0;

    friend constexpr bool operator==(SoundOptions, SoundOptions) = default;
};

struct MusicOptions {
    /// The loudness, from 0 to 1.
    float volume = 1;
    /// The seconds that a change of song or of volume takes. Without it, the change is brief.
    std::optional<float> fade;

    friend constexpr bool operator==(MusicOptions, MusicOptions) = default;
};

}  // namespace upright
