#include "sound/recording.hpp"

#define STB_VORBIS_HEADER_ONLY
#include <fmt/core.h>
#include <stb_vorbis.h>

#include <algorithm>
#include <bit>
#include <optional>
#include <upright/data/bytes.hpp>
#include <upright/error.hpp>

#include "sound/voice.hpp"

namespace upright::sound {
namespace {

constexpr std::size_t max_file_bytes = std::size_t{256} << 20;
constexpr std::uint32_t min_rate = 1'000;
constexpr std::uint32_t max_rate = 384'000;
constexpr std::uint32_t max_seconds = 3'600;
/// Shorter Ogg files are decoded as they load, since setting up a decoder each time would cost more.
constexpr int min_streamed_seconds = 4;
constexpr float full_scale = 32768;
/// A recording that is cut off at either end fades over this time, so that it does not click.
constexpr float edge_seconds = 0.002f;
/// A jump at a loop's seam is a click if it is this many times the largest elsewhere. It is then spread over this time.
constexpr float seam_steps = 1.5f;
constexpr float seam_seconds = 0.004f;

[[noreturn]] void fail(File file, std::string_view cause) { throw Error(fmt::format("{}: {}", file.name, cause)); }

void check_size(File file) {
    if (file.bytes.size() > max_file_bytes) fail(file, fmt::format("larger than {} MB", max_file_bytes >> 20));
}

Recording empty_recording(File file, std::uint32_t channels, std::uint32_t rate, std::size_t frames) {
    if (channels < 1 || channels > 2) fail(file, fmt::format("{} channels; save it as mono or stereo", channels));
    if (rate < min_rate || rate > max_rate) {
        fail(file, fmt::format("the sample rate {} is not from {} to {}", rate, min_rate, max_rate));
    }
    if (frames == 0) fail(file, "it holds no sound, or is cut short");
    if (frames / rate > max_seconds) fail(file, "longer than an hour");
    return {.rate = static_cast<int>(rate), .frames = static_cast<int>(frames)};
}

std::uint32_t little_endian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) value |= std::uint32_t{static_cast<std::uint8_t>(bytes[i])} << 8 * i;
    return value;
}

struct WavFormat {
    std::uint32_t channels = 0;
    std::uint32_t rate = 0;
    std::size_t sample_bytes = 0;
    bool floats = false;
};

WavFormat read_format(File file, std::string_view chunk) {
    constexpr std::uint32_t integer_coding = 1;
    constexpr std::uint32_t float_coding = 3;
    constexpr std::uint32_t extensible = 0xfffe;
    const auto field = [&](std::size_t offset, std::size_t size) {
        if (offset + size > chunk.size()) fail(file, "its format chunk is cut short");
        return little_endian(chunk.substr(offset, size));
    };
    const std::uint32_t coding = field(0, 2) == extensible ? field(24, 2) : field(0, 2);
    const std::uint32_t bits = field(14, 2);
    const bool integers = coding == integer_coding && bits % 8 == 0 && bits >= 8 && bits <= 32;
    const bool floats = coding == float_coding && bits == 32;
    if (!integers && !floats) fail(file, "unsupported coding; save it as 8, 16, 24 or 32-bit PCM, or 32-bit float");
    return {.channels = field(2, 2), .rate = field(4, 4), .sample_bytes = bits / 8, .floats = floats};
}

std::int16_t decode_sample(std::string_view bytes, bool is_float) {
    if (is_float) {
        const float value = std::bit_cast<float>(little_endian(bytes)) * full_scale;
        return static_cast<std::int16_t>(std::isnan(value) ? 0 : std::clamp(value, -full_scale, full_scale - 1));
    }
    // Only 8-bit samples are unsigned.
    if (bytes.size() == 1) return static_cast<std::int16_t>((little_endian(bytes) ^ 0x80) << 8);
    return static_cast<std::int16_t>(little_endian(bytes.substr(bytes.size() - 2)));
}

Recording decode_wav(File file, WavFormat format, std::string_view data) {
    const std::size_t frame_bytes = format.sample_bytes * std::max(format.channels, 1u);
    Recording recording = empty_recording(file, format.channels, format.rate, data.size() / frame_bytes);
    recording.samples.reserve(static_cast<std::size_t>(recording.frames) * 2);
    for (; data.size() >= frame_bytes; data.remove_prefix(frame_bytes)) {
        for (const std::size_t offset : {std::size_t{0}, frame_bytes - format.sample_bytes}) {
            recording.samples.push_back(decode_sample(data.substr(offset, format.sample_bytes), format.floats));
        }
    }
    return recording;
}

VorbisDecoder open_vorbis(std::string_view bytes) {
    int fault = 0;
    return VorbisDecoder(stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                                                static_cast<int>(bytes.size()), &fault, nullptr));
}

/// The Catmull-Rom curve between `b` and `c`.
float curve(float a, float b, float c, float d, float part) {
    return b + part / 2 * (c - a + part * (2 * a - 5 * b + 4 * c - d + part * (3 * (b - c) + d - a)));
}

}  // namespace

Recording read_wav(File file) {
    check_size(file);
    constexpr std::size_t header_bytes = 12;
    if (file.bytes.size() < header_bytes || !file.bytes.starts_with("RIFF") || file.bytes.substr(8, 4) != "WAVE") {
        fail(file, "not a WAV file");
    }
    ByteReader reader(file);
    reader.raw(header_bytes);
    std::optional<WavFormat> format;
    while (true) {
        const std::string_view kind = reader.raw(4);
        const std::size_t size = little_endian(reader.raw(4));
        if (kind == "data") {
            if (!format) fail(file, "its samples come before their format");
            // A program that writes to a pipe cannot know the size, and gives a huge one.
            return decode_wav(file, *format, reader.raw(size > max_file_bytes ? reader.remaining() : size));
        }
        const std::string_view chunk = reader.raw(size);
        if (kind == "fmt ") format = read_format(file, chunk);
        reader.raw(size % 2);
    }
}

Recording read_ogg(File file) {
    check_size(file);
    const VorbisDecoder decoder = file.bytes.starts_with("OggS") ? open_vorbis(file.bytes) : nullptr;
    if (!decoder) fail(file, "not an Ogg Vorbis file, or a damaged one");
    const stb_vorbis_info info = stb_vorbis_get_info(decoder.get());
    Recording recording =
        empty_recording(file, info.channels, info.sample_rate, stb_vorbis_stream_length_in_samples(decoder.get()));
    if (recording.frames >= recording.rate * min_streamed_seconds) {
        recording.ogg = file.bytes;
        return recording;
    }
    recording.samples.resize(static_cast<std::size_t>(recording.frames) * 2);
    const int decoded =
        stb_vorbis_get_samples_short_interleaved(decoder.get(), 2, recording.samples.data(), recording.frames * 2);
    if (decoded == 0) fail(file, "its sound is damaged");
    return recording;
}

void CloseVorbis::operator()(stb_vorbis* decoder) const { stb_vorbis_close(decoder); }

RecordingPlayer::RecordingPlayer(const Recording& recording, SoundOptions options, bool loops, float rate)
    : recording_(&recording),
      decoder_(recording.ogg.empty() ? nullptr : open_vorbis(recording.ogg)),
      loops_(loops),
      speed_(static_cast<float>(recording.rate) / rate) {
    if (!recording.ogg.empty() && !decoder_) throw std::bad_alloc();
    const Panning panning(options.pan);
    gain_ = {panning.left * options.volume / full_scale, panning.right * options.volume / full_scale};
}

void RecordingPlayer::decode_chunk() {
    if (position_ == 0 && !first_pass_) stb_vorbis_seek_start(decoder_.get());
    chunk_.fill(0);
    stb_vorbis_get_samples_short_interleaved(decoder_.get(), 2, chunk_.data(), chunk_frames * 2);
}

// A recording that is made to loop is left as it is. One whose ends do not meet, and so jumps further there than
// anywhere else, is shifted to where it ended and then slides back.
RecordingPlayer::Frame RecordingPlayer::hide_seam(Frame frame) {
    const Frame jump{previous_.left - frame.left, previous_.right - frame.right};
    const float step = std::max(std::abs(jump.left), std::abs(jump.right));
    previous_ = frame;
    if (position_ > 0) {
        largest_step_ = std::max(largest_step_, step);
    } else if (!first_pass_ && step > seam_steps * largest_step_) {
        offset_ = jump;
    }
    const float share = std::max(1 - position_ / (seam_seconds * recording_->rate), 0.f);
    return {frame.left + offset_.left * share, frame.right + offset_.right * share};
}

RecordingPlayer::Frame RecordingPlayer::read_frame() {
    if (position_ == recording_->frames) {
        if (!loops_) return {};
        position_ = 0;
        first_pass_ = false;
    }
    if (decoder_ && position_ % chunk_frames == 0) decode_chunk();
    const std::int16_t* pair = decoder_ ? &chunk_[position_ % chunk_frames * 2] : &recording_->samples[position_ * 2];
    Frame frame{pair[0] * gain_.left, pair[1] * gain_.right};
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
