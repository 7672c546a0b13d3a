#include "barrage/rules/boss.hpp"

#include <upright/collide/overlap.hpp>

namespace upright::barrage {
namespace {

constexpr Vec2 home{field.center().x, 84};
constexpr Vec2 entry_point{home.x, -60};
constexpr float mid_boss_radius = 24;
constexpr float boss_radius = 32;
/// Only this part of its radius hits a ship.
constexpr float core_scale = 0.6f;
/// The part of the way to its goal that it covers on each tick.
constexpr float glide = 0.045f;

// It sways in a figure of eight.
constexpr Vec2 sway_reach{70, 10};
constexpr Vec2 sway_degrees_per_tick{0.7f, 1.4f};

constexpr int first_hop = 190;
constexpr int hop_period = 240;
constexpr Vec2 hop_area_size{170, 44};

}  // namespace

Boss::Boss(const BossType& type, const Arrival& arrival, const Tuning& tuning)
    : type_(&type), players_(arrival.players), body_{entry_point, type.is_mid_boss ? mid_boss_radius : boss_radius} {
    begin_attack(arrival.first_attack, tuning);
    if (arrival.with_warning) state_.age *= 2;
}

void Boss::begin_attack(int index, const Tuning& tuning) {
    // A second player adds half as much health again.
    const int health = type_->attacks[index].health * (1 + players_) / 2;
    state_ = {.index = index, .health = health, .full_health = health, .age = -tuning.times.between_attacks};
    goal_ = home;
    gun_ = {};
}

bool Boss::step(RulesTick& tick, int bomb_damage, EnemyFire& fire, Events& events) {
    ++state_.age;
    if (state_.age == 0) {
        gun_ = fire.start_gun(attack().pattern, body_.center);
        tick.reach("pattern", attack().number);
        events.emplace_back(AttackBegan{});
    }
    if (state_.age > 0) choose_goal(tick.random());
    body_.center = mix(body_.center, goal_, glide);
    fire.move_gun(gun_, body_.center);
    if (attacking()) damage(bomb_damage);
    return state_.health <= 0 || state_.age >= attack().ticks();
}

void Boss::choose_goal(Random& random) {
    const int age = state_.age;
    switch (attack().motion) {
    case Motion::still: break;
    case Motion::sway:
        goal_ = home + Vec2(sway_reach.x * sin(degrees(age * sway_degrees_per_tick.x)),
                            sway_reach.y * sin(degrees(age * sway_degrees_per_tick.y)));
        break;
    case Motion::hop:
        if (age % hop_period == first_hop) goal_ = random.inside(Rect::around(home, hop_area_size));
        break;
    }
}

bool Boss::touches(Circle hitbox) const {
    return attacking() && overlaps(hitbox, Circle{body_.center, body_.radius * core_scale});
}

}  // namespace upright::barrage
