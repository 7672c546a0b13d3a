#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <numbers>
#include <upright/error.hpp>
#include <upright/kit/measured_path.hpp>
#include <upright/kit/sequence.hpp>
#include <upright/kit/tween.hpp>

namespace upright::testing {
namespace {

constexpr float nan = std::numeric_limits<float>::quiet_NaN();

TEST(Easing, EveryCurveRunsFromExactlyZeroToExactlyOneWithoutAJump) {
    for (int index = 0; index <= static_cast<int>(EaseCurve::in_out_bounce); ++index) {
        const auto curve = static_cast<EaseCurve>(index);
        for (const float before : {0.f, -3.f, nan}) EXPECT_EQ(eased(curve, before), 0);
        for (const float after : {1.f, 1e30f}) EXPECT_EQ(eased(curve, after), 1);
        for (int i = 0; i < 4000; ++i)
            ASSERT_NEAR(eased(curve, i / 4000.f), eased(curve, (i + 1) / 4000.f), 0.025) << index << " at " << i;
    }
}

TEST(Easing, FollowsTheUsualFormulas) {
    constexpr double pi = std::numbers::pi;
    for (const float t : {0.1f, 0.3f, 0.45f}) {
        EXPECT_NEAR(eased(EaseCurve::out_sine, t), std::sin(t * pi / 2), 1e-6);
        EXPECT_NEAR(eased(EaseCurve::in_out_cubic, t), 4 * t * t * t, 1e-6);
        EXPECT_NEAR(eased(EaseCurve::out_quint, t), 1 - std::pow(1 - t, 5), 1e-6);
        EXPECT_NEAR(eased(EaseCurve::out_expo, t), 1 - std::pow(2, -10 * t), 1e-3);
        EXPECT_NEAR(eased(EaseCurve::in_back, t), 2.70158 * t * t * t - 1.70158 * t * t, 1e-6);
        EXPECT_NEAR(eased(EaseCurve::out_elastic, t), std::pow(2, -10 * t) * std::sin((t * 10 - 0.75) * 2 * pi / 3) + 1,
                    1e-3);
    }
    EXPECT_NEAR(eased(EaseCurve::out_bounce, 1.5f / 2.75f), 0.75, 1e-6);
}

std::vector<float> values(Tweened<float> tween) {
    std::vector<float> all;
    while (!tween.done() && all.size() < 9) {
        const bool ended = tween.step();
        EXPECT_EQ(ended, tween.done());
        all.push_back(tween.value());
    }
    return all;
}

TEST(Tweened, WaitsRepeatsAndGoesBackAndForth) {
    constexpr EaseCurve linear = EaseCurve::linear;
    using List = std::vector<float>;
    EXPECT_EQ(values({0, 8, 4, {.curve = linear, .delay = 2}}), (List{0, 0, 2, 4, 6, 8}));
    EXPECT_EQ(values({0, 8, 2, {.curve = linear, .times = 2}}), (List{4, 8, 4, 8}));
    EXPECT_EQ(values({0, 8, 2, {.curve = linear, .back_and_forth = true}}), (List{4, 8, 4, 0}));
    EXPECT_EQ(values({0, 8, 2, {.curve = linear, .forever = true}}).size(), 9);
    EXPECT_EQ(values({0, 8, 0, {.delay = 2, .forever = true}}), (List{0, 8}));
    EXPECT_EQ(Tweened<float>(0, 8, -5).value(), 8);
}

TEST(Tweened, RetargetsFromWhereItIsAndIgnoresTheSameRequest) {
    Tweened<Vec2> place{{0.1f, 1e8f}};
    for (int i = 0; i < 10; ++i) {
        place.to({0.3f, 1}, 10);
        place.step();
    }
    EXPECT_EQ(place.value(), Vec2(0.3f, 1));
    place.to({100, 1}, 10);
    place.step();
    const Vec2 midway = place.value();
    place.to({-5, -5}, 3);
    EXPECT_EQ(place.value(), midway);

    Tweened<float> pulse{1};
    for (int round = 0; round < 2; ++round) {
        pulse.to(2, 1, {.back_and_forth = true});
        EXPECT_EQ(values(pulse), (std::vector<float>{2, 1}));
        pulse.step();
        pulse.step();
    }
}

TEST(Tweened, TurnsTheShortWayAndMixesColours) {
    Tweened<Angle> turn(degrees(350), degrees(10), 2, {.curve = EaseCurve::linear});
    Tweened<Angle> spin(degrees(0), degrees(720), 2, {.curve = EaseCurve::linear, .whole_turns = true});
    Tweened<Color> fade(rgb(0), rgb(0xff0000), 2, {.curve = EaseCurve::linear});
    turn.step();
    spin.step();
    fade.step();
    EXPECT_EQ(turn.value(), degrees(0));
    EXPECT_EQ(spin.value(), degrees(360));
    EXPECT_EQ(fade.value(), rgb(0x800000));
}

struct Scene {
    TimedSequence intro;
    std::string log;
    float x = 0;

    void step(bool pressed = false) {
        intro.step();
        if (intro.during(2, "fade")) log += 'f';
        if (intro.once()) log += intro.skipping() ? 'O' : 'o';
        if (intro.until(pressed, "hello")) log += 'h';
        if (intro.until(pressed, "bye")) log += 'b';
        if (intro.during(4, "walk")) x = mix(0, 100, intro.part());
        log += '.';
    }
};

TEST(TimedSequence, RunsItsLinesInTurn) {
    Scene scene;
    EXPECT_FALSE(scene.intro.done());
    scene.step();
    EXPECT_EQ(scene.intro.part("fade"), 0.5);
    EXPECT_EQ(scene.intro.part("walk"), 0);
    for (const bool pressed : {false, true, false, true, false, true}) scene.step(pressed);
    EXPECT_EQ(scene.log, "f.f.oh.h.b.b..");
    EXPECT_TRUE(scene.intro.at("walk"));
    EXPECT_EQ(scene.intro.part("fade"), 1);
    EXPECT_EQ(scene.x, 25);
    for (int i = 0; i < 3; ++i) scene.step();
    EXPECT_EQ(scene.x, 100);
    EXPECT_FALSE(scene.intro.done());
    scene.step();
    EXPECT_TRUE(scene.intro.done());
    EXPECT_EQ(scene.intro.part("walk"), 1);
    EXPECT_EQ(scene.intro.part("no such step"), 0);
}

TEST(TimedSequence, SkippingLeavesTheGameAsWatchingWould) {
    Scene scene;
    scene.step();
    Scene other = scene;
    scene.intro.skip();
    scene.step();
    EXPECT_EQ(scene.log, "f.fOhb.");
    EXPECT_EQ(scene.x, 100);
    EXPECT_TRUE(scene.intro.done());

    other.intro.skip_step();
    other.step();
    EXPECT_EQ(other.log, "f.foh.");
}

TEST(TimedSequence, AStoppedOneWaitsForARestart) {
    Scene scene{TimedSequence::stopped(), "", 0};
    scene.step();
    EXPECT_TRUE(scene.intro.done());
    EXPECT_FALSE(scene.intro.at("fade"));
    scene.intro.restart();
    EXPECT_FALSE(scene.intro.done());
    scene.step();
    EXPECT_EQ(scene.log, ".f.");
}

TEST(MeasuredPath, IsWalkedByDistance) {
    const MeasuredPath road{{{0, 0}, {30, 0}, {30, 0}, {30, 40}}};
    EXPECT_EQ(road.length(), 70);
    EXPECT_EQ(road.at(15), Vec2(15, 0));
    EXPECT_EQ(road.at(50), Vec2(30, 20));
    EXPECT_EQ(road.at(1e30f), Vec2(30, 40));
    EXPECT_EQ(road.at(-1), Vec2());
    EXPECT_EQ(road.at(nan), Vec2());
    EXPECT_EQ(road.heading(30), Vec2(0, 1));
    EXPECT_EQ(road.nearest({50, 10}), 40);

    const MeasuredPath loop(road.points(), PathEnd::loop);
    EXPECT_EQ(loop.length(), 120);
    EXPECT_EQ(loop.at(-25), Vec2(15, 20));
    const MeasuredPath lift({{0, 0}, {0, 10}}, PathEnd::back_and_forth);
    EXPECT_EQ(lift.at(35), Vec2(0, 5));
    EXPECT_EQ(lift.heading(35), Vec2(0, -1));

    EXPECT_EQ(MeasuredPath().at(3), Vec2());
    EXPECT_EQ(MeasuredPath({Vec2(4, 5)}, PathEnd::loop).at(3), Vec2(4, 5));
    EXPECT_THROW(MeasuredPath({{0, 0}, {nan, 0}}), Error);
}

}  // namespace
}  // namespace upright::testing
