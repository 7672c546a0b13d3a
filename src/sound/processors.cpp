#include "sound/processors.hpp"

#include <algorithm>
#include <cmath>

namespace upright::sound {
namespace {

/// What is left of an echo after each bounce, and the bounces after which nothing audible is.
constexpr float bounce = 0.55f;
constexpr int audible_bounces = 14;
constexpr float dulling_hertz = 3500;
// Unrelated lengths, so that the two blurs do not ring together.
constexpr float short_blur_seconds = 0.0047f;
constexpr float long_blur_seconds = 0.0131f;
constexpr float blur_feedback = 0.5f;
/// Far too small to hear, but it keeps fading values from becoming denormal numbers, which are slow.
constexpr float floor_offset = 1e-15f;

constexpr float ceiling = 0.95f;
constexpr float recovery_seconds = 0.25f;

int frames_in(float seconds, float rate) { return std::max(static_cast<int>(seconds * rate), 1); }

float peak_of(const Block& block) {
    float peak = 0;
    for (const float sample : block) peak = std::max(peak, std::abs(sample));
    return peak;
}

}  // namespace

void Echo::Delay::restart(int frames) {
    length = std::min(frames, static_cast<int>(samples.size()));
    place = 0;
    std::fill_n(samples.begin(), length, 0.f);
}

void Echo::Delay::push(float sample) {
    samples[place] = sample;
    if (++place == length) place = 0;
}

float Echo::Delay::blur(float sample) {
    const float delayed = oldest();
    const float stored = sample + blur_feedback * delayed;
    push(stored);
    return delayed - blur_feedback * stored;
}

Echo::Echo(float rate) : rate_(rate) {
    left_.samples.resize(frames_in(max_seconds, rate));
    right_.samples.resize(frames_in(max_seconds, rate));
    short_blur_.samples.resize(frames_in(short_blur_seconds, rate));
    long_blur_.samples.resize(frames_in(long_blur_seconds, rate));
}

void Echo::restart(float seconds) {
    short_blur_.restart(frames_in(short_blur_seconds, rate_));
    long_blur_.restart(frames_in(long_blur_seconds, rate_));
    // The blurs delay the left side too, and the echoes must stay on the beat.
    left_.restart(frames_in(seconds - short_blur_seconds - long_blur_seconds, rate_));
    right_.restart(frames_in(seconds, rate_));
    dulled_ = 0;
    frames_until_silent_ = 0;
}

void Echo::apply(Bus& bus) {
    if (peak_of(bus.send) > 0) frames_until_silent_ = right_.length * audible_bounces;
    if (frames_until_silent_ <= 0) return;
    frames_until_silent_ -= block_frames;

    const float dulling = 1 - std::exp(-6.2832f * dulling_hertz / rate_);
    for (int i = 0; i < block_frames; ++i) {
        const float left = left_.oldest();
        const float right = right_.oldest();
        dulled_ += dulling * (bus.send[i] + right * bounce + floor_offset - dulled_);
        left_.push(long_blur_.blur(short_blur_.blur(dulled_)));
        right_.push(left * bounce);
        bus.dry.left[i] += left;
        bus.dry.right[i] += right;
    }
}

Limiter::Limiter(float rate) : recovery_(block_frames / (rate * recovery_seconds)) {}

StereoBlock Limiter::pass(const StereoBlock& next) {
    const float next_allows = ceiling / std::max({peak_of(next.left), peak_of(next.right), ceiling});
    // Both ends of the glide suit the held block, so all of it does.
    const float gain = std::min({held_allows_, next_allows, gain_ + (1 - gain_) * recovery_});
    StereoBlock out;
    add_gliding(out, held_, gain_, gain);
    gain_ = gain;
    held_ = next;
    held_allows_ = next_allows;
    return out;
}

}  // namespace upright::sound
