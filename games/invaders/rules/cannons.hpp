// The players' cannons: where they are, their lives, and what they carry. Their shots are in weapons.hpp.
#pragma once

#include <upright/kit/steering.hpp>

#include "invaders/rules/content.hpp"
#include "invaders/rules/events.hpp"

namespace upright::invaders {

struct Cannon {
    float x = middle;
    /// This includes the one in play.
    int lives = 0;
    bool shield = false;
    /// Rapid fire, a lance or a nova.
    std::optional<PickupKind> weapon;

    // These count down.
    int respawn = 0;
    int grace = 0;
    int reload = 0;
    int weapon_time = 0;

    PlayerSteering steering;

    [[nodiscard]] bool active() const { return lives > 0 && respawn == 0; }
    [[nodiscard]] Vec2 position() const { return {x, cannon_y}; }
    [[nodiscard]] Vec2 muzzle() const { return {x, muzzle_y}; }
    [[nodiscard]] Rect box() const { return Rect::around(position(), cannon_size); }
};

class Cannons {
public:
    explicit Cannons(const Content& content);

    /// Runs one tick of a player's cannon. A weapon's time runs out only during a fight.
    void move(int player, const Pad& pad, bool fighting, Events& events);
    /// Starts to reload and returns true, if the cannon may fire.
    bool try_fire(int player, int shots_in_air);
    /// Hits every cannon in the area that can be hit, and says whether there was one.
    bool hit(Rect area, Events& events);
    /// Takes every life, because the fleet has landed.
    void overrun(Events& events);

    void give_weapon(int player, PickupKind weapon);
    void give_shield(int player);
    /// Gives a life to each player, even to one who had none left.
    void add_life();
    /// Gives a life only to a player who has none left.
    void revive();
    /// Two players are attacked in turn. The game's age decides whose turn it is.
    void choose_target(int age);

    [[nodiscard]] const std::vector<Cannon>& all() const { return cannons_; }
    /// The place that the enemy aims at.
    [[nodiscard]] Vec2 target() const;

private:
    const Content* content_;
    std::vector<Cannon> cannons_;
    int target_ = 0;
};

}  // namespace upright::invaders
