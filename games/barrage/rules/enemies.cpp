#include "barrage/rules/enemies.hpp"

#include <algorithm>
#include <upright/collide/overlap.hpp>

namespace upright::barrage {
namespace {

/// An enemy fires only from here, where it is in sight and is not beside or behind a ship that keeps low.
constexpr Rect firing_area{field.x + 6, 12, field.w - 12, 228};

bool gone(const Enemy& enemy) { return enemy.health <= 0 || enemy.age >= enemy.spawn->path->duration(); }

/// The gun starts as the enemy enters the firing area, and stops for good as the enemy leaves it.
void run_gun(Enemy& enemy, EnemyFire& fire) {
    const Spawn& spawn = *enemy.spawn;
    const Vec2 place = enemy.body.center;
    const bool may_fire = !gone(enemy) && contains(firing_area, place);
    if (!enemy.gun) {
        if (may_fire && spawn.gun) enemy.gun = fire.start_gun(*spawn.gun, place, spawn.mirrored);
    } else if (may_fire) {
        fire.move_gun(*enemy.gun, place);
    } else {
        fire.stop_gun(*enemy.gun);
    }
}

}  // namespace

bool Enemy::on_field() const { return contains(field, body.center); }

void Enemies::send(std::span<const Spawn> spawns, int time, const Tuning& tuning, Events& events) {
    while (next_spawn_ < std::ssize(spawns) && spawns[next_spawn_].time <= time) {
        const Spawn& spawn = spawns[next_spawn_];
        ++next_spawn_;
        ++last_id_;
        enemies_.push_back({.spawn = &spawn,
                            .id = last_id_,
                            .body = {spawn.at(0), spawn.type.radius},
                            .health = spawn.type.health,
                            .age = spawn.from_behind() ? -tuning.times.warning : 0});
        if (spawn.from_behind()) events.emplace_back(EnemyComingFromBehind{});
    }
}

bool Enemies::finished(std::span<const Spawn> spawns) const {
    return next_spawn_ == std::ssize(spawns) && enemies_.empty();
}

std::span<const Enemy> Enemies::step(int bomb_damage, EnemyFire& fire) {
    destroyed_.clear();
    for (Enemy& enemy : enemies_) {
        ++enemy.age;
        enemy.body.center = enemy.spawn->at(enemy.age);
        if (enemy.on_field()) enemy.health -= bomb_damage;
        run_gun(enemy, fire);
        if (enemy.health <= 0) destroyed_.push_back(enemy);
    }
    std::erase_if(enemies_, gone);
    return destroyed_;
}

bool Enemies::touch(Circle hitbox) const {
    return std::ranges::any_of(enemies_,
                               [&](const Enemy& enemy) { return enemy.age >= 0 && overlaps(hitbox, enemy.core()); });
}

}  // namespace upright::barrage
