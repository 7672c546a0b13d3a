// The pick-ups that lie on the field. Battle::give says what each kind does.
#pragma once

#include <upright/kit/lists.hpp>

#include "tanks/rules/events.hpp"
#include "tanks/rules/scenario.hpp"
#include "tanks/rules/terrain.hpp"

namespace upright::tanks {

struct Pickup {
    PickupKind kind{};
    Vec2 position;
    int ticks_left = 0;

    [[nodiscard]] Rect box() const { return Rect::around(position, {20, 20}); }
};

class Pickups {
public:
    [[nodiscard]] const std::vector<Pickup>& all() const { return pickups_; }

    /// Drops one of a random kind. One that would sink, or lie in steel, lands somewhere else.
    void drop(Vec2 at, const Scenario& scenario, const Terrain& terrain, Random& random, Events& events);

    /// Ages them all, and calls `on_taken(tank, pickup)` for each that a player touches. That may drop more of them.
    template <class OnTaken>
    void step(std::span<const Tank> tanks, Events& events, OnTaken on_taken) {
        update_all(pickups_, [&](Pickup& pickup) {
            for (const Tank& tank : tanks) {
                if (!tank.is_player() || !tank.alive() || !overlaps(tank.box(), pickup.box())) continue;
                events.emplace_back(PickupTaken{pickup.position, pickup.kind});
                on_taken(tank, pickup);
                return false;
            }
            --pickup.ticks_left;
            return pickup.ticks_left > 0;
        });
    }

private:
    std::vector<Pickup> pickups_;
};

}  // namespace upright::tanks
