#include "sound/recording.hpp"

#include <algorithm>

#include "sound/voice.hpp"

namespace upright::sound {
namespace {

constexpr float full_scale = 32768;
/// A recording that is cut off at either end fades over this time, so that it does not click.
constexpr float edge_seconds = 0.002f;
/// A jump at a loop's seam is a click if it is this many times the largest elsewhere. It is then spread over this time.
constexpr float seam_steps = 1.5f;
constexpr float seam_seconds = 0.004f;
/// A shorter loop is one wave of a tone, and a jump in it belongs to that tone.
constexpr float shortest_smoothed_seconds = 0.02f;

/// The Catmull-Rom curve between `b` and `c`.
float curve(float a, float b, float c, float d, float part) {
    return b + part / 2 * (c - a + part * (2 * a - 5 * b + 4 * c - d + part * (3 * (b - c) + d - a)));
}

}  // namespace

RecordingPlayer::RecordingPlayer(const Recording& recording, SoundOptions options, bool loops, float rate)
    : recording_(&recording),
      stream_(recording.ogg.empty() ? nullptr : std::make_unique<VorbisStream>(recording, loops)),
      loops_(loops),
      speed_(static_cast<float>(recording.rate) / rate) {
    const Panning panning(options.pan);
    gain_ = {panning.left * options.volume / full_scale, panning.right * options.volume / full_scale};
}

void RecordingPlayer::skip_to(double seconds) {
    const int end = loops_ ? recording_->loop.end : recording_->frames;
    const auto wanted = static_cast<int>(std::min<double>(seconds * recording_->rate, end));
    while (position_ < wanted) static_cast<void>(read_frame());
}

// A recording that is made to loop is left as it is. One whose ends do not meet, and so jumps further there than
// anywhere else, is shifted to where it ended and then slides back.
RecordingPlayer::Frame RecordingPlayer::hide_seam(Frame frame) {
    const auto [start, end] = recording_->loop;
    const Frame jump{previous_.left - frame.left, previous_.right - frame.right};
    const float step = std::max(std::abs(jump.left), std::abs(jump.right));
    previous_ = frame;
    if (position_ > start) {
        largest_step_ = std::max(largest_step_, step);
    } else if (!first_pass_ && step > seam_steps * largest_step_ &&
               end - start >= shortest_smoothed_seconds * recording_->rate) {
        offset_ = jump;
    }
    const float share = std::max(1 - (position_ - start) / (seam_seconds * recording_->rate), 0.f);
    return {frame.left + offset_.left * share, frame.right + offset_.right * share};
}

RecordingPlayer::Frame RecordingPlayer::read_frame() {
    if (loops_ && position_ == recording_->loop.end) {
        position_ = recording_->loop.start;
        first_pass_ = false;
    }
    if (position_ == recording_->frames) return {};
    const int channels = recording_->channels;
    const std::int16_t* samples = stream_ ? stream_->frame(position_) : &recording_->samples[position_ * channels];
    Frame frame{samples[0] * gain_.left, samples[channels - 1] * gain_.right};
    if (loops_) {
        frame = hide_seam(frame);
    } else {
        const auto from_edge = static_cast<float>(std::min(position_, recording_->frames - 1 - position_));
        const float fade = std::min(from_edge / (edge_seconds * recording_->rate), 1.f);
        frame = {frame.left * fade, frame.right * fade};
    }
    ++position_;
    return frame;
}

bool RecordingPlayer::add_to(Bus& bus, float pitch) {
    const float speed = speed_ * pitch;
    const bool ended = !loops_ && position_ == recording_->frames;
    for (int i = 0; i < block_frames; ++i) {
        for (between_ += speed; between_ >= 1; --between_) recent_ = {recent_[1], recent_[2], recent_[3], read_frame()};
        const auto& [a, b, c, d] = recent_;
        bus.dry.left[i] += curve(a.left, b.left, c.left, d.left, between_);
        bus.dry.right[i] += curve(a.right, b.right, c.right, d.right, between_);
    }
    return !ended;
}

}  // namespace upright::sound
