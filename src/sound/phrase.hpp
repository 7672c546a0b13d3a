// Written notes and drum beats, timed in steps, and turning them into a list of notes.
#pragma once

#include <functional>

#include "sound/instruments.hpp"

namespace upright::sound {

struct Event {
    int start = 0;
    int length = 1;
    /// Several for a chord, and none for a drum.
    std::vector<float> pitches;
    /// An index into `drums`.
    int drum = -1;
    float volume = 1;
};

struct Phrase {
    std::vector<Event> events;
    int steps = 0;
    bool is_beat = false;

    /// Adds notes, rests and holds, of one step each unless they say otherwise.
    void add_notes(Words words);
    /// Adds whole bars, with `|` between them. What a bar holds is stretched to fill it, and must fit evenly.
    void add_bars(Words words, int steps_in_bar);

private:
    void add_bar(Words words, int steps_in_bar);
    void add_note(const SourceText& word, int stretch);
    void add_drums(const SourceText& word, int stretch);
};

class NoteListWriter {
public:
    /// The time in seconds of a place counted in steps.
    using Clock = std::function<double(double)>;

    struct Placement {
        int first_step = 0;
        int transpose = 0;
    };

    /// Faults are reported at `origin`.
    void add(const Phrase& phrase, const Instrument& instrument, const Instruments& all, const Clock& clock,
             Placement placement, const SourceText& origin);
    /// What has been added so far, with the notes in the order of their adding.
    [[nodiscard]] NoteList& note_list() { return note_list_; }
    /// With its notes in order, and every volume multiplied by `volume`.
    [[nodiscard]] NoteList finish(float volume);

    /// The most notes in one file.
    static constexpr int max_notes = 200'000;
    /// `earlier_notes` counts those of the file's other note lists.
    explicit NoteListWriter(std::size_t earlier_notes = 0) : earlier_notes_(earlier_notes) {}

private:
    void add_note(Note note, const Patch& patch, const SourceText& origin);

    NoteList note_list_;
    std::size_t earlier_notes_;
};

}  // namespace upright::sound
