// All the aliens of a wave, or a boss's escort and minions: what they run into, and what a hit does to each kind.
#pragma once

#include "invaders/rules/fleet_attacks.hpp"
#include "invaders/rules/formation.hpp"

namespace upright::invaders {

/// What comes of destroying an alien.
struct Kill {
    AlienKind kind{};
    Vec2 at;
    /// This is before the player's multiplier.
    int points = 0;
    /// The area that it blows up soon afterwards.
    std::optional<Circle> blast;
};

class Fleet {
public:
    explicit Fleet(const Content& content) : content_(&content), attacks_(content) {}

    /// Deploys the wave's squads. The wave must outlive the fleet.
    void begin_wave(const Wave& wave);
    /// Replaces every alien with these squads, which begin to arrive after `delay` ticks.
    void deploy(std::span<const SquadSpec> squads, Vec2 origin, int delay = 0);
    /// Adds a mite or a diver that belongs to no squad.
    void release(AlienKind kind, Vec2 position, Vec2 velocity);
    /// Moves an escort's origin to where its boss is.
    void follow(Vec2 origin) { formation_.follow(origin); }
    void freeze() { frozen_ = content_->tuning.pickups.freeze_time; }

    /// Call this on every tick, because aliens arrive and fade even while they stand still.
    void grow_older();
    /// Moves and attacks for one tick, unless the fleet is frozen.
    void advance(Cannons& cannons, Bunkers& bunkers, Bombs& bombs, Random& random, Events& events);

    /// Breaks an alien's shield, or else destroys it. It stays in the list, so that indices hold, until `remove_dead`.
    std::optional<Kill> hit(int index, Events& events);
    void remove_dead();
    /// Destroys every alien, for no points.
    void destroy_all(Events& events);

    [[nodiscard]] const std::vector<Alien>& aliens() const { return aliens_; }
    [[nodiscard]] const Formation& formation() const { return formation_; }
    /// The ticks for which it will still be frozen.
    [[nodiscard]] int frozen() const { return frozen_; }
    /// The number of living aliens that belong to a squad.
    [[nodiscard]] int remaining() const;
    /// The lower edge of the formation.
    [[nodiscard]] float front() const;

private:
    void split(Vec2 at);
    void drop_pickup_if_due(Vec2 at, Events& events);

    const Content* content_;
    const Wave* wave_ = nullptr;
    std::vector<Alien> aliens_;
    Formation formation_;
    FleetAttacks attacks_;
    int deployed_ = 0;
    int frozen_ = 0;
    int pickups_dropped_ = 0;
};

}  // namespace upright::invaders
