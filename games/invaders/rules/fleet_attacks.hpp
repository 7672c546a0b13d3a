// When the fleet attacks, and with which alien: a bomb from the bottom of a column, a diver's swoop or a gunner's
// volley.
#pragma once

#include <span>

#include "invaders/rules/alien.hpp"
#include "invaders/rules/bombs.hpp"

namespace upright::invaders {

class FleetAttacks {
public:
    explicit FleetAttacks(const Content& content) : content_(&content) {}

    void begin_wave(const Wave& wave);
    /// Drops a bomb, and winds up a diver or a gunner, each when its time has come.
    void begin_attacks(std::span<Alien> aliens, Vec2 target, Bombs& bombs, Random& random, Events& events);
    /// Call this on each tick for an alien that is winding up. It attacks when the wind-up is over.
    void continue_attack(Alien& alien, Vec2 target, Bombs& bombs, Events& events) const;

private:
    /// Goes off once in each period.
    struct Timer {
        int period = 1;
        float left = static_cast<float>(period);

        /// Counts down by `rate`, and says whether the time is up.
        bool step(float rate);
    };

    void drop_bomb(std::span<Alien> aliens, Vec2 target, Bombs& bombs, Random& random, Events& events);
    void wind_up(std::span<Alien> aliens, AlienKind kind, Random& random, Events& events) const;

    const Content* content_;
    Timer bomb_timer_;
    Timer dive_timer_;
    Timer volley_timer_;
    int most_bombs_ = 0;
    std::size_t bombs_dropped_ = 0;
};

}  // namespace upright::invaders
