#include <fmt/core.h>

#include <algorithm>
#include <upright/data/bytes.hpp>
#include <upright/data/file_name.hpp>
#include <upright/sound/bank.hpp>

#include "sound/instruments.hpp"
#include "sound/notation.hpp"
#include "sound/recording.hpp"

namespace upright {
namespace {

using namespace sound;
using Sounds = std::vector<Sound>;

void sort_by_name(Sounds& sounds) {
    std::stable_sort(sounds.begin(), sounds.end(), [](const Sound& a, const Sound& b) { return a.name() < b.name(); });
    const auto same_name = [](const Sound& a, const Sound& b) { return a.name() == b.name(); };
    const auto twin = std::adjacent_find(sounds.begin(), sounds.end(), same_name);
    if (twin == sounds.end()) return;
    throw Error(fmt::format("{}: the sound {} is also in {}", detail::SoundAccess::data(twin[1])->file,
                            in_quotes(twin->name()), detail::SoundAccess::data(*twin)->file));
}

const Sound* find_in(const Sounds& sounds, std::string_view name) {
    const auto found = std::find_if(sounds.begin(), sounds.end(),
                                    [&](const Sound& sound) { return SourceText{sound.name()}.is(name); });
    return found == sounds.end() ? nullptr : &*found;
}

/// One of a bank's two lists.
using List = const Sounds& (SoundBank::*)() const;

const Sound* find(const SoundBank& bank, List list, std::string_view name) {
    const Sound* own = find_in((bank.*list)(), name);
    return own != nullptr ? own : find_in((SoundBank::stock().*list)(), name);
}

Sound require(const SoundBank& bank, List list, std::string_view kind, std::string_view name) {
    if (const Sound* found = find(bank, list, name)) return *found;
    std::vector<std::string_view> names;
    for (const SoundBank* each : {&bank, &SoundBank::stock()}) {
        for (const Sound& sound : (each->*list)()) {
            if (find_name(sound.name(), names) < 0) names.push_back(sound.name());
        }
    }
    throw Error(unknown_name(kind, name, names));
}

}  // namespace

std::string_view Sound::name() const { return data_ ? std::string_view(data_->name) : std::string_view(); }

float Sound::seconds() const {
    if (!data_) return 0;
    if (const auto* note_list = std::get_if<NoteList>(&data_->content)) return static_cast<float>(note_list->seconds);
    const auto& recording = std::get<Recording>(data_->content);
    return static_cast<float>(recording.frames) / static_cast<float>(recording.rate);
}

struct SoundBank::Contents {
    Sounds effects;
    Sounds songs;

    void add(File file) {
        const std::string stem = lowercase(file_stem(file.name));
        const std::string ending = lowercase(file_ending(file.name));
        const auto sound_of = [&](const std::string& name, auto content, std::uint64_t fingerprint) {
            return detail::SoundAccess::make(std::make_shared<const detail::SoundData>(
                detail::SoundData{name, std::string(file.name), fingerprint, std::move(content)}));
        };
        if (ending == ".sounds") {
            const std::uint64_t fingerprint = hash_bytes(file.bytes);
            for (NamedEffect& effect : read_effects(file)) {
                effects.push_back(sound_of(effect.name, std::move(effect.note_list), fingerprint));
            }
        } else if (ending == ".song") {
            songs.push_back(sound_of(stem, read_song(file), hash_bytes(file.bytes)));
        } else if (ending == ".wav" || ending == ".ogg") {
            songs.push_back(sound_of(stem, ending == ".wav" ? read_wav(file) : read_ogg(file), hash_bytes(file.bytes)));
            effects.push_back(songs.back());
        }
    }
};

SoundBank::SoundBank(Files files) {
    Contents contents;
    for (const File& file : files) contents.add(file);
    sort_by_name(contents.effects);
    sort_by_name(contents.songs);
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

const std::vector<Sound>& SoundBank::effects() const { return contents().effects; }
const std::vector<Sound>& SoundBank::songs() const { return contents().songs; }

Sound SoundBank::effect(std::string_view name) const { return require(*this, &SoundBank::effects, "sound", name); }
Sound SoundBank::song(std::string_view name) const { return require(*this, &SoundBank::songs, "song", name); }
bool SoundBank::has_effect(std::string_view name) const { return find(*this, &SoundBank::effects, name) != nullptr; }
bool SoundBank::has_song(std::string_view name) const { return find(*this, &SoundBank::songs, name) != nullptr; }

}  // namespace upright
