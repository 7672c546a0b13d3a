// The players' shots: firing them from a ship's guns, their flight, and what they hit.
#pragma once

#include <upright/collide/many.hpp>

#include "barrage/rules/boss.hpp"
#include "barrage/rules/enemies.hpp"
#include "barrage/rules/ships.hpp"

namespace upright::barrage {

struct Shot {
    Circle body;
    Vec2 velocity;
    ShotKind kind{};
    int damage = 0;
    /// A spent shot hits nothing more, and is removed on the next tick.
    bool spent = false;
};

class Shots {
public:
    /// Fires each gun that the ship's weapon level allows, and whose period divides `firing_tick`.
    void fire(const Ship& ship, int firing_tick, const Tuning& tuning);
    /// Seekers steer towards the nearest of the enemies and the boss.
    void move(std::span<const Enemy> enemies, std::optional<Vec2> boss);

    void hit_enemies(Enemies& enemies, Events& events);
    /// Returns the damage that was done.
    int hit_boss(Boss& boss, Events& events);

    [[nodiscard]] std::span<const Shot> all() const { return shots_; }

private:
    std::vector<Shot> shots_;
    PairFinder finder_;
};

}  // namespace upright::barrage
