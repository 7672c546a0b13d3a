#include <upright/math/random.hpp>

#include "import/asset_kind.hpp"
#include "recordings/support.hpp"

namespace upright::testing {
namespace {

std::string refusal(std::string_view name, const std::string& bytes) {
    return error_of([&] { const Imported imported(bytes, name); });
}

TEST(Recordings, PlayInEveryFormatAtTheirPitchWithoutAClick) {
    const std::tuple<int, int, int> formats[] = {
        {SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 11'025, 1},
        {SF_FORMAT_WAV | SF_FORMAT_PCM_16, 44'100, 2},
        {SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 96'000, 2},
        {SF_FORMAT_WAV | SF_FORMAT_PCM_32, 705'600, 1},
        {SF_FORMAT_WAV | SF_FORMAT_FLOAT, 22'050, 2},
        {SF_FORMAT_WAV | SF_FORMAT_DOUBLE, 48'000, 1},
        {SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM, 44'100, 2},
        {SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM, 44'100, 1},
        {SF_FORMAT_WAV | SF_FORMAT_ULAW, 8'000, 1},
        {SF_FORMAT_RF64 | SF_FORMAT_PCM_16, 48'000, 1},
        {SF_FORMAT_W64 | SF_FORMAT_PCM_16, 48'000, 1},
        {SF_FORMAT_AIFF | SF_FORMAT_PCM_16, 44'100, 2},
        {SF_FORMAT_AU | SF_FORMAT_PCM_16, 8'000, 1},
        {SF_FORMAT_CAF | SF_FORMAT_ALAC_16, 44'100, 2},
        {SF_FORMAT_VOC | SF_FORMAT_PCM_16, 22'050, 1},
        {SF_FORMAT_FLAC | SF_FORMAT_PCM_24, 48'000, 2},
        {SF_FORMAT_OGG | SF_FORMAT_VORBIS, 44'100, 2},
        {SF_FORMAT_OGG | SF_FORMAT_OPUS, 24'000, 1},
        {SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44'100, 2},
        {SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 11'025, 1},
    };
    for (const auto& [format, file_rate, channels] : formats) {
        SCOPED_TRACE(::testing::Message() << std::hex << format);
        const std::string file = saved_as(format, tone(440, 0.5, file_rate, channels));
        EXPECT_TRUE(is_recording({"no ending", file}));
        const Imported imported(file);
        EXPECT_THAT(imported.notes, IsEmpty());
        // ADPCM fills its last block.
        EXPECT_NEAR(imported.sound.seconds(), 0.5f, 0.06f);
        const auto heard = render_effect(imported.sound).values;
        EXPECT_NEAR(strength(between(heard, 0.1f, 0.4f), 440, left), 0.5, 0.03);
        EXPECT_NEAR(strength(between(heard, 0.1f, 0.4f), channels == 2 ? 640 : 440, right), 0.5, 0.03);
        EXPECT_LT(largest_jump(between(heard, 0, 0.45f)), 0.1f);
    }
}

TEST(Recordings, StayExactIfShortOrUncompressed) {
    Random random(3);
    Take take{44'100, 2};
    for (int i = 0; i < 20'000; ++i) take.samples.push_back(static_cast<std::int16_t>(random.between(-32'768, 32'767)));
    EXPECT_EQ(Imported(flac_of(take)).recording().samples, take.samples);
    const Take song = tone(440, 12);
    EXPECT_TRUE(Imported(saved_as(SF_FORMAT_AIFF | SF_FORMAT_PCM_16, song)).recording().samples == song.samples);
}

TEST(Recordings, StayCompressedIfLongAndAreTheSameInEveryBuild) {
    const Take song = tone(440, 6, 48'000, 2);
    const std::string flac = flac_of(song, {"LOOPSTART=1000"});
    const Imported imported(flac);
    EXPECT_LT(imported.data.size(), song.samples.size() / 5);
    EXPECT_EQ(imported.loop(), std::pair(1000, 6 * 48'000));
    EXPECT_NEAR(strength(between(render_song(imported.sound, 1).values, 0.5f, 1), 640, right), 0.5, 0.02);
    EXPECT_TRUE(Imported(flac).data == imported.data);
}

TEST(Recordings, PassUnchangedIfTheEngineCanPlayThemOrTheyAreRawData) {
    for (const std::string& file : {wav_of(tone(440, 0.1)), ogg_of(tone(440, 0.1), {"LOOPSTART=9"})}) {
        EXPECT_TRUE(Imported(file).data == file);
    }
    const std::string flac = flac_of(tone(440, 0.1), {"LOOPSTART=9"});
    const Imported once(flac);
    EXPECT_TRUE(Imported(once.data).data == once.data);
    EXPECT_EQ(recognise({"voice.BIN", flac}).kind, AssetKind::other);
    EXPECT_THAT(bank_of("voice.bin", once.data).effects(), IsEmpty());
}

TEST(Recordings, PlayWhatSfxrSavesAndNameAFileThatIsCutShort) {
    std::string sfxr = wav_of(tone(440, 0.1, 22'050));
    const std::size_t size = sfxr.size() - 44;
    sfxr.replace(4, 4, little_endian(36 + 2 * size)).replace(40, 4, little_endian(2 * size));
    EXPECT_FLOAT_EQ(Imported(sfxr).sound.seconds(), 0.1f);
    EXPECT_THAT(Imported(sfxr).notes, IsEmpty());
    EXPECT_THAT(Imported(sfxr.replace(40, 4, little_endian(0xffffffff))).notes, IsEmpty());

    const Take take = tone(440, 4, 44'100, 2);
    for (const std::string& file : {wav_of(take), flac_of(take), ogg_of(take), mp3_of(take)}) {
        const Imported cut(file.substr(0, file.size() * 7 / 8));
        EXPECT_THAT(cut.notes, ElementsAre(HasSubstr("a.wav: the file is cut short"))) << file.substr(0, 4);
        EXPECT_GT(cut.sound.seconds(), 1);
    }
}

TEST(Recordings, MixFurtherChannelsIntoStereo) {
    // The second channel is the right one in a WAV file, and the centre in an Ogg file.
    // The Ogg file has five, because libvorbis leaks memory when it writes six.
    for (const auto& [format, channels, centre] :
         {std::tuple(SF_FORMAT_WAV | SF_FORMAT_PCM_16, 6, 800), std::tuple(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 5, 600)}) {
        const Imported imported(saved_as(format, tone(400, 0.3, 48'000, channels)));
        EXPECT_THAT(imported.notes,
                    ElementsAre("a.wav: its " + std::to_string(channels) + " channels are mixed down to stereo"));
        const auto heard = render_effect(imported.sound).values;
        EXPECT_GT(strength(heard, 400, left), 0.1);
        EXPECT_LT(strength(heard, 400, right), 0.01);
        EXPECT_GT(strength(heard, centre, left), 0.1);
        EXPECT_NEAR(strength(heard, centre, left), strength(heard, centre, right), 0.01);
    }
}

TEST(Recordings, PlayAllOfAnMp3WhateverSurroundsItsFrames) {
    // The loud start has large frames, and the silence after it small ones.
    Take take = tone(440, 0.3, 44'100, 2);
    Random random(1);
    for (std::int16_t& sample : take.samples) sample = static_cast<std::int16_t>(random.between(-9'000, 9'000));
    take.samples.resize(std::size_t{2} * 2 * 44'100);
    const std::string mp3 = mp3_of(take);
    const Imported padded(id3_of(3, {"A=b"}) + std::string(700, '\0') + mp3 + "APETAGEX" + std::string(200, 'x'));
    EXPECT_FLOAT_EQ(padded.sound.seconds(), 2);
    EXPECT_THAT(padded.notes, IsEmpty());
    const Imported uncounted(mp3.substr(mp3.find("\xff\xfb", 4)));
    EXPECT_NEAR(uncounted.sound.seconds(), 2, 0.1f);
    EXPECT_THAT(uncounted.notes, IsEmpty());
}

TEST(Recordings, NameWhatTheyLeaveOutOfAnOggFile) {
    const std::string ogg = ogg_of(tone(440, 5, 44'100, 2));
    const Imported chained(ogg + saved_as(SF_FORMAT_OGG | SF_FORMAT_VORBIS, tone(880, 1)));
    EXPECT_THAT(chained.notes, ElementsAre("a.wav: it holds 2 streams, and only the first sound is played"));
    EXPECT_TRUE(chained.data == ogg);
    EXPECT_TRUE(Imported(ogg + ogg).data == ogg);
    std::string damaged = ogg;
    damaged[damaged.size() * 2 / 3] ^= 1;
    EXPECT_THAT(Imported(damaged).notes, ElementsAre(HasSubstr("it is damaged here")));
}

TEST(Recordings, AreRefusedWithTheCause) {
    EXPECT_EQ(refusal("a.wav", ""), "a.wav: the file is empty");
    EXPECT_THAT(refusal("a.wav", "<html>Not found</html>"), HasSubstr("a.wav: not a recording of any known kind"));
    EXPECT_THAT(refusal("a.ogg", "version https://git-lfs.github.com/spec/v1\n"), HasSubstr("git lfs pull"));
    EXPECT_THAT(refusal("a.mp3", big_endian(32, 4) + "ftypM4A "), HasSubstr("a.mp3: this is AAC"));
    EXPECT_THAT(refusal("a.wav", wav_of(tone(440, 0.1)).substr(0, 30)), HasSubstr("a.wav: it is damaged"));
    EXPECT_THAT(refusal("a.ogg", ogg_of(tone(440, 0.1)).substr(0, 900)), HasSubstr("a.ogg: its start is damaged"));
    EXPECT_EQ(refusal("a.wav", wav_of({})), "a.wav: it holds no sound, or is cut short");
    EXPECT_EQ(refusal("a.wav", wav_of(tone(1, 3'700, 10))), "a.wav: longer than an hour");
}

TEST(Recordings, ThatAreFaultyLeaveTheirNamesAndCausesInTheBank) {
    std::vector<std::string> notes;
    const std::string data = import_recording_asset({"/home/me/game/assets/boom.mp3", ""}, notes);
    EXPECT_THAT(notes, ElementsAre("/home/me/game/assets/boom.mp3: the file is empty"));
    const SoundBank bank = bank_of("boom.mp3", data);
    EXPECT_THAT(bank.faults(), ElementsAre("boom.mp3: the file is empty"));
    EXPECT_EQ(error_of([&] { static_cast<void>(bank.effect("boom")); }), bank.faults()[0]);
}

TEST(SoundKinds, AreToldFromOtherFiles) {
    Random random(2);
    for (int turn = 0; turn < 500; ++turn) {
        // UTF-16's byte order mark is also the start of an MPEG frame.
        std::string bytes = "\xff\xfe";
        for (int i = random.between(0, 3000); i > 0; --i) bytes += static_cast<char>(random.below(256));
        EXPECT_FALSE(is_recording({"level.txt", bytes}));
        EXPECT_EQ(unread_sound_advice({"level.txt", bytes}), "");
    }
    EXPECT_FALSE(is_recording({"a.webp", "RIFF1234WEBP"}));
    EXPECT_FALSE(is_recording({"a.txt", "ID3 tags, explained"}));
    EXPECT_EQ(unread_sound_advice({"a.txt", "IMPMORTANT"}), "");
    EXPECT_THAT(unread_sound_advice({"a", "MThd" + big_endian(6, 4)}), HasSubstr("a: this is MIDI"));
    EXPECT_THAT(unread_sound_advice({"mod.a", std::string(1080, '\0') + "M.K."}), HasSubstr("tracker"));
    EXPECT_THAT(unread_sound_advice({"a.BfxrSound", "2,0.5,,"}), HasSubstr("as WAV"));
}

}  // namespace
}  // namespace upright::testing
