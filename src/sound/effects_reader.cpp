#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <span>

#include "sound/notation.hpp"
#include "sound/phrase.hpp"

namespace upright::sound {
namespace {

constexpr float usual_step_seconds = 0.1f;
constexpr float max_effect_seconds = 60;

/// The value in `word`, if it reads `name=value`.
std::optional<SourceText> value_of(const SourceText& word, std::string_view name) {
    const std::size_t equals = word.text.find('=');
    if (equals == std::string_view::npos || !word.part(0, equals).is(name)) return std::nullopt;
    return word.part(equals + 1);
}

class EffectsReader {
public:
    std::vector<NamedEffect> read(File file) {
        for (const SourceText& line : lines_of_notation(file)) {
            const std::vector<SourceText> words = line.words();
            if (instruments_.read_line(words)) continue;
            if (words[0].is("effect")) {
                finish_effect();
                begin_effect(words);
            } else {
                add_part(words);
            }
        }
        finish_effect();
        return std::move(effects_);
    }

private:
    void begin_effect(Words words) {
        constexpr std::string_view form = "effect NAME, or effect NAME volume=NUMBER";
        expect_words(words, 2, 3, form);
        if (!names_.insert(name_in(words[1])).second) {
            words[1].fail(fmt::format("there is already an effect {}", in_quotes(words[1].text)));
        }
        name_ = words[1];
        volume_ = 1;
        if (words.size() == 3) {
            const std::optional<SourceText> volume = value_of(words[2], "volume");
            if (!volume) words[2].fail(fmt::format("write this line as: {}", form));
            volume_ = volume->number(0, 8);
        }
        writer_ = NoteListWriter(notes_);
    }

    /// `INSTRUMENT NOTE... SETTING...`
    void add_part(Words words) {
        if (!name_) words[0].fail(fmt::format("expected effect or instrument, but found {}", in_quotes(words[0].text)));
        Instrument instrument = instruments_.find(words[0]);
        if (instrument.is_kit) words[0].fail("in an effect, name one drum, such as kick or snare");
        float delay = 0;
        std::optional<float> given_step;
        Phrase phrase;
        for (const SourceText& word : words.subspan(1)) {
            if (const auto at = value_of(word, "at")) {
                delay = at->number(0, max_effect_seconds);
            } else if (const auto length = value_of(word, "step")) {
                given_step = length->number(0.005f, max_effect_seconds);
            } else if (word.text.find('=') != std::string_view::npos) {
                instrument.set(word);
            } else {
                phrase.add_notes({&word, 1});
            }
        }
        if (phrase.steps == 0) phrase = {.events = {{.pitches = {middle_c}}}, .steps = 1};
        const float step = given_step.value_or(usual_step_seconds);
        if (delay + step * phrase.steps > max_effect_seconds) words[0].fail("an effect lasts at most a minute");
        const auto clock = [=](double steps) { return delay + steps * step; };
        NoteList& list = writer_.note_list();
        const std::size_t first = list.notes.size();
        writer_.add(phrase, instrument, instruments_, clock, {}, words[0]);

        // In a loop, a line of one steady note drones. The others set the time after which the effect repeats.
        const bool one_note = phrase.events.size() == 1 && phrase.events[0].length == phrase.steps &&
                              (instrument.arpeggio == 0 || phrase.events[0].pitches.size() == 1);
        for (Note& note : std::span(list.notes).subspan(first)) {
            const Patch& patch = list.patches[note.patch];
            note.drone = one_note && delay == 0 && !patch.rings_out() && patch.slide == 0;
            if (note.drone) continue;
            const bool has_own_length = patch.rings_out() && phrase.steps == 1 && !given_step;
            const double end = has_own_length ? delay + patch.attack + patch.decay : clock(phrase.steps);
            list.repeat_seconds = std::max(list.repeat_seconds, end);
        }
    }

    void finish_effect() {
        if (!name_) return;
        effects_.push_back({name_in(*name_), writer_.finish(volume_)});
        if (effects_.back().note_list.notes.empty()) name_->fail("this effect has no notes");
        notes_ += effects_.back().note_list.notes.size();
    }

    Instruments instruments_;
    std::vector<NamedEffect> effects_;
    std::set<std::string> names_;
    std::size_t notes_ = 0;

    // Of the effect being read.
    std::optional<SourceText> name_;
    float volume_ = 1;
    NoteListWriter writer_;
};

}  // namespace

std::vector<NamedEffect> read_effects(File file) { return EffectsReader().read(file); }

std::vector<std::string> effect_names(File file) {
    std::vector<std::string> names;
    try {
        for (const SourceText& line : lines_of_notation(file)) {
            const std::vector<SourceText> words = line.words();
            if (words.size() > 1 && words[0].is("effect")) names.push_back(lowercase(words[1].text));
        }
    } catch (const Error&) {
        return {};
    }
    return names;
}

}  // namespace upright::sound
