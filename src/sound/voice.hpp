// One sounding note: an oscillator, through a filter, under an envelope.
#pragma once

#include <cstdint>
#include <upright/sound/options.hpp>

#include "sound/block.hpp"
#include "sound/note_list.hpp"

namespace upright::sound {

/// The gains of the two speakers: of equal power everywhere, and both 1 in the middle.
struct Panning {
    explicit Panning(float pan = 0);
    float left;
    float right;
};

class Voice {
public:
    /// The patch must outlive the note. `seed` picks the noise. The pitch of `options` is left to `add_to`.
    void start(const Patch& patch, const Note& note, SoundOptions options, float rate, std::uint32_t seed);
    /// Fades out within a few milliseconds, to make room for another note.
    void steal();
    /// Keeps the note from ever being released.
    void hold() { held_ = true; }
    /// `pitch` multiplies its frequency, and may change from block to block.
    void add_to(Bus& bus, float pitch);

    [[nodiscard]] bool sounding() const { return patch_ != nullptr; }
    [[nodiscard]] bool stolen() const { return stolen_; }
    [[nodiscard]] bool held() const { return held_; }
    /// How much it would be missed. A note that is still rising counts as fully risen.
    [[nodiscard]] float prominence() const { return gain_ * (age_ < patch_->attack ? 1 : level_); }

private:
    /// A value that falls towards zero by the same share in each block.
    struct Falling {
        float value = 0;
        float factor = 1;
        float next() { return value *= factor; }
    };

    [[nodiscard]] Falling falling(float from, float seconds) const;
    [[nodiscard]] float next_level();
    [[nodiscard]] float next_increment(float pitch_factor);
    void oscillate(Block& out, float& phase, float increment);
    void modulate(Block& out, float phase, float increment);
    void crunch(Block& out, float increment);
    void filter(Block& samples, float pitch_factor);

    const Patch* patch_ = nullptr;
    float rate_ = 0;
    float block_seconds_ = 0;
    float age_ = 0;
    float length_ = 0;
    float pitch_ = 0;
    float gain_ = 0;
    Panning panning_;
    bool stolen_ = false;
    bool held_ = false;

    float level_ = 0;
    float release_factor_ = 0;
    Falling decay_;
    Falling bend_;
    Falling sweep_;
    Falling fm_;

    float phase_ = 0;
    float twin_phase_ = 0;
    float fm_phase_ = 0;
    float vibrato_phase_ = 0;
    std::uint32_t noise_counter_ = 0;

    float cutoff_ = 0;
    float band_state_ = 0;
    float low_state_ = 0;
};

}  // namespace upright::sound
