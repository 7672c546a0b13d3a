#include <gtest/gtest.h>

#include <upright/collide/overlap.hpp>
#include <upright/kit.hpp>
#include <upright/play/input_queue.hpp>
#include <upright/play/key_script.hpp>
#include <upright/play/pacer.hpp>

#include "support/errors.hpp"

namespace upright {
namespace {

using testing::error_of;

TEST(Pad, TellsHeldPressedAndReleasedApart) {
    Pad pad;
    pad.update(Button::fire);
    EXPECT_TRUE(pad.held(Button::fire) && pad.pressed(Button::fire) && !pad.released(Button::fire));
    pad.update(Button::fire);
    EXPECT_TRUE(pad.held(Button::fire) && !pad.pressed(Button::fire));
    pad.update(Button::left | Button::right);
    EXPECT_TRUE(!pad.held(Button::fire) && pad.released(Button::fire));
    EXPECT_EQ(pad.axis(), Vec2());
}

TEST(InputQueue, HoldsATapShorterThanATickForOneTick) {
    InputQueue queue;
    queue.set(2, Button::fire);
    queue.set(2, {});
    EXPECT_EQ(queue.next(), (Input{Buttons(), {}, Button::fire}));
    EXPECT_EQ(queue.next(), Input());
}

TEST(InputQueue, KeepsEveryTapInOrder) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        InputQueue queue;
        Pad pad;
        std::vector<Direction> tapped;
        std::vector<Direction> seen;
        const auto tick = [&] {
            pad.update(queue.next()[0]);
            for (const Direction way : directions) {
                if (pad.pressed(way)) seen.push_back(way);
            }
        };
        for (int tap = 0; tap < 12; ++tap) {
            tapped.push_back(random.pick(directions));
            queue.set(0, tapped.back());
            if (random.one_in(3)) tick();
            queue.set(0, {});
            if (random.one_in(3)) tick();
        }
        for (int rest = 0; rest < 30; ++rest) tick();
        ASSERT_EQ(seen, tapped);
        ASSERT_TRUE(pad.held().empty());
    }
}

TEST(InputQueue, ForgetsTapsMadeDuringAPause) {
    InputQueue queue;
    queue.set(0, Button::fire);
    queue.set(0, Button::left);
    queue.drop_taps();
    EXPECT_EQ(queue.next()[0], Buttons(Button::left));
}

/// The ticks of each frame over a minute, on a display whose frames come up to a millisecond early or late.
std::vector<int> ticks_by_frame(double ticks_per_second, double hertz) {
    Random jitter(7);
    Pacer pacer(ticks_per_second, 0);
    std::vector<int> ticks;
    for (int frame = 1; frame <= 60 * hertz; ++frame) {
        ticks.push_back(pacer.ticks_due(frame / hertz + jitter.between(-0.001f, 0.001f)));
    }
    return ticks;
}

TEST(Pacer, GivesTheSameSpeedOnEveryDisplay) {
    for (const double rate : {60.0, 100.0, 1000.0 / 17, 1000.0 / 30}) {
        for (const double hertz : {30.0, 59.94, 60.0, 75.0, 144.0, 240.0}) {
            int total = 0;
            for (const int ticks : ticks_by_frame(rate, hertz)) total += ticks;
            EXPECT_NEAR(total, 60 * rate, 60 * rate * 0.0025) << rate << " ticks at " << hertz << " Hz";
        }
    }
}

TEST(Pacer, RunsOneTickInEveryFrameAtNearlyTheGamesRate) {
    for (const double hertz : {59.94, 60.0, 60.05}) {
        const std::vector<int> ticks = ticks_by_frame(60, hertz);
        EXPECT_EQ(std::ranges::count(ticks, 1), std::ssize(ticks)) << hertz;
    }
}

TEST(Pacer, CatchesUpOnlyALittleAfterAStall) {
    Pacer pacer(60, 0);
    EXPECT_EQ(pacer.ticks_due(30), 6);
    EXPECT_NEAR(pacer.next_frame(), 30 + 1.0 / 60, 0.001);
    EXPECT_EQ(pacer.ticks_due(pacer.next_frame()), 1);
}

TEST(Pacer, IgnoresAClockThatStepsBack) {
    Pacer pacer(60, 5);
    EXPECT_EQ(pacer.ticks_due(4), 0);
    EXPECT_EQ(pacer.ticks_due(4 + 1.0 / 60), 1);
}

TEST(KeyScript, ReadsTheSameHoweverItWasSaved) {
    const std::vector<Input> wanted{
        {Button::left | Button::fire}, {Button::left | Button::fire}, {}, {Buttons(), Button::up}};
    EXPECT_EQ(read_key_script({"a", "2 left fire\n1\n1 2:up"}), wanted);
    EXPECT_EQ(
        read_key_script({"a", "\xef\xbb\xbf# start\r\n\r\n  2\tLEFT  Fire # go\r\n1#rest\r\n0 down\r\n1 2:Up \r\n"}),
        wanted);
}

TEST(KeyScript, NamesTheLineAndTheChoices) {
    const auto error = [](std::string_view text) {
        return error_of([&] { return read_key_script({"a.keys", text}); });
    };
    EXPECT_EQ(error("1\n\n3 fier"),
              "a.keys:3:3: unknown button \"fier\"; did you mean \"fire\"? The choices are: left, up, right, down, "
              "fire, special, focus, click, right-click, middle-click");
    EXPECT_TRUE(error("left 3").starts_with("a.keys:1:1: expected a number of ticks"));
    EXPECT_TRUE(error("-3 left").starts_with("a.keys:1:1: expected a number of ticks"));
    EXPECT_TRUE(error("1 5:left").starts_with("a.keys:1:3: "));
    EXPECT_TRUE(error("99999999999999999999").starts_with("a.keys:1:1: "));
    EXPECT_TRUE(error("9000000\n9000000").ends_with("more than 10000000 ticks in all"));
}

TEST(Helpers, ACooldownAllowsOneUseInItsPeriod) {
    TickState tick_state;
    const Tick tick(tick_state, nullptr);
    Cooldown gun{.period = 3};
    std::vector<int> shots;
    for (tick_state.ticks = 1; tick_state.ticks < 9; ++tick_state.ticks) {
        if (gun.use(tick)) shots.push_back(tick.number());
    }
    EXPECT_EQ(shots, (std::vector{1, 4, 7}));
}

TEST(Helpers, UpdateAllSurvivesRemovingAndAdding) {
    std::vector<int> items{1, 2, 3, 4};
    update_all(items, [&](int& item) {
        if (item == 3) items.insert(items.end(), 100, 9);
        item *= 10;
        return item != 20;
    });
    EXPECT_EQ(items.size(), 103U);
    EXPECT_EQ(std::vector(items.begin(), items.begin() + 4), (std::vector{10, 30, 40, 9}));
}

TEST(Helpers, AMoverBouncesIsCulledAndHits) {
    const Rect area{0, 0, 10, 10};
    Mover ball{{1, 5}, {-3, 1}};
    EXPECT_TRUE(ball.move_bouncing(area).left);
    EXPECT_EQ(ball.velocity, Vec2(3, 1));
    EXPECT_TRUE(contains(area, ball.position));
    EXPECT_TRUE(ball.hits(ball.position + Vec2{3, 4}, 5.1f));
    EXPECT_FALSE(ball.hits(ball.position + Vec2{3, 4}, 5));

    std::vector<Mover> movers{{{9, 5}, {2, 0}}, {{5, 5}, polar(degrees(90), 2)}};
    move_and_cull(movers, area);
    ASSERT_EQ(movers.size(), 1U);
    EXPECT_EQ(movers[0].position, Vec2(5, 7));
}

}  // namespace
}  // namespace upright
