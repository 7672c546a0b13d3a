// A recording as engine data, which is what the importer writes and a bank reads. It has one of three forms:
//
// - 16-bit samples in one fixed layout, which is also the plainest kind of WAV file.
// - An Ogg Vorbis file in mono or stereo, whose comments give its loop points.
// - The reason why the importer could not read the file.
//
// So the most common files pass through the importer unchanged, and a game that reads one itself finds what was saved.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <upright/data/file.hpp>
#include <vector>

#include "sound/note_list.hpp"

namespace upright::sound {

inline constexpr std::size_t max_recording_bytes = std::size_t{256} << 20;
inline constexpr int max_recording_rate = 768'000;
inline constexpr int max_recording_seconds = 3'600;
/// An hour at 384 kHz.
inline constexpr int max_recording_frames = 384'000 * max_recording_seconds;

/// Throws Error("FILE: cause").
[[noreturn]] void refuse(File file, std::string_view cause);
/// Throws Error if the rate or the length is past the limits.
void check_limits(File file, std::int64_t rate, std::int64_t frames);
/// The number in up to four bytes at `offset`. Bytes past the end count as 0.
[[nodiscard]] std::uint32_t little_endian(std::string_view bytes, std::size_t offset, std::size_t size = 4);

/// Whether it begins as one of the three forms does.
[[nodiscard]] bool is_recording_data(std::string_view bytes);
[[nodiscard]] bool is_ogg_vorbis(std::string_view bytes);
/// Throws Error for the third form, and for a file that has not been imported. Adds a note for each loop point of an
/// Ogg file that cannot be used.
[[nodiscard]] Recording read_recording(File file, std::vector<std::string>& notes);

[[nodiscard]] std::string encode_samples(const Recording& recording);
[[nodiscard]] std::string encode_fault(std::string_view cause);

}  // namespace upright::sound
