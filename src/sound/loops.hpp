// Effects that repeat while they are asked for. Each is rendered at full volume in the middle, and its volume, place
// and pitch then glide towards what was asked last.
#pragma once

#include <array>
#include <atomic>
#include <span>
#include <upright/sound/mixer.hpp>

#include "sound/channel.hpp"

namespace upright::sound {

class Loops {
public:
    struct Request {
        const Sound* sound = nullptr;
        SoundOptions options;
        int copy = 0;
    };

    explicit Loops(float rate);

    // For the main thread.
    /// Plays these for `seconds` more, and stops the others.
    void play(std::span<const Request> requests, float seconds);
    void collect();

    // For the device's thread.
    void claim_requests();
    [[nodiscard]] Bus next_block();

private:
    struct Track {
        Channel channel;
        /// The main thread's.
        int copy = 0;

        // The main thread sets these, and the device counts the blocks down.
        std::atomic<int> blocks_left = 0;
        std::atomic<float> volume = 1;
        std::atomic<float> pitch = 1;
        std::atomic<float> pan = 0;

        // The device's.
        Fader presence;
        Fader left;
        Fader right;
        Fader send;
        float gliding_pitch = 1;

        [[nodiscard]] bool plays(const Request& request) const;
        /// Moves this share of the way to the options that were asked last.
        void follow(float share);
    };

    [[nodiscard]] Track* track_for(const Request& request);

    float rate_;
    float glide_share_;
    /// The spare ones are for loops that are fading.
    std::array<Track, 2 * Mixer::max_loops> tracks_;
    std::uint64_t requests_ = 0;
};

}  // namespace upright::sound
