// libsndfile, reading from memory, and giving 16-bit samples in mono or stereo.
#pragma once

#include <sndfile.h>

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <upright/data/file.hpp>
#include <vector>

namespace upright::sound {

class Decoder {
public:
    /// The library is told that the file has `claimed_size` bytes. Throws Error if it cannot read the file.
    Decoder(File file, std::size_t claimed_size);
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder() = default;

    /// What the file's header says.
    [[nodiscard]] const SF_INFO& info() const { return info_; }
    [[nodiscard]] int container() const { return info_.format & SF_FORMAT_TYPEMASK; }
    [[nodiscard]] int coding() const { return info_.format & SF_FORMAT_SUBMASK; }
    [[nodiscard]] bool is_compressed() const;
    /// The channels that `read` gives.
    [[nodiscard]] int channels() const { return info_.channels == 1 ? 1 : 2; }

    /// The size that a chunk of a WAV or AIFF file declares, or 0.
    [[nodiscard]] std::size_t chunk_size(std::string_view id) const;
    [[nodiscard]] std::string chunk(std::string_view id) const;
    /// A sampler's settings, which hold the loops of a WAV or AIFF file.
    [[nodiscard]] SF_INSTRUMENT instrument() const;

    /// The next samples, interleaved. There are none at the end.
    [[nodiscard]] std::span<const std::int16_t> read();
    /// The largest sample so far before it was clipped, where full scale is 1.
    [[nodiscard]] float peak() const { return peak_; }

private:
    struct Source {
        std::string_view bytes;
        sf_count_t size = 0;
        sf_count_t position = 0;
    };

    void weigh_channels();
    [[nodiscard]] SF_CHUNK_ITERATOR* find_chunk(std::string_view id) const;

    Source source_;
    SF_INFO info_{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> handle_{nullptr, sf_close};
    /// How much of each channel goes to the left and to the right.
    std::vector<std::array<float, 2>> weights_;
    std::vector<float> decoded_;
    std::vector<std::int16_t> mixed_;
    float peak_ = 0;
};

}  // namespace upright::sound
