#include <fmt/core.h>

#include <algorithm>
#include <numbers>
#include <upright/error.hpp>
#include <upright/sound/mixer.hpp>
#include <upright/sound/render.hpp>

#include "sound/inspect.hpp"
#include "sound/recording_data.hpp"

namespace upright {
namespace {

constexpr float max_render_seconds = 3'610;
/// Long enough for an effect's echoes to die away.
constexpr float tail_seconds = 2;
constexpr float silence = 1e-4f;
constexpr float deep_bass_hertz = 100;

/// In decibels, over the loudest stretch of `stretch_seconds`.
struct LoudnessTarget {
    float stretch_seconds;
    float least;
    float most;
};

constexpr LoudnessTarget effect_target{0.1f, -32, -13};
constexpr LoudnessTarget song_target{3, -24, -20};

Samples drain(Mixer& mixer, float seconds) {
    if (!(seconds >= 0 && seconds <= max_render_seconds)) throw Error("a rendered sound lasts from 0 to 60 minutes");
    Samples samples{.rate = mixer.sample_rate()};
    samples.values.resize(static_cast<std::size_t>(static_cast<double>(seconds) * samples.rate) * 2);
    mixer.fill(samples.values);
    return samples;
}

std::string loudness_fault(const Sound& sound, const Samples& samples, LoudnessTarget target) {
    const float level = loudness(samples, target.stretch_seconds);
    if (level >= target.least && level <= target.most) return "";
    // Aims a little inside the range, which for a song is its middle.
    const float aim = std::clamp(level, target.least + 2, target.most - 2);
    return fmt::format("{}: {} is at {:.1f} dB, outside {} to {}; multiply its volume by {:.2f}\n",
                       detail::SoundAccess::data(sound)->file, sound.name(), level, target.least, target.most,
                       std::pow(10.f, (aim - level) / 20));
}

bool is_synthesised(const Sound& sound) { return sound::recording_of(sound) == nullptr; }

}  // namespace

Samples render_effect(const Sound& effect, int rate) {
    Mixer mixer(rate);
    mixer.play(effect);
    // A release goes on a little past its stated time.
    Samples samples = drain(mixer, std::min(effect.seconds() * 1.5f + tail_seconds, max_render_seconds));
    std::vector<float>& values = samples.values;
    while (!values.empty() && std::abs(values.back()) < silence && std::abs(values.end()[-2]) < silence) {
        values.resize(values.size() - 2);
    }
    return samples;
}

Samples render_song(const Sound& song, float seconds, int rate) {
    Mixer mixer(rate);
    mixer.play_music(song);
    return drain(mixer, seconds);
}

std::string encode_wav(const Samples& samples) {
    const auto frames = static_cast<int>(samples.values.size() / 2);
    sound::Recording recording{.rate = samples.rate, .channels = 2, .frames = frames, .loop = {0, frames}};
    for (const float value : std::span(samples.values).first(samples.values.size() / 2 * 2)) {
        recording.samples.push_back(static_cast<std::int16_t>(std::lround(std::clamp(value, -1.f, 1.f) * 32767)));
    }
    return sound::encode_samples(recording);
}

float loudness(const Samples& samples, float stretch_seconds) {
    const double bass_share = 1 - std::exp(-2 * std::numbers::pi * deep_bass_hertz / samples.rate);
    const auto stretch = static_cast<std::size_t>(std::max(stretch_seconds * samples.rate, 1.f)) * 2;
    std::vector<float> powers(samples.values.size());
    std::array<double, 2> bass{};
    double sum = 0;
    double loudest = 0;
    for (std::size_t i = 0; i < powers.size(); ++i) {
        const double above_bass = samples.values[i] - bass[i % 2];
        bass[i % 2] += bass_share * above_bass;
        powers[i] = static_cast<float>(above_bass * above_bass);
        sum += double{powers[i]} - (i >= stretch ? powers[i - stretch] : 0);
        loudest = std::max(loudest, sum);
    }
    return static_cast<float>(10 * std::log10(std::max(loudest / static_cast<double>(stretch), 1e-12)));
}

std::string loudness_faults(const SoundBank& bank) {
    std::string faults;
    for (const std::string& fault : bank.faults()) faults += fault + "\n";
    for (const Sound& effect : bank.effects()) {
        if (is_synthesised(effect)) faults += loudness_fault(effect, render_effect(effect), effect_target);
    }
    for (const Sound& song : bank.songs()) {
        if (is_synthesised(song)) faults += loudness_fault(song, render_song(song, song.seconds()), song_target);
    }
    return faults;
}

}  // namespace upright
