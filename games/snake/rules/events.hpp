// What happened on a tick. The rules report these, and view/effects.cpp turns them into sounds and particles.
// Each `snake` is an index into the world's snakes.
#pragma once

#include <upright/math/grid.hpp>
#include <variant>

namespace upright::snake {

// The world reports these on a beat.
struct Turned {
    int snake;
    Cell cell;
};
/// A head has come out of a portal.
struct Warped {
    Cell cell;
};
struct EggEaten {
    int snake;
    Cell cell;
    /// The length of the people's chain with this egg, which Rules fills in. It is 0 for a computer's snake.
    int chain = 0;
};
struct GoldEaten {
    int snake;
    Cell cell;
};
struct Poisoned {
    Cell cell;
};
struct KeyTaken {
    Cell cell;
};
struct Crashed {
    int snake;
    Cell cell;
};
struct Burrowed {
    Cell cell;
};
struct BurrowOpened {};
struct GoldAppeared {
    Cell cell;
};
struct RockRose {
    Cell cell;
};
struct EggUnlocked {
    Cell cell;
};
struct Flooded {};

// Rules reports these.
/// A level or a round has been set up, other than the game's first.
struct AttemptBegan {};
/// A battle's countdown has come to its next number.
struct CountedDown {};
struct CountdownEnded {};
struct BeatTaken {};
struct EndsSwapped {};
struct Scored {
    Cell cell;
    int points;
};
struct LevelFinished {};
struct RoundWon {
    int snake;
};

using Event = std::variant<Turned, Warped, EggEaten, GoldEaten, Poisoned, KeyTaken, Crashed, Burrowed, BurrowOpened,
                           GoldAppeared, RockRose, EggUnlocked, Flooded, AttemptBegan, CountedDown, CountdownEnded,
                           BeatTaken, EndsSwapped, Scored, LevelFinished, RoundWon>;

}  // namespace upright::snake
