// Ways of listening to samples.
#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <upright/sound.hpp>

#include "support/errors.hpp"

namespace upright::testing {

inline constexpr int rate = 48'000;
/// The amplitude of a plain sine at full volume.
inline constexpr double full = 0.16;
enum Side { left, right };

inline SoundBank bank_of(std::string_view name, std::string_view bytes) {
    const File file{name, bytes};
    return SoundBank({&file, 1});
}

/// The effect that has these lines.
inline Sound effect_of(const std::string& lines) { return bank_of("a.sounds", "effect e\n" + lines).effect("e"); }
inline Sound song_of(std::string_view text) { return bank_of("a.song", text).song("a"); }
inline Sound drone(const std::string& hertz) { return song_of("section a\nsine | " + hertz + "\nloop a"); }

inline void listen(Mixer& mixer, float seconds, std::vector<float>& heard) {
    const std::size_t start = heard.size();
    heard.resize(start + static_cast<std::size_t>(seconds * mixer.sample_rate()) * 2);
    mixer.fill(std::span(heard).subspan(start));
}

inline std::vector<float> listen(Mixer& mixer, float seconds) {
    std::vector<float> heard;
    listen(mixer, seconds, heard);
    return heard;
}

inline std::span<const float> between(const std::vector<float>& heard, float from, float to) {
    const auto place = [&](float seconds) {
        return std::min(heard.size(), static_cast<std::size_t>(seconds * rate) * 2);
    };
    return {heard.data() + place(from), heard.data() + place(to)};
}

inline float peak(std::span<const float> heard) {
    float most = 0;
    for (const float sample : heard) most = std::isfinite(sample) ? std::max(most, std::abs(sample)) : 1e9f;
    return most;
}

/// The largest change from one sample of a speaker to its next. Among low tones, a large one is a click.
inline float largest_jump(std::span<const float> heard) {
    float most = 0;
    for (std::size_t i = 2; i < heard.size(); ++i) most = std::max(most, std::abs(heard[i] - heard[i - 2]));
    return most;
}

/// The amplitude of one frequency, through a Hann window.
inline double strength(std::span<const float> heard, double hertz, Side side = left, int sample_rate = rate) {
    const std::size_t frames = heard.size() / 2;
    std::complex<double> sum;
    for (std::size_t i = 0; i < frames; ++i) {
        const double turn = 2 * std::numbers::pi * static_cast<double>(i);
        const double window = 1 - std::cos(turn / static_cast<double>(frames));
        sum += std::polar(1.0, turn * hertz / sample_rate) * (heard[2 * i + side] * window);
    }
    return 2 * std::abs(sum) / static_cast<double>(frames);
}

}  // namespace upright::testing
