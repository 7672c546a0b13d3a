// Steering and timing, and whole games.
#include <upright/play/input_queue.hpp>
#include <upright/play/testing.hpp>
#include <upright/replay/timeline.hpp>

#include "playing.hpp"

namespace upright::snake {
namespace {

TEST(Snake, WaitsForTheFirstPress) {
    Match match(game());
    for (int tick = 0; tick < 300; ++tick) match.step();
    EXPECT_EQ(world_of(match).beats(), 0);
    match.step({Button::up});
    EXPECT_EQ(world_of(match).snakes()[0].head(), (Cell{3, 3}));
}

TEST(Snake, TwoTapsWithinATickMakeAUTurnAndNeverAReversal) {
    Match match = level("map\n.........\n.........\nsss@.....\n");
    match.step({Button::right});
    InputQueue taps;
    for (const Buttons held : {Buttons(Button::up), Buttons(), Buttons(Button::left), Buttons()}) taps.set(0, held);
    for (int tick = 0; tick < 4; ++tick) match.step(taps.next());
    play_beats(match, 2);
    EXPECT_EQ(world_of(match).snakes()[0].head(), (Cell{3, 1}));
    match.step({Button::right});
    play_beats(match, 1);
    EXPECT_EQ(world_of(match).snakes()[0].head(), (Cell{2, 1}));
}

TEST(Snake, ATurnAMomentLateStillCounts) {
    Match match = level("speed 10\nmap\n.....\n.ss@.\n.....\n");
    match.step({Button::right});
    for (int tick = 0; tick < 9; ++tick) match.step();
    match.step({Button::up});
    EXPECT_EQ(world_of(match).snakes()[0].head(), (Cell{4, 0}));
}

TEST(Snake, ACrashIsPutOffForSixTicks) {
    Match match = level(corridor("speed 15", ".ss@."));
    start(match);
    EXPECT_EQ(play_to(match, Phase::crashed), 3 + 6);
    EXPECT_TRUE(heard(match, "bump"));
}

TEST(Snake, FireHurries) {
    const auto beats_in_a_second = [](Buttons held) {
        Match match = level(corridor("speed 7.5\ngrowth 0", "ss@..........................o"));
        start(match);
        play_ticks(match, 60, {held});
        return world_of(match).beats() - 1;
    };
    EXPECT_EQ(beats_in_a_second({}), 7);
    EXPECT_EQ(beats_in_a_second(Button::fire), 13);
}

TEST(Snake, TheDailyChallengeDependsOnTheDateAlone) {
    const auto hash = [](std::uint64_t seed, int date) {
        return Match(game(), {.seed = seed, .choices = {{"mode", "daily"}}, .date = date}).hash();
    };
    EXPECT_EQ(hash(1, 20270102), hash(2, 20270102));
    EXPECT_NE(hash(1, 20270102), hash(1, 20270103));
}

TEST(Snake, TuningIsAlsoReadUnderTheKeysOfOlderReplays) {
    std::string text = retuned("ignore_input_ticks", "deaf_ticks");
    text = retuned("lookahead", "foresight", text);
    text = retuned("wander_chance", "daydreams", text);
    text = retuned("obstacles", "furniture", text);
    const auto tuning = tuned::table<Tuning>(Json::parse({"tuning.json", text}));
    EXPECT_EQ(tuning.pauses.ignore_input_ticks, 20);
    EXPECT_EQ(tuning.rivals[0].lookahead, 1);
    EXPECT_EQ(tuning.rivals[0].wander_chance, 0.3f);
    EXPECT_EQ(tuning.daily.obstacles, 8);
}

TEST(Snake, FaultyTuningIsNamed) {
    const auto fault = [](std::string_view from, std::string_view to) {
        return error_of([&] { Match(game(), {.content = {{"tuning.json", retuned(from, to)}}}); });
    };
    EXPECT_EQ(fault("\"spike_beats\": 16", "\"spike_beats\": 0"),
              "tuning.json: world.spike_beats: 0 is not from 1 to 3600");
    EXPECT_EQ(fault("[30, 15]", "[31, 15]"), "tuning.json: free.sizes[2][0]: 31 is not from 10 to 30");
}

TEST(Snake, LongEveryMixOfModifiersPlaysAndReplaysAlike) {
    for (int mix = 0; mix < 1 << modifier_words.size(); ++mix) {
        MatchConfig config{.seed = static_cast<std::uint64_t>(mix),
                           .choices = {{"mode", "free"}, {"size", "small"}, {"speed", "frantic"}, {"eggs", "5"}}};
        for (std::size_t bit = 0; bit < modifier_words.size(); ++bit)
            config.choices[std::string(modifier_words[bit].id)] = (mix >> bit & 1) != 0 ? "on" : "off";
        Timeline played(game(), config);
        Autopilot bot(played.match());
        Masher masher(mix);
        for (int tick = 0; tick < 360; ++tick) played.play(tick < 130 ? bot.play(played.match()) : masher.next());
        Timeline again(game(), decode_replay({"", played.encode()}), "");
        ASSERT_EQ(error_of([&] { again.seek(again.length()); }), "no error") << mix;
    }
}

}  // namespace
}  // namespace upright::snake
