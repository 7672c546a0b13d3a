#include <gtest/gtest.h>

#include <limits>
#include <upright/kit/arcade.hpp>
#include <upright/kit/timers.hpp>

namespace upright::testing {
namespace {

TEST(PhaseTimer, CountsTheStepsSinceAPhaseWasEntered) {
    enum class Phase : std::uint8_t { intro, fight };
    PhaseTimer phase(Phase::intro);
    phase.step();
    phase.step();
    EXPECT_TRUE(phase.is(Phase::intro));
    EXPECT_EQ(phase.age(), 2);
    phase.enter(Phase::fight);
    EXPECT_EQ(phase.current(), Phase::fight);
    EXPECT_EQ(phase.age(), 0);
}

TEST(CappedScore, StopsAtItsLimitWithoutOverflowing) {
    constexpr int most = std::numeric_limits<int>::max();
    CappedScore score(most - 1);
    score.add(5);
    EXPECT_EQ(score.value(), 5);
    score.add(most);
    EXPECT_EQ(score.value(), most - 1);
    score.reset();
    EXPECT_EQ(score.value(), 0);
}

TEST(RevivePartner, GivesALifeOnlyToOneWhoHasNone) {
    int lives = 0;
    EXPECT_TRUE(revive_partner(lives));
    EXPECT_EQ(lives, 1);
    lives = 3;
    EXPECT_FALSE(revive_partner(lives));
    EXPECT_EQ(lives, 3);
}

}  // namespace
}  // namespace upright::testing
