#include "import/sound/decoder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numbers>

#include "sound/recording_data.hpp"

namespace upright::sound {
namespace {

constexpr int samples_at_once = 16'384;
constexpr float half_power = std::numbers::sqrt2_v<float> / 2;

/// A letter for each channel: Left and Right in front, Centre, left and right elsewhere, and Bass.
std::string usual_layout(int channels, bool is_ogg) {
    constexpr std::array<std::string_view, 9> wav{"",      "L",      "LR",      "LRC",     "LRlr",
                                                  "LRClr", "LRCBlr", "LRCBClr", "LRCBlrlr"};
    constexpr std::array<std::string_view, 9> ogg{"",      "L",      "LR",      "LCR",     "LRlr",
                                                  "LCRlr", "LCRlrB", "LCRlrCB", "LCRlrlrB"};
    if (channels < std::ssize(wav)) return std::string(is_ogg ? ogg[channels] : wav[channels]);
    std::string pairs;
    for (int channel = 0; channel < channels; ++channel) pairs += channel % 2 == 0 ? 'L' : 'R';
    return pairs;
}

char letter_of(int speaker) {
    switch (speaker) {
    case SF_CHANNEL_MAP_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT_OF_CENTER: return 'L';
    case SF_CHANNEL_MAP_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT_OF_CENTER: return 'R';
    case SF_CHANNEL_MAP_REAR_LEFT:
    case SF_CHANNEL_MAP_SIDE_LEFT: return 'l';
    case SF_CHANNEL_MAP_REAR_RIGHT:
    case SF_CHANNEL_MAP_SIDE_RIGHT: return 'r';
    case SF_CHANNEL_MAP_LFE: return 'B';
    default: return 'C';
    }
}

std::array<float, 2> weights_of(char letter) {
    switch (letter) {
    case 'L': return {1, 0};
    case 'R': return {0, 1};
    case 'l': return {half_power, 0};
    case 'r': return {0, half_power};
    case 'B': return {0.5f, 0.5f};
    default: return {half_power, half_power};
    }
}

/// The library's message, as part of a sentence.
std::string cause_of_failure() {
    if (sf_error(nullptr) == SF_ERR_UNRECOGNISED_FORMAT) {
        return "not a recording of any known kind; save it as WAV, Ogg Vorbis, FLAC or MP3";
    }
    std::string_view text = sf_strerror(nullptr);
    text = text.substr(0, text.find_last_not_of(". \n") + 1);
    // It says this of any MP3 that its decoder refuses.
    if (text.starts_with("File does not exist")) text = "no MPEG frames";
    return fmt::format("it is damaged, or its coding is unknown ({}); save it again as 16-bit WAV or Ogg Vorbis", text);
}

}  // namespace

Decoder::Decoder(File file, std::size_t claimed_size) : source_{file.bytes, static_cast<sf_count_t>(claimed_size)} {
    SF_VIRTUAL_IO access{};
    access.get_filelen = [](void* source) { return static_cast<Source*>(source)->size; };
    access.tell = [](void* source) { return static_cast<Source*>(source)->position; };
    access.seek = [](sf_count_t offset, int whence, void* data) -> sf_count_t {
        constexpr sf_count_t far = sf_count_t{1} << 48;
        Source& source = *static_cast<Source*>(data);
        const sf_count_t origin = whence == SEEK_END ? source.size : source.position;
        const sf_count_t wanted = (whence == SEEK_SET ? 0 : origin) + std::clamp(offset, -far, far);
        if (wanted < 0 || wanted > far) return -1;
        return source.position = wanted;
    };
    access.read = [](void* into, sf_count_t count, void* data) {
        Source& source = *static_cast<Source*>(data);
        // Reading stops at the real end. Beyond it, where only a seek leads, the claimed bytes are zeros.
        const bool real = source.position <= std::ssize(source.bytes);
        count =
            std::max<sf_count_t>(std::min(count, (real ? std::ssize(source.bytes) : source.size) - source.position), 0);
        if (real) {
            source.bytes.copy(static_cast<char*>(into), count, source.position);
        } else {
            std::fill_n(static_cast<char*>(into), count, '\0');
        }
        source.position += count;
        return count;
    };
    handle_.reset(sf_open_virtual(&access, SFM_READ, &info_, &source_));
    if (!handle_) refuse(file, cause_of_failure());
    if (coding() == SF_FORMAT_OPUS) {
        // Opus counts its samples at this rate, whatever it was made from, and so do its loop tags.
        int rate = 48'000;
        sf_command(handle_.get(), SFC_SET_ORIGINAL_SAMPLERATE, &rate, sizeof(rate));
        sf_command(handle_.get(), SFC_GET_CURRENT_SF_INFO, &info_, sizeof(info_));
    }
    weigh_channels();
}

void Decoder::weigh_channels() {
    std::string layout = usual_layout(info_.channels, container() == SF_FORMAT_OGG);
    std::vector<int> speakers(info_.channels);
    const auto size = static_cast<int>(speakers.size() * sizeof(int));
    if (info_.channels > 2 && sf_command(handle_.get(), SFC_GET_CHANNEL_MAP_INFO, speakers.data(), size) == SF_TRUE) {
        std::ranges::transform(speakers, layout.begin(), letter_of);
    }
    std::array<float, 2> sums{};
    for (const char letter : layout) {
        weights_.push_back(weights_of(letter));
        for (const int side : {0, 1}) sums[side] += weights_.back()[side];
    }
    // The mix cannot clip, even with every channel at full scale.
    for (std::array<float, 2>& pair : weights_) {
        for (float& weight : pair) weight /= std::max(sums[0], sums[1]);
    }
}

bool Decoder::is_compressed() const {
    constexpr std::array plain{SF_FORMAT_PCM_S8, SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16, SF_FORMAT_PCM_24,
                               SF_FORMAT_PCM_32, SF_FORMAT_FLOAT,  SF_FORMAT_DOUBLE};
    return container() == SF_FORMAT_FLAC || std::ranges::find(plain, coding()) == plain.end();
}

SF_CHUNK_ITERATOR* Decoder::find_chunk(std::string_view id) const {
    SF_CHUNK_INFO wanted{};
    wanted.id_size = static_cast<unsigned>(id.copy(wanted.id, id.size()));
    return sf_get_chunk_iterator(handle_.get(), &wanted);
}

std::size_t Decoder::chunk_size(std::string_view id) const {
    SF_CHUNK_INFO chunk{};
    const SF_CHUNK_ITERATOR* found = find_chunk(id);
    return found != nullptr && sf_get_chunk_size(found, &chunk) == SF_ERR_NO_ERROR ? chunk.datalen : 0;
}

std::string Decoder::chunk(std::string_view id) const {
    std::string bytes(std::min(chunk_size(id), source_.bytes.size()), '\0');
    SF_CHUNK_INFO chunk{.datalen = static_cast<unsigned>(bytes.size()), .data = bytes.data()};
    if (bytes.empty() || sf_get_chunk_data(find_chunk(id), &chunk) != SF_ERR_NO_ERROR) return "";
    return bytes;
}

SF_INSTRUMENT Decoder::instrument() const {
    SF_INSTRUMENT instrument{};
    sf_command(handle_.get(), SFC_GET_INSTRUMENT, &instrument, sizeof(instrument));
    return instrument;
}

std::span<const std::int16_t> Decoder::read() {
    constexpr float full_scale = 32768;
    decoded_.resize(samples_at_once);
    const sf_count_t frames = sf_readf_float(handle_.get(), decoded_.data(), samples_at_once / info_.channels);
    mixed_.resize(std::max<sf_count_t>(frames, 0) * channels());
    auto out = mixed_.begin();
    for (const float* frame = decoded_.data(); out != mixed_.end(); frame += info_.channels) {
        for (int side = 0; side < channels(); ++side) {
            float sum = 0;
            for (int channel = 0; channel < info_.channels; ++channel) sum += frame[channel] * weights_[channel][side];
            if (!std::isfinite(sum)) sum = 0;
            peak_ = std::max(peak_, std::abs(sum));
            *out++ = static_cast<std::int16_t>(std::lrint(std::clamp(sum * full_scale, -full_scale, full_scale - 1)));
        }
    }
    return mixed_;
}

}  // namespace upright::sound
