// A game's sounds, by name. A bank reads these from a folder of assets, and passes over every other file:
//
//     *.sounds        many named effects for the synthesiser, as text
//     *.song          one piece of music, as text
//     recordings      WAV, Ogg, MP3, FLAC and others, as the build has imported them; each is an effect and a song
//
// A song or a recording is named after its file: "music/boss.ogg" is "boss", and also "music/boss" and
// "music/boss.ogg". A name that the folder lacks is looked for among the stock sounds. docs/sound.md describes the
// notation.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <upright/data/file.hpp>
#include <vector>

namespace upright {

namespace detail {
struct SoundData;
struct SoundAccess;
}  // namespace detail

/// An effect or a song. It is cheap to copy, never changes, and may outlive its bank.
class Sound {
public:
    /// Makes a silent sound.
    Sound() = default;

    [[nodiscard]] std::string_view name() const;
    /// The length of one pass, without echoes.
    [[nodiscard]] float seconds() const;

private:
    friend struct detail::SoundAccess;

    explicit Sound(std::shared_ptr<const detail::SoundData> data) : data_(std::move(data)) {}

    std::shared_ptr<const detail::SoundData> data_;
};

/// A bank is cheap to copy. It keeps what it needs of the files, which may go away.
class SoundBank {
public:
    /// Makes a bank with only the stock sounds.
    SoundBank() = default;
    /// A file that cannot be read is listed in `faults`, and the others play.
    explicit SoundBank(Files files);

    // These do not allocate. An unknown name throws an Error that suggests the nearest, and a sound of a faulty file
    // throws that file's fault.
    [[nodiscard]] Sound effect(std::string_view name) const;
    [[nodiscard]] Sound song(std::string_view name) const;

    [[nodiscard]] bool has_effect(std::string_view name) const;
    [[nodiscard]] bool has_song(std::string_view name) const;

    // The bank's own sounds, without the stock ones, in order of name. A recording is in both lists.
    [[nodiscard]] const std::vector<Sound>& effects() const;
    [[nodiscard]] const std::vector<Sound>& songs() const;

    /// One message, with the file, the place and the cause, for each file that cannot be read, and for each sound that
    /// clashes with another of its name.
    [[nodiscard]] const std::vector<std::string>& faults() const;
    /// One message for each sound that is known only by its path, as "boom.mp3" is beside "boom.wav".
    [[nodiscard]] const std::vector<std::string>& notes() const;
    /// If sounds in different folders have an equal claim to this name, gives the note that says so. It is empty
    /// otherwise.
    [[nodiscard]] std::string_view ambiguity(std::string_view name) const;

    /// The bank whose own sounds are the stock ones.
    [[nodiscard]] static const SoundBank& stock();

private:
    struct Contents;
    [[nodiscard]] const Contents& contents() const;

    std::shared_ptr<const Contents> contents_;
};

}  // namespace upright
