// Plays recordings, at any speed.
#pragma once

#include <array>
#include <memory>
#include <upright/sound/options.hpp>

#include "sound/block.hpp"
#include "sound/note_list.hpp"
#include "sound/vorbis.hpp"

namespace upright::sound {

/// Plays one recording, which must outlive it. Only making and destroying it touch the heap.
class RecordingPlayer {
public:
    RecordingPlayer(const Recording& recording, SoundOptions options, bool loops, float rate);
    /// Goes forward to this time, which may take long.
    void skip_to(double seconds);
    /// False once it has ended.
    bool add_to(Bus& bus, float pitch);

private:
    struct Frame {
        float left = 0;
        float right = 0;
    };

    [[nodiscard]] Frame read_frame();
    [[nodiscard]] Frame hide_seam(Frame frame);

    const Recording* recording_;
    std::unique_ptr<VorbisStream> stream_;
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
