#include <gmock/gmock.h>

#include "pattern/support.hpp"
#include "support/errors.hpp"

namespace upright::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

MATCHER_P2(IsNear, x, y, "") { return within(arg, Vec2(x, y), 1e-3f); }

const std::string shot = "<fire><bullet/></fire>";

std::string repeated(const std::string& times, const std::string& body) {
    return "<repeat><times>" + times + "</times><action>" + body + "</action></repeat>";
}

TEST(Firing, AimsAtSpeedOneByDefaultAndMovesFromTheNextTick) {
    Range range(pattern_of(shot));
    EXPECT_THAT(range.after(1)[0].position, IsNear(0, 0));
    EXPECT_THAT(range.after(5)[0].position, IsNear(0, 5));
    EXPECT_EQ(range.bullets.age(range[0]), 5);
    EXPECT_FALSE(range.bullets.running(range.emitter));
}

TEST(Firing, FollowsEachKindOfDirectionAndSpeed) {
    Range range(
        pattern_of("<fire><direction type='absolute'>90</direction><speed>2</speed><bullet/></fire>"
                   "<fire><direction type='sequence'>-90</direction><speed type='sequence'>1</speed><bullet/></fire>"
                   "<fire><direction>90</direction><bullet/></fire>"
                   "<fire><direction type='relative'>180</direction><speed type='relative'>1</speed><bullet/></fire>"
                   "<fire><speed>9</speed><bullet><speed>5</speed></bullet></fire>"),
        {.direction = degrees(0), .speed = 3});
    ASSERT_EQ(range.after(1).count(), 5);
    EXPECT_THAT(range[0].velocity, IsNear(2, 0));
    EXPECT_THAT(range[1].velocity, IsNear(0, -3));
    EXPECT_THAT(range[2].velocity, IsNear(-1, 0));
    EXPECT_THAT(range[3].velocity, IsNear(-4, 0));
    EXPECT_THAT(range[4].velocity, IsNear(0, 5));
}

TEST(Firing, AimsAtTheNearestTarget) {
    Range range(pattern_of(shot));
    range.bullets.step(std::array<Vec2, 2>{{{0, 90}, {-40, 0}}}, range.random);
    EXPECT_THAT(range[0].velocity, IsNear(-1, 0));
}

TEST(Firing, CanBeMirroredAndScaled) {
    Range range(pattern_of(scripted_shot("<accel><horizontal>1</horizontal><term>1</term></accel>")),
                {.speed_scale = 2, .mirrored = true});
    EXPECT_THAT(range.after(3)[0].velocity, IsNear(-4, 0));
}

TEST(Firing, TurnsAHorizontalPatternUpright) {
    Range range(
        compile_bulletml({"h.xml", "<bulletml type='horizontal'><action label='top'>" +
                                       scripted_shot("<accel><horizontal>2</horizontal><term>1</term></accel>") +
                                       "</action></bulletml>"}));
    EXPECT_THAT(range.after(3)[0].velocity, IsNear(0, -3));
}

TEST(Timing, DropsFractionsAndRunsARepeatAtLeastOnce) {
    Range range(pattern_of(repeated("3.9", shot + "<wait>10.9</wait>") + repeated("0", shot)));
    EXPECT_EQ(range.after(10).count(), 1);
    EXPECT_EQ(range.after(1).count(), 2);
    EXPECT_EQ(range.after(19).count(), 3);
    EXPECT_EQ(range.after(1).count(), 4);
}

TEST(Timing, RunsEveryTopActionAtOnce) {
    Range range(pattern_of(shot + "<wait>2</wait>" + shot,
                           "<action label='top2'>" + shot + "</action><action label='other'>" + shot + "</action>"));
    EXPECT_EQ(range.after(1).count(), 2);
    EXPECT_EQ(range.after(9).count(), 3);
}

TEST(References, PassParametersAndRestoreThem) {
    Range range(pattern_of("<actionRef label='a'><param>2</param></actionRef>",
                           "<action label='a'><fireRef label='f'><param>$1*2</param></fireRef>"
                           "<fire><speed>$1</speed><bullet/></fire></action>"
                           "<fire label='f'><bulletRef label='b'><param>$1+1</param></bulletRef></fire>"
                           "<bullet label='b'><speed>$1</speed><action><changeSpeed><speed>$1*2</speed>"
                           "<term>1</term></changeSpeed></action></bullet>"));
    EXPECT_THAT(range.after(1)[0].velocity, IsNear(0, 5));
    EXPECT_THAT(range[1].velocity, IsNear(0, 2));
    EXPECT_THAT(range.after(2)[0].velocity, IsNear(0, 10));
}

TEST(References, AnActionMayLoopByCallingItselfLast) {
    Range range(pattern_of(shot + "<wait>1</wait><actionRef label='top'/>"));
    EXPECT_EQ(range.after(3 * Bullets::max_depth).bullets.fired(), 3 * Bullets::max_depth);
}

TEST(Changes, RunEvenlyOverTheirTermAndThenHold) {
    Range range(
        pattern_of(scripted_shot("<changeDirection><direction type='absolute'>350</direction><term>10</term>"
                                 "</changeDirection><changeSpeed><speed>3</speed><term>20</term></changeSpeed>")));
    range.after(2);
    for (int tick = 1; tick < 30; ++tick) {
        const Vec2 expected = polar(degrees(-10 * std::min(tick, 10)), 1 + 0.1f * std::min(tick, 20));
        EXPECT_THAT(range.after(1)[0].velocity, IsNear(expected.x, expected.y)) << tick;
    }
}

TEST(Changes, ALongTurnDoesNotDrift) {
    Range range(pattern_of(scripted_shot(
        "<changeDirection><direction type='sequence'>0.25</direction><term>20000</term></changeDirection>")));
    EXPECT_THAT(range.after(2 + 14'400)[0].velocity, IsNear(1, 0));
}

TEST(Changes, AccelerationAddsToTheVelocity) {
    Range range(
        pattern_of(scripted_shot("<accel><vertical type='sequence'>0.5</vertical><term>4</term></accel><wait>4</wait>"
                                 "<accel><vertical type='relative'>-3</vertical><term>2</term></accel>")));
    EXPECT_THAT(range.after(6)[0].velocity, IsNear(1, 2));
    EXPECT_THAT(range.after(9)[0].velocity, IsNear(1, -1));
}

TEST(Bullets, SplitAndVanish) {
    Range range(pattern_of(scripted_shot("<wait>10</wait>" + repeated("3", shot) + "<vanish/>")));
    ASSERT_EQ(range.after(12).count(), 3);
    EXPECT_THAT(range[0].position, IsNear(10, 0));
    EXPECT_EQ(range.bullets.fired(), 4);
}

TEST(Bullets, LeaveTheArea) {
    Range range(pattern_of(shot), {}, {.area = {-5, -5, 10, 10}});
    EXPECT_EQ(range.after(6).count(), 1);
    EXPECT_EQ(range.after(1).count(), 0);
}

TEST(Bullets, TakeTheirLookFromTheirLabel) {
    const Pattern pattern = pattern_of("<fire><bullet label='big'/></fire>" + shot);
    Range range(pattern.with_looks([](std::string_view label) { return label == "big" ? 7 : 3; }));
    EXPECT_EQ(range.after(1)[0].look, 7);
    EXPECT_EQ(range[1].look, 3);
    EXPECT_THAT(std::vector(pattern.labels().begin(), pattern.labels().end()), ::testing::ElementsAre("", "big"));
}

TEST(Bullets, BounceWithTheirTurn) {
    Range range(pattern_of(
        scripted_shot("<changeDirection><direction type='relative'>45</direction><term>20</term></changeDirection>")));
    range.after(10).bullets.bounce(range[0], {-1, 0});
    EXPECT_THAT(range.after(30)[0].velocity, IsNear(-0.7071f, 0.7071f));
}

TEST(Bullets, OnceCancelledFireNoMore) {
    Range range(pattern_of(scripted_shot(repeated("2", "<wait>5</wait>" + shot)) + shot));
    range.after(3).bullets.cancel_if([](const Bullet& bullet) { return bullet.velocity.x > 0; });
    EXPECT_EQ(range.after(20).count(), 1);
}

TEST(Emitters, CanBeMovedAndStopped) {
    Range range(pattern_of(repeated("99", shot + "<wait>1</wait>")));
    range.bullets.move(range.emitter, {30, 0});
    EXPECT_THAT(range.after(1)[0].position, IsNear(30, 0));
    range.bullets.stop(range.emitter);
    EXPECT_EQ(range.after(9).count(), 1);
    EXPECT_FALSE(range.bullets.running(range.emitter));
}

TEST(Copies, GoOnExactlyLikeTheOriginalAndOutliveThePattern) {
    const std::string wander =
        "<changeDirection><direction>$rand*90</direction><term>7</term></changeDirection>"
        "<wait>3+$rand*9</wait>" +
        shot;
    Range original(pattern_of(repeated("40", scripted_shot(repeated("4", wander) + "<vanish/>") + "<wait>2</wait>")));
    Range copy(pattern_of(shot));
    copy = original.after(37);
    ASSERT_EQ(original.after(100).count(), 160);
    ASSERT_EQ(copy.after(100).count(), 160);
    for (int index = 0; index < copy.count(); ++index) EXPECT_EQ(copy[index].position, original[index].position);
}

std::string running_error(const Pattern& pattern) {
    Range range(pattern, {.rank = 0}, {.max_bullets = 2000, .max_steps = 50'000});
    std::string message = error_of([&] { range.after(50); });
    EXPECT_EQ(range.after(1).count(), 0);
    return message;
}

TEST(Limits, StopRunawayPatternsAndNameTheLine) {
    EXPECT_THAT(running_error(pattern_of("<actionRef label='top'/>")), StartsWith("p.xml:2: more than 50000 steps"));
    EXPECT_THAT(running_error(pattern_of(repeated("999999999", "<wait>0</wait>"))), HasSubstr("<wait> missing"));
    EXPECT_THAT(running_error(pattern_of("<actionRef label='top'/>" + shot)), HasSubstr("nest too deeply"));
    EXPECT_THAT(running_error(pattern_of("<wait>1/$rank</wait>")), HasSubstr("divides by zero"));
    const std::string split = "<fire><bulletRef label='b'/></fire>";
    EXPECT_THAT(running_error(pattern_of(split, "<bullet label='b'><action>" + split + split + "</action></bullet>")),
                AllOf(StartsWith("p.xml:3:"), HasSubstr("more than 2000 bullets")));
}

}  // namespace
}  // namespace upright::testing
