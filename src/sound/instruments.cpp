#include "sound/instruments.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace upright::sound {
namespace {

constexpr int notation_version = 1;
constexpr std::size_t max_file_bytes = std::size_t{1} << 20;
constexpr std::size_t max_layers = 6;
constexpr std::size_t max_instruments = 256;

/// How a setting's value joins the one that the instrument had.
enum class Join { replace, multiply, add };

struct Setting {
    std::string_view name;
    /// Null for a setting of the whole instrument.
    float Patch::*member;
    float least;
    float most;
    Join join = Join::replace;
};

constexpr std::array settings{
    Setting{"volume", &Patch::volume, 0, 8, Join::multiply},
    Setting{"pan", &Patch::pan, -1, 1, Join::add},
    Setting{"echo", &Patch::echo, 0, 1},
    Setting{"transpose", &Patch::transpose, -60, 60, Join::add},
    Setting{"attack", &Patch::attack, 0.001f, 10},
    Setting{"decay", &Patch::decay, 0.01f, 20},
    Setting{"sustain", &Patch::sustain, 0, 1},
    Setting{"release", &Patch::release, 0.01f, 10},
    Setting{"width", &Patch::width, 0.05f, 0.95f},
    Setting{"detune", &Patch::detune, 0, 12},
    Setting{"fm", &Patch::fm, 0, 20},
    Setting{"fm_ratio", &Patch::fm_ratio, 0.1f, 20},
    Setting{"fm_time", &Patch::fm_time, 0, 20},
    Setting{"drive", &Patch::drive, 0, 20},
    Setting{"slide", &Patch::slide, -96, 96},
    Setting{"bend", &Patch::bend, -96, 96},
    Setting{"bend_time", &Patch::bend_time, 0.005f, 20},
    Setting{"vibrato", &Patch::vibrato, 0, 24},
    Setting{"vibrato_rate", &Patch::vibrato_rate, 0.1f, 60},
    Setting{"lowpass", &Patch::lowpass, 0, 20'000},
    Setting{"highpass", &Patch::highpass, 0, 20'000},
    Setting{"resonance", &Patch::resonance, 0, 0.95f},
    Setting{"sweep", &Patch::sweep, -8, 8},
    Setting{"sweep_time", &Patch::sweep_time, 0.005f, 20},
    Setting{"gate", nullptr, 0.05f, 2},
    Setting{"arpeggio", nullptr, 0, 16},
};

constexpr auto setting_names = [] {
    std::array<std::string_view, settings.size()> names;
    std::transform(settings.begin(), settings.end(), names.begin(), [](const Setting& entry) { return entry.name; });
    return names;
}();

/// In the order of Wave.
constexpr std::array wave_names{"sine", "triangle", "saw", "square", "noise", "crunch"};

void change(Patch& patch, const Setting& setting, float value) {
    float& current = patch.*setting.member;
    if (setting.join == Join::multiply) value *= current;
    if (setting.join == Join::add) value += current;
    current = std::clamp(value, setting.least, setting.most);
    // A layer has one filter.
    if (setting.member == &Patch::lowpass) patch.highpass = 0;
    if (setting.member == &Patch::highpass) patch.lowpass = 0;
}

}  // namespace

void Instrument::set(const SourceText& word) {
    constexpr float shortest_arpeggio = 0.1f;
    const std::size_t equals = word.text.find('=');
    if (equals == std::string_view::npos) {
        word.fail(fmt::format("expected a setting such as volume=0.5, but found {}", in_quotes(word.text)));
    }
    const Setting& setting = settings[word.part(0, equals).choice("setting", setting_names)];
    const float value = word.part(equals + 1).number(setting.least, setting.most);
    if (is_kit && setting.name != "volume" && setting.name != "pan" && setting.name != "echo") {
        word.fail("a drum kit takes only volume, pan and echo; define kick, snare or hat anew to change one drum");
    }
    if (setting.name == "gate") {
        gate = value;
    } else if (setting.name == "arpeggio") {
        arpeggio = value > 0 ? std::max(value, shortest_arpeggio) : 0;
    } else {
        for (Patch& layer : layers) change(layer, setting, value);
    }
}

const Instruments::ByName& Instruments::stock() {
    static const ByName stock = [] {
        ByName basic{{"drums", {.layers = {Patch{}}, .is_kit = true}}};
        for (std::size_t i = 0; i < wave_names.size(); ++i) {
            basic[wave_names[i]].layers = {Patch{.wave = static_cast<Wave>(i)}};
        }
        Instruments all(std::move(basic));
        for (const File& file : stock_sound_files()) {
            if (!file.name.ends_with(".instruments")) continue;
            for (const SourceText& line : lines_of(file)) all.read_line(line.words());
        }
        return all.known_;
    }();
    return stock;
}

Instruments::Instruments() : known_(stock()) {}

const Instrument& Instruments::find(const SourceText& name) const { return find_named(known_, "instrument", name); }
const Instrument& Instruments::drum(int index) const { return known_.find(drums[index].instrument)->second; }

Instrument Instruments::derive(Words base_and_settings) const {
    Instrument derived = find(base_and_settings.front());
    for (const SourceText& setting : base_and_settings.subspan(1)) derived.set(setting);
    return derived;
}

bool Instruments::read_line(Words words) {
    if (words.empty()) return true;
    if (words[0].is("version")) {
        expect_words(words, 2, 2, "version NUMBER");
        if (words[1].integer(1, 1'000) > notation_version) words[1].fail("this file needs a newer version of Upright");
    } else if (words[0].is("instrument")) {
        expect_words(words, 3, any_number, "instrument NAME BASE SETTING...");
        if (known_.size() >= max_instruments) words[0].fail(fmt::format("more than {} instruments", max_instruments));
        latest_ = name_in(words[1]);
        known_.insert_or_assign(latest_, derive(words.subspan(2)));
    } else if (words[0].is("layer")) {
        expect_words(words, 2, any_number, "layer BASE SETTING...");
        if (latest_.empty()) words[0].fail("a layer must follow an instrument");
        const Instrument added = derive(words.subspan(1));
        Instrument& whole = known_[latest_];
        if (whole.is_kit || added.is_kit) words[0].fail("a drum kit cannot be layered");
        whole.layers.insert(whole.layers.end(), added.layers.begin(), added.layers.end());
        if (whole.layers.size() > max_layers) words[0].fail(fmt::format("more than {} layers", max_layers));
    } else {
        return false;
    }
    return true;
}

std::vector<SourceText> lines_of_notation(File file) {
    if (file.bytes.size() > max_file_bytes) throw Error(fmt::format("{}: larger than 1 MB", file.name));
    return lines_of(file);
}

std::string name_in(const SourceText& word) {
    std::string name = lowercase(word.text);
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
        word.fail(fmt::format("a name is made of letters, digits and _, but found {}", in_quotes(word.text)));
    }
    return name;
}

void expect_words(Words words, std::size_t fewest, std::size_t most, std::string_view form) {
    if (words.size() < fewest) words.front().fail(fmt::format("write this line as: {}", form));
    if (words.size() > most) words[most].fail(fmt::format("write this line as: {}", form));
}

}  // namespace upright::sound
