// Turns sounds into samples. The sound device's callback calls `fill`, and one other thread, or the same one, calls
// everything else. Neither ever waits for the other.
//
// The output never clicks or clips. When nobody calls `fill`, as without a sound device, requests are dropped rather
// than saved up; only the music, the loops and the volumes take effect later.
#pragma once

#include <memory>
#include <span>
#include <upright/sound/bank.hpp>
#include <upright/sound/options.hpp>

namespace upright {

/// An effect that repeats, for `Mixer::play_loops`.
struct SoundLoop {
    Sound sound;
    SoundOptions options;
    /// Tells loops of one sound apart.
    int copy = 0;
};

class Mixer {
public:
    static constexpr int min_sample_rate = 8'000;
    static constexpr int max_sample_rate = 192'000;
    /// Of more loops than this, the loudest play.
    static constexpr int max_loops = 16;

    /// Throws Error on a rate outside the limits.
    explicit Mixer(int sample_rate = 48'000);
    /// Stop the sound device before the mixer is destroyed.
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    [[nodiscard]] int sample_rate() const;

    /// Plays an effect from the next `fill` on. Copies of one effect that start together play as one.
    void play(const Sound& effect, SoundOptions options = {});
    /// Fades out every effect that `play` has started.
    void stop_effects();
    /// Fades out every copy of this effect that `play` has started.
    void stop_effect(const Sound& effect);

    /// Plays these loops and fades out all others. One that is playing already goes on, and glides to its new options.
    /// They also fade out if no further call comes within `seconds`, so none is left sounding when a program stalls.
    void play_loops(std::span<const SoundLoop> loops, float seconds = 0.5f);
    void stop_loops() { play_loops({}); }

    /// Fades over to this song, which then repeats. If it is the current one, even from a reloaded bank, only its
    /// volume fades to the new one, so it may be called on every frame. A silent `Sound` fades the music out.
    void play_music(const Sound& song, MusicOptions options = {});
    void stop_music() { play_music({}); }
    /// Fades the music out and holds its place, or lets it go on.
    void pause_music(bool paused);
    /// Lowers the music, as behind a menu: from 0, silent, to 1, as usual.
    void duck_music(float level);

    /// Each volume is from 0 to 1, in steps that sound even, so pass a slider's position as it is.
    void set_volumes(float music, float effects);

    /// Call this once a frame. It is the mixer's only clock: an effect that no `fill` has started within a fifth of a
    /// second is dropped. It also lets go of the sounds that have ended.
    void next_frame();

    /// Overwrites the buffer with the next samples: left, right, left, right, from -1 to 1. Any number of pairs will
    /// do. Never locks, allocates or frees.
    void fill(std::span<float> interleaved_stereo) noexcept;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace upright
