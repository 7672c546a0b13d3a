// What a bank does with faulty files, and with sounds that share a name.
#include <gmock/gmock.h>

#include "sound/support.hpp"

namespace upright::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

std::string silence(int seconds) { return encode_wav({1'000, std::vector<float>(std::size_t{2'000} * seconds)}); }

TEST(Bank, PlaysTheRestBesideFaultyFiles) {
    const std::string wav = silence(1);
    const SoundBank bank(std::array{File{"a.sounds", "effect zap\nsine H4"}, File{"b.song", "temp 90"},
                                    File{"c.wav", "RIFF"}, File{"d.sounds", "effect pop\nsine"}, File{"e.wav", wav}});
    ASSERT_THAT(bank.faults(), ElementsAre(StartsWith("a.sounds:2:6: "), StartsWith("b.song:1:1: "),
                                           StartsWith("c.wav: this recording has not been imported")));
    EXPECT_TRUE(bank.has_effect("pop") && bank.has_song("e") && bank.has_effect("coin"));
    EXPECT_FALSE(bank.has_effect("zap") || bank.has_song("b"));
    EXPECT_EQ(error_of([&] { static_cast<void>(bank.effect("zap")); }), bank.faults()[0]);
    EXPECT_EQ(error_of([&] { static_cast<void>(bank.song("b")); }), bank.faults()[1]);
    EXPECT_THAT(loudness_faults(bank), StartsWith(bank.faults()[0]));
}

TEST(Bank, PlaysTheFirstOfTwoEffectsWithOneName) {
    const SoundBank bank(
        std::array{File{"b.sounds", "effect x\nsine step=9\neffect y\nsaw"}, File{"a.sounds", "effect x\nsine"}});
    EXPECT_THAT(bank.faults(),
                ElementsAre(R"(b.sounds: the sound "x" is also in a.sounds, which is the one that plays)"));
    EXPECT_LT(bank.effect("x").seconds(), 1);
    EXPECT_TRUE(bank.has_effect("y"));
}

TEST(Bank, PrefersTextWavAndOggToOtherFormatsOfOneName) {
    const std::array wavs{silence(1), silence(2), silence(3)};
    const SoundBank bank(std::array{File{"boom.flac", wavs[0]}, File{"boom.mp3", wavs[1]}, File{"boom.wav", wavs[2]},
                                    File{"a/zap.mp3", wavs[2]}, File{"z.sounds", "effect zap\nsine"}});
    EXPECT_THAT(bank.faults(), IsEmpty());
    EXPECT_EQ(bank.notes().size(), 3);
    EXPECT_EQ(bank.ambiguity("boom"), "");
    EXPECT_EQ(bank.effect("boom").seconds(), 3);
    EXPECT_EQ(bank.song("Boom.MP3").seconds(), 2);
    EXPECT_LT(bank.effect("zap").seconds(), 1);
    EXPECT_EQ(SoundBank(std::array{File{"boom.mp3", wavs[0]}, File{"boom.wav", ""}}).effect("boom").seconds(), 1);
}

TEST(Bank, TellsSoundsOfOneNameApartByTheirFolders) {
    const std::array wavs{silence(1), silence(2)};
    const SoundBank bank(std::array{File{"hero/hit.wav", wavs[0]}, File{"bat/hit.wav", wavs[1]}});
    EXPECT_THAT(bank.faults(), IsEmpty());
    EXPECT_EQ(bank.effect("hero/hit").seconds(), 1);
    EXPECT_EQ(bank.effect("bat/hit.wav").seconds(), 2);
    EXPECT_EQ(bank.effect("hit").seconds(), 2);
    EXPECT_THAT(std::string(bank.ambiguity("Hit")), HasSubstr(R"(ask for this one as "hero/hit.wav")"));
    EXPECT_EQ(bank.ambiguity("hero/hit"), "");
}

}  // namespace
}  // namespace upright::testing
