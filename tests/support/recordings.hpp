// Makes sound files as other programs save them.
#pragma once

#include <sndfile.h>

#include <cmath>
#include <cstdint>
#include <numbers>
#include <string>
#include <vector>

#include "import/sound/ogg.hpp"
#include "support/scratch.hpp"

namespace upright::testing {

/// Interleaved samples.
struct Take {
    int rate = 48'000;
    int channels = 1;
    std::vector<std::int16_t> samples;
};

/// A cosine at half of full scale. Each further channel is 200 Hz higher.
inline Take tone(double hertz, double seconds, int rate = 48'000, int channels = 1) {
    Take take{rate, channels};
    for (int frame = 0; frame < std::lround(seconds * rate); ++frame) {
        for (int channel = 0; channel < channels; ++channel) {
            const double turns = (hertz + 200 * channel) * frame / rate;
            take.samples.push_back(static_cast<std::int16_t>(16'384 * std::cos(2 * std::numbers::pi * turns)));
        }
    }
    return take;
}

/// `format` is libsndfile's.
inline std::string saved_as(int format, const Take& take, SF_INSTRUMENT instrument = {}) {
    const Scratch folder;
    SF_INFO info{.samplerate = take.rate, .channels = take.channels, .format = format};
    SNDFILE* file = sf_open((folder / "take").c_str(), SFM_WRITE, &info);
    if (file == nullptr) throw std::runtime_error(sf_strerror(nullptr));
    if (instrument.loop_count > 0) sf_command(file, SFC_SET_INSTRUMENT, &instrument, sizeof(instrument));
    sf_command(file, SFC_SET_SCALE_INT_FLOAT_WRITE, nullptr, SF_TRUE);
    if ((format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG) {
        // libsndfile 1.2.0 garbles 16-bit stereo on its way to the MP3 encoder.
        std::vector<float> floats(take.samples.begin(), take.samples.end());
        for (float& sample : floats) sample /= 32'768;
        sf_write_float(file, floats.data(), std::ssize(floats));
    } else {
        sf_write_short(file, take.samples.data(), std::ssize(take.samples));
    }
    sf_close(file);
    return folder.read("take");
}

inline std::string wav_of(const Take& take) { return saved_as(SF_FORMAT_WAV | SF_FORMAT_PCM_16, take); }
inline std::string mp3_of(const Take& take) { return saved_as(SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, take); }

inline std::string ogg_of(const Take& take, const sound::Tags& tags = {}) {
    sound::VorbisWriter writer(take.rate, take.channels);
    writer.add(take.samples);
    return writer.finish(tags);
}

inline std::string little_endian(std::size_t value, int bytes = 4) {
    std::string text;
    for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> 8 * i);
    return text;
}

inline std::string big_endian(std::size_t value, int bytes, int bits = 8) {
    std::string text;
    for (int i = bytes - 1; i >= 0; --i) text += static_cast<char>(value >> bits * i & ((1 << bits) - 1));
    return text;
}

/// The tags follow the first block, which is the stream's description.
inline std::string flac_of(const Take& take, const sound::Tags& tags = {}) {
    constexpr std::size_t first_block_end = 42;
    std::string block = little_endian(0) + little_endian(tags.size());
    for (const std::string& tag : tags) block += little_endian(tag.size()) + tag;
    std::string file = saved_as(SF_FORMAT_FLAC | SF_FORMAT_PCM_16, take);
    return file.insert(first_block_end, "\4" + big_endian(block.size(), 3) + block);
}

/// An ID3 tag of version 2.2, 2.3 or 2.4, with a text of the user's own for each tag. Version 2.3 has them in UTF-16.
inline std::string id3_of(int version, const sound::Tags& tags) {
    std::string frames;
    for (const std::string& tag : tags) {
        std::string body = version == 3 ? "\1\xff\xfe" : std::string(1, '\0');
        for (const char letter : tag) {
            body += little_endian(letter == '=' ? 0 : letter, version == 3 ? 2 : 1);
            if (letter == '=' && version == 3) body += "\xff\xfe";
        }
        frames += version == 2 ? "TXX" + big_endian(body.size(), 3)
                               : "TXXX" + big_endian(body.size(), 4, version == 4 ? 7 : 8) + big_endian(0, 2);
        frames += body;
    }
    return "ID3" + little_endian(version, 3) + big_endian(frames.size(), 4, 7) + frames;
}

inline SF_INSTRUMENT sampler_loop(unsigned start, unsigned end, int mode = SF_LOOP_FORWARD) {
    SF_INSTRUMENT instrument{.loop_count = 1};
    instrument.loops[0] = {mode, start, end, 0};
    return instrument;
}

}  // namespace upright::testing
