// Plays one list of notes, which must outlive it: starts each note on time, on one of a fixed number of voices.
#pragma once

#include <array>

#include "sound/voice.hpp"

namespace upright::sound {

class Sequencer {
public:
    Sequencer(const NoteList& note_list, SoundOptions options, float rate)
        : note_list_(&note_list), options_(options), rate_(rate) {}
    /// Makes an effect go on for ever. Loops with different seeds have different noise.
    void loop_effect(std::uint32_t seed);
    /// Leaves out the notes that start before this time.
    void skip_to(double seconds);
    /// False once it has ended.
    bool add_to(Bus& bus, float pitch);

private:
    /// Past this many notes at once, the faintest gives way. The spare voices are for those that are fading.
    static constexpr int max_notes = 24;
    static constexpr int spare_voices = 8;

    [[nodiscard]] std::size_t first_note_from(double seconds) const;
    void start_due_notes();
    void start(const Note& note);
    void go_back(double from, double to);

    const NoteList* note_list_;
    SoundOptions options_;
    float rate_;
    bool loops_effect_ = false;
    bool first_pass_ = true;
    std::uint32_t seed_ = 0;
    double time_ = 0;
    std::size_t next_note_ = 0;
    /// The first `sounding_` are in use.
    std::array<Voice, max_notes + spare_voices> voices_;
    int sounding_ = 0;
};

}  // namespace upright::sound
