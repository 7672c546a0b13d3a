#include <gtest/gtest.h>

#include <fstream>
#include <sstream>
#include <upright/kit.hpp>
#include <upright/replay/timeline.hpp>

#include "play/scorer.hpp"
#include "support/errors.hpp"

namespace upright::testing {
namespace {

constexpr ScoreValue highest = std::numeric_limits<ScoreValue>::max();
constexpr ScoreValue lowest = std::numeric_limits<ScoreValue>::min();

struct Idle {
    static constexpr GameInfo info{.id = "idle", .title = "Idle", .canvas = {16, 16}};
    void step(Tick& /*tick*/) {}
    void draw(Canvas& /*canvas*/) const {}
};
template <class Number>
struct WithField : Idle {
    static inline Number first{};
    Number score = first;
};
template <class Number>
struct WithFunction : Idle {
    [[nodiscard]] const Number& score() const { return WithField<Number>::first; }
};

/// What the cabinet, a trace and the helpers make of a number.
template <class Number>
void expect_score(Number own, ScoreValue expected) {
    WithField<Number>::first = own;
    for (const Cartridge& game : {cartridge<WithField<Number>>({}), cartridge<WithFunction<Number>>({})}) {
        const Match match(game);
        EXPECT_EQ(match.score(), expected);
        EXPECT_EQ(match.trace_line(), fmt::format(R"({{"tick": 0, "status": "playing", "score": {}}})", expected));
    }
    Canvas shown({200, 60});
    draw_stat(shown, {100, 0}, "", own);
    Popups popups;
    popups.add({100, 50}, own);
    popups.draw(shown);

    Canvas written({200, 60});
    const std::string digits = std::to_string(expected);
    written.text(digits, {100, 16}, {.align = Align::center, .font = Font::bold, .shadow = colors::black});
    written.text(digits, {100, 46}, {.align = Align::center, .font = Font::small, .outline = colors::black});
    EXPECT_EQ(shown.hash(), written.hash()) << expected;
}

TEST(ScoreValue, AWholeNumberOfAnyTypeIsExact) {
    expect_score(-7, -7);
    expect_score<std::uint8_t>(255, 255);
    expect_score(4'000'000'000U, 4'000'000'000);
    expect_score<std::size_t>(12, 12);
    expect_score<long long>(-5'000'000'000, -5'000'000'000);
    for (const ScoreValue score : {lowest, highest - 1, (ScoreValue{1} << 53) + 1}) expect_score(score, score);
    expect_score<std::uint64_t>(highest - 1, highest - 1);
}

TEST(ScoreValue, AFractionIsRounded) {
    expect_score(12.4f, 12);
    expect_score(12.5f, 13);
    expect_score(-12.5, -13);
    expect_score(-0.2, 0);
    expect_score(5e12, 5'000'000'000'000);
    expect_score(2.6L, 3);
}

TEST(ScoreValue, OneBeyondTheRangeBecomesItsEndAndNanIsZero) {
    expect_score<std::uint64_t>(std::uint64_t{1} << 63, highest);
    expect_score<std::uint64_t>(UINT64_MAX, highest);
    expect_score(0x1p63f, highest);
    expect_score(-1e300, lowest);
    expect_score(std::numeric_limits<float>::infinity(), highest);
    expect_score(std::numeric_limits<float>::quiet_NaN(), 0);
    expect_score(std::numeric_limits<double>::quiet_NaN(), 0);
}

TEST(ScoreValue, AGameMayHaveNoScoreAndNoStage) {
    const Match match(cartridge<Idle>({}));
    EXPECT_EQ(match.score(), 0);
    EXPECT_EQ(match.game().current_stage().word, "");
}

TEST(ScoreValue, AGameMayNameItsStage) {
    struct Staged : Idle {
        [[nodiscard]] StageLabel current_stage() const { return {"Wave", 3}; }
    };
    const StageLabel label = Match(cartridge<Staged>({})).game().current_stage();
    EXPECT_EQ(label.word, "Wave");
    EXPECT_EQ(label.number, 3);
}

template <class Game>
Timeline played_through(const std::string& replay) {
    Timeline timeline(cartridge<Game>({}), decode_replay({"a.replay", replay}), "a.replay");
    timeline.seek(timeline.length());
    return timeline;
}

// The first release made this file from the same game, and summed its score as 0.
TEST(ScoreValue, AnOldReplayOfAWideScoreVerifiesAndGoesOn) {
    using Game = Scorer<std::int64_t, 3'000'000'001>;
    std::ostringstream bytes;
    bytes << std::ifstream(FIXTURES "/wide-score-1.replay", std::ios::binary).rdbuf();
    ASSERT_EQ(decode_replay({"", bytes.str()}).checked_fields, std::vector<std::string>{"odd"});
    Timeline timeline = played_through<Game>(bytes.str());
    EXPECT_EQ(timeline.match().score(), 390'000'000'130);
    for (int tick = 0; tick < 70; ++tick) timeline.play({});
    EXPECT_EQ(played_through<Game>(timeline.encode()).match().score(), 600'000'000'200);
}

TEST(ScoreValue, ANewReplayChecksAWideScore) {
    using Game = Scorer<std::size_t, 2>;
    using Other = Scorer<std::size_t, 4>;
    Timeline timeline(cartridge<Game>({}), MatchConfig());
    timeline.play({});
    EXPECT_EQ(played_through<Game>(timeline.encode()).match().score(), 2);
    EXPECT_TRUE(error_of([&] { return played_through<Other>(timeline.encode()); }).starts_with("a.replay"));
}

}  // namespace
}  // namespace upright::testing
