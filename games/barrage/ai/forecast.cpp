#include "barrage/ai/forecast.hpp"

#include <upright/collide/move.hpp>

namespace upright::barrage {
namespace {

/// Passing nearer than this to a danger has a cost, which is higher the nearer and the sooner it is.
constexpr float comfort = 9;
constexpr float crash_cost = 100'000;
constexpr int close_call_divisor = 120;
/// A close call at the end of the forecast still counts as if it were so many ticks before the end.
constexpr int least_urgency = 4;
constexpr int goal_divisor = 3;

// Each danger is taken to be this much wider than it is.
constexpr float bullet_margin = 0.8f;
constexpr float enemy_margin = 3;
constexpr float beam_margin = 0.5f;
/// Crossing a beam that is only a warning costs as much as a close call at this distance.
constexpr float warning_clearance = comfort * 0.6f;

/// How far a hitbox is from a beam after so many ticks, or `comfort` if the beam does not matter.
float beam_clearance(const Beam& beam, Circle hitbox, int tick) {
    const Vec2 along = normalized(beam.body.b - beam.body.a);
    const Vec2 from_source = hitbox.center - beam.body.a;
    if (beam.age + tick >= Beam::life || dot(from_source, along) < -comfort) return comfort;
    const float gap = std::abs(cross(along, from_source)) - beam.body.radius - hitbox.radius - beam_margin;
    const bool burns = beam.age + tick + 1 >= Beam::warning_ticks;
    return burns ? gap : std::max(gap, 0.f) + warning_clearance;
}

}  // namespace

Forecast::Forecast(const Rules& rules, const Ship& ship, Random random, int unseen_ticks)
    : rules_(rules), ship_(ship), type_(rules.tuning().ships[ship.type]) {
    const float hitbox = rules.tuning().hitbox;
    EnemyFire fire = rules.enemy_fire();
    Events ignored;
    for (int tick = 1; tick <= horizon; ++tick) {
        ignored.clear();
        fire.step({&ship.position, 1}, random, ignored);
        const float travel = type_.speed * tick;
        const auto add_danger = [&](Vec2 place, float radius) {
            const float reach = radius + hitbox;
            if (within(place, ship.position, travel + reach + comfort)) dangers_.push_back({place, reach});
        };
        for (const Bullet& bullet : fire.bullets().all()) {
            const float radius = BulletLook::of(bullet).radius();
            const bool seen = unseen_ticks == 0 || fire.bullets().age(bullet) >= tick + unseen_ticks;
            if (radius > 0 && seen) add_danger(bullet.position, radius + bullet_margin);
        }
        for (const Enemy& enemy : rules.enemies()) {
            add_danger(enemy.spawn->at(enemy.age + tick), enemy.core().radius + enemy_margin);
        }
        if (rules.boss()) add_danger(rules.boss()->body().center, rules.boss()->body().radius);
        ends_[tick] = dangers_.size();
    }
}

float Forecast::cost(Buttons buttons, int ticks, Vec2 goal) const {
    const Vec2 velocity = thrust(type_, buttons);
    Vec2 place = ship_.position;
    float total = 0;
    for (int tick = 1; tick <= horizon; ++tick) {
        if (tick <= ticks) place = keep_inside(bounds(place + velocity), flight_area).corner();
        float clearance = comfort;
        for (std::size_t index = ends_[tick - 1]; index < ends_[tick]; ++index) {
            const Circle& danger = dangers_[index];
            if (within(place, danger.center, danger.radius + clearance)) {
                clearance = distance(place, danger.center) - danger.radius;
            }
        }
        for (const Beam& beam : rules_.enemy_fire().beams()) {
            clearance = std::min(clearance, beam_clearance(beam, {place, rules_.tuning().hitbox}, tick));
        }
        if (tick < ship_.protection) continue;
        if (clearance <= 0) return total + crash_cost / static_cast<float>(tick) + distance(place, goal);
        const int urgency = horizon + least_urgency - tick;
        total += (comfort - clearance) * (comfort - clearance) * urgency / close_call_divisor;
    }
    return total + distance(place, goal) / goal_divisor;
}

}  // namespace upright::barrage
