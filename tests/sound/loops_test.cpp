#include <gtest/gtest.h>

#include <limits>
#include <upright/math/random.hpp>

#include "sound/support.hpp"

namespace upright {
Files test_recordings();
}

namespace upright::testing {
namespace {

/// A recording of a cosine at half of full scale.
Sound recorded(double hertz, double seconds) {
    Samples samples;
    for (int frame = 0; frame < std::lround(seconds * rate); ++frame) {
        const auto value = static_cast<float>(std::cos(2 * std::numbers::pi * hertz * frame / rate) / 2);
        samples.values.insert(samples.values.end(), 2, value);
    }
    return bank_of("a.wav", encode_wav(samples)).effect("a");
}

/// Asks for the loops on every tick.
std::vector<float> keep_asking(Mixer& mixer, const std::vector<SoundLoop>& loops, float seconds) {
    std::vector<float> heard;
    for (int tick = 0; tick < std::lround(seconds * 50); ++tick) {
        mixer.play_loops(loops);
        mixer.next_frame();
        listen(mixer, 0.02f, heard);
    }
    return heard;
}

/// How many times the sound sets in after at least 5 ms of silence.
int onsets(const std::vector<float>& heard) {
    int count = 0;
    int quiet = rate;
    for (const float sample : heard) {
        const bool loud = std::abs(sample) > 0.02f;
        count += loud && quiet > rate / 100 ? 1 : 0;
        quiet = loud ? 0 : quiet + 1;
    }
    return count;
}

TEST(Loops, HoldASteadyNoteAndARecordingWithoutASeam) {
    for (const auto& [sound, level] : {std::pair(effect_of("sine 500"), full), std::pair(recorded(500, 0.03), 0.5)}) {
        Mixer mixer;
        const std::vector<float> heard = keep_asking(mixer, {{sound}}, 1);
        // A gap or a jump of phase would take from the tone's strength.
        EXPECT_NEAR(strength(between(heard, 0.1f, 1), 500), level, level / 500);
        EXPECT_LT(largest_jump(heard), level * 0.067);
    }
}

TEST(Loops, HideTheSeamOfARecordingWhoseEndsDoNotMeet) {
    Mixer mixer;
    const std::vector<float> heard = keep_asking(mixer, {{recorded(50, 0.05)}}, 0.3f);
    EXPECT_GT(peak(between(heard, 0.2f, 0.3f)), 0.45f);
    EXPECT_LT(largest_jump(heard), 0.01f);
}

TEST(Loops, RepeatAStreamedRecording) {
    const Sound sound = SoundBank(test_recordings()).effect("long");
    Mixer mixer(8'000);
    keep_asking(mixer, {{sound, {.pitch = 4}}}, sound.seconds() / 4 + 0.1f);
    EXPECT_GT(peak(keep_asking(mixer, {{sound}}, 0.3f)), 0.02f);
}

TEST(Loops, RepeatARhythmAsItIsWritten) {
    const auto beats = [](const std::string& lines) {
        Mixer mixer;
        return onsets(keep_asking(mixer, {{effect_of(lines)}}, 0.98f));
    };
    EXPECT_EQ(beats("sine 900 . release=0.01"), 5);
    EXPECT_EQ(beats("sine 900 900 .:2 step=0.125 sustain=0 decay=0.05"), 4);
    EXPECT_EQ(beats("sine 900 step=0.5 sustain=0 decay=0.05"), 2);
    EXPECT_EQ(beats("sine 900 sustain=0 decay=0.33"), 3);
    EXPECT_EQ(beats("sine 900 sustain=0 decay=0.02 step=0.05\nsine 100 step=3 volume=0.05"), 20);
}

TEST(Loops, KeepTheirDroneAmongManyNotes) {
    Mixer mixer;
    const Sound busy = effect_of("sine 300 volume=0.05\nsine 3000 step=0.005 sustain=0 decay=2 volume=0.1");
    EXPECT_NEAR(strength(between(keep_asking(mixer, {{busy}}, 0.6f), 0.4f, 0.6f), 300), full * 0.05, 0.001);
}

TEST(Loops, GlideToANewPitchVolumeAndPlace) {
    for (const auto& [sound, level] : {std::pair(effect_of("sine 400"), full), std::pair(recorded(400, 0.1), 0.5)}) {
        Mixer mixer;
        keep_asking(mixer, {{sound}}, 0.1f);
        const std::vector<float> heard = keep_asking(mixer, {{sound, {.volume = 0.5f, .pitch = 2, .pan = 1}}}, 0.5f);
        EXPECT_GT(peak(between(heard, 0, 0.003f)), level * 0.9);
        EXPECT_NEAR(strength(between(heard, 0.3f, 0.5f), 800, right), level / std::numbers::sqrt2, 0.003);
        EXPECT_LT(strength(between(heard, 0.3f, 0.5f), 800, left), 1e-4);
    }
}

TEST(Loops, PlayCopiesApartAndEndEachWhenItIsNoLongerAskedFor) {
    const Sound tone = effect_of("sine 400");
    Mixer mixer;
    std::vector<float> heard = keep_asking(mixer, {{tone}, {tone, {.pitch = 1.5f}, 1}}, 0.2f);
    EXPECT_NEAR(strength(heard, 400), full, 0.003);
    EXPECT_NEAR(strength(heard, 600), full, 0.003);
    // It is the same loop from a bank that was loaded again.
    heard = keep_asking(mixer, {{effect_of("sine 400"), {.pitch = 1.5f}, 1}}, 0.3f);
    EXPECT_LT(strength(between(heard, 0.05f, 0.3f), 400), 1e-4);
    EXPECT_NEAR(strength(between(heard, 0, 0.1f), 600), full, 0.003);
    EXPECT_EQ(peak(between(keep_asking(mixer, {}, 0.1f), 0.05f, 0.1f)), 0);
}

TEST(Loops, EndWhenTheProgramStallsAndComeBackWithIt) {
    const std::vector<SoundLoop> loops{{effect_of("sine 400")}};
    Mixer mixer;
    mixer.play_loops(loops);
    const std::vector<float> heard = listen(mixer, 0.7f);
    EXPECT_GT(peak(between(heard, 0.45f, 0.5f)), 0.15f);
    EXPECT_EQ(peak(between(heard, 0.55f, 0.7f)), 0);
    EXPECT_GT(peak(keep_asking(mixer, loops, 0.02f)), 0.15f);
}

TEST(Loops, PlayTheLoudestOfTooMany) {
    const Sound tone = effect_of("sine 1000 volume=0.1");
    std::vector<SoundLoop> loops(500, {tone, {.volume = 0.1f}});
    for (int copy = 0; copy < 500; ++copy) loops[copy].copy = copy;
    loops[321].options = {.pitch = 2};
    Mixer mixer;
    const std::vector<float> heard = keep_asking(mixer, loops, 0.2f);
    EXPECT_NEAR(strength(heard, 2000), full * 0.1, 0.001);
    EXPECT_NEAR(strength(heard, 1000), full * 0.01 * (Mixer::max_loops - 1), 0.001);
}

TEST(Loops, AndFadesNeverClickOrHangWhateverIsAsked) {
    constexpr float wild[] = {-1e9f, 0, 0.3f, 1, 1e9f, std::numeric_limits<float>::quiet_NaN()};
    const std::array tones{effect_of("sine 10"), effect_of("sine 10 11 attack=0.02"), recorded(5, 0.21), Sound()};
    const std::array songs{drone("40"), drone("47"), drone("55"), Sound()};
    Mixer mixer;
    Random random(5);
    const auto any = [&] { return wild[random.between(0, 5)]; };
    std::vector<SoundLoop> loops(2);
    std::vector<float> heard;
    for (int turn = 0; turn < 500; ++turn) {
        const int copy = random.between(0, 1);
        if (random.chance(0.3f)) loops[copy] = {tones[random.between(0, 3)], {}, copy};
        loops[copy].options = {std::min(any(), 1.f), any(), any()};
        mixer.play_loops(loops, any());
        if (random.chance(0.2f)) mixer.play_music(songs[random.between(0, 3)], {.volume = any(), .fade = any()});
        mixer.next_frame();
        listen(mixer, random.between(0.001f, 0.02f), heard);
    }
    EXPECT_GT(peak(heard), 0.4f);
    EXPECT_LT(largest_jump(heard), 0.012f);
    mixer.stop_loops();
    mixer.play_music(drone("60"));
    mixer.stop_music();
    EXPECT_EQ(peak(between(listen(mixer, 0.6f), 0.51f, 0.6f)), 0);
}

TEST(Stopping, EndsOneEffectAndLeavesTheOthersAndTheLoops) {
    const Sound stopped = effect_of("sine 500 step=1");
    Mixer mixer;
    mixer.play(stopped);
    mixer.play(effect_of("sine 900 step=1"));
    listen(mixer, 0.05f);
    mixer.play(stopped, {.pitch = 1.2f});
    mixer.stop_effect(stopped);
    const std::vector<float> heard = keep_asking(mixer, {{stopped, {.pitch = 3}}}, 0.2f);
    EXPECT_LT(strength(heard, 500) + strength(heard, 600), 1e-3);
    EXPECT_NEAR(strength(heard, 900), full, 0.003);
    EXPECT_NEAR(strength(heard, 1500), full, 0.003);
}

double level_at(const std::vector<float>& heard, float seconds, double hertz) {
    return strength(between(heard, seconds - 0.02f, seconds + 0.02f), hertz) / full;
}

TEST(Fades, TakeTheirTimeInAcrossDownAndOut) {
    Mixer mixer;
    mixer.play_music(drone("400"), {.volume = 0.8f, .fade = 0.4f});
    std::vector<float> heard = listen(mixer, 0.5f);
    EXPECT_NEAR(level_at(heard, 0.2f, 400), 0.4, 0.01);
    EXPECT_NEAR(level_at(heard, 0.45f, 400), 0.8, 0.01);

    mixer.play_music(drone("900"), {.fade = 0.4f});
    heard = listen(mixer, 0.5f);
    EXPECT_NEAR(level_at(heard, 0.1f, 400), 0.6, 0.01);
    EXPECT_NEAR(level_at(heard, 0.1f, 900), 0.25, 0.01);
    EXPECT_NEAR(level_at(heard, 0.45f, 400), 0, 0.001);

    mixer.play_music(drone("900"), {.volume = 0.5f, .fade = 0.4f});
    heard = listen(mixer, 0.1f);
    // Asking again changes nothing.
    mixer.play_music(drone("900"), {.volume = 0.5f});
    listen(mixer, 0.4f, heard);
    EXPECT_NEAR(level_at(heard, 0.2f, 900), 0.75, 0.01);

    mixer.play_music({}, {.fade = 0.8f});
    heard = listen(mixer, 0.9f);
    EXPECT_NEAR(level_at(heard, 0.4f, 900), 0.25, 0.01);
    EXPECT_EQ(peak(between(heard, 0.81f, 0.9f)), 0);
}

TEST(Fades, DoNotKeepAThirdSongWaiting) {
    Mixer mixer;
    for (const char* hertz : {"400", "900"}) {
        mixer.play_music(drone(hertz), {.fade = 60});
        listen(mixer, 0.05f);
    }
    mixer.play_music(drone("1400"), {.fade = 1});
    std::vector<float> heard;
    for (int buffer = 0; buffer < 70; ++buffer) listen(mixer, 0.01f, heard);
    EXPECT_NEAR(level_at(heard, 0.6f, 1400), 0.5, 0.03);
}

}  // namespace
}  // namespace upright::testing
