#include "barrage/rules/shots.hpp"

#include <upright/collide/overlap.hpp>

namespace upright::barrage {
namespace {

constexpr Angle straight_up{-90};
constexpr float muzzle_height = 6;
constexpr float shot_radius = 6;
/// A shot is removed once it leaves this.
constexpr Rect shot_area = field.grown(8);

constexpr float seeker_speed = 7;
/// How strongly a seeker is pulled towards its target on each tick.
constexpr float seeker_pull = 1.1f;

float muzzle_speed(ShotKind kind) {
    switch (kind) {
    case ShotKind::bolt: return 10;
    case ShotKind::lance: return 13;
    case ShotKind::seeker: return 6;
    }
    return 0;
}

void steer_seeker(Shot& shot, std::span<const Enemy> enemies, std::optional<Vec2> boss) {
    // With no target it flies up, towards a point that is farther away than any enemy on the field.
    constexpr Vec2 far_above{0, -2 * field.h};
    const Vec2 place = shot.body.center;
    Vec2 to_target = boss ? *boss - place : far_above;
    for (const Enemy& enemy : enemies) {
        const Vec2 to_enemy = enemy.body.center - place;
        if (enemy.on_field() && length_squared(to_enemy) < length_squared(to_target)) to_target = to_enemy;
    }
    shot.velocity = normalized(shot.velocity + normalized(to_target) * seeker_pull) * seeker_speed;
}

}  // namespace

void Shots::fire(const Ship& ship, int firing_tick, const Tuning& tuning) {
    const ShipType& type = tuning.ships[ship.type];
    const float spread = ship.focused ? type.focus_spread : 1;
    const auto add_shot = [&](const Gun& gun, float side) {
        const Angle angle = straight_up + gun.angle * (side * spread);
        shots_.push_back({.body = {ship.position + Vec2(gun.aside * side, -muzzle_height), shot_radius},
                          .velocity = polar(angle, muzzle_speed(gun.shot)),
                          .kind = gun.shot,
                          .damage = gun.damage});
    };
    for (const Gun& gun : type.guns) {
        if (gun.level > ship.weapon_level(tuning) || firing_tick % gun.period != 0) continue;
        add_shot(gun, 1);
        if (gun.aside != 0) add_shot(gun, -1);
    }
}

void Shots::move(std::span<const Enemy> enemies, std::optional<Vec2> boss) {
    for (Shot& shot : shots_) {
        if (shot.kind == ShotKind::seeker) steer_seeker(shot, enemies, boss);
        shot.body.center += shot.velocity;
    }
    std::erase_if(shots_, [](const Shot& shot) { return shot.spent || !contains(shot_area, shot.body.center); });
}

void Shots::hit_enemies(Enemies& enemies, Events& events) {
    for (const Pair pair : finder_.pairs({shots_, &Shot::body}, {enemies.all(), &Enemy::body})) {
        Shot& shot = shots_[pair.a];
        const Enemy& enemy = enemies.all()[pair.b];
        if (shot.spent || enemy.health <= 0 || !enemy.on_field()) continue;
        enemies.damage(pair.b, shot.damage);
        events.emplace_back(EnemyHit{.enemy_id = enemy.id, .shot = shot.body.center});
        const bool passes_through = shot.kind == ShotKind::lance && enemy.health <= 0;
        shot.spent = !passes_through;
    }
}

int Shots::hit_boss(Boss& boss, Events& events) {
    if (!boss.attacking()) return 0;
    int damage = 0;
    for (Shot& shot : shots_) {
        if (shot.spent || !overlaps(shot.body, boss.body())) continue;
        damage += shot.damage;
        shot.spent = true;
        events.emplace_back(BossHit{shot.body.center});
    }
    boss.damage(damage);
    return damage;
}

}  // namespace upright::barrage
