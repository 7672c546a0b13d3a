// The bot plays the real content, which shows that it can be beaten.
#include "arena.hpp"

namespace upright::barrage {
namespace {

Outcome outcome_of(const MatchConfig& config, const Skill& skill = {}) {
    Match match(game(), config);
    Barrage::Bot bot{.skill = skill};
    while (!match.over()) match.step({bot.play(match.game<Barrage>(), 0, match.tick_state())});
    return match.outcome();
}

TEST(Stages, LongEachCanBeFinishedWithEachShip) {
    for (int stage = 1; stage <= stage_count; ++stage) {
        for (const char* ship : {"kestrel", "lancer", "wisp"}) {
            const Choices choices{
                {"mode", "stage"}, {"stage", std::to_string(stage)}, {"difficulty", "hard"}, {"ship", ship}};
            EXPECT_EQ(outcome_of({.seed = 1, .choices = choices}), Outcome::won) << "stage " << stage << ", " << ship;
        }
    }
}

/// The patterns in which the bot loses its one life, on seed 1. Pattern practice has no bombs.
std::vector<std::string> patterns_lost(const char* difficulty, const Skill& skill) {
    std::vector<std::string> lost;
    for (const Choice& pattern : std::ranges::find(game().options, "pattern", &Option::id)->choices) {
        const Choices choices{{"mode", "pattern"}, {"pattern", pattern.id}, {"difficulty", difficulty}};
        if (outcome_of({.seed = 1, .choices = choices}, skill) != Outcome::won) lost.push_back(pattern.id);
    }
    return lost;
}

TEST(Patterns, LongEachCanBeDodgedToItsTimeLimitOnNormal) {
    EXPECT_EQ(patterns_lost("normal", {.fires = false}), std::vector<std::string>());
}

TEST(Patterns, LongEachCanBeSurvivedOnTempest) { EXPECT_EQ(patterns_lost("tempest", {}), std::vector<std::string>()); }

}  // namespace
}  // namespace upright::barrage
