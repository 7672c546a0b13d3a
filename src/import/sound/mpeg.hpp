// Finds the frames of an MP3 file. libsndfile gives up at padding before the first, and prints complaints about
// whatever lies between or after them, such as the tags of other programs.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace upright::sound {

/// Whether it begins with several frames in a row.
[[nodiscard]] bool begins_with_mpeg(std::string_view bytes);

struct MpegFrames {
    std::string bytes;
    /// Where the first gap between two frames lies in the file, or 0.
    std::size_t damage = 0;
    /// Whether later frames have another sample rate or other channels, and are left out.
    bool changes_format = false;
    /// Without a count in the first frame, the decoder takes all frames to be as large as that one, and stops at the
    /// length that follows from the file's size. With this size, it reads them all.
    std::size_t size_to_claim = 0;
};

/// The frames from `start` on. There are none if it is not MPEG sound.
[[nodiscard]] MpegFrames mpeg_frames(std::string_view file, std::size_t start);

}  // namespace upright::sound
