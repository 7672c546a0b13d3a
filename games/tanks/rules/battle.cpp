#include "tanks/rules/battle.hpp"

#include <upright/kit/timers.hpp>

#include "tanks/rules/driving.hpp"

namespace upright::tanks {
namespace {

constexpr int bomb_damage = 4;
/// A freeze is this many times shorter in versus, where it stops people.
constexpr int versus_freeze_divisor = 4;
/// The bots of versus have a player's gun, and so take this many times as long to reload.
constexpr int bot_reload_factor = 2;
/// The pick-ups of versus fall in here.
constexpr Rect versus_drop_zone = field.grown(-60);

int reload_time(const Tank& tank, const Difficulty& difficulty) {
    if (tank.human) return tank.model.gun.reload;
    return static_cast<int>(tank.model.gun.reload * difficulty.reload_factor *
                            (tank.is_player() ? bot_reload_factor : 1));
}

void award(int points, Vec2 at, Players& players, Events& events) {
    events.emplace_back(Scored{at, points});
    players.add_score(points, events);
}

}  // namespace

Battle::Battle(std::shared_ptr<const Scenario> scenario, int stage_index, int last_id, Random& random)
    : scenario_(std::move(scenario)),
      stage_(std::make_shared<const Stage>(scenario_->make_stage(stage_index, random))),
      terrain_(*stage_),
      base_(scenario_->versus() ? Rect() : cell_box(stage_->marks(Tile::base)[0], 2), tuning().difficulty.base_armour),
      fleet_(tuning().ice_slide, last_id),
      arrivals_(*scenario_, stage_index) {}

bool Battle::fits(const Tank& tank, Cell position) const {
    return tanks::fits(tank, position, terrain_, base_.box(), tanks());
}

void Battle::step(RulesTick& tick, bool contested, Driver driver, Players& players, Events& events) {
    Random& random = tick.random();
    ++age_;
    count_down(frozen_);
    base_.step(*stage_, tanks(), terrain_);

    for (int player = 0; player < players.count(); ++player) respawn(player, players, events);
    if (contested && !scenario_->versus()) arrivals_.announce(*stage_, tuning(), tanks(), events);
    arrivals_.admit(*stage_, tuning(), base_.box(), terrain_, fleet_, random, events);
    if (scenario_->versus() && tick.every(tuning().times.versus_pickup))
        pickups_.drop(random.inside(versus_drop_zone), *scenario_, terrain_, random, events);

    for (const Tank& tank : tanks()) run_tank(tank, tick, driver, events);
    projectiles_.step(terrain_, base_.box(), tanks(), events, [&](const Hit& hit) {
        if (hit.tank != nullptr) {
            hurt(*hit.tank, 1, hit.by, players, random, events);
        } else if (contested) {
            base_.hit(events);
        }
    });
    explosives_.step(tanks(), projectiles_.all(), events,
                     [&](const Tank& tank) { hurt(tank, 1, nobody, players, random, events); });
    pickups_.step(tanks(), events, [&](const Tank& tank, const Pickup& pickup) {
        if (tank.human) award(tuning().points.pickup, pickup.position, players, events);
        give(tank, pickup.kind, players, random, events);
    });
    fleet_.remove_destroyed();
}

void Battle::cease_fire() {
    projectiles_.clear();
    explosives_.clear();
}

void Battle::respawn(int player, Players& players, Events& events) {
    if (!players.count_down_respawn(player)) return;
    const bool placed =
        spawn_player(player, players[player].gun_level, *scenario_, *stage_, terrain_, base_.box(), fleet_, events);
    if (!placed) players.delay_respawn(player);
}

void Battle::run_tank(const Tank& tank, RulesTick& tick, Driver driver, Events& events) {
    const bool frozen = frozen_ > 0 && tank.team != freezing_team_;
    fleet_.run_timers(tank.id, frozen);
    // A frozen person's buttons are read too, so that the newest direction is known when the freeze ends.
    Order order;
    if (tank.human) order = pads_[tank.owner].read(tick.pad(tank.owner), tick.number());
    if (frozen) return;
    if (!tank.human) order = driver(*this, tank, fleet_.route(tank.id), tick.random());

    fleet_.obey(tank.id, order, terrain_, base_.box(), events);
    if (order.fire && projectiles_.can_fire(tank)) {
        projectiles_.fire(tank, events);
        fleet_.start_reloading(tank.id, reload_time(tank, tuning().difficulty));
        if (tank.human) pads_[tank.owner].note_shot();
    }
    explosives_.deploy(tank, tanks(), terrain_, tuning().times, events);
}

void Battle::hurt(const Tank& tank, int damage, int by, Players& players, Random& random, Events& events) {
    if (tank.shield > 0) {
        events.emplace_back(ShieldHit{tank.center()});
        return;
    }
    if (tank.carrier) pickups_.drop(tank.center(), *scenario_, terrain_, random, events);
    fleet_.damage(tank.id, damage, events);
    if (tank.alive()) return;

    if (by != nobody) {
        players.count_kill(by, tank);
        if (by < scenario_->people) award(tank.model.points, tank.center(), players, events);
    }
    if (tank.role == Role::boss) pickups_.drop(tank.center(), *scenario_, terrain_, random, events);
    if (tank.is_player()) players.lose_tank(tank.owner);
}

void Battle::give(const Tank& tank, PickupKind kind, Players& players, Random& random, Events& events) {
    const Times& times = tuning().times;
    switch (kind) {
    case PickupKind::gun:
        players.upgrade_gun(tank.owner);
        fleet_.give_gun(tank.id, tuning().guns[players[tank.owner].gun_level]);
        break;
    case PickupKind::shield: fleet_.give_shield(tank.id, times.shield); break;
    case PickupKind::boat: fleet_.give_boat(tank.id); break;
    case PickupKind::life: players.add_life(tank.owner); break;
    case PickupKind::fortify: base_.fortify(times.fortify, *stage_, tanks(), terrain_); break;
    case PickupKind::freeze:
        frozen_ = scenario_->versus() ? times.freeze / versus_freeze_divisor : times.freeze;
        freezing_team_ = tank.team;
        break;
    case PickupKind::bomb:
        for (const Tank& other : tanks()) {
            if (other.alive() && other.team != tank.team) hurt(other, bomb_damage, tank.owner, players, random, events);
        }
        break;
    }
}

}  // namespace upright::tanks
