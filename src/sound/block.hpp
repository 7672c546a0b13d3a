// Everything is mixed in short blocks of one size. Pitch, filters and levels are worked out once for each block, and
// levels glide across it, which is what keeps clicks out.
#pragma once

#include <array>
#include <upright/math/vec.hpp>

namespace upright::sound {

inline constexpr int block_frames = 32;
using Block = std::array<float, block_frames>;

struct StereoBlock {
    Block left{};
    Block right{};
};

/// Where voices are added up: what is heard directly, and what is sent to the echo.
struct Bus {
    StereoBlock dry;
    Block send{};
};

/// The value at one frame of a level that glides across the block.
constexpr float glide(float from, float to, int frame) {
    return from + (to - from) * (static_cast<float>(frame + 1) / block_frames);
}

inline void add_gliding(Block& sum, const Block& part, float from, float to) {
    for (int i = 0; i < block_frames; ++i) sum[i] += part[i] * glide(from, to, i);
}

inline void add_gliding(StereoBlock& sum, const StereoBlock& part, float from, float to) {
    add_gliding(sum.left, part.left, from, to);
    add_gliding(sum.right, part.right, from, to);
}

/// A level that glides towards its target, a block at a time.
struct Fader {
    float from = 0;
    float to = 0;

    /// `seconds` is the time that it takes to go from nothing to full, or back.
    void move(float target, float seconds, float rate) { set(approach(to, target, block_frames / (seconds * rate))); }
    void set(float level) {
        from = to;
        to = level;
    }
    [[nodiscard]] bool silent() const { return from == 0 && to == 0; }
};

}  // namespace upright::sound
