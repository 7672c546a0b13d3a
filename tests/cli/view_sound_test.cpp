#include <upright/draw/image.hpp>

#include "cli/command.hpp"
#include "cli/preview.hpp"
#include "sound/support.hpp"
#include "support/arcade.hpp"
#include "support/recordings.hpp"

namespace upright::testing {
namespace {

constexpr std::string_view song = "tempo 240\nsection a\nsine | 300\nsection b\nsine | 900\nplay a\nloop b";
constexpr std::string_view effects = "effect low\nsine 300 step=2 gate=1 release=0.5\neffect up\nsine 900 step=1";

TEST_F(Command, ReportsTheSecondsOfEveryKindOfSound) {
    folder.write("a.flac", flac_of(tone(440, 2), {"LOOPSTART=24000"}));
    const Json recording = upright("view a.flac --report --screenshot a.png").json();
    EXPECT_EQ(recording["seconds"].number(0, 9), 2);
    EXPECT_EQ(recording["loop"]["start"].number(0, 9), 0.5f);
    const Image picture = decode_png({"a.png", folder.read("a.png")});
    EXPECT_EQ((picture[{300, 41}]), colors::amber);
    EXPECT_EQ((picture[{300, 170}]), colors::blue);

    folder.write("a.SONG", song);
    EXPECT_EQ(upright("view a.SONG --report").json()["seconds"].number(0, 9), 2);
    folder.write("a.sounds", effects);
    const Json report = upright("view a.sounds --report").json();
    EXPECT_EQ(report["seconds"].number(0, 9), 2.5f);
    EXPECT_EQ(report["effects"].items().size(), 2);

    folder.write("bad.song", "tempo 90\nlop a");
    EXPECT_THAT(refusal("view bad.song --report"), HasSubstr("bad.song:2:1"));
    folder.write("a.mid", "MThd" + big_endian(6, 4));
    EXPECT_THAT(refusal("view a.mid --report"), HasSubstr("this is MIDI"));
}

class SoundView : public ::testing::Test {
protected:
    void open(const std::string& name, std::string_view bytes) {
        preview->load(folder.write(name, bytes));
        if (!arcade) arcade.emplace(cabinet, disk, launch::Use{{.id = "view", .title = "View"}, preview});
    }

    /// Which of the two tones is heard after that time, or 0.
    int tone_after(double seconds) {
        std::vector<float> heard;
        for (int frame = 0; frame < seconds * 60; ++frame) {
            arcade->wait(1 / 60.0);
            listen(arcade->mixer, 1 / 60.f, heard);
        }
        for (const int hertz : {300, 900}) {
            if (strength(std::span(heard).last(rate / 20 * 2), hertz) > 0.01) return hertz;
        }
        return 0;
    }

    Scratch folder;
    Cabinet cabinet{.id = "view", .title = "View"};
    MemoryStorage disk;
    std::shared_ptr<cli::Preview> preview = cli::preview_sound();
    std::optional<Arcade> arcade;
};

TEST_F(SoundView, PlaysASongRoundItsLoopAndStops) {
    open("a.song", song);
    EXPECT_EQ(tone_after(0.5), 300);
    EXPECT_EQ(tone_after(2), 900);
    arcade->press(Key::home);
    EXPECT_EQ(tone_after(0.3), 300);
    arcade->press(Key::space);
    EXPECT_EQ(tone_after(0.3), 0);
}

TEST_F(SoundView, PlaysARecordingFromAClick) {
    Take take = tone(300, 4);
    std::ranges::copy(tone(900, 1).samples, take.samples.end() - rate);
    open("a.wav", wav_of(take));
    EXPECT_EQ(tone_after(0.5), 300);
    arcade->click({520, 200});
    EXPECT_EQ(tone_after(0.2), 900);
    EXPECT_EQ(tone_after(1), 0);
}

TEST_F(SoundView, KeepsTheChosenEffectAndPlaysItAgainAfterASave) {
    open("a.sounds", effects);
    EXPECT_EQ(tone_after(0.5), 300);
    arcade->press(Key::down);
    EXPECT_EQ(tone_after(0.3), 900);
    EXPECT_EQ(tone_after(1), 0);
    open("a.sounds", "effect a\nsine 300\n" + std::string(effects));
    EXPECT_EQ(tone_after(0.3), 900);
}

}  // namespace
}  // namespace upright::testing
