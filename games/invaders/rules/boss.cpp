#include "invaders/rules/boss.hpp"

namespace upright::invaders {
namespace {

/// It closes this share of the way to its goal in a tick, so that it eases to a halt.
constexpr float easing = 0.1f;
constexpr float entrance_speed = 1.2f;
constexpr std::size_t most_minions = 24;

void rain(const Attack& attack, Bombs& bombs, Random& random) {
    const int drops = attack.count * static_cast<int>(attack.guns.size());
    for (int drop = 0; drop < drops; ++drop) {
        const float x = middle + random.between(-cannon_range, cannon_range);
        bombs.launch({.kind = attack.bomb, .from = {x, field.y}, .speed = attack.speed});
    }
}

}  // namespace

Boss::Boss(const Content& content, const BossSpec& spec, Fleet& escort)
    : content_(&content), spec_(&spec), state_{.position = {middle, -spec.size.y}} {
    begin_phase(0, escort);
}

int Boss::full_health() const {
    return std::max(static_cast<int>(phase().health * content_->difficulty.boss_health), 1);
}

Rect Boss::strike_column(float gun) const {
    const float width = state_.strike->is_ram() ? spec_->size.x : content_->tuning.boss.beam_width;
    return {state_.strike->x + gun - width / 2, state_.position.y, width, field.bottom() - state_.position.y};
}

void Boss::begin_phase(int index, Fleet& escort) {
    const Tuning& tuning = content_->tuning;
    const bool first = index == 0;
    state_ = {.position = state_.position, .phase = index, .stagger = first ? 0 : tuning.boss.stagger};
    state_.health = full_health();
    routine_ = {.wait = static_cast<float>(tuning.aliens.windup)};
    const int delay = first ? tuning.pauses.boss_intro : tuning.boss.stagger;
    escort.deploy(phase().escort, {state_.position.x, phase().altitude}, delay);
}

bool Boss::next_phase(Fleet& escort, Events& events) {
    events.push_back(BossPhaseEnded{box().center()});
    if (phase().pickup) events.push_back(PickupDropped{*phase().pickup, state_.position});
    if (state_.phase + 1 < std::ssize(spec_->phases)) {
        begin_phase(state_.phase + 1, escort);
        return true;
    }
    state_.strike.reset();
    events.push_back(BossDestroyed{state_.position, spec_->points});
    return false;
}

void Boss::steer(float top_speed, Fleet& escort) {
    const Vec2 swing = phase().swing;
    const float altitude = phase().altitude;
    const Vec2 from = state_.position;
    Vec2 goal{middle + swing.x * sin(routine_.swing), altitude + swing.y * sin(routine_.swing * 2)};
    float speed = std::min(distance(from, goal) * easing, top_speed);
    // After a ram it goes straight up, rather than along the ground.
    if (box().bottom() > bunker_y) goal.x = from.x;
    if (const auto& strike = state_.strike) {
        const float ram_speed = content_->tuning.boss.ram_speed;
        goal.x = strike->x;
        if (strike->is_ram() && strike->age >= 0) {
            goal.y = field.bottom() - spec_->size.y / 2;
            speed = ram_speed;
        } else {
            speed = std::min(distance(from, goal) * easing, ram_speed);
        }
    }
    state_.velocity = approach(from, goal, speed) - from;
    state_.position += state_.velocity;
    // The escort stays inside the field, and aloft, wherever a strike takes the boss.
    escort.follow({std::clamp(state_.position.x, middle - swing.x, middle + swing.x),
                   std::min(state_.position.y, altitude + swing.y)});
}

void Boss::make_entrance(Fleet& escort) { steer(entrance_speed, escort); }

void Boss::move(Fleet& escort, Cannons& cannons, Bunkers& bunkers, Events& events) {
    routine_.busy = state_.stagger > 0 || state_.strike;
    if (!routine_.busy) routine_.swing = shortest(routine_.swing + degrees(phase().turn));
    steer(content_->tuning.boss.speed, escort);
    events.push_back(BossMoved{});
    if (bunkers.crush(box()) > 0) events.push_back(BunkerCrumbled{{state_.position.x, bunker_y}});
    cannons.hit(box(), events);
    if (state_.stagger > 0) {
        --state_.stagger;
    } else if (state_.strike) {
        continue_strike(cannons, bunkers, events);
    }
}

void Boss::continue_strike(Cannons& cannons, Bunkers& bunkers, Events& events) {
    Strike& strike = *state_.strike;
    const Vec2 ground{strike.x, field.bottom()};
    ++strike.age;
    if (strike.age == 0) events.push_back(StrikeBegan{strike.attack->move, ground});
    if (strike.is_ram()) {
        if (state_.velocity.y > 0 && box().bottom() >= field.bottom()) events.push_back(RamLanded{ground});
    } else if (strike.age >= 0) {
        for (const float gun : strike.attack->guns) {
            bunkers.crush(strike_column(gun));
            cannons.hit(strike_column(gun), events);
            events.push_back(GroundHit{{strike.x + gun, ground.y}});
        }
    }
    if (strike.age >= content_->tuning.boss.strike) state_.strike.reset();
}

void Boss::attack(Vec2 target, Fleet& minions, Bombs& bombs, Random& random, Events& events) {
    if (routine_.busy) return;
    routine_.wait -= content_->difficulty.attack_rate;
    // After a ram, it climbs out of reach before it attacks again.
    if (routine_.wait > 0 || state_.position.y > content_->tuning.aliens.dive_commit) return;

    const Attack& next = phase().attacks[routine_.attack];
    switch (next.move) {
    case BossMove::fan: fire_fan(next, target, bombs); break;
    case BossMove::rain: rain(next, bombs, random); break;
    case BossMove::summon: summon(next, minions); break;
    case BossMove::beam:
    case BossMove::ram: begin_strike(next, target); break;
    }
    events.push_back(BossAttacked{next.move, state_.position});

    ++routine_.times_made;
    if (routine_.times_made < next.times) {
        routine_.wait = static_cast<float>(next.gap);
    } else {
        routine_.wait = static_cast<float>(next.rest);
        routine_.times_made = 0;
        routine_.attack = (routine_.attack + 1) % static_cast<int>(phase().attacks.size());
    }
}

void Boss::begin_strike(const Attack& attack, Vec2 target) {
    // A beam reaches the corners, so that there is no hiding there.
    const float range = attack.move == BossMove::ram ? (field.w - spec_->size.x) / 2 : cannon_range;
    state_.strike = Strike{.attack = &attack,
                           .x = std::clamp(target.x, middle - range, middle + range),
                           .age = -content_->tuning.boss.warning};
}

void Boss::fire_fan(const Attack& attack, Vec2 target, Bombs& bombs) const {
    // The sweep passes through the aim halfway through the series. Guns on the left sweep the other way.
    const float sweep = attack.sweep * (routine_.times_made - (attack.times - 1) / 2.f);
    for (const float gun : attack.guns) {
        const Angle aim = attack.aimed ? angle_of(target - muzzle(gun)) : straight_down;
        bombs.launch({.kind = attack.bomb,
                      .from = muzzle(gun),
                      .direction = aim + degrees(gun < 0 ? -sweep : sweep),
                      .count = attack.count,
                      .spread = attack.spread,
                      .speed = attack.speed});
    }
}

void Boss::summon(const Attack& attack, Fleet& minions) const {
    const Vec2 velocity = content_->hatch_velocity();
    for (const float gun : attack.guns) {
        if (minions.aliens().size() >= most_minions) return;
        // Minions fly outwards. From a gun in the middle, they go left and right in turn.
        const bool leftwards = gun == 0 ? routine_.times_made % 2 == 0 : gun < 0;
        minions.release(attack.kind, muzzle(gun), {leftwards ? -velocity.x : velocity.x, velocity.y});
    }
}

bool Boss::in_core(Vec2 at) const { return std::abs(at.x - state_.position.x) < content_->tuning.boss.core_width / 2; }

int Boss::damage_from(Vec2 at, bool heavy) const {
    if (state_.stagger > 0) return 0;
    const Tuning& tuning = content_->tuning;
    return (in_core(at) ? tuning.boss.core_damage : 1) * (heavy ? tuning.pickups.heavy_damage : 1);
}

void Boss::hit(Vec2 at, bool heavy, Events& events) {
    if (state_.stagger > 0) {
        events.push_back(ShotBlocked{at});
        return;
    }
    state_.health -= damage_from(at, heavy);
    events.push_back(BossHit{at, in_core(at)});
}

}  // namespace upright::invaders
