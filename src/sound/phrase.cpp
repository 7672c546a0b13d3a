#include "sound/phrase.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace upright::sound {
namespace {

constexpr int max_written_length = 64;
constexpr std::size_t max_chord_notes = 8;
constexpr std::size_t max_patches = 512;
constexpr float accent_volume = 1.4f;
constexpr float soft_volume = 0.55f;

struct Chord {
    std::string_view name;
    /// Semitones above the root; 0 for none.
    std::array<int, 3> intervals;
};

constexpr std::array<Chord, 11> chords{{{"maj", {4, 7}},
                                        {"min", {3, 7}},
                                        {"dim", {3, 6}},
                                        {"aug", {4, 8}},
                                        {"sus2", {2, 7}},
                                        {"sus4", {5, 7}},
                                        {"power", {7}},
                                        {"dom7", {4, 7, 10}},
                                        {"maj7", {4, 7, 11}},
                                        {"min7", {3, 7, 10}},
                                        {"add9", {4, 7, 14}}}};

bool is_digit(char c) { return c >= '0' && c <= '9'; }

void add_chord(std::vector<float>& pitches, const SourceText& suffix) {
    std::array<std::string_view, chords.size()> names;
    std::transform(chords.begin(), chords.end(), names.begin(), [](const Chord& chord) { return chord.name; });
    const float root = pitches.back();
    for (const int interval : chords[suffix.choice("chord", names)].intervals) {
        if (interval != 0) pitches.push_back(root + static_cast<float>(interval));
    }
}

/// `C4`, `F#3`, `Bb2min7` or `440`.
void add_pitches(std::vector<float>& pitches, const SourceText& word) {
    const std::string text = lowercase(word.text);
    if (!text.empty() && is_digit(text[0])) {
        pitches.push_back(pitch_of(word.number(10, 20'000)));
        return;
    }
    constexpr std::string_view scale = "c d ef g a b";
    const std::size_t letter = text.size() < 2 ? std::string_view::npos : scale.find(text[0]);
    const int accidental = letter == std::string_view::npos ? 0 : int{text[1] == '#'} - int{text[1] == 'b'};
    const std::size_t digit = accidental == 0 ? 1 : 2;
    if (letter == std::string_view::npos || !is_digit(text[digit])) {
        word.fail(fmt::format("expected a note such as C4, F#3 or Bb2, but found {}", in_quotes(word.text)));
    }
    pitches.push_back(static_cast<float>((text[digit] - '0' + 1) * octave + static_cast<int>(letter) + accidental));
    if (digit + 1 < text.size()) add_chord(pitches, word.part(digit + 1));
}

/// The parts between separators, empty ones too.
std::vector<SourceText> split(SourceText word, char separator) {
    std::vector<SourceText> parts;
    for (std::size_t end = word.text.find(separator); end != std::string_view::npos; end = word.text.find(separator)) {
        parts.push_back(word.part(0, end));
        word = word.part(end + 1);
    }
    parts.push_back(word);
    return parts;
}

/// The 3 of `C4:3`.
int written_length(const SourceText& word) {
    const std::size_t colon = word.text.find(':');
    return colon == std::string_view::npos ? 1 : word.part(colon + 1).integer(1, max_written_length);
}

std::string divisors_of(int number) {
    std::string list;
    for (int divisor = 1; divisor < number; ++divisor) {
        if (number % divisor == 0) list += fmt::format("{}{}", list.empty() ? "" : ", ", divisor);
    }
    return fmt::format("{}{}{}", list, list.empty() ? "" : " or ", number);
}

/// An arpeggio climbs the chord to its root an octave up, and comes down again.
float arpeggio_pitch(const std::vector<float>& chord, int turn) {
    const int size = static_cast<int>(chord.size());
    const int rung = size - std::abs(turn % (2 * size) - size);
    return rung == size ? chord.front() + octave : chord[rung];
}

/// A note timed in steps.
struct Stroke {
    double start;
    double length;
    float pitch;
};

std::vector<Stroke> strokes_of(const Event& event, float arpeggio) {
    std::vector<Stroke> strokes;
    const auto start = static_cast<double>(event.start);
    const auto length = static_cast<double>(event.length);
    if (arpeggio > 0 && event.pitches.size() > 1) {
        // A sliver left over by rounding is not worth a note.
        const int turns = static_cast<int>(std::ceil(length / arpeggio - 0.01));
        for (int turn = 0; turn < turns; ++turn) {
            strokes.push_back({start + turn * double{arpeggio}, arpeggio, arpeggio_pitch(event.pitches, turn)});
        }
    } else {
        for (const float pitch : event.pitches) strokes.push_back({start, length, pitch});
    }
    return strokes;
}

}  // namespace

void Phrase::add_note(const SourceText& word, int stretch) {
    const int length = written_length(word) * stretch;
    SourceText name = word.part(0, word.text.find(':'));
    if (name.text == "-") {
        if (!events.empty() && events.back().start + events.back().length == steps) events.back().length += length;
    } else if (name.text != ".") {
        Event event{.start = steps, .length = length};
        if (name.text.ends_with('!') || name.text.ends_with('?')) {
            event.volume = name.text.back() == '!' ? accent_volume : soft_volume;
            name.text.remove_suffix(1);
        }
        for (const SourceText& part : split(name, '+')) add_pitches(event.pitches, part);
        if (event.pitches.size() > max_chord_notes) word.fail(fmt::format("more than {} notes", max_chord_notes));
        events.push_back(std::move(event));
    }
    steps += length;
}

void Phrase::add_drums(const SourceText& word, int stretch) {
    const std::string letters = lowercase(word.text);
    for (std::size_t i = 0; i < letters.size(); ++i, steps += stretch) {
        if (letters[i] == '.') continue;
        const auto* drum = std::find_if(drums.begin(), drums.end(), [&](Drum d) { return d.letter == letters[i]; });
        if (drum == drums.end()) {
            std::string known;
            for (const Drum& each : drums) known += fmt::format("{} ({}), ", each.letter, each.instrument);
            word.part(i).fail(fmt::format("not a drum; the letters are {}and . for a rest", known));
        }
        events.push_back({.start = steps, .length = stretch, .drum = static_cast<int>(drum - drums.begin())});
    }
}

void Phrase::add_notes(Words words) {
    for (const SourceText& word : words) add_note(word, 1);
}

void Phrase::add_bar(Words words, int steps_in_bar) {
    if (words.empty()) return;
    int written = 0;
    for (const SourceText& word : words) written += is_beat ? static_cast<int>(word.text.size()) : written_length(word);
    if (steps_in_bar % written != 0) {
        words.front().fail(fmt::format("this bar is {} long, but must be {}", written, divisors_of(steps_in_bar)));
    }
    for (const SourceText& word : words) {
        if (is_beat) {
            add_drums(word, steps_in_bar / written);
        } else {
            add_note(word, steps_in_bar / written);
        }
    }
}

void Phrase::add_bars(Words words, int steps_in_bar) {
    std::vector<SourceText> bar;
    for (const SourceText& word : words) {
        const std::vector<SourceText> parts = split(word, '|');
        for (const SourceText& part : parts) {
            if (&part != &parts.front()) {
                add_bar(bar, steps_in_bar);
                bar.clear();
            }
            if (!part.text.empty()) bar.push_back(part);
        }
    }
    add_bar(bar, steps_in_bar);
}

void NoteListWriter::add_note(Note note, const Patch& patch, const SourceText& origin) {
    std::vector<Patch>& patches = note_list_.patches;
    note.patch = static_cast<int>(std::find(patches.begin(), patches.end(), patch) - patches.begin());
    if (note.patch == static_cast<int>(patches.size())) patches.push_back(patch);
    if (patches.size() > max_patches) origin.fail(fmt::format("more than {} different layers", max_patches));
    if (earlier_notes_ + note_list_.notes.size() >= max_notes)
        origin.fail(fmt::format("more than {} notes", max_notes));
    note_list_.notes.push_back(note);
    const float held = patch.rings_out() ? patch.attack + patch.decay : note.length + patch.release;
    note_list_.seconds = std::max(note_list_.seconds, note.start + held);
}

void NoteListWriter::add(const Phrase& phrase, const Instrument& instrument, const Instruments& all, const Clock& clock,
                         Placement placement, const SourceText& origin) {
    const auto note_of = [&](Stroke stroke, float gate, float volume) {
        const double start = clock(placement.first_step + stroke.start);
        const double end = clock(placement.first_step + stroke.start + stroke.length);
        return Note{start, static_cast<float>(end - start) * gate, stroke.pitch, volume};
    };
    for (const Event& event : phrase.events) {
        if (phrase.is_beat) {
            const Patch& kit = instrument.layers.front();
            const Stroke stroke{static_cast<double>(event.start), static_cast<double>(event.length), middle_c};
            for (Patch layer : all.drum(event.drum).layers) {
                layer.pan += kit.pan;
                layer.echo = std::max(layer.echo, kit.echo);
                add_note(note_of(stroke, instrument.gate, kit.volume), layer, origin);
            }
        }
        for (Stroke stroke : strokes_of(event, instrument.arpeggio)) {
            stroke.pitch += static_cast<float>(placement.transpose);
            const Note note = note_of(stroke, instrument.gate, event.volume);
            for (const Patch& layer : instrument.layers) add_note(note, layer, origin);
        }
    }
}

NoteList NoteListWriter::finish(float volume) {
    std::stable_sort(note_list_.notes.begin(), note_list_.notes.end(),
                     [](Note a, Note b) { return a.start < b.start; });
    for (Note& note : note_list_.notes) note.volume *= volume;
    return std::move(note_list_);
}

}  // namespace upright::sound
