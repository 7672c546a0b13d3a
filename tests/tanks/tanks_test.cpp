#include "tanks/tanks.hpp"

#include <gtest/gtest.h>

#include <upright/play/testing.hpp>

#include "support/errors.hpp"
#include "support/playing.hpp"

namespace upright {

Files tanks_assets();

namespace tanks {
namespace {

using testing::bot_reaches;
using Rig = testing::Rig<Tanks>;

const Cartridge& game() {
    static const Cartridge made = cartridge<Tanks>(tanks_assets());
    return made;
}

Match on(const Stage& stage) { return Match(game(), {.level = OwnedFile{"my.tmj", write_stage(stage)}}); }

/// The player's tank at (192, 312), facing up, with a block of that tile two tanks ahead.
Rig before(Tile tile) {
    Stage stage = blank_stage();
    for (const Cell part : Cells({2, 2})) stage.tiles[Cell{16, 20} + part] = tile;
    Rig rig{on(stage)};
    rig.play(1);
    return rig;
}

Tank& own(Rig& rig) { return rig.game.tanks.at(0); }

TEST(Driving, TheNewestDirectionWinsAndLettingGoReturnsToTheOlder) {
    Rig rig = before(Tile::ground);
    rig.play(3, Button::up);
    rig.play(3, Button::up | Button::left);
    EXPECT_EQ(own(rig).heading, Direction::left);
    rig.play(1, Button::up);
    EXPECT_EQ(own(rig).heading, Direction::up);
    rig.play(3, Button::right);
    rig.play(1, Button::right | Button::up);
    EXPECT_EQ(own(rig).heading, Direction::up);
}

TEST(Driving, ATurnSnapsToTheHalfTile) {
    Rig rig = before(Tile::ground);
    rig.play(10, Button::up);
    rig.play(1, Button::left);
    EXPECT_EQ(own(rig).position.y, 300);
}

TEST(Driving, WaterStopsAllButABoatAndIceSlides) {
    Rig rig = before(Tile::water);
    rig.play(60, Button::up);
    EXPECT_EQ(own(rig).position.y, 264);
    own(rig).boat = true;
    rig.play(10, Button::up);
    EXPECT_LT(own(rig).position.y, 264);

    rig = before(Tile::ice);
    rig.play(43, Button::up);
    const int let_go_at = own(rig).position.y;
    rig.play(30);
    EXPECT_LT(own(rig).position.y, let_go_at - 12);
}

TEST(Gunnery, BrickBreaksASliceAtATimeAndSteelOnlyToTheBestGun) {
    Rig rig = before(Tile::brick);
    const auto pieces_broken_by_a_shot = [&] {
        const int pieces = rig.game.terrain.walls().tiles().count();
        rig.play(1, Button::fire);
        rig.play(20);
        return pieces - rig.game.terrain.walls().tiles().count();
    };
    EXPECT_EQ(pieces_broken_by_a_shot(), 4);
    EXPECT_EQ(pieces_broken_by_a_shot(), 4);
    rig = before(Tile::steel);
    EXPECT_EQ(pieces_broken_by_a_shot(), 0);
    rig.game.players[0].gun = 3;
    EXPECT_EQ(pieces_broken_by_a_shot(), 8);
}

TEST(Gunnery, FastShellsCancelAndPassThroughNothing) {
    for (int gap = 0; gap < 24; ++gap) {
        Rig rig = before(Tile::ground);
        rig.game.shells = {{{100, 100}, Direction::right, 12, 1, 0, 0}, {{150 + gap, 101}, Direction::left, 12}};
        rig.play(4);
        EXPECT_TRUE(rig.game.shells.empty()) << gap;
    }
}

TEST(Arrivals, AreAnnouncedAndWaitForTheirPlace) {
    Rig rig = before(Tile::ground);
    own(rig).position = {0, 0};
    own(rig).shield = 10'000;
    while (rig.game.arrivals.empty()) rig.play(1);
    rig.play(rig.game.tuning().times.arrival + 20);
    EXPECT_EQ(rig.game.tanks.size(), 1);
    rig.play(20, Button::down);
    EXPECT_EQ(rig.game.tanks.size(), 2);
}

TEST(Pickups, EachDoesItsJob) {
    Rig rig = before(Tile::ground);
    while (rig.game.tanks.size() < 2) rig.play(1);
    const auto take = [&](Gift gift) {
        rig.game.pickups.push_back({gift, own(rig).center(), 9});
        rig.play(1);
    };
    take(Gift::freeze);
    const Cell enemy = rig.game.tanks[1].position;
    for (const Gift gift :
         {Gift::gun, Gift::gun, Gift::gun, Gift::gun, Gift::shield, Gift::fortify, Gift::boat, Gift::life})
        take(gift);
    EXPECT_EQ(rig.game.tanks[1].position, enemy);
    EXPECT_EQ(rig.game.players[0].gun, 3);
    EXPECT_EQ(rig.game.players[0].lives, 4);
    EXPECT_TRUE(own(rig).boat && own(rig).shield > 500);
    EXPECT_EQ(rig.game.terrain.at({20, 25}), Tile::steel);
    take(Gift::bomb);
    EXPECT_EQ(rig.game.tanks.size(), 1);
}

TEST(Stages, SayWhatTheyLack) {
    for (const auto& [mark, words] : {std::pair(Tile::base, "no base"), std::pair(Tile::start, "no start"),
                                      std::pair(Tile::enemy, "no place for enemies")}) {
        Stage stage = blank_stage();
        std::replace(stage.tiles.begin(), stage.tiles.end(), mark, Tile::ground);
        EXPECT_TRUE(testing::error_of([&] { on(stage); }).starts_with(std::string("my.tmj: This stage has ") + words));
    }
}

TEST(Stages, GeneratedOnesAreAlwaysConnected) {
    Random random(1);
    for (int trial = 0; trial < 20; ++trial) {
        const Stage stage = generate_stage(random, trial % 2 == 0);
        EXPECT_EQ(stage.fault(trial % 2 == 0), "");
        EXPECT_GT(std::ranges::count(stage.tiles, Tile::brick), 30);
    }
}

TEST(Stages, LongEveryOneCanBeWon) {
    for (int number = 1; number <= campaign_stages; ++number) {
        bool won = false;
        for (std::uint64_t seed = 1; seed <= 4 && !won; ++seed) {
            Match match(game(), {.seed = seed, .choices = {{"stage", std::to_string(number)}}});
            EXPECT_EQ(match.game<Tanks>().stage->boss > 0, number % 9 == 0);
            won = bot_reaches<Tanks>(match, 40'000, [](const Tanks& now) { return now.phase == Phase::tally; });
        }
        EXPECT_TRUE(won) << number;
    }
}

TEST(Tanks, LongRandomPlayLeavesNoTankInAWallAndEveryStageEnds) {
    for (int number = 1; number <= campaign_stages + 8; ++number) {
        const Choices choices = number <= campaign_stages ? Choices{{"stage", std::to_string(number)}, {"players", "2"}}
                                                          : Choices{{"mode", number % 2 == 0 ? "survival" : "versus"}};
        Match match(game(), {.seed = static_cast<std::uint64_t>(number), .choices = choices});
        Masher masher(number);
        while (!match.over() && match.game<Tanks>().phase != Phase::tally && match.ticks() < 100'000) {
            match.step(masher.next());
            const Tanks& now = match.game<Tanks>();
            for (const Tank& tank : now.tanks)
                ASSERT_TRUE(now.fits(tank, tank.position)) << number << " at " << match.ticks();
        }
        EXPECT_LT(match.ticks(), 100'000) << number;
    }
}

}  // namespace
}  // namespace tanks
}  // namespace upright
