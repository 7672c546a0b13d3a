// How the parts affect each other on the field: what a bomb, a kill, a hit or an item does to the rest of the game.
#include "barrage/rules/rules.hpp"

namespace upright::barrage {
namespace {

constexpr int power_items_from_ship = 3;
/// A destroyed ship's items start no lower than this, so that there is time to catch them.
constexpr float lowest_ship_drop = 200;
/// An attack leaves so many power items, and as many points items.
constexpr int item_pairs_from_attack = 4;

}  // namespace

void Rules::step_ships(RulesTick& tick) {
    for (const Ship& ship : ships()) {
        const Ships::Actions actions =
            ships_.step(ship.player, tick.pad(ship.player), !bomb_.active(), tuning(), content_->difficulty);
        if (actions.bomb_at) {
            bomb_.set_off(tuning());
            if (boss_) boss_->spoil_capture();
            events_.emplace_back(BombSetOff{*actions.bomb_at});
        }
        if (actions.destroyed) destroy_ship(tick, ship);
        if (actions.firing_tick) {
            shots_.fire(ship, *actions.firing_tick, tuning());
            events_.emplace_back(
                ShipFired{.at = ship.position, .ship_type = ship.type, .firing_tick = *actions.firing_tick});
        }
    }
}

void Rules::destroy_ship(RulesTick& tick, const Ship& ship) {
    chain_.reset();
    if (boss_) boss_->spoil_capture();
    enemy_fire_.cancel([&](Vec2 bullet) { events_.emplace_back(BulletErased{bullet}); });
    const Vec2 drop_at{ship.position.x, std::min(ship.position.y, lowest_ship_drop)};
    for (int item = 0; item < power_items_from_ship; ++item) items_.drop(ItemKind::power, drop_at, tick.random());
    events_.emplace_back(ShipDestroyed{ship.position, ship.player});
}

void Rules::step_shots() {
    std::optional<Vec2> boss_target;
    if (phase_.is(Phase::boss)) boss_target = boss_->body().center;
    shots_.move(enemies(), boss_target);
    shots_.hit_enemies(enemies_, events_);
    if (phase_.is(Phase::boss)) {
        const int damage = shots_.hit_boss(*boss_, events_);
        // Each point of damage to a boss is a point of score.
        scoring_.add(damage);
    }
}

void Rules::step_enemies(RulesTick& tick) {
    const std::span<const Enemy> destroyed = enemies_.step(bomb_.damage(tuning()), enemy_fire_);
    for (const Enemy& enemy : destroyed) {
        const EnemyType& type = enemy.spawn->type;
        chain_.add_kill(tuning());
        scoring_.add(type.points * chain_.multiplier(tuning()));
        for (const ItemKind kind : type.drops) items_.drop(kind, enemy.body.center, tick.random());
        events_.emplace_back(EnemyDestroyed{enemy.body});
    }
}

void Rules::reward_attack(RulesTick& tick, bool was_last) {
    const AttackState& state = boss_->state();
    AttackEnded ended{.at = boss_->body().center, .was_last = was_last};
    if (state.health <= 0) scoring_.add(tuning().points.attack);
    if (state.flawless) ended.capture_bonus = scoring_.add_capture(state.age, boss_->attack().ticks(), tuning());
    for (int pair = 0; pair < item_pairs_from_attack; ++pair) {
        items_.drop(ItemKind::power, ended.at, tick.random());
        items_.drop(ItemKind::points, ended.at, tick.random());
    }
    events_.emplace_back(ended);
}

void Rules::step_enemy_fire(RulesTick& tick) {
    std::array<Vec2, max_players> targets;
    std::size_t target_count = 0;
    for (const Ship& ship : ships()) {
        if (!ship.flying()) continue;
        targets[target_count] = ship.position;
        ++target_count;
    }
    enemy_fire_.step({targets.data(), target_count}, tick.random(), events_);
    if (bomb_.active()) turn_bullets_to_sparks();
    for (const Ship& ship : ships()) {
        if (ship.vulnerable()) test_ship(ship);
    }
}

void Rules::turn_bullets_to_sparks() {
    enemy_fire_.cancel([&](Vec2 bullet) { items_.add_spark(bullet); });
}

void Rules::test_ship(const Ship& ship) {
    const EnemyFire::Contact contact = enemy_fire_.test_ship(ship, tuning(), events_);
    if (contact.grazes > 0) {
        chain_.renew(tuning());
        scoring_.add_grazes(contact.grazes, chain_.multiplier(tuning()), tuning());
    }
    const Circle hitbox = ship.hitbox(tuning());
    const bool rammed = enemies_.touch(hitbox) || (phase_.is(Phase::boss) && boss_->touches(hitbox));
    if (contact.hit || rammed) {
        ships_.hit(ship.player, tuning());
        events_.emplace_back(ShipHit{ship.position});
    }
}

void Rules::step_items() {
    const bool fighting = phase_.is(Phase::formations) || phase_.is(Phase::boss);
    const std::span<const Items::Pickup> pickups = items_.step(ships(), /*attract_all=*/!fighting, tuning());
    for (const Items::Pickup& pickup : pickups) collect(ships()[pickup.player], pickup.kind);
}

void Rules::collect(const Ship& ship, ItemKind kind) {
    const int level_before = ship.weapon_level(tuning());
    const bool surplus_power = kind == ItemKind::power && level_before == top_weapon_level;
    int points = 0;
    if (kind == ItemKind::spark) {
        points = tuning().points.spark;
    } else if (kind == ItemKind::points || surplus_power) {
        points = tuning().points.item * chain_.multiplier(tuning());
    } else {
        ships_.add_to_stock(ship.player, kind);
    }
    scoring_.add(points);
    events_.emplace_back(ItemCollected{.kind = kind,
                                       .ship = ship.position,
                                       .points = points,
                                       .raised_weapon_level = ship.weapon_level(tuning()) > level_before});
}

}  // namespace upright::barrage
