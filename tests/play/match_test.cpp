#include <gtest/gtest.h>

#include <cstdlib>
#include <upright/draw/art.hpp>

#include "support/errors.hpp"
#include "support/walker.hpp"

namespace upright::testing {
namespace {

TEST(Options, AWrongChoiceListsTheRightOnes) {
    const auto error = [](const Choices& choices) {
        return error_of([&] { check_choices(Walker::options(), choices); });
    };
    EXPECT_EQ(error({{"mode", "Short-Walk"}, {"goal", "9"}}), "no error");
    EXPECT_EQ(error({{"goal", "9"}}), "option \"goal\" needs mode=short-walk");
    EXPECT_TRUE(error({{"mode", "x"}}).ends_with("The choices are: endless, short-walk"));
    EXPECT_TRUE(error({{"mood", "x"}}).ends_with("did you mean \"mode\"? The choices are: mode, goal"));
}

TEST(Setup, AMisspeltAssetSuggestsTheNearest) {
    const Cartridge misnamed = cartridge<Walker>(std::array{File{"tunning.json", "{}"}});
    EXPECT_NE(error_of([&] { return Match(misnamed); }).find("did you mean \"tunning.json\"?"), std::string::npos);
}

TEST(Assets, FilesThatNeedEachOtherAreTakenOnceBothAreSaved) {
    const Assets assets(std::array{File{"a.art", "sheet lamp\nk"}, File{"b.art", "frames lamp off"}});
    EXPECT_TRUE(error_of([&] { assets.replace({"a.art", "sheet lamp\nk Y"}); }).starts_with("b.art:1:8: "));
    EXPECT_EQ(assets.art()["lamp"].count(), 1);
    assets.replace({"b.art", "frames lamp off on"});
    EXPECT_EQ(assets.art()["lamp"].count(), 2);
    EXPECT_EQ((assets.art()["lamp/on"][0].image()[{0, 0}]), colors::yellow);
}

TEST(Assets, ABrokenReplacementKeepsTheLastGoodVersion) {
    const Assets assets(std::array{File{"a.art", "sheet dot\nW"}});
    const Sheet& before = assets.art()["dot"];
    assets.replace({"a.art", "sheet dot\nWW"});
    EXPECT_TRUE(error_of([&] { assets.replace({"a.art", "sheet dot\nW?"}); }).starts_with("a.art:2:2: "));
    EXPECT_EQ(assets.art()["dot"].size(), (Size{2, 1}));
    EXPECT_EQ(before.size(), (Size{1, 1}));
}

struct Blank {
    static constexpr GameInfo info{.id = "blank", .canvas = {32, 32}};
    int score = 0;

    void step(Tick& /*tick*/) { ++score; }
    void draw(Canvas& /*canvas*/) const {}
};

struct Showy : Blank {
    void step(Tick& tick) {
        ++score;
        tick.flash(colors::white);
        tick.shake(4);
        tick.burst({100, 100});
    }
};

TEST(Effects, NeverSteerTheRules) {
    Match plain(cartridge<Blank>());
    Match showy(cartridge<Showy>());
    for (int tick = 0; tick < 50; ++tick) {
        plain.step();
        showy.step();
    }
    EXPECT_EQ(plain.checksum({}), showy.checksum({}));
}

int flashes_in_ten_seconds(const ViewOptions& view_options) {
    Match match(cartridge<Showy>());
    Canvas canvas(Blank::info.canvas);
    int flashes = 0;
    for (int tick = 0, before = colors::black.r; tick < 600; ++tick) {
        match.step();
        match.draw(canvas, view_options);
        const int now = canvas.pixel({0, 0}).r;
        flashes += now > std::exchange(before, now) ? 1 : 0;
    }
    return flashes;
}

TEST(Effects, FlashAtMostThreeTimesASecond) {
    EXPECT_GT(flashes_in_ten_seconds({}), 20);
    EXPECT_LE(flashes_in_ten_seconds({}), 30);
    EXPECT_EQ(flashes_in_ten_seconds({.flashes = false}), 0);
}

template <class G>
std::string finding(const std::function<void()>& between_runs = {}) {
    return error_of([&] { check_determinism(cartridge<G>(), {}, Masher(1).take(30), between_runs); });
}

int outside = 0;

struct CountsInAGlobal : Blank {
    void step(Tick& tick) { score = tick.number() < 7 ? 0 : ++outside; }
};
struct CallsRand : Blank {
    void step(Tick& tick) { score = tick.number() < 12 ? 0 : std::rand(); }
};
struct ReadsASlowClock : Blank {
    void step(Tick& tick) { score = tick.number() < 3 ? 0 : outside; }
};
struct SharesItsState : Blank {
    std::shared_ptr<int> shared = std::make_shared<int>();
    void step(Tick& /*tick*/) { score = ++*shared; }
};
struct AnimatesInDraw : Blank {
    mutable int frame = 0;
    void draw(Canvas& canvas) const { canvas.dot({score < 5 ? 0 : ++frame, 0}, colors::red); }
};
struct SteersFromDraw : Blank {
    mutable bool drawn = false;
    void step(Tick& tick) { score = tick.number() >= 9 && drawn ? 1 : 0; }
    void draw(Canvas& /*canvas*/) const { drawn = true; }
};
struct MisspellsASound : Blank {
    static void step(Tick& tick) { tick.play("coim"); }
};

TEST(Check, NamesTheFirstTickOfEachKindOfFault) {
    EXPECT_EQ(finding<Showy>(), "no error");
    EXPECT_TRUE(finding<CountsInAGlobal>().starts_with("blank is not deterministic at tick 7: two copies"));
    EXPECT_TRUE(finding<CallsRand>().starts_with("blank is not deterministic at tick 12: two copies"));
    EXPECT_TRUE(finding<SharesItsState>().starts_with("blank is not deterministic at tick 1: two copies"));
    EXPECT_TRUE(
        finding<ReadsASlowClock>([] { ++outside; }).starts_with("blank is not deterministic at tick 3: a second run"));
    EXPECT_TRUE(finding<AnimatesInDraw>().starts_with("blank is not deterministic at tick 5: drawing it twice"));
    EXPECT_TRUE(
        finding<SteersFromDraw>().starts_with("blank is not deterministic at tick 9: it plays differently after"));
    EXPECT_NE(finding<MisspellsASound>().find("did you mean \"coin\"?"), std::string::npos);
}

}  // namespace
}  // namespace upright::testing
