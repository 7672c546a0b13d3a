#include <gmock/gmock.h>

#include <upright/math/random.hpp>

#include "sound/support.hpp"

namespace upright {
Files test_recordings();
}

namespace upright::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr std::string_view whole_song = R"(version 1
tempo 240  # A bar lasts a second.
instrument ripple pluck arpeggio=1 transpose=12 pan=0.3
layer triangle volume=0.3
pattern chords A3min | F3maj
pattern pulse C2 C2 C3! C2?:2 . - C2
beat rock k...s...k.k.s... |
section verse
  ripple chords
  bass pulse-3 pulse+5
  lead | A4:3 C5:3 E5:2 | F5+A5
  drums rock*2
play verse
loop verse+2
)";

bool sounds_at(const std::vector<float>& heard, float seconds, double hertz) {
    return strength(between(heard, seconds + 0.02f, seconds + 0.1f), hertz) > 0.08;
}

TEST(Notation, NamesNotesChordsAndRests) {
    const auto heard = render_effect(effect_of("sine A4 Bb4:2 . 1000 A5min F#5+A6 step=0.2 at=0.1")).values;
    EXPECT_EQ(peak(between(heard, 0, 0.1f)), 0);
    EXPECT_TRUE(sounds_at(heard, 0.1f, 440));
    EXPECT_TRUE(sounds_at(heard, 0.5f, 466.16));
    EXPECT_LT(peak(between(heard, 0.8f, 0.9f)), 1e-3f);
    EXPECT_TRUE(sounds_at(heard, 0.9f, 1000));
    for (const double hertz : {880.0, 1046.5, 1318.5}) EXPECT_TRUE(sounds_at(heard, 1.1f, hertz));
    for (const double hertz : {740.0, 1760.0}) EXPECT_TRUE(sounds_at(heard, 1.3f, hertz));
}

TEST(Notation, PlaysTheOpeningOnceAndThenLoops) {
    const Sound song = song_of(
        "tempo 240\npattern p A4 A5\nsection a\nsine | 300\nsection b\nsine p\ntriangle | 2000 |\nplay a\nloop b b+12");
    EXPECT_FLOAT_EQ(song.seconds(), 3);
    const auto heard = render_song(song, 4).values;
    EXPECT_TRUE(sounds_at(heard, 0.5f, 300));
    EXPECT_TRUE(sounds_at(heard, 1, 440) && sounds_at(heard, 1, 2000));
    EXPECT_TRUE(sounds_at(heard, 1.5f, 880));
    EXPECT_TRUE(sounds_at(heard, 2.5f, 1760));
    EXPECT_TRUE(sounds_at(heard, 3, 440));
    EXPECT_FALSE(sounds_at(heard, 3, 300));
}

TEST(Notation, FiltersAndKeepsAliasingLow) {
    const auto plain = render_effect(effect_of("saw 3100 step=0.3")).values;
    const auto dull = render_effect(effect_of("saw 3100 step=0.3 lowpass=1500")).values;
    EXPECT_LT(strength(dull, 6200), strength(plain, 6200) / 10);
    // The 14th harmonic would fold back to here, at a 14th of the first's strength.
    EXPECT_LT(strength(plain, rate - 14 * 3100), strength(plain, 3100) / 300);
}

TEST(Notation, ReadsAFileAsPeopleSaveIt) {
    std::string saved = "\xef\xbb\xbf\r\n";
    for (const char c : whole_song) {
        if (c == '\n') saved += " \t\r\n\r";
        saved += c == ' ' ? '\t' : static_cast<char>(std::toupper(c));
    }
    EXPECT_TRUE(render_song(bank_of("music/A.SONG", saved).song("a"), 1).values ==
                render_song(song_of(whole_song), 1).values);
}

TEST(Notation, NamesThePlaceAndCauseOfAFault) {
    const std::pair<std::string_view, std::string_view> songs[] = {
        {"temp 90", R"(a.song:1:1: unknown keyword "temp"; did you mean "tempo"?)"},
        {"\nversion 2", "a.song:2:9: this file needs a newer version"},
        {"pattern p C4 D4 E4", "a.song:1:11: this bar is 3 long, but must be 1, 2, 4, 8 or 16"},
        {"pattern p H4", R"(a.song:1:11: expected a note such as C4, F#3 or Bb2, but found "H4")"},
        {"pattern p C4mni", R"(a.song:1:13: unknown chord "mni")"},
        {"beat b k.z.", "a.song:1:10: not a drum"},
        {"instrument i saw decai=1", R"(a.song:1:18: unknown setting "decai"; did you mean "decay"?)"},
        {"section a\n laed | C4", R"(a.song:2:2: unknown instrument "laed"; did you mean "lead"?)"},
        {"section a\nlead | C4 | C4 | C4\nbass | C2 | C2\nloop a", "a.song:3:1: this part has 2 bars"},
        {"section a\nlead | C4\nloop b", R"(a.song:3:6: unknown section "b")"},
        {"section a\nlead | C4", "a.song: the song needs a line such as: loop"},
        {"section a\nlead | C4\nloop a*1000 a*1000", "a.song:3:13: more than 1024 bars"},
        {"instrument i pad arpeggio=0.1\nsection a\ni | C4maj\nloop a*1000", "a.song:3:3: more than 200000 notes"},
    };
    for (const auto& song : songs) {
        EXPECT_THAT(error_of([&] { song_of(song.first); }), StartsWith(std::string(song.second)));
    }
    EXPECT_EQ(error_of([] { effect_of("sine C4:64 step=1"); }), "a.sounds:2:1: an effect lasts at most a minute");
    EXPECT_EQ(error_of([] { effect_of("sine\neffect E"); }), R"(a.sounds:3:8: there is already an effect "E")");
    EXPECT_THAT(error_of([] { effect_of("sine volume=nan"); }), StartsWith("a.sounds:2:13: "));
    EXPECT_EQ(error_of([] { song_of(std::string(2'000'000, ' ')); }), "a.song: larger than 1 MB");
}

TEST(Bank, PrefersItsOwnSoundsAndSuggestsNames) {
    const SoundBank bank = bank_of("a.sounds", "effect coin\nsine step=3 gate=1 release=0.5\neffect whoosh\nnoise");
    EXPECT_FLOAT_EQ(bank.effect("coin").seconds(), 3.5f);
    EXPECT_TRUE(bank.has_effect("laser"));
    EXPECT_FALSE(bank.has_song("laser"));
    EXPECT_THAT(error_of([&] { (void)bank.effect("woosh"); }), HasSubstr(R"(did you mean "whoosh"?)"));
}

TEST(Recordings, ReadBackWhatIsEncoded) {
    const Samples first = render_effect(effect_of("sine 700 step=0.3 pan=1"));
    const auto again = render_effect(bank_of("a.wav", encode_wav(first)).effect("a")).values;
    EXPECT_NEAR(strength(again, 700, right), strength(first.values, 700, right), 0.01);
    EXPECT_EQ(strength(again, 700, left), 0);
}

TEST(Recordings, PlayShortOggAndLoopLongOgg) {
    const SoundBank bank(test_recordings());
    EXPECT_NEAR(strength(render_effect(bank.effect("short")).values, 440), 0.5, 0.05);
    const auto heard = render_song(bank.song("long"), 4.5f).values;
    for (const float start : {0.5f, 4.2f}) {
        EXPECT_NEAR(strength(between(heard, start, start + 0.2f), 300, left), 0.5, 0.05);
        EXPECT_NEAR(strength(between(heard, start, start + 0.2f), 500, right), 0.5, 0.05);
    }
}

TEST(Bank, PlaysOrRefusesDamagedFiles) {
    const std::string wav = encode_wav({1'000, std::vector<float>(500, 0.25f)});
    Random random(4);
    int refused = 0;
    for (int turn = 0; turn < 400; ++turn) {
        const bool is_song = turn % 2 == 0;
        std::string bytes(is_song ? whole_song : wav);
        const int last = is_song ? static_cast<int>(bytes.size()) - 1 : 60;
        const char stray = bytes[random.between(0, last)];
        bytes[random.between(0, last)] = stray;
        const std::string message = error_of([&] {
            EXPECT_LE(peak(render_song(bank_of(is_song ? "a.song" : "a.wav", bytes).song("a"), 0.1f, 8'000).values), 1);
        });
        if (message == "no error") continue;
        ++refused;
        EXPECT_THAT(message, StartsWith("a."));
    }
    EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace upright::testing
