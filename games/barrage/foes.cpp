// The enemy's side of the rules: formations and bosses.
#include "barrage.hpp"

namespace upright::barrage {
namespace {

constexpr Vec2 boss_home{field.center().x, 84};
/// An enemy fires only from here: in sight, and not from beside or behind a ship that keeps low.
constexpr Rect firing_area{field.x + 6, 12, field.w - 12, 228};
constexpr int reeling_ticks = 3;

}  // namespace

EmitterOptions Barrage::gun_at(Vec2 position, bool mirrored) const {
    // Each round of endless play is a step harder.
    const int round = stage_index / stage_count;
    return {.position = position,
            .rank = std::min(content->difficulty.rank + 0.25 * round, 1.0),
            .speed_scale = content->difficulty.bullet_speed * (1 + 0.08f * std::min(round, 12)),
            .mirrored = mirrored};
}

void Barrage::drop(Tick& tick, Prize prize, Vec2 at) {
    items.push_back({prize, at, tick.random().inside({-1.6f, -2.2f, 3.2f, 1.2f})});
}

void Barrage::send_formations(Tick& tick) {
    if (content->mode == Mode::pattern) {
        return summon_boss(tick,
                           content->first_pattern - half * static_cast<int>(stage().halves[0].boss.attacks.size()));
    }
    const std::vector<Entry>& entries = stage().halves[half].entries;
    for (; next_entry_ < std::ssize(entries) && entries[next_entry_].time <= phase_age; ++next_entry_) {
        const Entry& entry = entries[next_entry_];
        enemies.push_back({&entry,
                           ++enemies_sent_,
                           {entry.at(0), entry.model.radius},
                           entry.model.health,
                           entry.from_behind() ? -tuning().times.warning : 0});
        if (entry.from_behind()) tick.play("behind");
    }
    if (next_entry_ == std::ssize(entries) && enemies.empty()) summon_boss(tick, 0);
}

bool Barrage::move_enemy(Tick& tick, Enemy& enemy) {
    const Entry& entry = *enemy.entry;
    const Vec2 place = enemy.body.center = entry.at(++enemy.age);
    count_down(enemy.reeling);
    if (bombing > 0 && contains(field, place)) enemy.health -= tuning().bomb_damage;
    const bool lives = enemy.health > 0 && enemy.age < entry.path->keys.back().time;
    if (!lives || !contains(firing_area, place)) {
        hail.bullets.stop(std::exchange(enemy.gun, {}));
    } else if (entry.gun && !std::exchange(enemy.has_fired, true)) {
        enemy.gun = hail.bullets.start(*entry.gun, gun_at(place, entry.mirrored));
    } else {
        hail.bullets.move(enemy.gun, place);
    }
    if (enemy.health > 0) return lives;

    ++chain;
    chain_time = tuning().times.chain;
    add_points(entry.model.points * multiple());
    for (const Prize prize : entry.model.drops) drop(tick, prize, place);
    const bool large = enemy.body.radius > 14;
    play_at(tick, large ? sounds::explosion : "pop", place);
    explode(tick, place, enemy.body.radius);
    if (large) tick.shake(2);
    return false;
}

void Barrage::land_shots(Tick& tick) {
    const auto strike = [&](const Shot& shot, int& health, int& reeling) {
        health -= shot.damage;
        if (reeling != 0) return;
        reeling = 2 * reeling_ticks;
        tick.play("tick");
        tick.burst(shot.body.center,
                   {.count = 2, .color = colors::sky.with_alpha(0.7f), .size = 1, .life = 9, .look = Look::spark});
    };
    for (const auto [fired, target] : finder_.pairs({shots, &Shot::body}, {enemies, &Enemy::body})) {
        Shot& shot = shots[fired];
        Enemy& enemy = enemies[target];
        if (shot.spent || shot.last_hit == enemy.id || enemy.health <= 0 || !contains(field, enemy.body.center))
            continue;
        strike(shot, enemy.health, enemy.reeling);
        shot.last_hit = enemy.id;
        shot.spent = shot.kind != Gun::Shot::lance || enemy.health > 0;
    }
    if (phase != Phase::boss || boss->age < 0) return;
    for (Shot& shot : shots) {
        if (shot.spent || !overlaps(shot.body, boss->body)) continue;
        strike(shot, boss->health, boss->reeling);
        add_points(shot.damage);
        shot.spent = true;
    }
}

void Barrage::summon_boss(Tick& tick, int first_attack) {
    clear_hail(tick, true);
    boss = Boss{.body = {{boss_home.x, -60}, half == 0 ? 24.f : 32.f}};
    begin_attack(first_attack);
    if (half == 1 && content->mode != Mode::pattern) {
        boss->age *= 2;
        tick.play("alarm");
    }
    enter(Phase::boss);
}

void Barrage::begin_attack(int index) {
    boss = Boss{.body = boss->body, .goal = boss_home, .attack = index, .age = -tuning().times.between_attacks};
    boss->health = full_health();
}

void Barrage::run_boss(Tick& tick) {
    constexpr int hop_ticks = 240;
    const Attack& now = attack();
    Vec2& place = boss->body.center;
    if (++boss->age == 0) {
        boss->gun = hail.bullets.start(now.pattern, gun_at(place, false));
        tick.reach("pattern", scene() * patterns_per_stage +
                                  half * static_cast<int>(stage().halves[0].boss.attacks.size()) + boss->attack);
        tick.play("declare");
    }
    if (boss->age > 0 && now.motion == Attack::Motion::sway) {
        boss->goal = boss_home + Vec2(70 * sin(degrees(boss->age * 0.7f)), 10 * sin(degrees(boss->age * 1.4f)));
    } else if (boss->age > 0 && now.motion == Attack::Motion::hop && boss->age % hop_ticks == hop_ticks - 50) {
        boss->goal = tick.random().inside(Rect::around(boss_home, {170, 44}));
    }
    place = mix(place, boss->goal, 0.045f);
    hail.bullets.move(boss->gun, place);
    count_down(boss->reeling);
    if (bombing > 0 && boss->age >= 0) boss->health -= tuning().bomb_damage;
    if (boss->health <= 0 || boss->age >= now.time) end_attack(tick);
}

void Barrage::end_attack(Tick& tick) {
    const Vec2 place = boss->body.center;
    clear_hail(tick, true);
    hail.bullets.clear();
    if (boss->health <= 0) add_points(tuning().points.attack);
    if (boss->clean) {
        const int bonus = tuning().points.capture / 2 +
                          tuning().points.capture / 2 * std::int64_t{attack().time - boss->age} / attack().time;
        ++captures;
        capture_shown = tuning().times.between_attacks;
        add_points(bonus);
        popups.add(place + Vec2(0, 40), bonus, colors::yellow);
    }
    for (int item = 0; item < 8; ++item) drop(tick, item % 2 == 0 ? Prize::power : Prize::points, place);
    explode(tick, place, 30);
    tick.play(boss->clean ? "capture" : sounds::explosion);
    tick.shake(4);
    const bool last = boss->attack + 1 == std::ssize(boss_plan().attacks) || content->mode == Mode::pattern;
    last ? enter(Phase::wreck) : begin_attack(boss->attack + 1);
}

}  // namespace upright::barrage
