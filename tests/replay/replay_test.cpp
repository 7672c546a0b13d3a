#include <gtest/gtest.h>

#include <upright/data/bytes.hpp>

#include "support/errors.hpp"
#include "support/walker.hpp"

namespace upright::testing {
namespace {

Match verified(const Cartridge& cartridge, Replay replay) {
    Timeline timeline(cartridge, std::move(replay), "a.replay");
    timeline.seek(timeline.length());
    return timeline.match();
}

Replay saved(Timeline& timeline) { return decode_replay({"a.replay", timeline.encode()}); }

TEST(Replay, PlaysOutTheSameAfterTheGameIsRetuned) {
    Timeline played = mashed(walker(R"({"stride": 3})"), 500, {.seed = UINT64_MAX});
    EXPECT_EQ(verified(walker(R"({"stride": 7})"), saved(played)).hash(), played.match().hash());
}

TEST(Replay, HoldsItsLevelWithoutTheFolder) {
    Timeline played = mashed(walker(), 100, {.level = OwnedFile{"/home/someone/my.json", R"({"stride": 4})"}});
    const Replay replay = saved(played);
    EXPECT_EQ(replay.config.level, (OwnedFile{"my.json", R"({"stride": 4})"}));
    EXPECT_EQ(verified(walker(), replay).game<Walker>().stride, 4);
}

TEST(Replay, EveryCutAndEveryAlteredByteIsRefused) {
    const std::string bytes = mashed(walker(), 130).encode();
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        std::string altered = bytes;
        altered[i] ^= 4;
        for (const std::string& bad : {bytes.substr(0, i), altered}) {
            const std::string message = error_of([&] { return decode_replay({"a.replay", bad}); });
            ASSERT_TRUE(message.starts_with("a.replay")) << i << ": " << message;
            ASSERT_EQ(message.find("newer"), std::string::npos);
        }
    }
}

TEST(Replay, ALaterFormatOrLaterRulesAreNotTakenForDamage) {
    Timeline played = mashed(walker(), 10);
    std::string bytes = played.encode();
    bytes.resize(bytes.size() - 8);
    ++bytes[bytes.find('\n') + 1];
    const std::uint64_t seal = hash_bytes(bytes);
    bytes.append(reinterpret_cast<const char*>(&seal), 8);
    EXPECT_THROW(static_cast<void>(decode_replay({"a", bytes})), NewerVersion);

    Replay replay = saved(played);
    replay.config.rules_version = 2;
    EXPECT_THROW(verified(walker(), replay), NewerVersion);
}

TEST(Replay, NamesTheFirstCheckedTickThatDiffers) {
    Timeline played(walker());
    for (int tick = 0; tick < 200; ++tick) played.play({});
    Replay replay = saved(played);
    std::vector<Input> inputs(200);
    inputs[190] = {Button::left};
    replay.inputs = inputs;
    EXPECT_EQ(error_of([&] { verified(walker(), replay); }),
              "a.replay: the game differs from the recording at tick 200; it agreed at tick 180");
    inputs[70] = {Button::left};
    replay.inputs = inputs;
    EXPECT_EQ(error_of([&] { verified(walker(), replay); }),
              "a.replay: the game differs from the recording at tick 120; it agreed at tick 60");
}

TEST(Replay, ItsContentIsCheckedLikeAnyOther) {
    Timeline played = mashed(walker(), 10);
    Replay replay = saved(played);
    replay.config.content["tuning.json"] = R"({"stride": 2000000000})";
    EXPECT_TRUE(error_of([&] { verified(walker(), replay); }).starts_with("a.replay: tuning.json: stride: "));
}

TEST(Timeline, SeekingAndPlayingOnEqualsPlayingStraightThrough) {
    Random random(5);
    Masher masher(6);
    Timeline timeline(walker());
    std::vector<Input> kept;
    for (int round = 0; round < 60; ++round) {
        timeline.seek(random.between(timeline.length() / 2, timeline.length()));
        kept.resize(timeline.match().ticks());
        for (const Input& input : masher.take(random.between(1, 900))) {
            timeline.play(input);
            kept.push_back(input);
        }
        Match straight(walker());
        for (const Input& input : kept) straight.step(input);
        ASSERT_EQ(timeline.match().hash(), straight.hash());
    }
    EXPECT_EQ(verified(walker(), saved(timeline)).hash(), timeline.match().hash());
}

TEST(Timeline, RewindsFromTheEndToTheStart) {
    Timeline timeline(walker(), {.choices = {{"mode", "short-walk"}, {"goal", "7"}}});
    for (int tick = 0; tick < 20; ++tick) timeline.play({Button::right});
    EXPECT_EQ(timeline.length(), 7);
    EXPECT_EQ(timeline.match().status(), "won");
    timeline.seek(6);
    EXPECT_EQ(timeline.match().status(), "playing");
    timeline.seek(-1);
    EXPECT_EQ(timeline.match().game<Walker>().x, 0);
}

TEST(Timeline, KeepsABoundedNumberOfCopies) {
    Timeline timeline = mashed(walker(), 216'000);
    for (int back = 0; back < 100; ++back) timeline.seek(timeline.match().ticks() - 37);
    EXPECT_LE(Walker::copies, 514);
}

TEST(Timeline, PlayingAgainUsesTheNewContent) {
    Timeline played(walker(), {.choices = {{"mode", "short-walk"}, {"goal", "9"}}});
    for (int tick = 0; tick < 4; ++tick) played.play({Button::right});
    EXPECT_EQ(play_again(walker(R"({"stride": 2})"), saved(played)).match().game<Walker>().x, 8);
    const Timeline sooner = play_again(walker(R"({"stride": 5})"), saved(played));
    EXPECT_EQ(sooner.match().ticks(), 1);
    EXPECT_FALSE(sooner.match().over());
}

}  // namespace
}  // namespace upright::testing
