// How the squads march and glide. The formation moves each alien's `home`, whether or not the alien is there.
#pragma once

#include <span>

#include "invaders/rules/alien.hpp"

namespace upright::invaders {

class Formation {
public:
    /// Starts afresh with these squads, and returns their aliens, which arrive one after another.
    [[nodiscard]] std::vector<Alien> deploy(std::span<const SquadSpec> squads, Vec2 origin);
    /// Moves the point that the squads are placed from. An escort goes where its boss does.
    void follow(Vec2 origin);

    /// Gives the next marcher its step. `descent` multiplies the wave's drop.
    void march(std::span<Alien> aliens, const Wave& wave, float descent);
    /// Moves every squad that does not march. `pace` multiplies its speeds.
    void glide(std::span<Alien> aliens, float pace, float descent);
    /// Call this just before the dead are removed from the list, so that the march keeps its place in it.
    void skip_dead(std::span<const Alien> aliens);

    /// Roughly where an alien will be, so many ticks from now.
    [[nodiscard]] Vec2 forecast(const Alien& alien, float ticks) const;

private:
    struct Squad {
        const SquadSpec* spec = nullptr;
        int heading = 1;
        /// How far it may still march before it turns.
        float room = 0;
        /// How far round its loop it has glided, in degrees.
        float angle = 0;
        float sunk = 0;
    };

    [[nodiscard]] bool marches(const Alien& alien) const;
    [[nodiscard]] Vec2 glide_place(const Alien& alien, float ahead) const;
    void begin_pass(std::span<const Alien> aliens, const Wave& wave);

    std::vector<Squad> squads_;
    Vec2 origin_;
    Vec2 origin_velocity_;
    float pace_ = 1;

    // A pass gives each marcher one step, one marcher a tick.
    int next_marcher_ = 0;
    int pass_ticks_left_ = 0;
    float march_speed_ = 0;
    bool dropping_ = false;
};

}  // namespace upright::invaders
