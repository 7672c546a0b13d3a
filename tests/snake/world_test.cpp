// What each tile and each item does.
#include "playing.hpp"

namespace upright::snake {
namespace {

TEST(Tiles, WallsWaterLocksAndTheEdgeAllCrashASnake) {
    for (const char* row : {"o.ss@.#", "o.ss@.~", "a.ss@.A", "o..ss@."}) {
        Field field(corridor("", row));
        field.play(".");
        EXPECT_TRUE(field.snake().alive()) << row;
        field.play(".");
        EXPECT_FALSE(field.snake().alive()) << row;
        EXPECT_TRUE(field.saw<Crashed>()) << row;
    }
}

TEST(Tiles, APathIsWalkedOnButGetsNoEggs) {
    Field field(corridor("eggs 5", "ss@,,,,,,.,"));
    EXPECT_EQ(field.count(ItemKind::egg), 1);
    EXPECT_EQ(field.item({9, 1}), ItemKind::egg);
    field.play("......");
    EXPECT_EQ(field.snake().head(), (Cell{8, 1}));
}

TEST(Tiles, ATurnOnIceWaitsUntilTheIceEnds) {
    Field field(meadow("", {"ss@===..o"}));
    field.play(".d..");
    EXPECT_EQ(field.snake().head(), (Cell{6, 0}));
    field.play(".");
    EXPECT_EQ(field.snake().head(), (Cell{6, 1}));
    EXPECT_TRUE(field.saw<Turned>());
}

TEST(Tiles, AnArrowTurnsASnakeAndCannotBeEnteredBackwards) {
    Field turned(meadow("", {"ss@v....o"}));
    turned.play(".u");
    EXPECT_EQ(turned.snake().head(), (Cell{3, 1}));

    Field against(meadow("", {"ss@<....o"}));
    against.play(".");
    EXPECT_FALSE(against.snake().alive());
}

TEST(Tiles, TheTwoGroupsOfSpikesRiseInTurn) {
    const auto crashes_by_beat = [](char spikes) {
        std::string crashes;
        for (int beat = 0; beat < 18; ++beat) {
            Field field(corridor("", "oss@" + std::string(beat, '.') + spikes + "."));
            field.play(std::string(beat + 1, '.'));
            crashes += field.snake().alive() ? '.' : 'X';
        }
        return crashes;
    };
    EXPECT_EQ(crashes_by_beat('*'), "..........XXXXXX..");
    EXPECT_EQ(crashes_by_beat('+'), "..XXXXXX..........");
}

TEST(Tiles, APortalLeadsOutOfItsPartnerInTheSameDirection) {
    Field field(meadow("", {"ss@1....o", "..2.....2", ".....1"}));
    field.play(".");
    EXPECT_EQ(field.snake().head(), (Cell{6, 2}));
    EXPECT_TRUE(field.saw<Warped>());
    field.play("urr");
    EXPECT_EQ(field.snake().head(), (Cell{3, 1}));
}

TEST(Tiles, TheBurrowOpensOnceTheGoalIsMet) {
    Field field(corridor("", "ss@eo.e."));
    field.play(".");
    EXPECT_EQ(field.snake().status, Status::moving);
    field.play(".");
    EXPECT_TRUE(field.saw<BurrowOpened>());
    EXPECT_FALSE(field.world.complete());
    field.play("..");
    EXPECT_EQ(field.snake().status, Status::burrowed);
    EXPECT_TRUE(field.world.complete());
}

TEST(Bodies, ASnakeMayFollowItsTailButNotBiteItself) {
    Field follows(meadow("", {"sss@....o"}));
    follows.play("dlurd");
    EXPECT_TRUE(follows.snake().alive());

    Field bites(meadow("", {"ssss@...o"}));
    bites.play("dlu");
    EXPECT_FALSE(bites.snake().alive());
}

TEST(Items, AnEggGrowsASnakeByOneCellABeat) {
    Field field(corridor("growth 3", "ss@o.......o"));
    for (const int length : {4, 5, 6, 6}) {
        field.play(".");
        EXPECT_EQ(field.snake().length(), length);
    }
    EXPECT_EQ(field.world.eaten(), 1);
}

TEST(Items, GoldComesWithTheSeventhEggAndStaysFor34Beats) {
    Field field(meadow("eggs 1\ngoal 99\ngrowth 0", {"ss@ooooooo,", ",,,,,,,,,,,,o"}));
    field.play("......");
    EXPECT_EQ(field.count(ItemKind::gold), 0);
    field.play(".");
    EXPECT_TRUE(field.saw<GoldAppeared>());
    for (int lap = 0; lap < 8; ++lap) field.play("dlur");
    field.play("d");
    EXPECT_EQ(field.count(ItemKind::gold), 1);
    field.play("l");
    EXPECT_EQ(field.count(ItemKind::gold), 0);
}

TEST(Items, AToadstoolShrinksASnakeByTwoButNotBelowThree) {
    Field field(corridor("", "sssss@xx...o"));
    field.play(".");
    EXPECT_TRUE(field.saw<Poisoned>());
    EXPECT_EQ(field.snake().length(), 4);
    EXPECT_EQ(field.snake().dizzy_beats, 18);
    field.play(".");
    EXPECT_EQ(field.snake().length(), 3);
}

TEST(Items, AToadstoolReversesTheControlsFor18Beats) {
    const auto row_after_pressing_down = [](int beats_later) {
        Match match = level(meadow("", {"o", "ss@x"}));
        start(match);
        play_beats(match, beats_later);
        match.step({Button::down});
        play_beats(match, 1);
        return world_of(match).snakes()[0].head().y;
    };
    EXPECT_EQ(row_after_pressing_down(17), 0);
    EXPECT_EQ(row_after_pressing_down(18), 2);
}

TEST(Items, AKeyOpensOnlyTheLocksOfItsShape) {
    Field field(corridor("", "ss@aAAbBcCo"));
    field.play(".");
    EXPECT_TRUE(field.saw<KeyTaken>());
    EXPECT_EQ(field.count(Tile::lock), 2);
    field.play(".......");
    EXPECT_EQ(field.count(Tile::lock), 0);
    EXPECT_TRUE(field.world.complete());
}

TEST(Items, ARivalLeavesThePlayersKey) {
    Field field(meadow("", {"ss@", "", "ss&a...A.o"}));
    field.play("..");
    EXPECT_EQ(field.snake(1).head(), (Cell{4, 2}));
    EXPECT_EQ(field.item({3, 2}), ItemKind::key);
}

TEST(Items, AHedgehogStepsOnEverySecondBeatAndTurnsRoundAtAWall) {
    Field field(meadow("", {"oss@", "", "-.#"}));
    for (const int x : {0, 1, 1, 1, 1, 0}) {
        field.play(".");
        EXPECT_EQ(field.find(ItemKind::hedgehog), (Cell{x, 2}));
    }
}

TEST(Items, AHedgehogCrashesASnakeButNeverStepsOutInFrontOfOne) {
    Field meets(corridor("", "oss@-.."));
    meets.play(".");
    EXPECT_FALSE(meets.snake().alive());

    Field passes(meadow("", {".....|..o", "ss@"}));
    passes.play("...");
    EXPECT_TRUE(passes.snake().alive());
    EXPECT_EQ(passes.find(ItemKind::hedgehog), (Cell{5, 0}));
}

TEST(Items, ACrashedRivalLeavesAnEggOnEveryThirdCell) {
    Field field(meadow("", {"oss@", "", "sssss&#"}));
    field.play(".");
    EXPECT_EQ(field.count(ItemKind::egg), 3);
    EXPECT_EQ(field.item({4, 2}), ItemKind::egg);
    EXPECT_EQ(field.item({1, 2}), ItemKind::egg);
}

}  // namespace
}  // namespace upright::snake
