#include <gtest/gtest.h>

#include <climits>
#include <numbers>
#include <upright/math.hpp>

namespace upright {
namespace {

TEST(Angle, RightAnglesAreExact) {
    for (const Direction way : directions) {
        for (int turns = -3; turns <= 3; ++turns) {
            EXPECT_EQ(polar(angle_of(way) + degrees(360 * turns), 7), Vec2(offset(way) * 7));
        }
        EXPECT_EQ(angle_of(Vec2(offset(way))), shortest(angle_of(way)));
    }
}

TEST(Angle, AgreesWithTheCLibrary) {
    Random random(1);
    for (int i = 0; i < 20000; ++i) {
        const Angle angle = degrees(random.between(-4000.f, 4000.f));
        const double radians = double{angle.degrees} * std::numbers::pi / 180;
        ASSERT_NEAR(cos(angle), std::cos(radians), 1e-7);
        ASSERT_NEAR(sin(angle), std::sin(radians), 1e-7);
        const Vec2 v = random.inside({-50, -50, 100, 100});
        ASSERT_NEAR(angle_of(v).degrees, std::atan2(double{v.y}, double{v.x}) * 180 / std::numbers::pi, 1e-5);
    }
}

TEST(Angle, OddInputHasAnAnswer) {
    EXPECT_EQ(angle_of(Vec2{}), Angle{});
    EXPECT_EQ(polar(degrees(NAN), 2), Vec2(2, 0));
    EXPECT_NEAR(length(polar(degrees(1e30))), 1, 1e-6);
    EXPECT_EQ(shortest(degrees(350) - degrees(10)), degrees(-20));
}

TEST(Random, CoversItsRangeEvenly) {
    Random random(2);
    std::array<int, 6> counts{};
    for (int i = 0; i < 60000; ++i) ++counts.at(random.between(-2, 3) + 2);
    for (const int count : counts) EXPECT_NEAR(count, 10000, 400);
    EXPECT_EQ(random.below(0), 0);
    EXPECT_NE(random.between(INT_MIN, INT_MAX), random.between(INT_MIN, INT_MAX));
}

TEST(Random, EndsOfMixedTypesGiveAFloatUnlessBothAreWhole) {
    Random mixed(3);
    Random plain(3);
    EXPECT_EQ(mixed.between(0, 2.5f), plain.between(0.f, 2.5f));
    EXPECT_EQ(mixed.between(0.5, 1.5), plain.between(0.5f, 1.5f));
    EXPECT_EQ(mixed.between(1, std::size_t{900}), plain.between(1, 900));
}

// Stored replays depend on this sequence. It is SplitMix64's published one for a state of zero.
TEST(Random, SequenceIsPinned) {
    Random random(0);
    EXPECT_EQ(random.bits(), 0xe220a839);
    EXPECT_EQ(random.bits(), 0x6e789e6a);
}

TEST(Random, ShuffleKeepsEveryItem) {
    const std::vector<int> sorted{1, 2, 3, 4, 5, 6, 7, 8};
    auto items = sorted;
    Random(3).shuffle(items);
    EXPECT_NE(items, sorted);
    EXPECT_TRUE(std::is_permutation(items.begin(), items.end(), sorted.begin()));
}

TEST(Vec2, ApproachStopsAtTheTarget) {
    EXPECT_EQ(approach(Vec2{0, 0}, {3, 4}, 2.5f), Vec2(1.5, 2));
    EXPECT_EQ(approach(Vec2{0, 0}, {3, 4}, 9), Vec2(3, 4));
    EXPECT_EQ(approach(5, 1, 3), 2);
}

TEST(Vec2, WithinLeavesOutTheRim) {
    EXPECT_FALSE(within({0, 0}, {3, 4}, 5));
    EXPECT_TRUE(within({0, 0}, {3, 4}, 5.01f));
    EXPECT_FALSE(within({0, 0}, {3, 4}, -9));
}

TEST(Grid, CellsGoRowByRow) {
    Grid<int> grid({3, 2});
    int next = 0;
    for (const Cell cell : Cells(grid.size())) grid[cell] = next++;
    EXPECT_EQ(std::vector(grid.begin(), grid.end()), (std::vector{0, 1, 2, 3, 4, 5}));
    EXPECT_EQ(grid.at({3, 0}, -1), -1);
}

}  // namespace
}  // namespace upright
