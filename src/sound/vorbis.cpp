#include "sound/vorbis.hpp"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <algorithm>
#include <new>

#include "sound/loop_tags.hpp"
#include "sound/recording_data.hpp"

namespace upright::sound {
namespace {

/// Shorter files are decoded as they load, since setting up a decoder each time would cost more.
constexpr int min_streamed_seconds = 4;

stb_vorbis* open_vorbis(std::string_view bytes, const stb_vorbis_alloc* memory) {
    int fault = 0;
    return stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<int>(bytes.size()),
                                  &fault, memory);
}

std::vector<std::string> comments_of(stb_vorbis* decoder) {
    const stb_vorbis_comment comments = stb_vorbis_get_comment(decoder);
    return {comments.comment_list, comments.comment_list + std::max(comments.comment_list_length, 0)};
}

}  // namespace

Recording read_vorbis(File file, std::vector<std::string>& notes) {
    const std::unique_ptr<stb_vorbis, decltype(&stb_vorbis_close)> decoder(open_vorbis(file.bytes, nullptr),
                                                                           stb_vorbis_close);
    if (!decoder) refuse(file, "not an Ogg Vorbis file, or a damaged one");
    const stb_vorbis_info info = stb_vorbis_get_info(decoder.get());
    const unsigned frames = stb_vorbis_stream_length_in_samples(decoder.get());
    check_limits(file, info.sample_rate, frames);
    // The decoder mixes any further channels into two.
    Recording recording{static_cast<int>(info.sample_rate), std::min(info.channels, 2), static_cast<int>(frames)};
    recording.loop = loop_in_tags(file, comments_of(decoder.get()), recording, notes);

    if (recording.frames >= recording.rate * min_streamed_seconds) {
        recording.ogg = file.bytes;
        recording.state_bytes = info.setup_memory_required;
        // The decoder's count of what it needs while setting up leaves out tables that are smaller than its state.
        recording.decoder_bytes =
            2 * recording.state_bytes + info.setup_temp_memory_required + info.temp_memory_required;
        return recording;
    }
    const int count = recording.frames * recording.channels;
    recording.samples.resize(count);
    if (stb_vorbis_get_samples_short_interleaved(decoder.get(), recording.channels, recording.samples.data(), count) ==
        0) {
        refuse(file, "its sound is damaged");
    }
    return recording;
}

VorbisStream::VorbisStream(const Recording& recording, bool loops)
    : recording_(recording),
      memory_(new char[recording.decoder_bytes]),
      state_at_loop_(loops ? recording.state_bytes : 0) {
    const stb_vorbis_alloc memory{memory_.get(), static_cast<int>(recording.decoder_bytes / 8 * 8)};
    decoder_ = open_vorbis(recording.ogg, &memory);
    if (decoder_ == nullptr) throw std::bad_alloc();
}

void VorbisStream::decode_chunk(int position) {
    const int loop_start = recording_.loop.start;
    if (position < chunk_start_) {
        std::copy(state_at_loop_.begin(), state_at_loop_.end(), memory_.get());
    } else if (position == loop_start) {
        std::copy_n(memory_.get(), state_at_loop_.size(), state_at_loop_.begin());
    }
    const int frames = position < loop_start ? std::min(chunk_frames, loop_start - position) : chunk_frames;
    chunk_start_ = position;
    chunk_end_ = position + frames;
    chunk_.fill(0);
    stb_vorbis_get_samples_short_interleaved(decoder_, recording_.channels, chunk_.data(),
                                             frames * recording_.channels);
}

}  // namespace upright::sound
