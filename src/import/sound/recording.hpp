// Turns recordings of every kind that libsndfile reads into the engine's forms, which sound/recording_data.hpp lists.
#pragma once

#include <cstddef>
#include <string>
#include <upright/data/file.hpp>
#include <vector>

namespace upright {

/// Whether it begins as a recording does. One that does not, but is named as one, counts too, so that it is reported.
[[nodiscard]] bool is_recording(File file);

/// For a kind of sound file that is not read, such as MIDI, says what it is and what to export: "FILE: cause".
/// It is empty for every other file.
[[nodiscard]] std::string unread_sound_advice(File file);

/// A compressed file whose samples take more than this is kept compressed, as Ogg Vorbis.
inline constexpr std::size_t usual_exact_bytes = std::size_t{1} << 20;

/// Throws Error for a faulty file. Adds a note for each thing in it that is passed over.
[[nodiscard]] std::string import_recording(File file, std::vector<std::string>& notes,
                                           std::size_t most_exact_bytes = usual_exact_bytes);

/// For a game's assets. A faulty file gives a note, and data that makes a bank report that one sound as faulty.
[[nodiscard]] std::string import_recording_asset(File file, std::vector<std::string>& notes);

}  // namespace upright
