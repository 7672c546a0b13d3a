// The waves are written without branches, so that the compiler can work on several frames at once.
#include "sound/voice.hpp"

#include <algorithm>
#include <numbers>

namespace upright::sound {
namespace {

/// A full-volume note's amplitude, which leaves room for a band of them.
constexpr float headroom = 0.16f;
constexpr float inaudible = 0.001f;
/// Every time in a patch is the time to fall to a hundredth.
constexpr float log_of_hundredth = -4.6052f;
constexpr float steal_seconds = 0.008f;
/// Vibrato sets in gradually, as a singer's does.
constexpr float vibrato_onset_seconds = 0.25f;
/// The highest tone or cutoff, as a share of the sample rate.
constexpr float highest_frequency = 0.45f;
constexpr float lowest_hertz = 5;
/// Crunch takes this many random values in each cycle of its pitch.
constexpr float crunch_values_per_cycle = 8;
/// Whole turns added to a modulated phase to keep it positive: more than the deepest modulation.
constexpr float fm_bias_turns = 8;

/// For values that are not negative.
float fraction(float value) { return value - static_cast<float>(static_cast<int>(value)); }
float positive_part(float value) { return (value + std::abs(value)) / 2; }

float triangle(float turns) { return std::abs(4 * fraction(turns + 0.75f) - 2) - 1; }

/// A polynomial bends the triangle into a sine, to within 0.0002.
float sine(float turns) {
    const float x = triangle(turns);
    return x * (1.570627f + x * x * (-0.643229f + x * x * 0.072710f));
}

/// The jump is rounded off over the two frames around it (PolyBLEP), which removes most of the aliasing.
float saw(float turns, float frames_per_turn) {
    const float phase = fraction(turns);
    const float after = positive_part(1 - phase * frames_per_turn);
    const float before = positive_part(1 - (1 - phase) * frames_per_turn);
    return 2 * phase - 1 + after * after - before * before;
}

/// From -1 to 1, by hashing a counter.
float noise(std::uint32_t counter) {
    std::uint32_t bits = counter * 0x9e3779b1u;
    bits = (bits ^ (bits >> 15)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 13)) * 0xc2b2ae35u;
    return static_cast<float>(static_cast<std::int32_t>(bits)) * 0x1p-31f;
}

template <class Shape>
void add_wave(Block& out, float phase, float increment, Shape shape) {
    for (int i = 0; i < block_frames; ++i) out[i] += shape(phase + static_cast<float>(i) * increment);
}

void saturate(Block& samples, float drive) {
    for (float& sample : samples) sample *= (1 + drive) / (1 + drive * std::abs(sample));
}

}  // namespace

Panning::Panning(float pan)
    : left(std::sqrt(1 - std::clamp(pan, -1.f, 1.f))), right(std::sqrt(1 + std::clamp(pan, -1.f, 1.f))) {}

void Voice::start(const Patch& patch, const Note& note, SoundOptions options, float rate, std::uint32_t seed) {
    *this = {};
    patch_ = &patch;
    rate_ = rate;
    block_seconds_ = block_frames / rate;
    length_ = patch.rings_out() ? patch.attack + patch.decay : std::max(note.length, block_seconds_ * 2);
    pitch_ = note.pitch + patch.transpose;
    gain_ = headroom * patch.volume * note.volume * options.volume;
    // Two oscillators that drift apart add up in power.
    if (patch.detune > 0) gain_ /= std::numbers::sqrt2_v<float>;
    panning_ = Panning(patch.pan + options.pan);
    release_factor_ = falling(1, patch.release).factor;
    decay_ = falling(1 - patch.sustain, patch.decay);
    bend_ = falling(patch.bend, patch.bend_time);
    sweep_ = falling(patch.sweep, patch.sweep_time);
    fm_ = falling(patch.fm / (2 * std::numbers::pi_v<float>), patch.fm_time);
    noise_counter_ = seed << 20;
    twin_phase_ = patch.wave == Wave::sine ? 0 : std::abs(noise(seed)) / 4;
    cutoff_ = patch.highpass > 0 ? patch.highpass : patch.lowpass;
}

Voice::Falling Voice::falling(float from, float seconds) const {
    return {from, seconds > 0 ? std::exp(log_of_hundredth * block_seconds_ / seconds) : 1};
}

void Voice::steal() {
    stolen_ = true;
    release_factor_ = falling(1, steal_seconds).factor;
}

float Voice::next_level() {
    const bool released = stolen_ || (age_ > length_ && !held_ && !patch_->rings_out());
    if (!released && level_ < 1 && age_ - block_seconds_ < patch_->attack) return std::min(age_ / patch_->attack, 1.f);
    const float level = released ? level_ * release_factor_ : patch_->sustain + decay_.next();
    return level < inaudible ? 0 : level;
}

float Voice::next_increment(float pitch_factor) {
    float pitch = pitch_ + bend_.next() + patch_->slide * std::min(age_ / length_, 1.f);
    if (patch_->vibrato > 0) {
        vibrato_phase_ = fraction(vibrato_phase_ + block_seconds_ * patch_->vibrato_rate);
        pitch += patch_->vibrato * std::min(age_ / vibrato_onset_seconds, 1.f) * sine(vibrato_phase_);
    }
    return std::min(std::max(hertz_of(pitch) * pitch_factor, lowest_hertz) / rate_, highest_frequency);
}

void Voice::modulate(Block& out, float phase, float increment) {
    const float fm_increment = increment * patch_->fm_ratio;
    for (int i = 0; i < block_frames; ++i) {
        const auto frame = static_cast<float>(i);
        const float shift = fm_.value * sine(fm_phase_ + frame * fm_increment);
        out[i] += sine(phase + frame * increment + shift + fm_bias_turns);
    }
}

void Voice::crunch(Block& out, float increment) {
    const float step = std::min(increment * crunch_values_per_cycle, 1.f);
    for (int i = 0; i < block_frames; ++i) {
        const float place = phase_ + static_cast<float>(i) * step;
        out[i] = noise(noise_counter_ + static_cast<int>(place));
    }
    const float end = phase_ + block_frames * step;
    noise_counter_ += static_cast<int>(end);
    phase_ = fraction(end);
}

void Voice::oscillate(Block& out, float& phase, float increment) {
    const float frames_per_turn = 1 / increment;
    const float width = patch_->width;
    switch (patch_->wave) {
    case Wave::sine:
        if (patch_->fm > 0) {
            modulate(out, phase, increment);
        } else {
            add_wave(out, phase, increment, [](float turns) { return sine(turns); });
        }
        break;
    case Wave::triangle: add_wave(out, phase, increment, [](float turns) { return triangle(turns); }); break;
    case Wave::saw: add_wave(out, phase, increment, [=](float turns) { return saw(turns, frames_per_turn); }); break;
    case Wave::square:
        // As the difference of two saws, a pulse of any width has no offset that would thump.
        add_wave(out, phase, increment, [=](float turns) {
            return (saw(turns, frames_per_turn) - saw(turns + width, frames_per_turn)) * 0.7f;
        });
        break;
    case Wave::noise:
        for (int i = 0; i < block_frames; ++i) out[i] += noise(noise_counter_ + i);
        noise_counter_ += block_frames;
        return;
    case Wave::crunch: crunch(out, increment); return;
    }
    phase = fraction(phase + block_frames * increment);
}

// A state-variable filter with trapezoidal integrators, which stays stable however fast the cutoff moves.
void Voice::filter(Block& samples, float pitch_factor) {
    const float frequency = std::min(cutoff_ * pitch_factor * std::exp2(sweep_.next()) / rate_, highest_frequency);
    const float tangent = sine(frequency / 2) / sine(frequency / 2 + 0.25f);
    const float damping = std::numbers::sqrt2_v<float> * (1 - patch_->resonance);
    const float keep = 1 / (1 + tangent * (tangent + damping));
    const float first = tangent * keep;
    const float second = tangent * first;
    const bool high = patch_->highpass > 0;
    float band_state = band_state_;
    float low_state = low_state_;
    for (float& sample : samples) {
        const float difference = sample - low_state;
        const float band = keep * band_state + first * difference;
        const float low = low_state + first * band_state + second * difference;
        band_state = 2 * band - band_state;
        low_state = 2 * low - low_state;
        sample = high ? sample - damping * band - low : low;
    }
    band_state_ = band_state;
    low_state_ = low_state;
}

void Voice::add_to(Bus& bus, float pitch) {
    age_ += block_seconds_;
    // These would otherwise shrink into denormal numbers, which are slow.
    for (Falling* fall : {&decay_, &bend_, &sweep_, &fm_}) {
        if (std::abs(fall->value) < inaudible * inaudible) fall->value = 0;
    }

    Block samples{};
    const float increment = next_increment(pitch);
    oscillate(samples, phase_, increment);
    if (patch_->detune > 0) oscillate(samples, twin_phase_, increment * std::exp2(patch_->detune / octave));
    fm_phase_ = fraction(fm_phase_ + block_frames * increment * patch_->fm_ratio);
    fm_.next();
    if (patch_->drive > 0) saturate(samples, patch_->drive);
    if (cutoff_ > 0) filter(samples, pitch);

    const float from = level_ * gain_;
    level_ = next_level();
    const float to = level_ * gain_;
    const Panning panning = panning_;
    const float echo = patch_->echo;
    for (int i = 0; i < block_frames; ++i) {
        const float sample = samples[i] * glide(from, to, i);
        bus.dry.left[i] += sample * panning.left;
        bus.dry.right[i] += sample * panning.right;
        bus.send[i] += sample * echo;
    }
    if (level_ == 0) patch_ = nullptr;
}

}  // namespace upright::sound
