#include <upright/math/random.hpp>

#include "recordings/support.hpp"
#include "support/allocations.hpp"

namespace upright::testing {
namespace {

TEST(LoopPoints, AreReadInEverySpelling) {
    const std::vector<sound::Tags> spellings{
        {"LOOPSTART=1200", "LOOPLENGTH=2400"},
        {"looplength= 2400\r", "TITLE=Loop", "LoopStart = 1200"},
        {"LOOP_START=1200", "LOOP-END=3600"},
        {"LOOPSTART=0:00.025", "LOOPEND=00:00:00.075"},
        {"Loop Begin=0.025", "LOOP_LENGTH=0.05"},
        {"COMMENT=LOOPSTART=1200", "comment=LOOPLENGTH=2400"},
        {"LOOPSTART=1200", "LOOPLENGTH=2400", "LOOPEND=3599"},
    };
    for (const sound::Tags& tags : spellings) {
        const Imported imported(ogg_of(tone(440, 0.1), tags));
        EXPECT_EQ(imported.loop(), std::pair(1200, 3600)) << tags[0];
        EXPECT_THAT(imported.notes, IsEmpty());
    }
    EXPECT_EQ(Imported(ogg_of(tone(440, 0.1), {"LOOPSTART=1200"})).loop(), std::pair(1200, 4800));
    EXPECT_EQ(Imported(ogg_of(tone(440, 0.1), {"LOOPEND=1200"})).loop(), std::pair(0, 1200));
}

TEST(LoopPoints, AreReadInEveryFormat) {
    const Take take = tone(440, 0.2);
    const sound::Tags tags{"LOOPSTART=1200", "LOOPLENGTH=2400"};
    const std::string id3 = id3_of(4, tags);
    std::string tagged_wav = wav_of(take) + "id3 " + little_endian(id3.size()) + id3;
    tagged_wav.replace(4, 4, little_endian(tagged_wav.size() - 8));
    const std::string files[] = {
        flac_of(take, tags),
        id3 + flac_of(take),
        id3_of(2, tags) + mp3_of(take),
        id3_of(3, tags) + mp3_of(take),
        id3 + mp3_of(take),
        tagged_wav,
        saved_as(SF_FORMAT_WAV | SF_FORMAT_PCM_24, take, sampler_loop(1200, 3600)),
    };
    for (const std::string& file : files) {
        const Imported imported(file);
        EXPECT_EQ(imported.loop(), std::pair(1200, 3600)) << &file - files;
        EXPECT_THAT(imported.notes, IsEmpty());
    }
}

TEST(LoopPoints, ThatCannotBeUsedGetANote) {
    const std::tuple<sound::Tags, int, int, const char*> cases[] = {
        {{"LOOPSTART=soon"}, 0, 4800, R"(a.wav: the tag "LOOPSTART=soon" is passed over: it should be a number)"},
        {{"LOOPSTART=-5"}, 0, 4800, "it should be a number"},
        {{"LOOPSTRAT=5"}, 0, 4800, "the loop tags are"},
        {{"LOOPSTART=5", "LOOP_START=6"}, 5, 4800, "an earlier tag"},
        {{"LOOPSTART=99999999999999999999"}, 0, 4800, "but there are only 4800, so all of it loops"},
        {{"LOOPSTART=100", "LOOPLENGTH=9000"}, 100, 4800, "ends at sample 9100, but there are only 4800"},
        {{"LOOPSTART=100", "LOOPEND=50"}, 100, 4800, "not after its start"},
        {{"LOOPLENGTH=100", "LOOPEND=50"}, 0, 100, "LOOPEND is passed over"},
    };
    for (const auto& [tags, start, end, note] : cases) {
        const Imported imported(ogg_of(tone(440, 0.1), tags));
        EXPECT_EQ(imported.loop(), std::pair(start, end));
        EXPECT_THAT(imported.notes, ElementsAre(HasSubstr(note)));
    }
    const Imported to_and_fro(
        saved_as(SF_FORMAT_WAV | SF_FORMAT_PCM_16, tone(440, 0.1), sampler_loop(5, 99, SF_LOOP_ALTERNATING)));
    EXPECT_THAT(to_and_fro.notes, ElementsAre(HasSubstr("but runs forwards")));
}

/// Noise that comes and goes, so that Vorbis uses both its long and its short blocks.
Take bursts(int frames, int channels, Random& random) {
    Take take{8'000, channels};
    for (int i = 0; i < frames * channels; ++i) {
        const int level = i / 1500 % 2 == 0 ? 8'000 : 500;
        take.samples.push_back(static_cast<std::int16_t>(random.between(-level, level)));
    }
    return take;
}

TEST(LoopPoints, RepeatExactlyTheirSamplesWithoutAllocating) {
    constexpr int frames = 4 * 8'000 + 77;
    constexpr int played = 2 * frames;
    Random random(5);
    for (int turn = 0; turn < 12; ++turn) {
        const Take take = bursts(frames, 1 + turn / 2 % 2, random);
        const int start = turn == 1 ? 0 : random.between(0, frames - 3000);
        const int length = std::array{1, 100, 1024, 1025, frames - start, random.between(2000, 3000)}[turn / 2];
        const sound::Tags tags{"LOOPSTART=" + std::to_string(start), "LOOPLENGTH=" + std::to_string(length)};
        const Imported imported(turn % 4 == 2 ? flac_of(take, tags) : ogg_of(take, tags));
        Mixer mixer(take.rate);
        if (turn % 2 == 0) {
            mixer.play_music(imported.sound);
        } else {
            mixer.play_loops(std::array{SoundLoop{imported.sound}}, 60);
        }
        std::vector<float> heard(std::size_t{2} * played);
        EXPECT_EQ(allocations_in([&] { mixer.fill(heard); }), 0);

        // The mixer's delay is the same for a recording without loop points, played straight through.
        Mixer straight(take.rate);
        straight.play_music(Imported(turn % 4 == 2 ? flac_of(take) : ogg_of(take)).sound);
        std::vector<float> once(std::size_t{2} * (frames + 64));
        straight.fill(once);
        constexpr int delay = 34;
        constexpr int faded_in = 500;
        int wrong = 0;
        for (int frame = faded_in; frame < played - delay; ++frame) {
            const int source = frame < start ? frame : start + (frame - start) % length;
            const float error = heard[2 * (frame + delay) + 1] - once[2 * (source + delay) + 1];
            wrong += source >= faded_in && std::abs(error) > 1e-4f ? 1 : 0;
        }
        EXPECT_EQ(wrong, 0) << "from " << start << " for " << length;
    }
}

TEST(LoopPoints, HideAJumpAndLeaveTheEndToAnEffect) {
    Take take = tone(50, 0.5);
    std::ranges::copy(tone(2000, 0.1).samples, take.samples.end() - 4800);
    // The loop holds ten and a half waves.
    const Sound sound = Imported(flac_of(take, {"LOOPSTART=4800", "LOOPLENGTH=10080"})).sound;
    const auto looped = render_song(sound, 1).values;
    EXPECT_GT(peak(between(looped, 0.9f, 1)), 0.45f);
    EXPECT_LT(largest_jump(looped), 0.01f);
    EXPECT_GT(strength(between(render_effect(sound).values, 0.41f, 0.49f), 2000), 0.45);
}

}  // namespace
}  // namespace upright::testing
