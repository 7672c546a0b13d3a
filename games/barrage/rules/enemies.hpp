// The enemies of the formations: sending each at its time, moving it along its path, and running its gun.
#pragma once

#include "barrage/rules/enemy_fire.hpp"
#include "barrage/rules/events.hpp"
#include "barrage/rules/stage.hpp"

namespace upright::barrage {

struct Enemy {
    /// This points into the game's Content, which never changes.
    const Spawn* spawn = nullptr;
    /// No two enemies of a game have the same id.
    int id = 0;
    Circle body;
    int health = 0;
    /// This is below 0 while an enemy that comes from behind gives its warning.
    int age = 0;
    /// This is empty until the gun starts, which it does only once.
    std::optional<EmitterId> gun;

    [[nodiscard]] bool on_field() const;
    /// The part of it that hits a ship.
    [[nodiscard]] Circle core() const { return {body.center, body.radius / 2}; }
};

class Enemies {
public:
    /// Sends the enemies that are due by that time in a half of a stage.
    void send(std::span<const Spawn> spawns, int time, const Tuning& tuning, Events& events);
    /// True once all of these have been sent, and none is left.
    [[nodiscard]] bool finished(std::span<const Spawn> spawns) const;
    /// Makes `send` begin at the start of the next list of spawns.
    void begin_half() { next_spawn_ = 0; }

    /// Moves the enemies and their guns, and removes those that are destroyed or at the end of their path. Returns the
    /// destroyed ones, which stay valid until the next call.
    std::span<const Enemy> step(int bomb_damage, EnemyFire& fire);
    /// Takes health from `all()[index]`. An enemy with none left is destroyed by the next `step`.
    void damage(int index, int amount) { enemies_[index].health -= amount; }

    [[nodiscard]] bool touch(Circle hitbox) const;
    [[nodiscard]] std::span<const Enemy> all() const { return enemies_; }

private:
    std::vector<Enemy> enemies_;
    std::vector<Enemy> destroyed_;
    int next_spawn_ = 0;
    int last_id_ = 0;
};

}  // namespace upright::barrage
