#pragma once

#include <upright/play/match.hpp>

namespace upright::testing {

/// Lets the game's bot play until `done(game)`, the end, or `most_ticks`. Gives whether it was done.
template <class Game, class Done>
bool bot_reaches(Match& match, int most_ticks, Done done) {
    Autopilot bot(match);
    while (!done(match.game<Game>()) && !match.over() && match.ticks() < most_ticks) match.step(bot.play(match));
    return done(match.game<Game>());
}

/// A game taken out of its match, for a test to arrange and then play.
template <class Game>
struct Rig {
    Match origin;
    Game game = origin.game<Game>();
    TickState clock = origin.tick_state();

    void play(int ticks, Buttons first = {}, Buttons second = {}) {
        for (int tick = 0; tick < ticks; ++tick) clock.step(game, {first, second});
    }
};

}  // namespace upright::testing
