#include "import/sound/recording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <upright/error.hpp>

#include "import/sound/decoder.hpp"
#include "import/sound/mpeg.hpp"
#include "import/sound/ogg.hpp"
#include "sound/loop_tags.hpp"
#include "sound/recording_data.hpp"

namespace upright {
namespace {

using namespace sound;

/// The commonest reasons why a file with a recording's name holds none.
void refuse_impostor(File file) {
    if (file.bytes.empty()) refuse(file, "the file is empty");
    if (file.bytes.size() > max_recording_bytes)
        refuse(file, fmt::format("larger than {} MB", max_recording_bytes >> 20));
    if (file.bytes.starts_with("version https://git-lfs")) {
        refuse(file, "this is Git LFS's pointer to the recording; fetch that with: git lfs pull");
    }
    if (const std::string advice = unread_sound_advice(file); !advice.empty()) throw Error(advice);
}

class Importer {
public:
    Importer(File file, std::vector<std::string>& notes) : file_(file), notes_(notes) {}

    std::string import(std::size_t most_exact_bytes) {
        Decoder decoder = open();
        if (is_ready_to_play(decoder)) return std::move(ogg_.pages);
        check_limits(file_, decoder.info().samplerate, has_sure_length(decoder) ? decoder.info().frames : 1);
        for (const std::string_view id : {"id3 ", "ID3 "}) add_id3_tags(decoder.chunk(id), tags_);

        decode(decoder, most_exact_bytes);
        note_losses(decoder);
        recording_.loop = loop_in_tags(file_, tags_, recording_, notes_);
        take_sampler_loop(decoder.instrument());
        if (!vorbis_) return encode_samples(recording_);
        const auto [start, end] = recording_.loop;
        return vorbis_->finish({fmt::format("LOOPSTART={}", start), fmt::format("LOOPLENGTH={}", end - start)});
    }

private:
    void note(std::string_view cause) { notes_.push_back(fmt::format("{}: {}", file_.name, cause)); }
    void note_damage(std::size_t at) {
        note(fmt::format("byte {}: it is damaged here, and that part is left out", at));
    }

    /// Reads the tags, and gives the decoder only the sound.
    Decoder open() {
        const std::size_t start = add_id3_tags(file_.bytes, tags_);
        const File rest{file_.name, file_.bytes.substr(start)};
        // Without a name, only a signature can make it count.
        const bool is_other_kind = is_recording({"", rest.bytes}) && !begins_with_mpeg(rest.bytes);
        if (!is_other_kind) mpeg_ = mpeg_frames(file_.bytes, start);
        if (!mpeg_.bytes.empty()) {
            if (mpeg_.damage > 0) note_damage(mpeg_.damage);
            if (mpeg_.changes_format) note("its sample rate or its channels change part way, and the rest is left out");
            return {{file_.name, mpeg_.bytes}, mpeg_.size_to_claim};
        }
        add_flac_tags(rest.bytes, tags_);
        if (rest.bytes.starts_with("OggS")) survey(rest.bytes, start);
        const std::string_view sound = ogg_.pages.empty() ? rest.bytes : ogg_.pages;
        return {{file_.name, sound}, sound.size()};
    }

    void survey(std::string_view ogg, std::size_t start) {
        ogg_ = survey_ogg(ogg);
        // libsndfile would refuse it too, but would leak memory in doing so.
        if (!ogg_.has_sound) refuse(file_, "its start is damaged or cut short, or it holds neither Vorbis nor Opus");
        tags_.insert(tags_.end(), ogg_.tags.begin(), ogg_.tags.end());
        if (ogg_.damage) note_damage(start + *ogg_.damage);
        if (ogg_.cut_short) note("the file is cut short, and plays as far as it goes");
        if (ogg_.streams > 1)
            note(fmt::format("it holds {} streams, and only the first sound is played", ogg_.streams));
    }

    /// Whether it is Ogg Vorbis that the engine can play as it is.
    bool is_ready_to_play(const Decoder& decoder) {
        const bool has_only_own_tags = tags_.size() == ogg_.tags.size();
        if (!is_ogg_vorbis(ogg_.pages) || ogg_.damage || !has_only_own_tags || decoder.info().channels > 2)
            return false;
        try {
            // A stream that was cut out of a longer one goes on with that one's count, which the engine takes for its
            // length.
            std::vector<std::string> notes;
            if (read_recording({file_.name, ogg_.pages}, notes).frames != decoder.info().frames) return false;
            notes_.insert(notes_.end(), notes.begin(), notes.end());
            return true;
        } catch (const Error&) {
            // libsndfile reads some early kinds of Vorbis that the engine does not.
            return false;
        }
    }

    [[nodiscard]] bool has_sure_length(const Decoder& decoder) const {
        return decoder.info().frames != SF_COUNT_MAX && !ogg_.damage && mpeg_.size_to_claim == mpeg_.bytes.size();
    }

    /// Fills `recording_`, and hands its samples on to `vorbis_` once there are too many.
    void decode(Decoder& decoder, std::size_t most_exact_bytes) {
        const int rate = decoder.info().samplerate;
        recording_ = {.rate = rate, .channels = decoder.channels()};
        std::vector<std::int16_t>& samples = recording_.samples;
        const bool may_compress =
            decoder.is_compressed() && rate >= VorbisWriter::min_rate && rate <= VorbisWriter::max_rate;
        // A header may claim any length, but a file holds no more plain samples than bytes.
        const sf_count_t plain_frames =
            std::min<sf_count_t>(decoder.info().frames, std::ssize(file_.bytes) / decoder.info().channels);
        if (!may_compress) samples.reserve(std::max<sf_count_t>(plain_frames, 0) * recording_.channels);
        for (auto part = decoder.read(); !part.empty(); part = decoder.read()) {
            recording_.frames += static_cast<int>(part.size()) / recording_.channels;
            check_limits(file_, rate, recording_.frames);
            samples.insert(samples.end(), part.begin(), part.end());
            if (may_compress && !vorbis_ && samples.size() * 2 > most_exact_bytes)
                vorbis_.emplace(rate, recording_.channels);
            if (vorbis_) {
                vorbis_->add(samples);
                samples.clear();
            } else if (samples.size() * 2 >= max_recording_bytes - 1024) {
                refuse(file_, fmt::format("its samples take more than {} MB; save it as Ogg Vorbis",
                                          max_recording_bytes >> 20));
            }
        }
        check_limits(file_, rate, recording_.frames);
    }

    /// libsndfile reads as much of a WAV or AIFF file as there is, and says nothing of the rest.
    [[nodiscard]] bool lacks_samples(const Decoder& decoder) const {
        constexpr std::size_t least_header = 44;
        const std::size_t declared = std::max(decoder.chunk_size("data"), decoder.chunk_size("SSND"));
        const std::size_t room = file_.bytes.size() - std::min(file_.bytes.size(), least_header);
        // sfxr declares twice the size at 22,050 Hz. A program that writes to a pipe cannot know it, and gives a huge
        // one.
        const bool by_sfxr = recording_.rate == 22'050 && declared / 2 >= room && declared / 2 <= room + 2;
        return declared > room + 1 && declared <= max_recording_bytes && !by_sfxr;
    }

    void note_losses(const Decoder& decoder) {
        const SF_INFO& info = decoder.info();
        // The count of an MP3's samples may be out by a frame or two.
        const int slack = mpeg_.bytes.empty() ? 0 : 2'304;
        const bool counts_frames = decoder.container() == SF_FORMAT_FLAC || decoder.container() == SF_FORMAT_MPEG;
        if (lacks_samples(decoder) ||
            (counts_frames && has_sure_length(decoder) && recording_.frames + slack < info.frames)) {
            note(fmt::format("the file is cut short or damaged after {:.2f} seconds, and plays that far",
                             static_cast<double>(recording_.frames) / recording_.rate));
        }
        if (info.channels > 2) note(fmt::format("its {} channels are mixed down to stereo", info.channels));
        // Every lossy coding overshoots a little, which is not the maker's doing.
        if (decoder.peak() > 1.1f && !decoder.is_compressed()) {
            note(fmt::format("it reaches {:.2f} times full scale, and is clipped; lower its volume", decoder.peak()));
        }
    }

    void take_sampler_loop(const SF_INSTRUMENT& instrument) {
        const auto is_set = [](const auto& loop) {
            return loop.mode != SF_LOOP_NONE && (loop.start > 0 || loop.end > 1);
        };
        const auto loops =
            std::span(instrument.loops).first(std::clamp<int>(instrument.loop_count, 0, std::ssize(instrument.loops)));
        const auto first = std::ranges::find_if(loops, is_set);
        if (first == loops.end()) return;
        const LoopPoints loop =
            fitted_loop(file_, "its sampler loop", first->start, first->end, recording_.frames, notes_);
        if (recording_.has_loop_points()) {
            if (loop != recording_.loop) note("its sampler loop is passed over, because its tags give another");
            return;
        }
        recording_.loop = loop;
        if (const auto count = std::ranges::count_if(loops, is_set); count > 1) {
            note(fmt::format("it has {} sampler loops, and only the first is used", count));
        }
        if (first->mode != SF_LOOP_FORWARD)
            note("its sampler loop should run backwards or to and fro, but runs forwards");
        if (first->count > 1)
            note(fmt::format("its sampler loop should play {} times, but repeats for ever", first->count));
    }

    File file_;
    std::vector<std::string>& notes_;
    Tags tags_;
    MpegFrames mpeg_;
    OggSurvey ogg_;
    Recording recording_;
    std::optional<VorbisWriter> vorbis_;
};

}  // namespace

std::string import_recording(File file, std::vector<std::string>& notes, std::size_t most_exact_bytes) {
    refuse_impostor(file);
    // A file that is refused gets only that one message.
    std::vector<std::string> own_notes;
    std::string data = Importer(file, own_notes).import(most_exact_bytes);
    notes.insert(notes.end(), own_notes.begin(), own_notes.end());
    return data;
}

std::string import_recording_asset(File file, std::vector<std::string>& notes) {
    try {
        return import_recording(file, notes);
    } catch (const Error& error) {
        notes.emplace_back(error.what());
        // The path on the maker's disk stays out of the program. The bank puts the asset's name in its place.
        std::string_view cause = error.what();
        if (cause.starts_with(fmt::format("{}: ", file.name))) cause.remove_prefix(file.name.size() + 2);
        return encode_fault(cause);
    }
}

}  // namespace upright
