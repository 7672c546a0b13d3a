// The projectiles in the air, which players know as shells. They break walls and cancel each other by themselves. A hit
// on a tank or the base goes back to the caller, who deals the damage.
#pragma once

#include "tanks/rules/events.hpp"
#include "tanks/rules/terrain.hpp"

namespace upright::tanks {

struct Projectile {
    Vec2 position;
    Direction way = Direction::up;
    float speed = 0;
    int power = 1;
    // These are those of the tank that fired it.
    int tank_id = 0;
    int owner = nobody;
    int team = nobody;
    int age = 0;
    /// It has hit something, and is removed at the end of the step.
    bool spent = false;

    [[nodiscard]] Rect box() const { return Rect::around(position, {4, 4}); }
    [[nodiscard]] Vec2 motion() const { return Vec2(offset(way)) * speed; }
};

struct Hit {
    /// The tank that was hit, or null for the base.
    const Tank* tank = nullptr;
    /// The player who fired, or nobody.
    int by = nobody;
};

class Projectiles {
public:
    [[nodiscard]] const std::vector<Projectile>& all() const { return projectiles_; }
    /// Whether the tank has reloaded, and its gun allows another projectile in the air.
    [[nodiscard]] bool can_fire(const Tank& tank) const;

    /// Launches a projectile from each of the tank's barrels.
    void fire(const Tank& tank, Events& events);
    void clear() { projectiles_.clear(); }

    /// Moves them all. Each hit goes to `on_hit` at once, so that the next projectile flies through a destroyed tank.
    template <class OnHit>
    void step(Terrain& terrain, Rect base, std::span<const Tank> tanks, Events& events, OnHit on_hit) {
        cancel_pairs(events);
        for (Projectile& projectile : projectiles_) {
            if (projectile.spent) continue;
            const std::optional<Hit> hit = move(projectile, terrain, base, tanks, events);
            if (hit) on_hit(*hit);
        }
        std::erase_if(projectiles_, [](const Projectile& projectile) { return projectile.spent; });
    }

private:
    void launch(const Tank& tank, Direction way, int barrels, Events& events);
    void cancel_pairs(Events& events);
    static std::optional<Hit> move(Projectile& projectile, Terrain& terrain, Rect base, std::span<const Tank> tanks,
                                   Events& events);

    std::vector<Projectile> projectiles_;
};

}  // namespace upright::tanks
