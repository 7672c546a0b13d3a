// The rules for a boss, which works through each phase's list of attacks until that phase's health is gone.
#include <algorithm>
#include <upright/collide/overlap.hpp>
#include <upright/kit.hpp>

#include "effects.hpp"
#include "invaders.hpp"

namespace invaders {
namespace {

constexpr Angle straight_down{90};
constexpr int reeling_ticks = 5;
/// It closes this share of the way to its goal in a tick, so that it eases to a halt.
constexpr float easing = 0.1f;
constexpr float entrance_speed = 1.2f;
constexpr std::size_t most_minions = 24;

}  // namespace

int Invaders::full_health(int phase) const {
    return std::max(static_cast<int>(wave().boss->phases[phase].health * content->difficulty.boss_health), 1);
}

Rect Invaders::column_of(const Strike& strike, float gun) const {
    const float width = strike.attack->move == Move::ram ? wave().boss->size.x : tuning().boss.beam_width;
    return {strike.x + gun - width / 2, boss->position.y, width, field.bottom() - boss->position.y};
}

void Invaders::begin_phase(int phase) {
    const Phase& plan = wave().boss->phases[phase];
    boss = Boss{.position = boss->position,
                .phase = phase,
                .health = full_health(phase),
                .wait = static_cast<float>(tuning().aliens.windup),
                .stagger = phase > 0 ? tuning().boss.stagger : 0};
    fleet.deploy(plan.escort, {boss->position.x, plan.altitude});
    const int delay = phase > 0 ? tuning().boss.stagger : tuning().pauses.boss_intro;
    for (Alien& alien : fleet.aliens) alien.age -= delay;
}

void Invaders::move_boss() {
    const Phase& plan = wave().boss->phases[boss->phase];
    if (stage == Stage::fight && !boss->strike && boss->stagger == 0)
        boss->swing = shortest(boss->swing + degrees(plan.turn));
    Vec2 goal{middle + plan.swing.x * sin(boss->swing), plan.altitude + plan.swing.y * sin(boss->swing * 2)};
    float speed =
        std::min(distance(boss->position, goal) * easing, stage == Stage::intro ? entrance_speed : tuning().boss.speed);
    // After a ram it goes straight up, rather than along the ground.
    if (boss_box().bottom() > bunker_y) goal.x = boss->position.x;
    if (const auto& strike = boss->strike) {
        const bool ramming = strike->attack->move == Move::ram && strike->age >= 0;
        goal = {strike->x, ramming ? field.bottom() - wave().boss->size.y / 2 : goal.y};
        speed = ramming ? tuning().boss.ram_speed
                        : std::min(distance(boss->position, goal) * easing, tuning().boss.ram_speed);
    }
    boss->velocity = approach(boss->position, goal, speed) - boss->position;
    boss->position += boss->velocity;
    // The escort stays inside the field, and aloft, wherever a strike takes the boss.
    fleet.follow({std::clamp(boss->position.x, middle - plan.swing.x, middle + plan.swing.x),
                  std::min(boss->position.y, plan.altitude + plan.swing.y)});
}

void Invaders::run_boss(Tick& tick) {
    move_boss();
    count_down(boss->reeling);
    if (bunkers.crush(boss_box()) > 0) effects::crumble(tick, {boss->position.x, bunker_y});
    strike_cannons(tick, boss_box());
    if (boss->stagger > 0) {
        --boss->stagger;
        return;
    }
    if (boss->strike) {
        run_strike(tick, *boss->strike);
        return;
    }
    boss->wait -= content->difficulty.attack_rate;
    // After a ram, it climbs out of reach before it attacks again.
    if (boss->wait > 0 || boss->position.y > tuning().aliens.dive_commit) return;

    const std::vector<Attack>& attacks = wave().boss->phases[boss->phase].attacks;
    const Attack& attack = attacks[boss->attack];
    make_attack(tick, attack);
    boss->times_made = (boss->times_made + 1) % attack.times;
    boss->wait = static_cast<float>(boss->times_made > 0 ? attack.gap : attack.rest);
    if (boss->times_made == 0) boss->attack = (boss->attack + 1) % static_cast<int>(attacks.size());
}

void Invaders::run_strike(Tick& tick, Strike& strike) {
    const bool beam = strike.attack->move == Move::beam;
    if (++strike.age == 0) effects::strike(tick, beam, {strike.x, field.bottom()});
    if (beam && strike.age >= 0) {
        for (const float gun : strike.attack->guns) {
            bunkers.crush(column_of(strike, gun));
            strike_cannons(tick, column_of(strike, gun));
            effects::landed(tick, {strike.x + gun, field.bottom()});
        }
    }
    if (!beam && boss->velocity.y > 0 && boss_box().bottom() >= field.bottom()) effects::slam(tick, strike.x);
    if (strike.age >= tuning().boss.strike) boss->strike.reset();
}

void Invaders::make_attack(Tick& tick, const Attack& attack) {
    if (attack.move == Move::beam || attack.move == Move::ram) {
        // A beam reaches the corners, so that there is no hiding there.
        const float range = attack.move == Move::ram ? (field.w - wave().boss->size.x) / 2 : cannon_range;
        boss->strike = Strike{&attack, std::clamp(prey().x, middle - range, middle + range), -tuning().boss.warning};
        play_at(tick, "charge", boss->position);
        return;
    }
    for (const float gun : attack.guns) {
        const Vec2 from{boss->position.x + gun, boss_box().bottom()};
        if (attack.move == Move::fan) {
            const Angle swept =
                degrees(attack.sweep * (boss->times_made - (attack.times - 1) / 2.f) * (gun < 0 ? -1 : 1));
            const Angle aim = attack.aimed ? angle_of(prey() - from) : straight_down;
            launch_fan(attack.bomb, from, aim + swept, attack.count, attack.spread, attack.speed);
        } else if (attack.move == Move::rain) {
            for (int i = 0; i < attack.count; ++i) {
                const float x = middle + tick.random().between(-cannon_range, cannon_range);
                launch(attack.bomb, {x, field.y}, straight_down, attack.speed);
            }
        } else if (fleet.aliens.size() < most_minions) {
            const Vec2 speed = tuning().aliens.mite_speed * content->difficulty.attack_speed;
            const bool leftwards = gun == 0 ? boss->times_made % 2 == 0 : gun < 0;
            fleet.release(attack.kind, from, {leftwards ? -speed.x : speed.x, speed.y});
        }
    }
    play_at(tick, attack.move == Move::summon ? "dive" : "volley", boss->position);
}

bool Invaders::shoot_boss(Tick& tick, Shot& shot) {
    if (!overlaps(shot.box(), boss_box())) return false;
    count_hit(tick, shot);
    if (boss->stagger > 0) {
        effects::parried(tick, shot.position);
        return true;
    }
    const bool core = std::abs(shot.position.x - boss->position.x) < tuning().boss.core_width / 2;
    const bool heavy = shot.weapon == Gift::lance || shot.weapon == Gift::nova;
    const int damage = (core ? tuning().boss.core_damage : 1) * (heavy ? tuning().gifts.heavy_damage : 1);
    boss->health -= damage;
    boss->reeling = reeling_ticks;
    add_score(tick, tuning().boss.hit_points * std::min(damage, tuning().boss.core_damage) *
                        multiplier(cannons[shot.player]));
    effects::boss_hit(tick, shot.position, core);
    return true;
}

void Invaders::end_phase(Tick& tick) {
    const BossPlan& plan = *wave().boss;
    sweep_sky(tick);
    effects::phase_over(tick, boss_box());
    if (const auto gift = plan.phases[boss->phase].gift) pickups.push_back({*gift, boss->position});
    if (boss->phase + 1 < static_cast<int>(plan.phases.size())) {
        begin_phase(boss->phase + 1);
        return;
    }
    boss->strike.reset();
    popups.add(boss->position, plan.points, colors::yellow);
    add_score(tick, plan.points);
    enter(Stage::wreck);
}

}  // namespace invaders
