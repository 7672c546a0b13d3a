// Saved values, checkpoints and the room that rewinding takes, without the cabinet.
#include <gtest/gtest.h>

#include <fstream>
#include <set>
#include <upright/replay/continuing.hpp>

#include "replay/heap.hpp"
#include "support/errors.hpp"

namespace upright {
namespace {

enum class Metal : std::uint8_t { tin, iron };

struct Tool {
    Metal metal = Metal::tin;
    Cell place;
    std::optional<float> wear;
    std::string name;

    friend bool operator==(const Tool&, const Tool&) = default;
};

struct Slot {
    int stage = 1;
    Vec2 place;
    std::vector<Tool> bag;
    std::map<std::string, std::set<int>> found;
    std::array<bool, 3> doors{};
    std::vector<bool> flags;
    Grid<char> board;
    Random random{0};
    Color color;
    Rect room;
    double exact = 0;
    std::uint64_t bits = 0;

    void saved_fields(SavedFields& field) {
        field("stage", stage);
        field("place", place);
        field("bag", bag);
        field("found", found);
        field("doors", doors);
        field("flags", flags);
        field("board", board);
        field("random", random);
        field("color", color);
        field("room", room);
        field("exact", exact);
        field("bits", bits);
    }
    friend bool operator==(const Slot&, const Slot&) = default;
};

Slot full_slot() {
    return {7,
            {0.1f, -3},
            {{Metal::iron, {2, 3}, 0.5f, "Zoë"}, {}},
            {{"gems", {1, 5}}},
            {false, true, false},
            {true, false},
            Grid<char>({3, 2}, 'x'),
            Random(9),
            {1, 2, 3, 4},
            {1, 2, 3, 4},
            0.1,
            UINT64_MAX};
}

TEST(SavedValue, GivesBackWhatItWasGiven) { EXPECT_EQ(SavedValue(full_slot()).value_or(Slot()), full_slot()); }

TEST(SavedValue, KeepsDefaultsForWhatHasChangedItsType) {
    EXPECT_EQ(SavedValue("much").value_or(3), 3);
    EXPECT_EQ(SavedValue(2.5).value_or(3), 3);
    EXPECT_EQ(SavedValue(2).value_or(0.5f), 2);
    EXPECT_EQ(SavedValue(1).value_or(false), false);
    EXPECT_EQ(SavedValue(INT64_MAX).value_or(0), INT_MAX);
    EXPECT_EQ(SavedValue(std::vector{1, 2}).value_or(std::array{0, 0, 9}), (std::array{1, 2, 9}));
    const Slot slot =
        SavedValue::from_json(Json::parse({"", R"({"gone": 1, "place": [4, 5.5], "stage": "two"})"})).value_or(Slot());
    EXPECT_EQ(slot, (Slot{.place = {4, 5.5}}));
}

TEST(SavedValue, TakesAnyBytes) {
    Random random(1);
    for (int round = 0; round < 2000; ++round) {
        SavedValue value = full_slot();
        for (int flips = 0; flips < 3; ++flips) value.bytes[random.below(std::ssize(value.bytes))] = random.below(256);
        const Slot slot = value.value_or(Slot());
        ASSERT_EQ(slot.board.end() - slot.board.begin(), slot.board.size().area());
        JsonWriter out;
        value.write_json(out);
        ASSERT_NO_THROW(static_cast<void>(Json::parse({"", out.text()})));
    }
}

/// It marks a checkpoint every 500 ticks, and each tick takes some of a made-up clock's time.
struct Trek {
    static constexpr GameInfo info{.id = "trek", .title = "Trek", .canvas = {64, 16}};
    static inline double clock = 0;
    static inline double tick_seconds = 0;
    static inline int pace = 3;
    static inline int stride = 1;
    static inline int margin = 0;
    static inline bool forgets_place = false;

    int score = 0;
    int place = 0;
    int gold;

    explicit Trek(Setup& setup) : gold(setup.saved("gold", 100)) { setup.restore(*this); }
    void saved_fields(SavedFields& field) {
        field("score", score);
        if (!forgets_place) field("place", place);
    }
    void step(Tick& tick) {
        clock += tick_seconds;
        place += stride;
        if (tick.pad().pressed(Button::fire)) score += tick.random().below(pace);
        if (tick.every(100)) tick.earn("gold", -1);
        if (tick.every(100)) --gold;
        if (tick.every(500)) tick.checkpoint(*this);
    }
    void draw(Canvas& canvas) const { canvas.text(std::to_string(place), {margin, 0}); }
};

class Continuing : public ::testing::Test {
protected:
    using Place = ContinuedRun::Place;

    void SetUp() override {
        Trek::tick_seconds = 0;
        Trek::pace = 3;
        Trek::stride = 1;
        Trek::margin = 0;
        Trek::forgets_place = false;
    }

    static void play(Timeline& timeline, int ticks) {
        for (; ticks > 0; --ticks) timeline.play({timeline.match().run_ticks() % 7 < 5 ? Button::fire : Buttons()});
    }
    Timeline played(int ticks) const {
        Timeline timeline(game, {.seed = 4});
        play(timeline, ticks);
        return timeline;
    }
    /// By way of its file.
    ContinuedRun continued(Timeline& timeline, std::optional<EndPictures> pictures = {}) const {
        const double began = Trek::clock;
        const ContinueOptions options{[] { return Trek::clock; },
                                      pictures ? pictures : end_pictures_of(timeline.match())};
        ContinuedRun run = continue_run(game, decode_replay({"", timeline.encode()}), options).value();
        EXPECT_LT(Trek::clock - began, 0.8);
        return run;
    }

    Cartridge game = cartridge<Trek>();
};

TEST_F(Continuing, EarningsAddToTheDefaultUntilAValueIsSaved) {
    EXPECT_EQ(played(300).match().saved(), (SavedValues{{"gold", 97}}));
    Match match(game, {.saved = {{"gold", 5}}});
    for (int tick = 0; tick < 100; ++tick) match.step();
    EXPECT_TRUE(match.summary().ends_with(R"("saved": {"gold": 4}})")) << match.summary();
}

TEST_F(Continuing, AQuickRunKeepsAllOfItsPast) {
    Timeline timeline = played(5200);
    const ContinuedRun run = continued(timeline);
    EXPECT_EQ(run.place, Place::exact);
    EXPECT_EQ(run.timeline.match().ticks(), 5200);
}

TEST_F(Continuing, AHeavyRunGoesOnExactlyByWayOfItsCheckpoint) {
    Timeline timeline = played(5200);
    Trek::tick_seconds = 0.001;
    ContinuedRun run = continued(timeline);
    EXPECT_EQ(run.place, Place::exact);
    EXPECT_EQ(run.timeline.length(), 200);
    play(run.timeline, 700);
    play(timeline, 700);
    EXPECT_EQ(run.timeline.match().hash(), timeline.match().hash());
    EXPECT_EQ(run.timeline.match().game<Trek>().gold, 41);
    EXPECT_EQ(run.timeline.match().saved(), timeline.match().saved());

    run.timeline.seek(100);
    EXPECT_EQ(continued(run.timeline).timeline.match().run_ticks(), 5100) << "a rewind drops later checkpoints";
}

TEST_F(Continuing, ItSettlesForTheCheckpointIfTheRestIsSlowOrDiffers) {
    Timeline timeline = played(5400);
    const auto expect_checkpoint = [&](Place place) {
        const ContinuedRun run = continued(timeline);
        EXPECT_EQ(run.place, place);
        EXPECT_EQ(run.timeline.match().run_ticks(), 5000);
    };
    Trek::tick_seconds = 0.01;
    expect_checkpoint(Place::checkpoint);
    Trek::tick_seconds = 0.001;
    Trek::forgets_place = true;
    expect_checkpoint(Place::checkpoint);
    Trek::forgets_place = false;
    Trek::pace = 30;
    expect_checkpoint(Place::checkpoint_after_update);
}

TEST_F(Continuing, AChangeThatChecksumsMissIsFoundAndOneOfArtAloneDoesNoHarm) {
    Timeline timeline = played(700);
    const std::optional<EndPictures> pictures = end_pictures_of(timeline.match());
    Trek::margin = 2;
    EXPECT_EQ(continued(timeline, pictures).timeline.match().ticks(), 700);
    Trek::stride = 2;
    for (const int margin : {0, 2}) {
        Trek::margin = margin;
        const ContinuedRun run = continued(timeline, pictures);
        EXPECT_EQ(run.place, Place::checkpoint_after_update);
        EXPECT_EQ(run.timeline.match().game<Trek>().place, 500);
    }
}

std::string fixture(const std::string& name) {
    std::ifstream file(FIXTURES "/" + name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

TEST_F(Continuing, StoredValuesAndCheckpointsStillOpen) {
    SavedValue slot;
    slot.bytes = fixture("slot-1.value");
    EXPECT_EQ(slot.value_or(Slot()), full_slot());

    const Replay replay = decode_replay({"", fixture("checkpoints-2.replay")});
    EXPECT_EQ(last_checkpoint_of(replay)->tick, 1000);
    Timeline timeline(game, replay, "");
    timeline.seek(timeline.length());
    EXPECT_EQ(timeline.match().run_ticks(), 1200);
    EXPECT_EQ(timeline.match().game<Trek>().gold, 38);
}

struct Careless {
    static constexpr GameInfo info{.id = "careless", .title = "Careless"};
    void step(Tick& tick) {
        if (tick.pad().held(Button::fire)) tick.checkpoint(1);
        if (tick.pad().held(Button::up)) tick.save("story", std::string(300'000, 'a'));
        if (tick.pad().held(Button::down)) tick.earn("", 1);
    }
    void draw(Canvas& /*canvas*/) const {}
};

TEST(Saving, MistakesGetAMessage) {
    const auto message = [](Button button) {
        return testing::error_of([&] { Match(cartridge<Careless>()).step({button}); });
    };
    EXPECT_EQ(message(Button::fire), "careless calls tick.checkpoint, so its constructor must call setup.restore");
    EXPECT_EQ(message(Button::up), R"(saving "story": the values that a run saves may have at most 256 kB together)");
    EXPECT_EQ(message(Button::down), R"(the name of the saved value "" must have from 1 to 100 bytes)");
}

/// It grows to 10 MB on its 100th tick.
struct Hoard {
    static constexpr GameInfo info{.id = "hoard", .title = "Hoard"};
    static inline int steps = 0;

    int score = 0;
    std::vector<char> pile;

    void step(Tick& tick) {
        ++steps;
        score = tick.number();
        if (score == 100) pile.resize(10 << 20);
    }
    void draw(Canvas& /*canvas*/) const {}
};

TEST(Moments, ALargeGameStaysWithinTheBudgetAndStillRewindsCheaply) {
    const std::size_t before = heap_in_use();
    Timeline timeline(cartridge<Hoard>());
    std::size_t most = 0;
    for (int tick = 0; tick < 2500; ++tick) {
        timeline.play({});
        most = std::max(most, heap_in_use() - before);
    }
    EXPECT_GT(most, std::size_t{60} << 20);
    EXPECT_LT(most, Moments::max_bytes + (11 << 20));
    Hoard::steps = 0;
    for (int tick = 2500; tick >= 1900; tick -= 20) {
        timeline.seek(tick);
        ASSERT_EQ(timeline.match().score(), tick);
    }
    EXPECT_LT(Hoard::steps, 4 * 600);
}

}  // namespace
}  // namespace upright
