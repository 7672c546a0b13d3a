#include "barrage/barrage.hpp"

#include <gtest/gtest.h>

#include <upright/import.hpp>

#include "support/playing.hpp"

namespace upright {

Files barrage_assets();

namespace barrage {
namespace {

using testing::bot_reaches;
using Rig = testing::Rig<Barrage>;

const Cartridge& game() {
    static const Cartridge made = cartridge<Barrage>(barrage_assets());
    return made;
}

Rig normal() { return {Match(game(), {.choices = {{"difficulty", "normal"}}})}; }

/// Fires one bullet straight down, from that far off the ship.
void shoot(Rig& rig, Vec2 from, float speed, const std::string& label = "orb") {
    const std::string xml =
        fmt::format(R"(<bulletml><action label="top"><fire><direction type="absolute">180</direction>
        <speed>{}</speed><bullet label="{}"/></fire></action></bulletml>)",
                    speed, label);
    rig.game.hail.bullets.start(compile_bulletml({"", xml}).with_looks(Looks::code_of),
                                {.position = rig.game.ships[0].position + from});
}

Rig just_hit() {
    Rig rig = normal();
    shoot(rig, {0, -60}, 5);
    while (rig.game.ships[0].doomed == 0) rig.play(1);
    return rig;
}

TEST(Flying, HasNoInertiaAndDiagonalsAreNoFaster) {
    Rig rig = normal();
    const auto step = [&](Buttons held) {
        rig.play(1, held);
        return length(rig.game.ships[0].moved);
    };
    const float straight = step(Button::left);
    EXPECT_NEAR(step(Button::up | Button::right), straight, 1e-3);
    EXPECT_LT(step(Button::up | Button::focus), straight / 2);
    EXPECT_EQ(step({}), 0);
}

TEST(Hits, AFastBulletCannotJumpTheHitboxAndANearMissGrazesOnce) {
    Rig rig = normal();
    shoot(rig, {6, -60}, 2);
    rig.play(50);
    EXPECT_EQ(rig.game.grazes, 1);
    EXPECT_EQ(rig.game.ships[0].doomed, 0);
    shoot(rig, {0, -60}, 40);
    rig.play(4);
    EXPECT_GT(rig.game.ships[0].doomed, 0);
}

TEST(Hits, ABombWithinTwelveTicksCancelsTheDeath) {
    for (const int wait : {11, 12}) {
        Rig rig = just_hit();
        rig.play(wait);
        rig.play(2, Button::special);
        EXPECT_EQ(rig.game.ships[0].lives, wait < 12 ? 3 : 2);
    }
}

TEST(Hits, DyingClearsTheBulletsKeepsMostPowerAndProtects) {
    Rig rig = just_hit();
    rig.game.ships[0].power = 40;
    shoot(rig, {90, -200}, 0.1f);
    rig.play(13);
    EXPECT_TRUE(rig.game.hail.bullets.all().empty());
    EXPECT_GT(rig.game.ships[0].power, 30);
    while (!rig.game.ships[0].flying()) rig.play(1);
    EXPECT_GT(rig.game.ships[0].protection, 180);
}

TEST(Hits, NothingFiresFromPointBlankAndALaserWarnsFirst) {
    Rig rig = normal();
    shoot(rig, {0, -30}, 1);
    shoot(rig, {0, -200}, 1, "laser");
    rig.play(Beam::warning);
    EXPECT_TRUE(rig.game.hail.bullets.all().empty());
    EXPECT_EQ(rig.game.ships[0].doomed, 0);
    rig.play(2);
    EXPECT_GT(rig.game.ships[0].doomed, 0);
}

TEST(Items, FlyToAShipNearTheTop) {
    Rig rig = normal();
    rig.game.items.push_back({Prize::power, {180, 20}});
    rig.play(20);
    EXPECT_EQ(rig.game.items.at(0).drawn_to, -1);
    rig.play(110, Button::up);
    EXPECT_EQ(rig.game.ships[0].power, 1);
}

TEST(Continues, KeepTheBestScoreAndStartANewOne) {
    Rig rig = just_hit();
    rig.game.ships[0].lives = 1;
    rig.game.points = 5000;
    rig.play(110);
    ASSERT_EQ(rig.game.phase, Phase::offer);
    rig.play(2, Button::fire);
    EXPECT_EQ(std::tuple(rig.game.points, rig.game.score(), rig.game.ships[0].lives), std::tuple(0, 5000, 3));
}

TEST(Stages, LongEachCanBeFinishedWithEachShip) {
    for (int stage = 1; stage <= stage_count; ++stage) {
        const std::string ship = std::array{"kestrel", "lancer", "wisp"}[stage % 3];
        Match match(
            game(),
            {.choices = {{"mode", "stage"}, {"stage", std::to_string(stage)}, {"difficulty", "hard"}, {"ship", ship}}});
        bot_reaches<Barrage>(match, 40'000, [](const Barrage& /*now*/) { return false; });
        EXPECT_EQ(match.outcome(), Outcome::won) << stage;
    }
}

/// Practice has one life and no bombs.
bool survives(const Choice& pattern, const char* difficulty, bool fires) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Match match(game(), {.seed = seed,
                             .choices = {{"mode", "pattern"}, {"pattern", pattern.id}, {"difficulty", difficulty}}});
        Barrage::Bot bot{.fires = fires};
        match.step();
        EXPECT_EQ(match.game<Barrage>().attack().name, pattern.label);
        while (!match.over()) match.step({bot.play(match.game<Barrage>(), 0, match.tick_state())});
        if (match.outcome() == Outcome::won) return true;
    }
    return false;
}

TEST(Patterns, AWreckThatIsGoneBurnsNoMoreHoweverLongItLasted) {
    for (int age = 150; age < 160; ++age) {
        Rig rig{Match(game(), {.choices = {{"mode", "pattern"}}})};
        rig.play(1);
        rig.game.phase = Phase::wreck;
        rig.game.phase_age = age;
        GameOutput output;
        rig.clock.step(rig.game, {}, &output);
        EXPECT_EQ(rig.clock.outcome, Outcome::won);
        EXPECT_EQ(std::ranges::count(output.sounds, sounds::explosion, &SoundEvents::Event::name), 0) << age + 1;
    }
}

TEST(Patterns, LongEachCanBeSurvivedWithoutABomb) {
    for (const Choice& pattern : std::ranges::find(game().options, "pattern", &Option::id)->choices) {
        EXPECT_TRUE(survives(pattern, "normal", false)) << pattern.id << ", to its time limit";
        EXPECT_TRUE(survives(pattern, "tempest", true)) << pattern.id;
    }
}

}  // namespace
}  // namespace barrage
}  // namespace upright
