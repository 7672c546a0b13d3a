// Tells sound files by their first bytes.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <upright/data/file_name.hpp>
#include <upright/data/text.hpp>

#include "import/sound/mpeg.hpp"
#include "import/sound/recording.hpp"

namespace upright {
namespace {

using namespace std::string_view_literals;

/// A file has it if it begins with `start`, and has `inner` at `offset`.
struct Signature {
    std::string_view start;
    std::size_t offset = 0;
    std::string_view inner;

    [[nodiscard]] bool marks(std::string_view bytes) const {
        return bytes.starts_with(start) && bytes.size() >= offset && bytes.substr(offset).starts_with(inner);
    }
};

/// Each is long enough, or odd enough, that no text or other data has it by chance.
constexpr auto recordings = std::to_array<Signature>({
    {"RIFF", 8, "WAVE"},
    {"RIFX", 8, "WAVE"},
    {"RF64", 8, "WAVE"},
    {"riff\x2e\x91\xcf\x11"},
    {"FORM", 8, "AIFF"},
    {"FORM", 8, "AIFC"},
    {"FORM", 8, "8SVX"},
    {"FORM", 8, "16SV"},
    {"OggS", 28, "\1vorbis"},
    {"OggS", 28, "OpusHead"},
    {"fLaC", 5, "\0\0\x22"sv},
    {"ID3\2"},
    {"ID3\3"},
    {"ID3\4"},
    {"caff", 8, "desc"},
    {".snd\0"sv},
    {"dns.", 7, "\0"sv},
    {"Creative Voice File"},
    {"NIST_1A\n"},
    {"Extended Instrument: "},
    {" paf\0"sv},
    {"fap \0"sv},
    {"ALawSoundFile**"},
});

/// Other endings of recordings are also those of other kinds of data.
constexpr auto recording_endings = std::to_array<std::string_view>(
    {".wav", ".ogg", ".oga", ".opus", ".mp3", ".mp2", ".flac", ".aif", ".aiff", ".aifc"});

struct UnreadKind {
    std::string_view what;
    std::string_view advice;
    std::vector<Signature> signatures;
    /// For the kinds that have no signature.
    std::vector<std::string_view> endings;
};

const std::vector<UnreadKind>& unread_kinds() {
    constexpr std::string_view convert = "convert it to Ogg Vorbis, FLAC or WAV";
    constexpr std::string_view render = "export it as Ogg Vorbis, FLAC or WAV";
    static const std::vector<UnreadKind> kinds{
        {"MIDI",
         "export it from a sequencer as Ogg Vorbis, or write it as a .song",
         {{"MThd\0\0\0\6"sv}, {"RIFF", 8, "RMID"}}},
        {"a tracker's module",
         "export it from the tracker, or from OpenMPT, as Ogg Vorbis, FLAC or WAV",
         {{"Extended Module: "},
          {"", 44, "SCRM"},
          {"", 1080, "M.K."},
          {"", 1080, "M!K!"},
          {"", 1080, "FLT4"},
          {"", 1080, "6CHN"},
          {"", 1080, "8CHN"},
          {"IMPM"},
          {"FamiTracker Module"}},
         {".s3m", ".xm", ".mptm", ".mo3"}},
        {"a console's music",
         render,
         {{"NESM\x1a"}, {"SNES-SPC700"}, {"GBS\1"}, {"PSID\0"sv}, {"RSID\0"sv}},
         {".vgm", ".vgz"}},
        {"AAC or MP4 sound", convert, {{"", 4, "ftypM4A "}, {"", 4, "ftypM4B "}}, {".m4a", ".aac"}},
        {"Windows Media", convert, {{"\x30\x26\xb2\x75\x8e\x66\xcf\x11"}, {"RIFF", 8, "XWMA"}}},
        {"Speex, or FLAC inside Ogg", convert, {{"OggS", 28, "Speex   "}, {"OggS", 28, "\177FLAC"}}},
        {"WavPack, Monkey's Audio, QOA or WebM sound", convert, {{"wvpk"}, {"qoaf"}}, {".ape", ".weba", ".mka"}},
        {"a sound effect's settings",
         "export it from sfxr, Bfxr or jfxr as WAV",
         {},
         {".sfs", ".sfxr", ".bfxrsound", ".bfxrlibrary", ".bfxr", ".jfxr", ".rfx"}},
        {"a sound editor's project",
         render,
         {{"FLhd\6"}},
         {".aup", ".aup3", ".mmp", ".mmpz", ".ceol", ".rpp", ".als", ".sunvox"}},
        {"a bank of sounds",
         "export each sound as WAV or Ogg Vorbis",
         {{"RIFF", 8, "sfbk"}, {"RIFF", 8, "DLS "}, {"RIFF", 8, "FEV "}, {"FSB5\1"}, {"BKHD"}, {"WBND"}}},
    };
    return kinds;
}

bool has_any(std::span<const Signature> signatures, std::string_view bytes) {
    return std::ranges::any_of(signatures, [&](const Signature& signature) { return signature.marks(bytes); });
}

bool begins_as_recording(std::string_view bytes) {
    return has_any(recordings, bytes) || sound::begins_with_mpeg(bytes);
}

}  // namespace

bool is_recording(File file) {
    if (find_name(file_ending(file.name), recording_endings) >= 0) return true;
    return begins_as_recording(file.bytes) && unread_sound_advice(file).empty();
}

std::string unread_sound_advice(File file) {
    const std::string_view start = file.bytes.substr(0, 2048);
    // Text may spell a signature by chance, and every file that has one also has zeros near it.
    const bool is_binary = start.find('\0') != std::string_view::npos;
    for (const UnreadKind& kind : unread_kinds()) {
        const bool named = find_name(file_ending(file.name), kind.endings) >= 0;
        if (!named && !(is_binary && has_any(kind.signatures, start))) continue;
        // AAC may begin with the same tags as an MP3.
        if (begins_as_recording(file.bytes) && !(named && file.bytes.starts_with("ID3"))) return "";
        return fmt::format("{}: this is {}, which Upright does not play; {}", file.name, kind.what, kind.advice);
    }
    return "";
}

}  // namespace upright
