#include "sound/recording_data.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <upright/data/file_name.hpp>
#include <upright/data/text.hpp>

#include "sound/vorbis.hpp"

namespace upright::sound {
namespace {

static_assert(std::endian::native == std::endian::little, "Samples are copied as they lie in memory.");

constexpr std::string_view fault_signature = "\x89UprightFaultySound\n";
constexpr std::size_t header_bytes = 44;

std::string words(std::initializer_list<std::size_t> values) {
    std::string bytes;
    for (const std::size_t value : values) {
        for (int i = 0; i < 4; ++i) bytes += static_cast<char>(value >> 8 * i);
    }
    return bytes;
}

std::size_t sample_bytes(const Recording& recording) {
    return static_cast<std::size_t>(recording.frames) * recording.channels * 2;
}

/// What follows the samples: a sampler's chunk with one loop, whose end is its last frame.
std::string trailer(const Recording& recording) {
    if (!recording.has_loop_points()) return "";
    const auto first = static_cast<std::size_t>(recording.loop.start);
    const auto last = static_cast<std::size_t>(recording.loop.end - 1);
    return "smpl" + words({60, 0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, first, last, 0, 0});
}

std::string header(const Recording& recording) {
    const auto rate = static_cast<std::size_t>(recording.rate);
    const auto channels = static_cast<std::size_t>(recording.channels);
    const std::size_t rest = header_bytes - 8 + sample_bytes(recording) + trailer(recording).size();
    // The coding shares a word with the channels, and the bytes of a frame share one with the bits of a sample.
    const std::string format = words({16, 1 | channels << 16, rate, rate * channels * 2, channels * 2 | 16 << 16});
    return "RIFF" + words({rest}) + "WAVEfmt " + format + "data" + words({sample_bytes(recording)});
}

/// It takes the numbers from their fixed places, and accepts only the very bytes that they would be written as.
Recording read_samples(File file) {
    constexpr std::string_view not_imported =
        "this recording has not been imported; put it among the assets that the build embeds, or use import_file";
    const std::uint32_t channels = little_endian(file.bytes, 22, 2);
    const std::uint32_t rate = little_endian(file.bytes, 24);
    const std::uint32_t size = little_endian(file.bytes, 40);
    const bool fits = file.bytes.size() >= header_bytes && size <= file.bytes.size() - header_bytes;
    if (!fits || channels < 1 || channels > 2 || file.bytes.substr(36, 4) != "data") refuse(file, not_imported);
    const auto frames = static_cast<int>(size / (channels * 2));
    check_limits(file, rate, frames);

    Recording recording{static_cast<int>(rate), static_cast<int>(channels), frames, {0, frames}};
    const std::string_view rest = file.bytes.substr(header_bytes + size);
    const std::int64_t first = little_endian(rest, 52);
    const std::int64_t last = little_endian(rest, 56);
    if (!rest.empty() && first <= last && last < frames) {
        recording.loop = {static_cast<int>(first), static_cast<int>(last + 1)};
    }
    if (!file.bytes.starts_with(header(recording)) || rest != trailer(recording)) refuse(file, not_imported);
    recording.samples.resize(size / 2);
    std::memcpy(recording.samples.data(), file.bytes.data() + header_bytes, size);
    return recording;
}

}  // namespace

void refuse(File file, std::string_view cause) { throw Error(fmt::format("{}: {}", file.name, cause)); }

void check_limits(File file, std::int64_t rate, std::int64_t frames) {
    if (rate < 1 || rate > max_recording_rate) {
        refuse(file, fmt::format("the sample rate {} is not from 1 to {}", rate, max_recording_rate));
    }
    if (frames <= 0) refuse(file, "it holds no sound, or is cut short");
    if (frames / rate > max_recording_seconds) refuse(file, "longer than an hour");
    if (frames > max_recording_frames) refuse(file, "too long for its sample rate; save it at 48,000 Hz");
}

std::uint32_t little_endian(std::string_view bytes, std::size_t offset, std::size_t size) {
    bytes = bytes.substr(std::min(offset, bytes.size()), size);
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) value |= std::uint32_t{static_cast<std::uint8_t>(bytes[i])} << 8 * i;
    return value;
}

bool is_ogg_vorbis(std::string_view bytes) {
    constexpr std::size_t first_packet = 28;
    return bytes.starts_with("OggS") && bytes.size() > first_packet && bytes.substr(first_packet, 7) == "\1vorbis";
}

bool is_recording_data(std::string_view bytes) {
    const bool has_samples = bytes.starts_with("RIFF") && bytes.size() > 8 && bytes.substr(8, 4) == "WAVE";
    return has_samples || is_ogg_vorbis(bytes) || bytes.starts_with(fault_signature);
}

Recording read_recording(File file, std::vector<std::string>& notes) {
    if (file.bytes.size() > max_recording_bytes)
        refuse(file, fmt::format("larger than {} MB", max_recording_bytes >> 20));
    if (file.bytes.starts_with(fault_signature)) refuse(file, file.bytes.substr(fault_signature.size()));
    return file.bytes.starts_with("OggS") ? read_vorbis(file, notes) : read_samples(file);
}

std::string encode_samples(const Recording& recording) {
    const std::string end = trailer(recording);
    std::string bytes = header(recording);
    bytes.reserve(bytes.size() + sample_bytes(recording) + end.size());
    bytes.append(reinterpret_cast<const char*>(recording.samples.data()), sample_bytes(recording));
    bytes += end;
    return bytes;
}

std::string encode_fault(std::string_view cause) { return std::string(fault_signature).append(cause); }

}  // namespace upright::sound
