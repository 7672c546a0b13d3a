#include <gtest/gtest.h>

#include <atomic>
#include <limits>
#include <thread>
#include <upright/math/random.hpp>

#include "sound/support.hpp"

namespace upright::testing {
namespace {

TEST(Mixer, StartsAnEffectWithinTwoMilliseconds) {
    Mixer mixer;
    EXPECT_EQ(peak(listen(mixer, 0.0107f)), 0);
    mixer.play(effect_of("sine 1000"));
    EXPECT_GT(peak(listen(mixer, 0.002f)), 0.01f);
}

TEST(Mixer, GivesTheSameSamplesForAnySizeOfBuffer) {
    const Sound song = SoundBank().song(sounds::launcher);
    const std::vector<float> whole = render_song(song, 0.5f).values;
    Mixer mixer;
    mixer.play_music(song);
    std::vector<float> pieces(whole.size());
    Random random(1);
    for (std::span<float> rest = pieces; !rest.empty();) {
        const std::size_t size = std::min<std::size_t>(rest.size(), random.between(0, 300) * 2);
        mixer.fill(rest.first(size));
        rest = rest.subspan(size);
    }
    EXPECT_TRUE(pieces == whole);
}

TEST(Mixer, KeepsPitchAtEverySampleRate) {
    for (const int each : {8'000, 44'100, 192'000}) {
        Mixer mixer(each);
        mixer.play(effect_of("sine A4 step=1"));
        EXPECT_NEAR(strength(listen(mixer, 0.2f), 440, left, each), full, 0.005) << each;
    }
    EXPECT_EQ(error_of([] { const Mixer mixer(100); }), "the sample rate 100 is not from 8000 to 192000");
}

TEST(Mixer, AppliesVolumePitchAndPan) {
    Mixer mixer;
    mixer.play(effect_of("sine 400 step=1"), {.volume = 0.5f, .pitch = 2, .pan = -1});
    const std::vector<float> heard = listen(mixer, 0.2f);
    EXPECT_NEAR(strength(heard, 800, left), full * 0.5 * std::numbers::sqrt2, 0.005);
    EXPECT_EQ(strength(heard, 800, right), 0);
}

TEST(Mixer, SetsTheVolumesOfMusicAndEffectsApart) {
    Mixer mixer;
    mixer.set_volumes(0, 0.5f);
    mixer.play_music(drone("300"));
    mixer.play(effect_of("sine 700 step=1"));
    const std::vector<float> heard = listen(mixer, 0.3f);
    EXPECT_LT(strength(heard, 300), 1e-4);
    EXPECT_NEAR(strength(heard, 700), full / 4, 0.002);
}

TEST(Mixer, NeverClipsWhateverIsPlayed) {
    constexpr float wild[] = {-1e9f, 0.3f, 2, 1e9f, std::numeric_limits<float>::quiet_NaN()};
    Mixer mixer;
    Random random(2);
    const auto any = [&] { return wild[random.between(0, 4)]; };
    const std::vector<Sound>& stock = SoundBank::stock().effects();
    const Sound roar = effect_of("saw C2add9 volume=8 drive=20 lowpass=900 resonance=0.95 echo=1");
    float most = 0;
    for (int frame = 0; frame < 90; ++frame) {
        mixer.play(roar, {.volume = 2});
        mixer.play(stock[frame % stock.size()], {.volume = any(), .pitch = any(), .pan = any()});
        mixer.next_frame();
        most = std::max(most, peak(listen(mixer, 1 / 60.f)));
    }
    EXPECT_GT(most, 0.9f);
    EXPECT_LE(most, 0.951f);
}

TEST(Mixer, NeverClicksWhateverIsAsked) {
    const std::array tones{effect_of("sine 50 step=2"), effect_of("sine 61 step=0.013 attack=0.004")};
    const std::array songs{drone("40"), drone("47"), drone("55"), Sound()};
    Mixer mixer;
    Random random(3);
    std::vector<float> heard;
    for (int turn = 0; turn < 400; ++turn) {
        switch (random.between(0, 7)) {
        case 0: mixer.stop_effects(); break;
        case 1: mixer.play_music(songs[random.between(0, 3)]); break;
        case 2: mixer.pause_music(random.chance(0.3f)); break;
        case 3: mixer.duck_music(random.between(0.f, 1.f)); break;
        case 4: mixer.set_volumes(1, random.between(0.f, 1.f)); break;
        default: mixer.play(tones[random.between(0, 1)]);
        }
        mixer.next_frame();
        listen(mixer, random.between(0.001f, 0.02f), heard);
    }
    EXPECT_GT(peak(heard), full);
    // Cutting one tone off would jump by as much as 0.16.
    EXPECT_LT(largest_jump(heard), 0.012f);
}

TEST(Mixer, PlaysCopiesThatStartTogetherAsTheLoudest) {
    const Sound tone = effect_of("sine 500 step=1");
    Mixer mixer;
    for (int i = 0; i < 100; ++i) mixer.play(tone, {.volume = i == 50 ? 1 : 0.5f});
    EXPECT_NEAR(strength(listen(mixer, 0.2f), 500), full, 0.005);
}

TEST(Mixer, AlwaysHasRoomForTheNewestEffect) {
    Mixer mixer;
    for (int i = 0; i < 40; ++i) {
        mixer.play(effect_of("sine step=9 volume=0.2 " + std::to_string(200 + 100 * i)));
        listen(mixer, 0.01f);
    }
    const std::vector<float> heard = listen(mixer, 0.2f);
    EXPECT_NEAR(strength(heard, 4100), full * 0.2, 0.002);
    EXPECT_LT(strength(heard, 200), 1e-4);
}

TEST(Mixer, DropsEffectsWhileTheDeviceIsAwayButKeepsTheMusic) {
    Mixer mixer;
    for (int frame = 0; frame < 200; ++frame) {
        if (frame < 150) mixer.play(effect_of("sine 900 step=1"));
        mixer.play_music(drone(frame < 199 && frame % 2 == 0 ? "200" : "300"));
        mixer.next_frame();
    }
    const std::vector<float> heard = listen(mixer, 0.3f);
    EXPECT_LT(strength(heard, 900) + strength(heard, 200), 1e-3);
    EXPECT_GT(strength(heard, 300), full * 0.9);
}

TEST(Mixer, CarriesOnASongThatIsAskedForAgainAndHoldsAPausedOne) {
    constexpr std::string_view text = "tempo 240\nsection a\nsine | 300 600\nloop a";
    Mixer mixer;
    mixer.play_music(song_of(text));
    listen(mixer, 0.55f);
    mixer.play_music(song_of(text));
    mixer.pause_music(true);
    EXPECT_EQ(peak(between(listen(mixer, 0.5f), 0.2f, 0.5f)), 0);
    mixer.pause_music(false);
    const std::vector<float> heard = listen(mixer, 0.25f);
    EXPECT_GT(strength(heard, 600), full / 2);
    EXPECT_LT(strength(heard, 300), 1e-3);
}

TEST(Mixer, TakesRequestsWhileAnotherThreadFills) {
    Mixer mixer(8'000);
    std::atomic<bool> done = false;
    std::atomic<float> most = 0;
    std::thread device([&] {
        while (!done) {
            most = std::max<float>(most, peak(listen(mixer, 0.004f)));
            std::this_thread::yield();
        }
    });
    for (int frame = 0; frame < 300 || most == 0; ++frame) {
        // These sounds have no other owner than the mixer.
        mixer.play(effect_of("saw C4 E4 step=0.01"));
        mixer.play_music(drone(frame % 2 == 0 ? "200" : "300"));
        if (frame % 7 == 0) mixer.stop_effects();
        mixer.next_frame();
    }
    done = true;
    device.join();
    EXPECT_LE(most, 0.951f);
}

TEST(Stock, HasEveryNamedSoundAndEndsEachInSilence) {
    using namespace sounds;
    for (const std::string_view name : {coin, shoot, laser, hit, explosion, blast, jump, power_up, eat, win, lose, move,
                                        sounds::select, back, denied, sounds::pause, record}) {
        const std::vector<float> heard = render_effect(SoundBank().effect(name), 16'000).values;
        EXPECT_GT(peak(heard), 0.05f) << name;
        EXPECT_LT(peak(std::span(heard).last(200)), 0.003f) << name;
    }
}

TEST(Stock, IsAtTheCommonLoudnessLong) { EXPECT_EQ(loudness_faults(SoundBank::stock()), ""); }

TEST(Loudness, SaysHowToCorrectASound) {
    EXPECT_EQ(loudness_faults(bank_of("a.sounds", "effect e\nsine 2000 step=0.3 volume=4")),
              "a.sounds: e is at -6.8 dB, outside -32 to -13; multiply its volume by 0.39\n");
    EXPECT_EQ(loudness_faults(bank_of("a.sounds", "effect e volume=0.39\nsine 2000 step=0.3 volume=4")), "");
}

}  // namespace
}  // namespace upright::testing
