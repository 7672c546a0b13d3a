// What each of the twelve modifiers does, beside the same level without it.
#include "playing.hpp"
#include "snake/view/layout.hpp"

namespace upright::snake {
namespace {

TEST(Modifiers, WrapJoinsOppositeEdges) {
    const std::string map = "map\n..ss@\n.....\n...o.\n";
    Field field("with wrap\n" + map);
    field.play(".");
    EXPECT_EQ(field.snake().head(), (Cell{0, 0}));
    field.play("u");
    EXPECT_EQ(field.snake().head(), (Cell{0, 2}));

    Field plain(map);
    plain.play(".");
    EXPECT_FALSE(plain.snake().alive());
}

TEST(Modifiers, WallsRaisesARockForEverySecondEgg) {
    Field field(meadow("with walls", {"ss@oooo.o"}));
    for (const int rocks : {0, 1, 1, 2}) {
        field.play(".");
        EXPECT_EQ(field.count(Tile::rock), rocks);
    }
    EXPECT_TRUE(field.saw<RockRose>());

    Field plain(meadow("", {"ss@oooo.o"}));
    plain.play("....");
    EXPECT_EQ(plain.count(Tile::rock), 0);
}

TEST(Modifiers, PortalsAddsMirroredPairsToABoardThatHasNone) {
    const Field field(meadow("with portals", {"ss@"}));
    const Board& board = field.world.board();
    ASSERT_EQ(field.count(Tile::portal), 6);
    for (int pair = 0; pair < 3; ++pair) {
        const auto [first, second] = board.portals[pair];
        EXPECT_EQ(second, board.mirrored(first));
        EXPECT_GE(steps_between(first, second), 15);
        EXPECT_EQ(board.next(first - Cell{1, 0}, Direction::right), (second + Cell{1, 0}));
    }
    EXPECT_EQ(Field(meadow("with portals", {"ss@", "..1...1"})).count(Tile::portal), 2);
    EXPECT_EQ(Field(meadow("", {"ss@"})).count(Tile::portal), 0);
}

TEST(Modifiers, PoisonPutsAToadstoolNearEachNewEgg) {
    const Field field(meadow("with poison", {"ss@"}));
    ASSERT_EQ(field.count(ItemKind::toadstool), 1);
    EXPECT_LE(steps_between(field.find(ItemKind::toadstool), field.find(ItemKind::egg)), 2);
    EXPECT_EQ(Field(meadow("with poison\neggs 5", {"ss@"})).count(ItemKind::toadstool), 5);
    EXPECT_EQ(Field(meadow("", {"ss@"})).count(ItemKind::toadstool), 0);
}

TEST(Modifiers, PoisonTakesAwayTheOldestOfSixToadstools) {
    const Field field(meadow("with poison", {"ss@", "xxxxxx"}));
    EXPECT_EQ(field.count(ItemKind::toadstool), 6);
    EXPECT_EQ(field.item({0, 1}), ItemKind::none);
}

TEST(Modifiers, RunnersMakesEggsStepOnEveryThirdBeat) {
    Field field(meadow("with runners", {"ss@", "", "o"}));
    for (const int x : {0, 0, 1, 1, 1, 2}) {
        field.play(".");
        EXPECT_EQ(field.find(ItemKind::egg), (Cell{x, 2}));
    }

    Field plain(meadow("", {"ss@", "", "o"}));
    plain.play("......");
    EXPECT_EQ(plain.find(ItemKind::egg), (Cell{0, 2}));
}

TEST(Modifiers, KeysLocksEachEggUntilItsKeyIsTaken) {
    // Only two cells are floor. The egg is locked on one, and its key is on the other.
    const std::string row = "ss@,,,,,.,.,";
    bool key_came_first = false;
    bool egg_came_first = false;
    for (const std::uint64_t seed : {1, 2, 3, 4, 5, 6}) {
        Field field(corridor("with keys", row), seed);
        ASSERT_EQ(field.count(ItemKind::locked_egg), 1);
        ASSERT_EQ(field.count(ItemKind::key), 1);
        const bool key_is_first = field.item({8, 1}) == ItemKind::key;
        field.play("......");
        if (key_is_first) {
            key_came_first = true;
            EXPECT_TRUE(field.saw<EggUnlocked>());
            field.play("..");
            EXPECT_EQ(field.world.eaten(), 1);
        } else {
            egg_came_first = true;
            EXPECT_FALSE(field.snake().alive());
        }
    }
    EXPECT_TRUE(key_came_first && egg_came_first);
    EXPECT_EQ(Field(corridor("", row)).count(ItemKind::locked_egg), 0);
}

TEST(Modifiers, SwapExchangesHeadAndTailAfterAnEggAndThenPauses) {
    Match match = level(corridor("with swap\nspeed 15", "o..ss@o..."));
    start(match);
    EXPECT_EQ(world_of(match).snakes()[0].head(), (Cell{6, 1}));
    play_until(match, [&] { return heard(match, "swap"); });
    EXPECT_EQ(world_of(match).snakes()[0].head(), (Cell{3, 1}));
    EXPECT_EQ(play_beats(match, 1), 32);
    EXPECT_EQ(world_of(match).snakes()[0].head(), (Cell{2, 1}));

    Match plain = level(corridor("speed 15", "o..ss@o..."));
    start(plain);
    play_beats(plain, 1);
    EXPECT_EQ(world_of(plain).snakes()[0].head(), (Cell{7, 1}));
}

TEST(Modifiers, TwinMirrorsEveryMoveAndSharesGrowthAndFate) {
    Field field("with twin\nmap\nss@o...o\n........\n........\n........\n..#.....\n");
    ASSERT_EQ(field.world.snakes().size(), 2);
    EXPECT_EQ(field.snake(1).head(), (Cell{5, 4}));
    field.play(".");
    EXPECT_EQ(field.snake(0).length(), 4);
    EXPECT_EQ(field.snake(1).length(), 4);

    Field turns = field;
    turns.play("d");
    EXPECT_EQ(turns.snake(0).head(), (Cell{3, 1}));
    EXPECT_EQ(turns.snake(1).head(), (Cell{4, 3}));

    field.play("..");
    EXPECT_TRUE(field.snake(0).alive());
    EXPECT_FALSE(field.world.snakes().alive(0));
}

TEST(Modifiers, HedgehogsAddsOneForEverySeventyCells) {
    const Field field(meadow("with hedgehogs", {"ss@"}));
    EXPECT_EQ(field.count(ItemKind::hedgehog), 6);
    for (int x = 0; x < max_board.w; ++x) EXPECT_NE(field.item({x, 0}), ItemKind::hedgehog);
    EXPECT_EQ(Field(meadow("", {"ss@"})).count(ItemKind::hedgehog), 0);
}

TEST(Modifiers, NightDarkensWhatIsFarFromTheHeadOncePlayStarts) {
    // The brightness of the floor at one cell, as a part of its brightness by day.
    const auto light = [](Cell cell, bool started) {
        const auto green = [&](const std::string& settings) {
            Match match = level(meadow(settings, {"oss@"}));
            play_ticks(match, 60);
            if (started) start(match);
            Canvas canvas(match.info().canvas);
            match.draw(canvas);
            return static_cast<float>(canvas.pixel(cell_of(Layout(max_board).center(cell))).g - colors::black.g);
        };
        return green("with night") / green("");
    };
    EXPECT_EQ(light({4, 1}, true), 1);
    EXPECT_NEAR(light({12, 1}, true), 0.05, 0.01);
    EXPECT_EQ(light({12, 1}, false), 1);
}

TEST(Modifiers, RushAddsSpeedForEachEggUpToTheTopSpeed) {
    // The snake eats ten eggs, and then its speed is read from one tick of the clock.
    const auto speed_after_eggs = [](const std::string& settings) {
        Match match = level(corridor(settings, "ss@oooooooooo.....o"));
        start(match);
        play_beats(match, 9);
        const float before = rules_of(match).clock().progress();
        match.step();
        return (rules_of(match).clock().progress() - before) * ticks_per_second;
    };
    EXPECT_NEAR(speed_after_eggs("speed 6"), 6, 0.001);
    EXPECT_NEAR(speed_after_eggs("speed 6\nwith rush"), 7.4, 0.001);
    EXPECT_NEAR(speed_after_eggs("speed 17\nwith rush"), 18, 0.001);
}

TEST(Modifiers, PeacefulPassesThroughDangerAndFollowsWalls) {
    Field dangers(corridor("with peaceful", "oss@-.+.."));
    dangers.play(".....");
    EXPECT_EQ(dangers.snake().head(), (Cell{8, 1}));
    dangers.play(".");
    EXPECT_EQ(dangers.snake().head(), (Cell{7, 1}));
    EXPECT_EQ(dangers.world.snakes().segments_on({7, 1}), 2);
    EXPECT_TRUE(dangers.snake().alive());

    Field wall(meadow("with peaceful", {"ss@#.o"}));
    wall.play(".");
    EXPECT_EQ(wall.snake().head(), (Cell{2, 1}));
}

TEST(Modifiers, EachHasAnOptionInFreePlayAndAddsTwoPointsToAnEgg) {
    for (int i = 0; i < std::ssize(modifier_words); ++i) {
        const Match match(game(), {.choices = {{"mode", "free"}, {std::string(modifier_words[i].id), "on"}}});
        const auto modifiers = world_of(match).level().modifiers.list();
        ASSERT_EQ(modifiers.size(), 1);
        EXPECT_EQ(modifiers[0], static_cast<Modifier>(i));
        EXPECT_EQ(rules_of(match).config().egg_points, 12);
    }
}

}  // namespace
}  // namespace upright::snake
