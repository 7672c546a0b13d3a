// Ogg Vorbis, the one compressed form that the engine plays.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <upright/data/file.hpp>

#include "sound/note_list.hpp"

struct stb_vorbis;

namespace upright::sound {

/// A short file is decoded at once, and a long one is kept for a VorbisStream. Throws Error if it is faulty.
[[nodiscard]] Recording read_vorbis(File file, std::vector<std::string>& notes);

/// Decodes a recording as it plays. Only making and destroying it touch the heap.
///
/// It never seeks. The decoder lives wholly in one block of memory, which is copied as the loop's start goes by, and
/// put back at the loop's end. That is exact to the sample in any file, and takes the same short time anywhere in it.
class VorbisStream {
public:
    /// The recording must outlive it.
    VorbisStream(const Recording& recording, bool loops);

    /// The samples of a frame. Ask for the frames in order, or go back to the start of the loop.
    [[nodiscard]] const std::int16_t* frame(int position) {
        if (position < chunk_start_ || position >= chunk_end_) decode_chunk(position);
        return &chunk_[(position - chunk_start_) * recording_.channels];
    }

private:
    /// A loop that fits in one chunk is never decoded again.
    static constexpr int chunk_frames = 1024;

    void decode_chunk(int position);

    const Recording& recording_;
    // NOLINTBEGIN(*-avoid-c-arrays): a vector would fill, and so occupy, room that the decoder may never use.
    std::unique_ptr<char[]> memory_;
    // NOLINTEND(*-avoid-c-arrays)
    std::vector<char> state_at_loop_;
    /// It lies in `memory_`, and needs no closing.
    stb_vorbis* decoder_ = nullptr;
    std::array<std::int16_t, chunk_frames * 2> chunk_{};
    int chunk_start_ = 0;
    int chunk_end_ = 0;
};

}  // namespace upright::sound
