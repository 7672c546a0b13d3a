// What the readers make and the mixer plays. An effect and a song are the same thing here: a list of timed notes.
#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <upright/sound/bank.hpp>
#include <variant>
#include <vector>

namespace upright::sound {

enum class Wave : std::uint8_t { sine, triangle, saw, square, noise, crunch };

/// One oscillator with its envelope and filter. Times are in seconds, and pitches in semitones.
/// Each member is the setting of that name in docs/sound.md.
struct Patch {
    Wave wave = Wave::sine;
    float volume = 1;
    float pan = 0;
    float echo = 0;
    float transpose = 0;

    float attack = 0.002f;
    float decay = 0.3f;
    float sustain = 1;
    float release = 0.06f;

    float width = 0.5f;
    float detune = 0;
    float fm = 0;
    float fm_ratio = 1;
    float fm_time = 0;
    float drive = 0;

    float slide = 0;
    float bend = 0;
    float bend_time = 0.1f;
    float vibrato = 0;
    float vibrato_rate = 5.5f;

    float lowpass = 0;
    float highpass = 0;
    float resonance = 0;
    float sweep = 0;
    float sweep_time = 0.3f;

    /// Without sustain, a note dies away in its own time, however long it is written.
    [[nodiscard]] bool rings_out() const { return sustain == 0; }
    friend bool operator==(const Patch&, const Patch&) = default;
};

/// Pitches are numbered as in MIDI.
inline constexpr float middle_c = 60;
inline constexpr float concert_a = 69;
inline constexpr float concert_a_hertz = 440;
inline constexpr int octave = 12;

inline float hertz_of(float pitch) { return concert_a_hertz * std::exp2((pitch - concert_a) / octave); }
inline float pitch_of(float hertz) { return concert_a + octave * std::log2(hertz / concert_a_hertz); }

struct Note {
    double start = 0;
    float length = 0;
    float pitch = middle_c;
    float volume = 1;
    int patch = 0;
    /// In a loop it sounds on for as long as the loop does, and is not repeated.
    bool drone = false;
};

struct NoteList {
    std::vector<Patch> patches;
    /// In order of start.
    std::vector<Note> notes;
    double seconds = 0;
    /// Where a song goes on from when it reaches its end.
    double loop_start = 0;
    /// False for a song that plays once.
    bool loops = false;
    float echo_seconds = 0;
    /// The time after which an effect starts again in a loop, or 0 if all its notes are drones.
    double repeat_seconds = 0;
};

/// The frames of a recording that repeat. `end` is the first that does not.
struct LoopPoints {
    int start = 0;
    int end = 0;

    friend bool operator==(LoopPoints, LoopPoints) = default;
};

struct Recording {
    int rate = 0;
    /// 1 or 2.
    int channels = 0;
    int frames = 0;
    LoopPoints loop;
    /// Interleaved. Empty for a long Ogg file, which is decoded from `ogg` as it plays.
    std::vector<std::int16_t> samples;
    std::string ogg;
    /// The memory that a decoder of `ogg` keeps its state in, and the memory that it needs in all.
    std::size_t state_bytes = 0;
    std::size_t decoder_bytes = 0;

    [[nodiscard]] bool has_loop_points() const { return loop != LoopPoints{0, frames}; }
};

}  // namespace upright::sound

namespace upright::detail {

struct SoundData {
    std::string name;
    /// The file that it came from.
    std::string file;
    /// Of that file's bytes, so that a sound is recognised after its bank is loaded again.
    std::uint64_t fingerprint = 0;
    std::variant<sound::NoteList, sound::Recording> content;
    /// The seconds that are skipped when it starts. Only a preview skips any.
    double start = 0;
};

/// Whether they are one sound, even if its bank has been loaded again.
inline bool same_sound(const SoundData* a, const SoundData* b) {
    return a == b || (a != nullptr && b != nullptr && a->fingerprint == b->fingerprint && a->name == b->name);
}

/// Lets the sound layer make and read a Sound, whose contents users cannot reach.
struct SoundAccess {
    static Sound make(std::shared_ptr<const SoundData> data) { return Sound(std::move(data)); }
    /// It is null for silence.
    static const SoundData* data(const Sound& sound) { return sound.data_.get(); }
};

}  // namespace upright::detail
