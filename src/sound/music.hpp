// Two decks, so that one song can fade out while the next begins. A third song hurries the fainter of them out, and
// takes its deck.
#pragma once

#include <array>
#include <atomic>

#include "sound/channel.hpp"
#include "sound/processors.hpp"

namespace upright::sound {

class Music {
public:
    explicit Music(float rate) : rate_(rate), decks_{Deck{Echo(rate)}, Deck{Echo(rate)}} {}

    // For the main thread.
    void play(const Sound& song, MusicOptions options);
    void collect();

    // For the device's thread.
    void claim_request();
    /// While paused, the current song holds its place, and one that was told to stop just ends.
    [[nodiscard]] StereoBlock next_block(bool paused);

private:
    /// The main thread sets its volume, and the seconds that the way there takes.
    struct Track {
        Channel channel;
        std::atomic<float> volume = 1;
        std::atomic<float> fade_seconds = 0;
    };

    struct Deck {
        Echo echo;
        Track* track = nullptr;
        Fader fader;
        bool hurried = false;

        // The fade under way.
        float start = 0;
        float target = 0;
        double progress = 1;

        void fade(float level, float rate);
    };

    void change_song(const Sound& song, MusicOptions options);

    float rate_;
    std::array<Deck, 2> decks_;
    std::array<Track, 3> tracks_;
    Sound current_;
    Track* current_track_ = nullptr;
};

}  // namespace upright::sound
