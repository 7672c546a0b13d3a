#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "sound/notation.hpp"
#include "sound/phrase.hpp"
#include "sound/processors.hpp"

namespace upright::sound {
namespace {

constexpr int max_bars = 1'024;
constexpr int max_transpose = 48;
constexpr float min_echo_seconds = 0.05f;

/// `name+5*2`: a pattern or a section, transposed and repeated.
struct Reference {
    SourceText name;
    int transpose = 0;
    int times = 1;
};

Reference reference_in(const SourceText& word) {
    const std::size_t star = word.text.find('*');
    const SourceText head = word.part(0, star);
    const std::size_t sign = head.text.find_first_of("+-");
    Reference reference{head.part(0, sign)};
    if (star != std::string_view::npos) reference.times = word.part(star + 1).integer(1, max_bars);
    if (sign != std::string_view::npos) {
        reference.transpose = head.part(sign + 1).integer(0, max_transpose) * (head.text[sign] == '-' ? -1 : 1);
    }
    return reference;
}

struct Use {
    const Phrase* phrase;
    Reference reference;
};

/// What one instrument plays in one section.
struct Part {
    SourceText name;
    Instrument instrument;
    std::vector<Use> uses;
    /// The last use, if it is notes written in place. A further line of them carries it on.
    Phrase* written = nullptr;
};

struct Section {
    SourceText name;
    std::vector<Part> parts;
};

class SongReader {
public:
    NoteList read(File file) {
        for (const SourceText& line : lines_of_notation(file)) {
            const std::vector<SourceText> words = line.words();
            if (!instruments_.read_line(words)) read_line(words);
        }
        if (intro_.empty() && loop_.empty()) {
            throw Error(fmt::format("{}: the song needs a line such as: loop verse chorus", file.name));
        }
        for (const auto& named : sections_) steps_of(named.second);

        write(intro_);
        const double loop_start = seconds_at(steps_written_);
        write(loop_);
        NoteList note_list = writer_.finish(volume_);
        note_list.seconds = seconds_at(steps_written_);
        note_list.loop_start = loop_start;
        note_list.loops = !loop_.empty();
        note_list.echo_seconds = std::clamp(echo_beats_ * 60 / tempo_, min_echo_seconds, Echo::max_seconds);
        return note_list;
    }

private:
    void read_line(Words words) {
        const SourceText& keyword = words[0];
        const auto number = [&](float least, float most) {
            expect_words(words, 2, 2, fmt::format("{} NUMBER", lowercase(keyword.text)));
            return words[1].number(least, most);
        };
        if (keyword.is("tempo")) {
            tempo_ = number(20, 400);
        } else if (keyword.is("volume")) {
            volume_ = number(0, 8);
        } else if (keyword.is("swing")) {
            swing_ = number(0, 0.5f);
        } else if (keyword.is("echo")) {
            echo_beats_ = number(0.1f, 4);
        } else if (keyword.is("meter")) {
            read_meter(words);
        } else if (keyword.is("pattern") || keyword.is("beat")) {
            read_pattern(words);
        } else if (keyword.is("section")) {
            begin_section(words);
        } else if (keyword.is("play") || keyword.is("loop")) {
            read_order(words);
        } else if (section_ != nullptr) {
            read_part(words);
        } else {
            constexpr std::array<std::string_view, 12> keywords{"tempo",      "volume", "swing",   "echo",
                                                                "meter",      "layer",  "pattern", "beat",
                                                                "instrument", "play",   "section", "loop"};
            keyword.fail(unknown_name("keyword", keyword.text, keywords));
        }
    }

    void read_meter(Words words) {
        expect_words(words, 3, 3, "meter BEATS_IN_A_BAR STEPS_IN_A_BEAT");
        if (!patterns_.empty() || !sections_.empty()) words[0].fail("the meter must come before any notes");
        beats_in_bar_ = words[1].integer(1, 16);
        steps_in_beat_ = words[2].integer(1, 12);
    }

    void read_pattern(Words words) {
        expect_words(words, 3, any_number, fmt::format("{} NAME BAR | BAR...", lowercase(words[0].text)));
        Phrase& phrase = patterns_[name_in(words[1])];
        if (phrase.steps > 0 && phrase.is_beat != words[0].is("beat")) {
            words[1].fail("a pattern and a beat cannot share a name");
        }
        phrase.is_beat = words[0].is("beat");
        add_bars(phrase, words.subspan(2));
    }

    void add_bars(Phrase& phrase, Words words) const {
        const int before = phrase.steps;
        phrase.add_bars(words, steps_in_bar());
        if (phrase.steps == before) words[0].fail("expected at least one bar");
        check_length(phrase.steps, words[0]);
    }

    void begin_section(Words words) {
        expect_words(words, 2, 2, "section NAME");
        const auto [place, is_new] = sections_.try_emplace(name_in(words[1]), Section{words[1]});
        if (!is_new) words[1].fail(fmt::format("there is already a section {}", in_quotes(words[1].text)));
        section_ = &place->second;
    }

    void read_order(Words words) {
        expect_words(words, 2, any_number, fmt::format("{} SECTION...", lowercase(words[0].text)));
        if (words[0].is("play") && !loop_.empty()) words[0].fail("play must come before loop");
        auto& order = words[0].is("play") ? intro_ : loop_;
        for (const SourceText& word : words.subspan(1)) order.push_back(reference_in(word));
    }

    Part& part_named(const SourceText& name) {
        for (Part& part : section_->parts) {
            if (part.name.is(name.text)) return part;
        }
        section_->parts.push_back({name, instruments_.find(name)});
        return section_->parts.back();
    }

    /// `INSTRUMENT PATTERN...` or `INSTRUMENT BAR | BAR...`
    void read_part(Words words) {
        Part& part = part_named(words[0]);
        expect_words(words, 2, any_number, "INSTRUMENT PATTERN..., or INSTRUMENT | BAR | BAR...");
        const auto has_bar_line = [](const SourceText& word) { return word.text.find('|') != std::string_view::npos; };
        if (std::any_of(words.begin(), words.end(), has_bar_line)) {
            if (part.written == nullptr) {
                part.written = &unnamed_.emplace_back(Phrase{.is_beat = part.instrument.is_kit});
                part.uses.push_back({part.written, {words[1]}});
            }
            add_bars(*part.written, words.subspan(1));
            return;
        }
        part.written = nullptr;
        for (const SourceText& word : words.subspan(1)) {
            const Reference reference = reference_in(word);
            part.uses.push_back({&phrase_for(reference.name, part.instrument), reference});
        }
    }

    const Phrase& phrase_for(const SourceText& name, const Instrument& instrument) {
        if (name.text == ".") return unnamed_.emplace_back(Phrase{.steps = steps_in_bar()});
        const Phrase& phrase = find_named(patterns_, "pattern", name);
        if (phrase.is_beat != instrument.is_kit) {
            name.fail(phrase.is_beat ? "only drums can play a beat" : "drums play a beat, not a pattern");
        }
        return phrase;
    }

    void check_length(int steps, const SourceText& origin) const {
        if (steps > max_bars * steps_in_bar()) origin.fail(fmt::format("more than {} bars", max_bars));
    }

    [[nodiscard]] int steps_of(const Part& part) const {
        int steps = 0;
        for (const Use& use : part.uses) {
            steps += use.phrase->steps * use.reference.times;
            check_length(steps, use.reference.name);
        }
        return steps;
    }

    /// That of its longest part. The others repeat, and must come out even.
    int steps_of(const Section& section) const {
        if (section.parts.empty()) section.name.fail("this section is empty");
        int longest = 0;
        for (const Part& part : section.parts) longest = std::max(longest, steps_of(part));
        for (const Part& part : section.parts) {
            if (longest % steps_of(part) == 0) continue;
            part.name.fail(fmt::format("this part has {} bars, which do not go evenly into the section's {}",
                                       steps_of(part) / steps_in_bar(), longest / steps_in_bar()));
        }
        return longest;
    }

    void write(const Part& part, int steps, int transpose) {
        const NoteListWriter::Clock clock = [this](double step) { return seconds_at(step); };
        for (int step = 0; step < steps;) {
            for (const Use& use : part.uses) {
                for (int turn = 0; turn < use.reference.times; ++turn, step += use.phrase->steps) {
                    writer_.add(*use.phrase, part.instrument, instruments_, clock,
                                {steps_written_ + step, transpose + use.reference.transpose}, use.reference.name);
                }
            }
        }
    }

    void write(const std::vector<Reference>& order) {
        for (const Reference& reference : order) {
            const Section& section = find_named(sections_, "section", reference.name);
            const int steps = steps_of(section);
            check_length(steps_written_ + steps * reference.times, reference.name);
            for (int turn = 0; turn < reference.times; ++turn, steps_written_ += steps) {
                for (const Part& part : section.parts) write(part, steps, reference.transpose);
            }
        }
    }

    [[nodiscard]] int steps_in_bar() const { return beats_in_bar_ * steps_in_beat_; }

    /// Swing makes every second step late.
    [[nodiscard]] double seconds_at(double step) const {
        const double lateness = swing_ * (1 - std::abs(std::fmod(step, 2) - 1));
        return (step + lateness) * 60 / (double{tempo_} * steps_in_beat_);
    }

    float tempo_ = 120;
    float volume_ = 1;
    float swing_ = 0;
    float echo_beats_ = 0.75f;
    int beats_in_bar_ = 4;
    int steps_in_beat_ = 4;

    // These containers never move their items, which are pointed to.
    std::map<std::string, Phrase> patterns_;
    std::deque<Phrase> unnamed_;
    std::map<std::string, Section> sections_;
    Section* section_ = nullptr;

    Instruments instruments_;
    std::vector<Reference> intro_;
    std::vector<Reference> loop_;
    NoteListWriter writer_;
    int steps_written_ = 0;
};

}  // namespace

NoteList read_song(File file) { return SongReader().read(file); }

}  // namespace upright::sound
