#include "import/sound/mpeg.hpp"

#include <algorithm>
#include <array>

namespace upright::sound {
namespace {

struct Frame {
    /// It is 0 where there is no frame.
    std::size_t size = 0;
    /// The same for frames of one version, layer, sample rate and number of channels.
    unsigned format = 0;
};

Frame frame_at(std::string_view bytes, std::size_t at) {
    // In kilobits a second: for layers 1, 2 and 3 of MPEG-1, and then of MPEG-2.
    static constexpr std::array<std::array<unsigned, 15>, 6> bit_rates{{
        {0, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448},
        {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
        {0, 32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256},
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
    }};
    static constexpr std::array<unsigned, 3> sample_rates{44'100, 48'000, 32'000};
    if (at + 4 > bytes.size()) return {};
    const auto byte = [&](std::size_t i) { return unsigned{static_cast<unsigned char>(bytes[at + i])}; };
    if (byte(0) != 0xff || byte(1) < 0xe0) return {};
    // The versions are 3 for MPEG-1, 2 for MPEG-2 and 0 for MPEG-2.5.
    const unsigned version = byte(1) >> 3 & 3;
    const unsigned layer = 4 - (byte(1) >> 1 & 3);
    const unsigned bit_rate = byte(2) >> 4;
    const unsigned sample_rate = byte(2) >> 2 & 3;
    if (version == 1 || layer == 4 || bit_rate == 0 || bit_rate == 15 || sample_rate == 3) return {};

    const unsigned bits = bit_rates[(version == 3 ? 0 : 3) + layer - 1][bit_rate] * 1000;
    const unsigned rate = sample_rates[sample_rate] >> (version == 0 ? 2 : 3 - version);
    const unsigned padding = byte(2) >> 1 & 1;
    const unsigned eighth_of_samples = layer == 3 && version != 3 ? 72 : 144;
    const unsigned size = layer == 1 ? (12 * bits / rate + padding) * 4 : eighth_of_samples * bits / rate + padding;
    const unsigned mono = byte(3) >> 6 == 3 ? 1 : 0;
    return {size, rate << 3 | layer << 1 | mono};
}

/// One header may be chance. Four in a row are not, nor are two that end the file.
bool begins_run(std::string_view bytes, std::size_t at) {
    const unsigned format = frame_at(bytes, at).format;
    for (int count = 0; count < 4; ++count) {
        if (count >= 2 && at == bytes.size()) return true;
        const Frame frame = frame_at(bytes, at);
        if (frame.size == 0 || frame.format != format) return false;
        at += frame.size;
    }
    return true;
}

std::size_t next_run(std::string_view bytes, std::size_t at) {
    while (at < bytes.size() && !begins_run(bytes, at)) ++at;
    return at;
}

}  // namespace

bool begins_with_mpeg(std::string_view bytes) { return begins_run(bytes, 0); }

MpegFrames mpeg_frames(std::string_view file, std::size_t start) {
    MpegFrames found;
    std::size_t at = next_run(file, start);
    const Frame first = frame_at(file, at);
    std::size_t count = 0;
    while (at < file.size()) {
        const Frame frame = frame_at(file, at);
        if (frame.size > 0 && frame.format == first.format) {
            if (at + frame.size <= file.size()) found.bytes += file.substr(at, frame.size);
            at += frame.size;
            ++count;
            continue;
        }
        const std::size_t next = next_run(file, at);
        if (next == file.size()) break;
        found.changes_format = frame_at(file, next).format != first.format;
        if (found.changes_format) break;
        if (found.damage == 0) found.damage = at;
        at = next;
    }
    const std::string_view opening = std::string_view(found.bytes).substr(0, 48);
    const bool counted =
        opening.find("Xing") != std::string_view::npos || opening.find("Info") != std::string_view::npos;
    // The decoder looks for a tag in the last 128 bytes, which must therefore lie past the real ones.
    constexpr std::size_t margin = 256;
    found.size_to_claim =
        counted ? found.bytes.size() : std::max(count * (first.size + 4), found.bytes.size()) + margin;
    return found;
}

}  // namespace upright::sound
