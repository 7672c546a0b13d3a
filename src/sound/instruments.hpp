// Instruments, and the `instrument` and `layer` lines that define them in both kinds of text file.
#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <upright/data/text.hpp>

#include "sound/note_list.hpp"

namespace upright::sound {

using Words = std::span<const SourceText>;

struct Instrument {
    /// These all sound for each note.
    std::vector<Patch> layers;
    /// The share of its written length for which a note is held.
    float gate = 0.9f;
    /// When above 0, a chord's notes are played in turn, this many steps apart.
    float arpeggio = 0;
    /// Plays beats instead of notes. Its one layer gives the volume, pan and echo of the whole kit.
    bool is_kit = false;

    /// Applies one `name=value`.
    void set(const SourceText& word);
};

struct Drum {
    char letter;
    std::string_view instrument;
};

inline constexpr std::array<Drum, 11> drums{{{'k', "kick"},
                                             {'s', "snare"},
                                             {'g', "ghost"},
                                             {'c', "clap"},
                                             {'r', "rim"},
                                             {'h', "hat"},
                                             {'o', "open_hat"},
                                             {'a', "shaker"},
                                             {'t', "tom"},
                                             {'l', "low_tom"},
                                             {'x', "crash"}}};

/// The instruments that one file can use: the waves, the stock ones, and its own.
class Instruments {
public:
    Instruments();

    /// Handles a line that both kinds of file may hold: `version`, `instrument` or `layer`. False for any other.
    bool read_line(Words words);
    [[nodiscard]] const Instrument& find(const SourceText& name) const;
    [[nodiscard]] const Instrument& drum(int index) const;

private:
    using ByName = std::map<std::string, Instrument, std::less<>>;

    explicit Instruments(ByName known) : known_(std::move(known)) {}
    [[nodiscard]] static const ByName& stock();
    [[nodiscard]] Instrument derive(Words base_and_settings) const;

    ByName known_;
    std::string latest_;
};

/// The lines of a sound file. Refuses one that is too large.
[[nodiscard]] std::vector<SourceText> lines_of_notation(File file);
/// In lower case. Fails unless it is made of letters, digits and underscores.
[[nodiscard]] std::string name_in(const SourceText& word);
/// Fails unless the line has that many words, showing `form` as the way to write it.
void expect_words(Words words, std::size_t fewest, std::size_t most, std::string_view form);
inline constexpr std::size_t any_number = std::string_view::npos;

/// Fails on a name that is not a key of `known`, suggesting the nearest that is.
template <class Map>
[[nodiscard]] const auto& find_named(const Map& known, std::string_view kind, const SourceText& name) {
    const auto found = known.find(lowercase(name.text));
    if (found != known.end()) return found->second;
    std::vector<std::string_view> names;
    names.reserve(known.size());
    for (const auto& entry : known) names.emplace_back(entry.first);
    name.fail(unknown_name(kind, name.text, names));
}

}  // namespace upright::sound

namespace upright {
/// Embedded from the folder `stock`.
Files stock_sound_files();
}  // namespace upright
