// Barrage and Invaders by stick and by pointer.
#include <gtest/gtest.h>

#include <upright/play/key_script.hpp>
#include <upright/play/masher.hpp>
#include <upright/play/match.hpp>

#include "barrage/barrage.hpp"
#include "cabinet/every_game.hpp"
#include "invaders/invaders.hpp"

namespace upright::testing {
namespace {

Vec2 place_in(const Match& match) {
    if (match.info().id == "barrage") return match.game<barrage::Barrage>().rules.ships()[0].position;
    return match.game<invaders::Invaders>().rules.cannons()[0].position();
}

float moved_by(const Cartridge& game, std::string_view keys) {
    Match match(game);
    const Vec2 start = place_in(match);
    for (const Input& input : read_key_script({"a", keys})) match.step(input);
    return place_in(match).x - start.x;
}

TEST(Shooters, SteerByStickAndPointerNoFasterThanByKeys) {
    const Cabinet cabinet = whole_cabinet();
    for (const std::string_view id : {"barrage", "invaders"}) {
        const Cartridge& game = cabinet.game(id);
        const float speed = moved_by(game, "1 right");
        ASSERT_GT(speed, 1) << id;
        EXPECT_NEAR(moved_by(game, "10 stick=1,0"), 10 * speed, 0.01) << id;
        EXPECT_NEAR(moved_by(game, "10 stick=-0.5,0"), -5 * speed, 0.3) << id;
        EXPECT_NEAR(moved_by(game, "10 pointer=600,310"), 10 * speed, 0.01) << id;
        EXPECT_NEAR(moved_by(game, "60 pointer=300,310"), -20, 0.01) << id;

        Match match(game);
        for (Input input : Masher(4, game.info).take(240)) {
            if (match.ticks() % 120 < 60) input[0].set_buttons(input[0].without(any_direction));
            const Vec2 before = place_in(match);
            match.step(input);
            ASSERT_LE(distance(before, place_in(match)), speed + 0.001) << id << ", tick " << match.ticks();
        }
    }
}

}  // namespace
}  // namespace upright::testing
