// The classics keep the rules of their Java originals, but not their faults. Each fault has a test here, apart from
// those of the window: a loop that spins, and keys lost to an input method.
#include <gtest/gtest.h>

#include <upright/play/input_queue.hpp>
#include <upright/play/testing.hpp>

#include "examples/classic_invaders.hpp"
#include "examples/classic_ship.hpp"
#include "examples/classic_snake.hpp"
#include "examples/classic_tank.hpp"

namespace classics {
namespace {

/// A game whose state a test may arrange.
template <class G>
struct Table {
    G game = Match(cartridge<G>()).template game<G>();
    TickState tick_state;
    GameOutput output;

    void hold(Buttons held, int ticks = 1) {
        for (int tick = 0; tick < ticks && tick_state.outcome == Outcome::playing; ++tick) {
            tick_state.step(game, {held}, &output);
        }
    }
};

TEST(ClassicInvaders, AnAlienKilledAtTheEdgeTurnsTheFleetOnlyOnce) {
    Table<Invaders> table;
    table.game.aliens = {Rect{5, 100, 12, 12}, Rect{200, 100, 12, 12}};
    table.game.shot = Vec2{8, 104};
    table.hold({}, 60);
    EXPECT_FALSE(table.game.aliens[0]);
    EXPECT_EQ(table.game.aliens[1], Rect(260, 115, 12, 12));
}

TEST(ClassicInvaders, LettingGoOfOneArrowLeavesTheOtherHeld) {
    Table<Invaders> table;
    table.hold(Button::left | Button::right, 5);
    EXPECT_EQ(table.game.cannon.x, 270);
    table.hold(Button::left, 5);
    EXPECT_EQ(table.game.cannon.x, 260);
}

TEST(ClassicInvaders, HasThreeEndings) {
    Table<Invaders> invaded;
    invaded.game.aliens[0] = Rect{5, 270, 12, 12};
    invaded.game.bombs[1] = Vec2{285, 284};
    invaded.hold({});
    EXPECT_EQ(invaded.output.status, "invasion");
    EXPECT_EQ(invaded.output.message, "Invasion!");

    Table<Invaders> bombed;
    bombed.game.bombs[1] = Vec2{285, 280};
    bombed.hold({});
    EXPECT_EQ(bombed.output.message, "Game Over");

    Table<Invaders> won;
    for (const auto& alien : won.game.aliens) {
        won.game.shot = alien->center();
        won.hold({});
    }
    EXPECT_EQ(won.output.message, "Game won!");
}

TEST(ClassicTank, StaysOnTheScreen) {
    Table<Tank> table;
    table.hold(Button::left, 3);
    table.hold(Button::up, 3);
    EXPECT_EQ(table.game.tank.corner(), Vec2(0, 0));
    table.hold(Button::right, 200);
    table.hold(Button::down, 200);
    EXPECT_EQ(table.game.tank.corner(), Vec2(750, 550));
}

TEST(ClassicTank, FiresAlongTheTopAndLeftEdges) {
    Table<Tank> table;
    table.hold(Button::fire);
    table.hold(Button::right);
    table.hold(Button::fire, 10);
    ASSERT_EQ(table.game.bullets.size(), 2U);
    EXPECT_EQ(table.game.bullets[0].position, Vec2(20, 140));
    EXPECT_EQ(table.game.bullets[1].position, Vec2(130, 20));
}

TEST(ClassicTank, RemovingABulletDoesNotStopTheNext) {
    Table<Tank> table;
    table.game.bullets = {{{800, 20}, {10, 0}}, {{100, 20}, {10, 0}}};
    table.hold({});
    ASSERT_EQ(table.game.bullets.size(), 1U);
    EXPECT_EQ(table.game.bullets[0].position, Vec2(110, 20));
}

TEST(ClassicTank, FiresOnThePressAndNotOnTheRelease) {
    Table<Tank> table;
    table.hold(Button::fire);
    EXPECT_EQ(table.game.bullets.size(), 1U);
    table.hold(Button::fire, 3);
    table.hold({}, 3);
    EXPECT_EQ(table.game.bullets.size(), 1U);
}

Table<Snake> snake_of(std::vector<Cell> body, Direction heading, Cell egg = {20, 20}) {
    Table<Snake> table;
    table.game.body = std::move(body);
    table.game.turns = TurnQueue(heading);
    table.game.egg = egg;
    return table;
}

TEST(ClassicSnake, TwoQuickTurnsMakeAUTurn) {
    Table<Snake> table = snake_of({{5, 5}, {5, 4}, {5, 3}, {5, 2}, {5, 1}}, Direction::down);
    InputQueue queue;
    for (const Buttons held : {Buttons(Button::right), Button::right | Button::up, Buttons()}) queue.set(0, held);
    for (int tick = 0; tick < 6; ++tick) table.hold(queue.next()[0]);
    EXPECT_EQ(table.output.status, "playing");
    EXPECT_EQ(table.game.body.front(), (Cell{6, 4}));
}

TEST(ClassicSnake, LivesOnEveryEdgeAndDiesJustPastIt) {
    for (const auto& [way, last] : {std::pair{Direction::left, Cell{0, 10}},
                                    {Direction::up, {10, 0}},
                                    {Direction::right, {39, 10}},
                                    {Direction::down, {10, 39}}}) {
        Table<Snake> table = snake_of({last - offset(way) * 3}, way);
        table.hold({}, 11);
        EXPECT_EQ(table.output.status, "playing");
        table.hold({});
        EXPECT_EQ(table.output.status, "lost");
        EXPECT_EQ(table.game.body.front(), last);
    }
}

TEST(ClassicSnake, MayFollowItsOwnTail) {
    Table<Snake> table = snake_of({{5, 5}, {5, 6}, {6, 6}, {6, 5}}, Direction::right);
    table.hold({}, 3);
    EXPECT_EQ(table.output.status, "playing");
}

TEST(ClassicSnake, LaysEggsOnlyOnFreeCellsAndWinsOnAFullBoard) {
    std::vector<Cell> body;
    for (const Cell cell : Cells(Snake::board)) {
        if (cell.y > 0 || cell.x > 1) body.push_back(cell);
    }
    Table<Snake> table = snake_of(body, Direction::left, {1, 0});
    table.hold({}, 3);
    EXPECT_EQ(table.game.egg, (Cell{0, 0}));
    table.hold({}, 3);
    EXPECT_EQ(table.output.status, "won");
}

TEST(ClassicSnake, EatingMovesTheHeadOneCellAndKeepsTheTail) {
    Table<Snake> table = snake_of({{5, 5}, {4, 5}}, Direction::right, {6, 5});
    table.hold({}, 3);
    EXPECT_EQ(table.game.body, (std::vector<Cell>{{6, 5}, {5, 5}, {4, 5}}));
    EXPECT_EQ(table.game.score, 1);
}

TEST(ClassicShip, StaysOnTheScreen) {
    Table<Ship> table;
    table.hold(Button::left | Button::up, 200);
    EXPECT_EQ(table.game.ship.corner(), Vec2(0, 0));
    table.hold(Button::right | Button::down, 200);
    EXPECT_EQ(table.game.ship.corner(), Vec2(728, 528));
}

TEST(ClassicShip, HeldFireShootsEverySevenTicks) {
    Table<Ship> table;
    table.hold(Button::fire, 15);
    ASSERT_EQ(table.game.bullets.size(), 3U);
    EXPECT_EQ(table.game.bullets[0].position, Vec2(320, 260));
    EXPECT_EQ(table.game.bullets[2].position, Vec2(320, 372));
}

}  // namespace
}  // namespace classics
