#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>
#include <upright/data/bytes.hpp>
#include <upright/data/file_name.hpp>
#include <upright/sound/bank.hpp>

#include "data/raw_data.hpp"
#include "sound/inspect.hpp"
#include "sound/instruments.hpp"
#include "sound/notation.hpp"
#include "sound/recording_data.hpp"

namespace upright {
namespace {

using namespace sound;

/// A sound, or the place of one whose file is faulty.
struct Entry {
    std::string name;
    std::string file;
    /// An effect of a `.sounds` file has no path of its own.
    bool has_path = true;
    Sound sound;
    std::string fault;

    [[nodiscard]] std::string_view path_without_ending() const {
        return std::string_view(file).substr(0, file.size() - file_ending(file).size());
    }

    /// Of the sounds with one name, that of the lowest rank gets it.
    [[nodiscard]] int rank() const {
        constexpr std::array<std::string_view, 4> first{".sounds", ".song", ".wav", ".ogg"};
        constexpr std::array<std::string_view, 3> lossless{".flac", ".aiff", ".aif"};
        if (!fault.empty()) return 3;
        if (find_name(file_ending(file), first) >= 0) return 0;
        return find_name(file_ending(file), lossless) >= 0 ? 1 : 2;
    }
};

/// The effects, or the songs.
struct Shelf {
    /// In order of name, and then of rank.
    std::vector<Entry> entries;
    /// Those that can be played.
    std::vector<Sound> sounds;

    void sort() {
        const auto key = [](const Entry& entry) {
            return std::tuple<std::string_view, int, std::string_view>(entry.name, entry.rank(), entry.file);
        };
        std::ranges::sort(entries, {}, key);
        for (const Entry& entry : entries) {
            if (entry.fault.empty()) sounds.push_back(entry.sound);
        }
    }

    [[nodiscard]] const Entry* find(std::string_view name) const {
        const SourceText wanted{name};
        for (const Entry& entry : entries) {
            if (wanted.is(entry.name)) return &entry;
        }
        if (name.find_first_of("/.") == std::string_view::npos) return nullptr;
        for (const Entry& entry : entries) {
            if (entry.has_path && (wanted.is(entry.file) || wanted.is(entry.path_without_ending()))) return &entry;
        }
        return nullptr;
    }
};

const Entry* find(const Shelf& own, const Shelf& stock, std::string_view name) {
    const Entry* found = own.find(name);
    return found != nullptr ? found : stock.find(name);
}

bool can_play(const Entry* entry) { return entry != nullptr && entry->fault.empty(); }

Sound require(const Shelf& own, const Shelf& stock, std::string_view kind, std::string_view name) {
    const Entry* found = find(own, stock, name);
    if (can_play(found)) return found->sound;
    if (found != nullptr) throw Error(found->fault);
    std::vector<std::string_view> names;
    for (const Shelf* shelf : {&own, &stock}) {
        for (const Sound& sound : shelf->sounds) {
            if (find_name(sound.name(), names) < 0) names.push_back(sound.name());
        }
    }
    throw Error(unknown_name(kind, name, names));
}

Entry entry_of(File file, const std::string& name, std::uint64_t fingerprint,
               std::variant<NoteList, Recording> content) {
    detail::SoundData data{name, std::string(file.name), fingerprint, std::move(content)};
    return {.name = name,
            .file = std::string(file.name),
            .sound = detail::SoundAccess::make(std::make_shared<const detail::SoundData>(std::move(data)))};
}

}  // namespace

std::string_view Sound::name() const { return data_ ? std::string_view(data_->name) : std::string_view(); }

float Sound::seconds() const {
    if (!data_) return 0;
    if (const auto* note_list = std::get_if<NoteList>(&data_->content)) return static_cast<float>(note_list->seconds);
    const auto& recording = std::get<Recording>(data_->content);
    return static_cast<float>(static_cast<double>(recording.frames) / recording.rate);
}

struct SoundBank::Contents {
    Shelf effects;
    Shelf songs;
    std::vector<std::string> faults;
    std::vector<std::string> notes;
    /// Names, each with its note.
    std::vector<std::pair<std::string, std::string>> ambiguities;

    void add(File file) {
        const std::string ending = lowercase(file_ending(file.name));
        if (ending == ".sounds") {
            add_effects(file);
        } else if (ending == ".song") {
            add_song(file, false);
        } else if (ending == ".wav" || ending == ".ogg" || (is_recording_data(file.bytes) && !is_raw_data(file.name))) {
            add_song(file, true);
            effects.entries.push_back(songs.entries.back());
        }
    }

    void add_effects(File file) {
        try {
            const std::uint64_t fingerprint = hash_bytes(file.bytes);
            for (NamedEffect& effect : read_effects(file)) {
                effects.entries.push_back(entry_of(file, effect.name, fingerprint, std::move(effect.note_list)));
                effects.entries.back().has_path = false;
            }
        } catch (const Error& error) {
            faults.emplace_back(error.what());
            for (const std::string& name : effect_names(file)) {
                effects.entries.push_back({name, std::string(file.name), false, {}, error.what()});
            }
        }
    }

    void add_song(File file, bool recorded) {
        const std::string name = lowercase(file_stem(file.name));
        try {
            // The importer has given these already.
            std::vector<std::string> loop_notes;
            const std::uint64_t fingerprint = hash_bytes(file.bytes);
            songs.entries.push_back(recorded ? entry_of(file, name, fingerprint, read_recording(file, loop_notes))
                                             : entry_of(file, name, fingerprint, read_song(file)));
        } catch (const Error& error) {
            faults.emplace_back(error.what());
            songs.entries.push_back({name, std::string(file.name), true, {}, error.what()});
        }
    }

    void report_clash(const Entry& winner, const Entry& loser) {
        const bool apart = loser.has_path && winner.has_path && file_folder(winner.file) != file_folder(loser.file);
        std::string message = fmt::format("{}: the sound {} is also in {}, which is the one that plays", loser.file,
                                          in_quotes(loser.name), winner.file);
        if (loser.has_path) message += fmt::format("; ask for this one as \"{}\"", loser.file);
        const bool equals = winner.rank() == loser.rank();
        // Sounds in different folders are a mistake only in a game that asks for them by the name that they share.
        if (equals && apart) ambiguities.emplace_back(loser.name, message);
        const bool is_fault = equals && !apart && winner.rank() == 0;
        (is_fault ? faults : notes).push_back(std::move(message));
    }

    void report_clashes(const Shelf& shelf) {
        const Entry* winner = nullptr;
        for (const Entry& entry : shelf.entries) {
            if (winner == nullptr || winner->name != entry.name) {
                winner = &entry;
            } else if (entry.fault.empty() && !is_reported(shelf, *winner, entry)) {
                report_clash(*winner, entry);
            }
        }
    }

    /// A recording is on both shelves, but gets one message.
    [[nodiscard]] bool is_reported(const Shelf& shelf, const Entry& winner, const Entry& loser) const {
        return &shelf == &songs && recording_of(winner.sound) != nullptr && recording_of(loser.sound) != nullptr;
    }
};

SoundBank::SoundBank(Files files) {
    Contents contents;
    for (const File& file : files) contents.add(file);
    for (Shelf* shelf : {&contents.effects, &contents.songs}) {
        shelf->sort();
        contents.report_clashes(*shelf);
    }
    contents_ = std::make_shared<const Contents>(std::move(contents));
}

const SoundBank& SoundBank::stock() {
    static const SoundBank bank(stock_sound_files());
    return bank;
}

const SoundBank::Contents& SoundBank::contents() const {
    static const Contents nothing;
    return contents_ ? *contents_ : nothing;
}

const std::vector<Sound>& SoundBank::effects() const { return contents().effects.sounds; }
const std::vector<Sound>& SoundBank::songs() const { return contents().songs.sounds; }
const std::vector<std::string>& SoundBank::faults() const { return contents().faults; }
const std::vector<std::string>& SoundBank::notes() const { return contents().notes; }

std::string_view SoundBank::ambiguity(std::string_view name) const {
    for (const auto& [shared, note] : contents().ambiguities) {
        if (SourceText{name}.is(shared)) return note;
    }
    return {};
}

Sound SoundBank::effect(std::string_view name) const {
    return require(contents().effects, stock().contents().effects, "sound", name);
}

Sound SoundBank::song(std::string_view name) const {
    return require(contents().songs, stock().contents().songs, "song", name);
}

bool SoundBank::has_effect(std::string_view name) const {
    return can_play(find(contents().effects, stock().contents().effects, name));
}

bool SoundBank::has_song(std::string_view name) const {
    return can_play(find(contents().songs, stock().contents().songs, name));
}

}  // namespace upright
