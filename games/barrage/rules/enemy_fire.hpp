// The enemies' bullets and laser beams, and the guns that fire them. A gun is a running BulletML pattern.
#pragma once

#include <upright/collide/function_ref.hpp>
#include <upright/pattern/bullets.hpp>

#include "barrage/rules/bullet_look.hpp"
#include "barrage/rules/events.hpp"
#include "barrage/rules/ships.hpp"
#include "barrage/rules/tuning.hpp"

namespace upright::barrage {

/// A laser, which shows as a harmless line before it burns.
struct Beam {
    static constexpr int warning_ticks = 55;
    static constexpr int burning_ticks = 34;
    static constexpr int life = warning_ticks + burning_ticks;

    Capsule body;
    int hue = 0;
    int age = 0;

    [[nodiscard]] bool burns() const { return age >= warning_ticks; }
};

class EnemyFire {
public:
    /// What the fire did to one ship on this tick.
    struct Contact {
        bool hit = false;
        int grazes = 0;
    };

    EnemyFire();

    /// Sets the rank and the speed of guns that start from now on. Each round of endless play is a step harder.
    void set_difficulty(const Difficulty& difficulty, int round);
    [[nodiscard]] EmitterId start_gun(const Pattern& pattern, Vec2 position, bool mirrored = false);
    void move_gun(EmitterId gun, Vec2 position) { bullets_.move(gun, position); }
    void stop_gun(EmitterId gun) { bullets_.stop(gun); }

    /// Moves and fires. Each bullet that is aimed goes for the nearest of the ships.
    void step(std::span<const Vec2> ships, Random& random, Events& events);
    /// A bullet grazes each player at most once.
    [[nodiscard]] Contact test_ship(const Ship& ship, const Tuning& tuning, Events& events);

    /// Removes every bullet and beam, and calls `on_bullet` with the place of each bullet that could be seen.
    /// The guns go on firing.
    void cancel(FunctionRef<void(Vec2)> on_bullet);
    /// Removes every bullet, beam and gun.
    void clear();

    [[nodiscard]] const Bullets& bullets() const { return bullets_; }
    [[nodiscard]] std::span<const Beam> beams() const { return beams_; }

private:
    void bounce_bullets();
    /// Turns new lasers into beams, and removes new bullets that are too near to a ship.
    void check_new_bullets(std::span<const Vec2> ships);

    Bullets bullets_;
    std::vector<Beam> beams_;
    double rank_ = 0;
    float speed_scale_ = 1;
};

}  // namespace upright::barrage
