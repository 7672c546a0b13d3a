// A game is tested by playing it, without a window.
#include <cstdio>
#include <upright/play/testing.hpp>

#include "game.hpp"

namespace {

void expect(bool holds, const char* claim) {
    if (!holds) throw Error(std::string("expected that ") + claim);
}

void the_bot_scores(const Cartridge& game) {
    Match match(game, {.seed = 1});
    Autopilot bot(match);
    for (int tick = 0; tick < 1200; ++tick) match.step(bot.play(match));
    expect(match.score() >= 10, "the bot catches ten stars in twenty seconds");
}

void hiding_in_a_corner_loses(const Cartridge& game) {
    Match match(game, {.seed = 1});
    for (int tick = 0; tick < 1200; ++tick) match.step({Button::left});
    expect(match.game<Starfall>().basket.x == 0, "the basket stops at the edge");
    expect(match.outcome() == Outcome::lost, "three missed stars end the game");
}

}  // namespace

int main() {
    try {
        const Cartridge game = cartridge<Starfall>(program_assets());
        the_bot_scores(game);
        hiding_in_a_corner_loses(game);
        check_determinism(game, {.seed = 2}, Masher(3).take(600));
        return 0;
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
}
