// WAV and Ogg Vorbis files: reading them, and playing them at any speed.
#pragma once

#include <array>
#include <memory>
#include <upright/data/file.hpp>
#include <upright/sound/options.hpp>

#include "sound/block.hpp"
#include "sound/note_list.hpp"

struct stb_vorbis;

namespace upright::sound {

[[nodiscard]] Recording read_wav(File file);
[[nodiscard]] Recording read_ogg(File file);

struct CloseVorbis {
    void operator()(stb_vorbis* decoder) const;
};
using VorbisDecoder = std::unique_ptr<stb_vorbis, CloseVorbis>;

/// Plays one recording, which must outlive it. Only making and destroying it touch the heap.
class RecordingPlayer {
public:
    RecordingPlayer(const Recording& recording, SoundOptions options, bool loops, float rate);
    /// False once it has ended.
    bool add_to(Bus& bus, float pitch);

private:
    struct Frame {
        float left = 0;
        float right = 0;
    };
    static constexpr int chunk_frames = 128;

    [[nodiscard]] Frame read_frame();
    [[nodiscard]] Frame hide_seam(Frame frame);
    void decode_chunk();

    const Recording* recording_;
    VorbisDecoder decoder_;
    std::array<std::int16_t, chunk_frames * 2> chunk_{};
    bool loops_;
    bool first_pass_ = true;
    Frame gain_;
    /// Frames of the recording for each frame of output, at the usual pitch.
    float speed_;
    int position_ = 0;
    /// The output lies `between_` of the way from the second of these to the third.
    std::array<Frame, 4> recent_{};
    float between_ = 0;

    // For a recording that loops.
    Frame previous_;
    float largest_step_ = 0;
    /// Added to the frames after a seam, and dying away.
    Frame offset_;
};

}  // namespace upright::sound
