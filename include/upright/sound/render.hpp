// Renders sound without a device, for listening to one sound as a file, and for tests that keep all games equally loud.
//
//     EXPECT_EQ(loudness_faults(SoundBank(my_assets())), "");
#pragma once

#include <span>
#include <string>
#include <upright/sound/bank.hpp>
#include <vector>

namespace upright {

/// Interleaved stereo samples, as a Mixer makes them.
struct Samples {
    int rate = 48'000;
    std::vector<float> values;
};

/// Renders the whole effect, with its echoes.
[[nodiscard]] Samples render_effect(const Sound& effect, int rate = 48'000);
/// Renders the start of a song, which repeats as it does in play.
[[nodiscard]] Samples render_song(const Sound& song, float seconds, int rate = 48'000);

/// The bytes of a 16-bit WAV file. A SoundBank takes them as they are, with no import.
[[nodiscard]] std::string encode_wav(const Samples& samples);

/// The level of the loudest stretch of that length, in decibels below full scale, with deep bass counting for less as
/// it does to the ear.
[[nodiscard]] float loudness(const Samples& samples, float stretch_seconds);

/// Gives a line for each of the bank's own synthesised sounds that is too loud or too quiet beside the stock ones,
/// saying how to correct it, and for each of the bank's faults. It is empty when all is well.
[[nodiscard]] std::string loudness_faults(const SoundBank& bank);

}  // namespace upright
