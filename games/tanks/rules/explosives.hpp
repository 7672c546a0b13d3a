// Mines, and mortar rounds on their way down. Enemies use them, and they hurt only players.
#pragma once

#include "tanks/rules/projectiles.hpp"

namespace upright::tanks {

struct Explosive {
    static constexpr float mine_radius = 4;
    static constexpr float mortar_radius = 20;

    Vec2 position;
    /// If it is no mine, it is a mortar round.
    bool mine = false;
    /// The ticks until it blows up.
    int fuse = 0;

    [[nodiscard]] Circle reach() const { return {position, mine ? mine_radius : mortar_radius}; }
};

class Explosives {
public:
    [[nodiscard]] const std::vector<Explosive>& all() const { return explosives_; }

    /// If the tank's model has one due, this lays a mine under it, or fires a mortar round at each player.
    void deploy(const Tank& tank, std::span<const Tank> tanks, const Terrain& terrain, const Times& times,
                Events& events);
    void clear() { explosives_.clear(); }

    /// Burns the fuses. A player's tank or projectile sets a mine off early. Each tank in a blast goes to `on_caught`.
    template <class OnCaught>
    void step(std::span<const Tank> tanks, std::span<const Projectile> projectiles, Events& events,
              OnCaught on_caught) {
        for (Explosive& explosive : explosives_) {
            burn(explosive, tanks, projectiles, events);
            if (explosive.fuse > 0) continue;
            for (const Tank& tank : tanks) {
                if (catches(explosive, tank)) on_caught(tank);
            }
        }
        std::erase_if(explosives_, [](const Explosive& explosive) { return explosive.fuse == 0; });
    }

private:
    static void burn(Explosive& explosive, std::span<const Tank> tanks, std::span<const Projectile> projectiles,
                     Events& events);
    [[nodiscard]] static bool catches(const Explosive& explosive, const Tank& tank);

    std::vector<Explosive> explosives_;
};

}  // namespace upright::tanks
