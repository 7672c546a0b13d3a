// The fighting on one stage. A Battle owns all that is on the field, runs each part in turn, and carries results from
// one part to another: a hit becomes damage, and damage becomes points and pick-ups.
#pragma once

#include "tanks/rules/arrivals.hpp"
#include "tanks/rules/base.hpp"
#include "tanks/rules/explosives.hpp"
#include "tanks/rules/pad_reader.hpp"
#include "tanks/rules/pickups.hpp"
#include "tanks/rules/players.hpp"

namespace upright::tanks {

class Battle;

/// Decides for each tank that no person drives. The game passes in `computer_order`, from ai/.
using Driver = Order (*)(const Battle& battle, const Tank& tank, Route& route, Random& random);

class Battle {
public:
    /// Lays out the stage with that index, counted from 0. The ids of its tanks go on from `last_id`.
    Battle(std::shared_ptr<const Scenario> scenario, int stage_index, int last_id, Random& random);

    /// Runs one tick. Unless it is `contested`, no enemy is announced and the base takes no harm.
    void step(RulesTick& tick, bool contested, Driver driver, Players& players, Events& events);
    /// Removes every projectile and explosive.
    void cease_fire();

    [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
    [[nodiscard]] const Tuning& tuning() const { return scenario_->tuning; }
    [[nodiscard]] const Stage& stage() const { return *stage_; }
    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    [[nodiscard]] const Base& base() const { return base_; }
    [[nodiscard]] const std::vector<Tank>& tanks() const { return fleet_.tanks(); }
    [[nodiscard]] const Arrivals& arrivals() const { return arrivals_; }
    [[nodiscard]] const Projectiles& projectiles() const { return projectiles_; }
    [[nodiscard]] const Explosives& explosives() const { return explosives_; }
    [[nodiscard]] const Pickups& pickups() const { return pickups_; }
    /// The number of steps so far.
    [[nodiscard]] int age() const { return age_; }
    [[nodiscard]] int last_id() const { return fleet_.last_id(); }
    /// The ticks that are left of a freeze.
    [[nodiscard]] int frozen() const { return frozen_; }
    /// Whether the tank would be clear of everything at that position.
    [[nodiscard]] bool fits(const Tank& tank, Cell position) const;

private:
    void respawn(int player, Players& players, Events& events);
    void run_tank(const Tank& tank, RulesTick& tick, Driver driver, Events& events);
    void hurt(const Tank& tank, int damage, int by, Players& players, Random& random, Events& events);
    void give(const Tank& tank, PickupKind kind, Players& players, Random& random, Events& events);

    std::shared_ptr<const Scenario> scenario_;
    std::shared_ptr<const Stage> stage_;
    Terrain terrain_;
    Base base_;
    Fleet fleet_;
    Arrivals arrivals_;
    Projectiles projectiles_;
    Explosives explosives_;
    Pickups pickups_;
    std::array<PadReader, max_players> pads_;
    int age_ = 0;
    int frozen_ = 0;
    /// The team that took the freeze. All others stand still.
    int freezing_team_ = 0;
};

}  // namespace upright::tanks
