// What is done to a whole mix: the echo and the limiter.
#pragma once

#include <vector>

#include "sound/block.hpp"

namespace upright::sound {

/// Echoes that bounce from left to right, and grow duller and more blurred each time.
class Echo {
public:
    static constexpr float max_seconds = 1;

    /// Allocates; nothing else does.
    explicit Echo(float rate);
    /// Forgets what it has heard.
    void restart(float seconds);
    /// Adds the echoes of what was sent to the dry sound.
    void apply(Bus& bus);

private:
    /// Gives back what was put in a fixed number of frames ago.
    struct Delay {
        std::vector<float> samples;
        int length = 1;
        int place = 0;

        void restart(int frames);
        [[nodiscard]] float oldest() const { return samples[place]; }
        void push(float sample);
        /// As an all-pass filter, which smears a sound in time without colouring it.
        float blur(float sample);
    };

    float rate_;
    Delay left_;
    Delay right_;
    Delay short_blur_;
    Delay long_blur_;
    float dulled_ = 0;
    int frames_until_silent_ = 0;
};

/// Keeps the sound below full scale. It looks one block ahead, and so turns down smoothly before a peak arrives.
class Limiter {
public:
    explicit Limiter(float rate);
    /// Takes a block, and gives the one before it.
    [[nodiscard]] StereoBlock pass(const StereoBlock& next);

private:
    float recovery_;
    StereoBlock held_;
    float held_allows_ = 1;
    float gain_ = 1;
};

}  // namespace upright::sound
