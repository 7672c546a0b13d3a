#include <fmt/core.h>

#include <optional>
#include <set>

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
        float step = usual_step_seconds;
        Phrase phrase;
        for (const SourceText& word : words.subspan(1)) {
            if (const auto at = value_of(word, "at")) {
                delay = at->number(0, max_effect_seconds);
            } else if (const auto length = value_of(word, "step")) {
                step = length->number(0.005f, max_effect_seconds);
            } else if (word.text.find('=') != std::string_view::npos) {
                instrument.set(word);
            } else {
                phrase.add_notes({&word, 1});
            }
        }
        if (phrase.steps == 0) phrase = {.events = {{.pitches = {middle_c}}}, .steps = 1};
        if (delay + step * phrase.steps > max_effect_seconds) words[0].fail("an effect lasts at most a minute");
        const auto clock = [=](double steps) { return delay + steps * step; };
        writer_.add(phrase, instrument, instruments_, clock, {}, words[0]);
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

}  // namespace upright::sound
